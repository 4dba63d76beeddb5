// How the analysis board shares a page's body among the board and the panels.
import {narrowestGrid} from '../../draw/grid-view.js';
import type {Size} from '../../draw/view.js';

/** Above this board the list runs best first, and the cursor shows which edges it would spoil. */
export const LAST_SMALL_BOARD = 6;
export const MOVES_COLUMNS = 14;
const VERDICT_COLUMNS = 22;
const LISTS_COLUMNS = VERDICT_COLUMNS + MOVES_COLUMNS;
const NARROWEST_BOARD = 27;
/** All 15 edges of K6, and a border. */
const LIST_ROWS = 17;
const WHY = {leastRows: 10, leastColumns: 28, mostColumns: 60};

export type Sidebar = Size & {
	readonly gap: number;
	readonly hasMoves: boolean;
	/** The part for the lists. */
	readonly lists: Size;
	/** Where the window is large enough to show the explanation all the time. */
	readonly why?: Size & {readonly isBelow: boolean};
};

const gapFor = (vertices: number): number => (vertices > LAST_SMALL_BOARD + 3 ? 1 : 3);

/** The room for the board, above its legend. The moves give way where it would be too narrow. */
export function boardRoomIn({columns, rows}: Size, vertices: number): Size {
	const withMoves = columns - gapFor(vertices) - LISTS_COLUMNS;
	const fitsMoves = withMoves >= Math.max(narrowestGrid(vertices), NARROWEST_BOARD);
	return {columns: fitsMoves ? withMoves : withMoves + MOVES_COLUMNS, rows: rows - 1};
}

/** The panels take what the board leaves. */
export function sidebarIn(body: Size, board: Size, vertices: number): Sidebar {
	const gap = Math.max(gapFor(vertices), Math.min(3, body.columns - board.columns - LISTS_COLUMNS));
	const left = body.columns - board.columns - gap;
	const rows = body.rows - 1;
	const common = {gap, rows, hasMoves: left >= LISTS_COLUMNS};
	if (rows >= LIST_ROWS + WHY.leastRows && left >= WHY.leastColumns) {
		const columns = Math.min(left, WHY.mostColumns);
		const lists = {columns, rows: Math.max(LIST_ROWS, Math.round(0.58 * rows))};
		return {...common, columns, lists, why: {columns, rows: rows - lists.rows, isBelow: true}};
	}
	const lists = {columns: Math.min(left, LISTS_COLUMNS + 2), rows};
	const columns = Math.min(left - lists.columns, WHY.mostColumns);
	if (columns < WHY.leastColumns) return {...common, columns: lists.columns, lists};
	return {...common, columns: lists.columns + columns, lists, why: {columns, rows, isBelow: false}};
}
