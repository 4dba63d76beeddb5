import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Scene} from '../../../draw/scene.js';
import type {Size} from '../../../draw/view.js';
import {shapeWins} from '../../../game/rules.js';
import {resultSections} from '../../../match/result.js';
import type {AnalysisBoard} from '../../hooks/use-analysis-board.js';
import {useApplication} from '../../hooks/use-application.js';
import {over} from '../../hooks/use-keys.js';
import {MOVES_COLUMNS, sidebarIn} from '../../layout.js';
import {Page, type PageProps, type Sentence} from '../page/page.js';
import {BoardColumn} from './board-column.js';
import {CountPanel} from './count-panel.js';
import {type MoveMarks, MovePanel} from './move-panel.js';
import {Race} from './race.js';
import {ResultPanel} from './result-panel.js';
import {VerdictPanel} from './verdict-panel.js';
import {WhyPanel} from './why-panel.js';

type Props = Omit<PageProps, 'children' | 'headline' | 'details'> & {
	readonly board: AnalysisBoard;
	/** What the screen adds to the board's own picture. */
	readonly scene?: Partial<Scene>;
	/** In place of the reason for the cursor's edge. */
	readonly reason?: readonly string[];
	/** The messages, the most important first. It is given the reason unless a panel has it, so that it is said once. */
	readonly status: (reason: readonly string[]) => readonly Sentence[];
	/** In a review: its marks on the moves and, for a large window, a panel of so many rows below the lists. */
	readonly review?: {readonly marks: MoveMarks; readonly rows: number; readonly panel: (size: Size) => ReactNode};
};

/** The board and its legend, beside the verdicts, the moves, the race and, where there is room, the explanation. */
export function AnalysisPage({
	board,
	scene: added,
	reason = board.why.sentences,
	status,
	review,
	...page
}: Props): ReactNode {
	const {picker, why, state, cursor} = board;
	const {position, history, showsVerdicts, showsCounts} = state;
	const {rules} = position;
	const {body} = useApplication();
	const sidebar = sidebarIn(body, picker.view, rules.vertices, review?.rows);
	const {columns} = sidebar.lists;
	// A review has its chart only in a window that has room for the Why panel too.
	const chart = sidebar.why && review;
	const hasRace = !review && showsCounts && !shapeWins(rules);
	const rows = sidebar.lists.rows - sidebar.spareRows - (chart?.rows ?? 0) - (hasRace ? rules.players : 1);
	const list = {
		position,
		rows,
		cursor,
		picker,
		edges: board.edges,
		columns: columns - (sidebar.hasMoves ? MOVES_COLUMNS : 0),
	};
	const whyPanel = showsVerdicts ? sidebar.why : undefined;
	const scene = {...board.scene, ...added, ...why.scene};
	const [headline, ...details] = (why.stepSentences ?? status(whyPanel ? [] : reason)).filter(Boolean);
	return (
		<Page {...{...page, rules, headline, details}} offers={over(why.offers, page.offers)} board={{picker, scene}}>
			<Box columnGap={sidebar.gap} height={body.rows} alignItems="center">
				<BoardColumn scene={scene} picker={picker} rules={rules} />
				<Box flexDirection={whyPanel?.isBelow ? 'column' : 'row'}>
					<Box flexDirection="column" height={sidebar.lists.rows}>
						<Box>
							{showsCounts && position.result && (
								<ResultPanel position={position} sections={resultSections(state)} columns={list.columns} rows={rows} />
							)}
							{showsCounts &&
								!position.result &&
								(showsVerdicts ? <VerdictPanel {...list} analysis={state.analysis} /> : <CountPanel {...list} />)}
							{(sidebar.hasMoves || !showsCounts) && (
								<MovePanel history={history} onLook={board.look} marks={review?.marks} rows={rows} />
							)}
						</Box>
						{chart?.panel({columns, rows: chart.rows})}
						{hasRace && <Race position={position} edge={why.step > 0 ? undefined : cursor} columns={columns} />}
					</Box>
					{whyPanel && (
						<WhyPanel
							board={board}
							reason={reason}
							columns={whyPanel.columns}
							rows={whyPanel.isBelow ? whyPanel.rows : rows}
						/>
					)}
				</Box>
			</Box>
		</Page>
	);
}
