import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../../draw/view.js';
import {type Edge, edgeName} from '../../../game/edges.js';
import {LAST_ONE_DIGIT_BOARD} from '../../../notation/edge-text.js';
import type {AnalysisBoard} from '../../hooks/use-analysis-board.js';
import {Clickable} from '../clickable.js';
import {Panel, windowStart} from '../panel.js';

export type ListProps = Size & Pick<AnalysisBoard, 'edges' | 'cursor' | 'picker'>;

type Props = ListProps & {
	readonly title: string;
	/** For the caption, after the rows that are out of sight. */
	readonly activity?: string;
	/** Below the list, a row each. */
	readonly legend: readonly ReactNode[];
	readonly rowOf: (edge: Edge) => ReactNode;
};

/** A panel with a row for each empty edge. Where they do not all fit it scrolls, and keeps the cursor's row in sight. */
export function EdgeList({title, activity, legend, rowOf, edges, cursor, picker, columns, rows}: Props): ReactNode {
	// Where every edge can have its row, the legend gives way to them.
	const spareRows = rows - 2 - edges.length;
	const shownLegend = spareRows >= 0 ? legend.slice(0, spareRows) : legend;
	const count = rows - 2 - shownLegend.length;
	const start = picker.isBrowsing ? windowStart(edges.length, count, edges.indexOf(cursor ?? edges[0])) : 0;
	const shown = edges.slice(start, start + count);
	// While the cursor roams the board, the best edges stay at the top and its own row takes the last place.
	if (cursor !== undefined && !shown.includes(cursor)) shown[count - 1] = cursor;

	// The arrow keys move on the board, so the list names its own key until that has been used.
	const below = edges.length - start - shown.length;
	const namesKey = !picker.isBrowsing && cursor !== undefined && !activity;
	const caption = namesKey
		? [below > 0 ? `Tab: ${below} more` : 'Tab: next edge']
		: [start > 0 && `↑${start}`, below > 0 && `↓${below}`, activity];
	return (
		<Panel title={title} caption={caption.filter(Boolean).join(' ')} {...{columns, rows}}>
			<Clickable height={count} onClick={({y}) => picker.click(shown[y])}>
				{shown.map(rowOf)}
			</Clickable>
			<Box flexDirection="column" paddingLeft={1}>
				{shownLegend}
			</Box>
		</Panel>
	);
}

/** What a row starts with. It is as wide for every edge of a board. */
export function rowLabel(vertices: number, edge: Edge, isLit: boolean): string {
	return (isLit ? '▸' : ' ') + edgeName(vertices, edge).padEnd(vertices > LAST_ONE_DIGIT_BOARD ? 6 : 5);
}
