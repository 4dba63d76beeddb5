// A duel has no draw: whoever first has no safe edge loses, even on a full board. That loss is the slowest there can
// be, so it lies just where the game's draw does, between the losses and the wins. A question about a game that can
// be drawn is therefore a question about the duel's length, and every cut of the duel keeps lengths.
import {size} from '../../search/bits.js';
import type {Board} from '../../search/board.js';
import {ANY_WIN, DRAW, lossIn, opposite, pliesOf, winIn} from '../../search/score.js';

/** What the mover must reach in the duel, to reach this threshold in the game. */
export function inDuel(threshold: number, {emptyCount}: Board, canDraw: boolean): number {
	const facesFullBoard = emptyCount % 2 === 0;
	if (canDraw && facesFullBoard && threshold <= DRAW) return even(Math.min(threshold, lossIn(emptyCount + 1)));
	if (canDraw && !facesFullBoard && threshold > DRAW) return even(Math.max(threshold, winIn(emptyCount)));
	return threshold === DRAW || threshold === ANY_WIN ? ANY_WIN : even(threshold);
}

/** If no game from these safe sets can last as long as the threshold's distance, it only asks who wins. */
export function simplest(threshold: number, mine: number, yours: number): number {
	if (threshold === ANY_WIN) return threshold;
	const longest = Math.min(size(mine | yours) + 1, 2 * size(mine) + 1, 2 * size(yours) + 2);
	return pliesOf(threshold) >= (threshold > DRAW ? longest & ~1 : longest + 1) ? ANY_WIN : threshold;
}

/** `opposite` for a duel, where whoever does not win loses. */
export function opposed(threshold: number): number {
	return threshold === ANY_WIN ? ANY_WIN : opposite(threshold);
}

/**
 * A mover wins on even moves and loses on odd ones, so two neighbouring thresholds ask the same question. This picks
 * one of them, so that the table sees the question in one form.
 */
function even(threshold: number): number {
	return threshold + Math.sign(threshold) * (pliesOf(threshold) & 1);
}
