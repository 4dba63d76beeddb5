import type {SearchContext} from '../search/context.js';

/** How many of the best-looking moves are searched on. */
const BEAM = 6;

/**
 * A player's prospects in log-odds, by alpha-beta over the best-looking moves. It leaves moves out, so even a line
 * that it follows to the end is an estimate. A value outside the window is only a bound.
 */
export function estimate(
	context: SearchContext,
	player: number,
	depth: number,
	floor: number,
	ceiling: number,
): number {
	const {board} = context;
	if (depth === 0 || context.finalScore(player) !== undefined) return context.value(player);
	const moves = context.rank(player);
	if (depth === 1) return moves[0].value;

	const isMover = board.turn === player;
	let best = isMover ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
	for (const {edge} of moves.slice(0, BEAM)) {
		board.play(edge);
		const value = isMover
			? estimate(context, player, depth - 1, Math.max(floor, best), ceiling)
			: estimate(context, player, depth - 1, floor, Math.min(ceiling, best));
		board.undo();
		best = isMover ? Math.max(best, value) : Math.min(best, value);
		if (isMover ? best >= ceiling : best <= floor) break;
	}
	return best;
}

/** Log-odds as a chance, never 0 or 1, which would look like a proof. */
export function chanceOf(logOdds: number): number {
	// The gentle tail keeps lopsided values in order, where the logistic curve alone would round them together.
	return 0.01 + 0.97 / (1 + Math.exp(-logOdds)) + 0.01 * (0.5 + Math.atan(logOdds) / Math.PI);
}
