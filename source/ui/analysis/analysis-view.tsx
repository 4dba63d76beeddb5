import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Scene} from '../../draw/scene.js';
import type {Size} from '../../draw/view.js';
import {Board} from '../board/board.js';
import {useBody} from '../shell/page.js';
import {BoardLegend} from './board-legend.js';
import {MOVES_COLUMNS, sidebarIn} from './layout.js';
import {type MoveMarks, MovePanel} from './move-panel.js';
import type {AnalysisBoard} from './use-analysis-board.js';
import {VerdictPanel} from './verdict-panel.js';
import {WhyPanel} from './why-panel.js';

type Props = {
	readonly board: AnalysisBoard;
	/** What the screen adds to the board's own picture. */
	readonly scene?: Partial<Scene>;
	/** In a review: its marks on the moves, and a panel of so many rows below the lists. */
	readonly review?: {readonly marks: MoveMarks; readonly rows: number; readonly panel: (size: Size) => ReactNode};
};

/** The board and its legend, beside the verdicts, the moves and the explanation. */
export function AnalysisView({board, scene: extras, review}: Props): ReactNode {
	const {picker, why, state} = board;
	const {rules} = state.position;
	const body = useBody();
	const sidebar = sidebarIn(body, picker.view, rules.vertices);
	const {columns, rows} = sidebar.lists;
	const listRows = rows - (review?.rows ?? 0);
	const scene = {...board.scene, ...extras};
	const lists = (
		<Box flexDirection="column">
			<Box>
				<VerdictPanel board={board} columns={columns - (sidebar.hasMoves ? MOVES_COLUMNS : 0)} rows={listRows} />
				{sidebar.hasMoves && (
					<MovePanel history={state.history} match={board.match} marks={review?.marks} rows={listRows} />
				)}
			</Box>
			{review?.panel({columns, rows: review.rows})}
		</Box>
	);
	return (
		<Box columnGap={sidebar.gap} height={body.rows}>
			<Box flexDirection="column" flexShrink={0}>
				<Box height={sidebar.rows} paddingTop={(sidebar.rows - picker.view.rows + 1) >> 1}>
					<Board scene={scene} view={picker.view} onClick={picker.clickBoard} />
				</Box>
				<BoardLegend scene={scene} view={picker.view} rules={rules} />
			</Box>
			<Box flexDirection={sidebar.why?.isBelow ? 'column' : 'row'}>
				{why.isOpen && !sidebar.why ? <WhyPanel board={board} columns={columns} rows={rows} /> : lists}
				{sidebar.why && <WhyPanel board={board} {...sidebar.why} />}
			</Box>
		</Box>
	);
}
