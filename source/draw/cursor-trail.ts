import type {Edge} from '../game/edges.js';
import type {Direction, View} from './view.js';

const OPPOSITES = {left: 'right', right: 'left', up: 'down', down: 'up'} as const;
const LONGEST_TRAIL = 30;

/** Where the cursor is, and the arrows that brought it there, the last first. */
export type Cursor = {readonly edge: Edge; readonly trail: ReadonlyArray<{from: Edge; by: Direction}>};

/**
 * The cursor after an arrow key. The opposite arrow goes back, which geometry alone cannot promise, as several
 * edges may have the same nearest neighbour. No edge is lost by it: the way to an edge never turns straight round.
 */
export function moveCursor(view: View, {edge, trail}: Cursor, by: Direction, edges: readonly Edge[]): Cursor {
	const [last, ...earlier] = trail;
	if (last?.by === OPPOSITES[by] && edges.includes(last.from)) return {edge: last.from, trail: earlier};
	const next = view.step(edge, by, edges);
	return {edge: next, trail: next === edge ? trail : [{from: edge, by}, ...trail].slice(0, LONGEST_TRAIL)};
}
