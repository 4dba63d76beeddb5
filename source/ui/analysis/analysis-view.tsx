import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Scene} from '../../draw/scene.js';
import type {Size} from '../../draw/view.js';
import {useBody} from '../shell/page.js';
import {BoardColumn} from './board-column.js';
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
export function AnalysisView({board, scene, review}: Props): ReactNode {
	const {picker, why, state} = board;
	const {rules} = state.position;
	const body = useBody();
	const sidebar = sidebarIn(body, picker.view, rules.vertices);
	const {columns, rows} = sidebar.lists;
	const listRows = rows - (review?.rows ?? 0);
	const lists = (
		<Box flexDirection="column">
			<Box>
				<VerdictPanel
					{...board}
					position={state.position}
					columns={columns - (sidebar.hasMoves ? MOVES_COLUMNS : 0)}
					rows={listRows}
				/>
				{sidebar.hasMoves && (
					<MovePanel history={state.history} match={board.match} marks={review?.marks} rows={listRows} />
				)}
			</Box>
			{review?.panel({columns, rows: review.rows})}
		</Box>
	);
	return (
		<Box columnGap={sidebar.gap} height={body.rows}>
			<BoardColumn scene={{...board.scene, ...scene}} picker={picker} rules={rules} />
			<Box flexDirection={sidebar.why?.isBelow ? 'column' : 'row'}>
				{why.isOpen && !sidebar.why ? <WhyPanel board={board} columns={columns} rows={rows} /> : lists}
				{sidebar.why && <WhyPanel board={board} {...sidebar.why} />}
			</Box>
		</Box>
	);
}
