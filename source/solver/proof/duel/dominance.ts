import {has, lowest, rest} from '../../search/bits.js';
import type {DuelBoard} from './duel.js';

/**
 * The mover's safe edges, less those that are no better than another. Needs `survey`.
 *
 * For a player, edge a is *lighter* than b when a is in no larger gap and all that conflicts with a, b aside,
 * conflicts with b too. Then a can stand in for b in any set of that player's edges.
 *
 * Taking a is at least as good as taking b if a is lighter for the mover, who can follow any plan that starts with
 * b and swap the two; and if leaving b gives the rival no more than leaving a, because b is not safe for the rival
 * or a is lighter for the rival too. The swap keeps the game's length, so distances hold as well as outcomes.
 */
export function undominated(board: DuelBoard, mine: number, yours: number): number {
	const me = board.turn;
	let moves = mine;
	// An edge that is dropped drops no other, so one of each set of equals stays.
	for (let slots = mine; slots; slots = rest(slots) & moves) {
		const slot = lowest(slots);
		const worse = heavierThan(board, me, slot, mine);
		if (worse === 0) continue;
		const noBetterForYou = has(yours, slot) ? ~yours | heavierThan(board, me ^ 1, slot, yours) : ~yours;
		moves &= ~(worse & noBetterForYou);
	}
	return moves;
}

function heavierThan(board: DuelBoard, player: number, slot: number, safe: number): number {
	if (board.isInLargerGap(player, slot)) return 0;
	const conflicts = board.conflictsOf(player);
	let heavier = safe & ~(1 << slot);
	for (let rivals = conflicts[slot] & safe; rivals; rivals = rest(rivals)) {
		heavier &= conflicts[lowest(rivals)] | (rivals & -rivals);
	}
	return heavier;
}
