import {type Edge, endsOf, type Vertex} from '../game/edges.js';
import type {Point} from './geometry.js';
import type {Mark, Scene} from './scene.js';
import type {Look, Row, Style} from './span.js';

export type Direction = 'left' | 'right' | 'up' | 'down';

export type Size = {readonly columns: number; readonly rows: number};

/** One way to lay a board out in cells, with the cursor's and the mouse's geometry to match. */
export type View = Size & {
	readonly form: 'circle' | 'grid';
	/** Whether edges have room for any text. If not, their colour alone shows a verdict. */
	readonly hasSigns: boolean;
	/** Whether every edge can carry a verdict at once, with no doubt about which belongs to which. */
	readonly hasRoomForVerdicts: boolean;
	/** The longest form of a verdict that fits on an edge. */
	signOf(mark: Mark): string;
	draw(scene: Scene, look: Look): Row[];
	/** Where an arrow key takes the cursor. From any of `edges`, arrows reach all the others. */
	step(from: Edge, direction: Direction, edges: readonly Edge[]): Edge;
	/** Which of `edges` a click on a cell means. */
	edgeAt(cell: Point, edges: readonly Edge[]): Edge | undefined;
};

const OPPOSITES = {left: 'right', right: 'left', up: 'down', down: 'up'} as const;
const LONGEST_TRAIL = 30;

/** Where the cursor is, and the arrows that brought it there, the last first. */
export type Cursor = {readonly edge: Edge; readonly trail: ReadonlyArray<{from: Edge; by: Direction}>};

/**
 * The cursor after an arrow key. The opposite arrow retraces the last step, which `step` cannot promise, as several
 * edges may have the same nearest neighbour. Every edge stays in reach, since no route to one needs a U-turn.
 */
export function moveCursor(view: View, {edge, trail}: Cursor, by: Direction, edges: readonly Edge[]): Cursor {
	const [last, ...earlier] = trail;
	if (last?.by === OPPOSITES[by] && edges.includes(last.from)) return {edge: last.from, trail: earlier};
	const next = view.step(edge, by, edges);
	return {edge: next, trail: next === edge ? trail : [{from: edge, by}, ...trail].slice(0, LONGEST_TRAIL)};
}

export const CURSOR_STYLE: Style = {bold: true, inverse: true};

/** How a vertex's label is lit, if it is. */
export function litStyle({vertices, cursor, spotlight}: Scene, vertex: Vertex): Style | undefined {
	if (spotlight?.vertices.includes(vertex)) {
		// The cursor's two vertices are lit in the text's own colour, so while there is a cursor these need another.
		return {...CURSOR_STYLE, tone: spotlight.colour ?? (cursor === undefined ? undefined : 'win')};
	}
	return cursor !== undefined && endsOf(vertices, cursor).includes(vertex) ? CURSOR_STYLE : undefined;
}
