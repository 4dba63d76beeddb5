import {lowest, rest, SLOTS, size} from '../../search/bits.js';
import {pliesOf, winIn} from '../../search/score.js';
import type {DuelBoard} from './duel-board.js';
import {spareFor} from './plan.js';

/**
 * Whether a player is sure of a score, by counting alone. `plan` holds safe edges of the player's that can all be
 * taken together, and `lead` is 1 if the player is to move, else 0.
 *
 * The rival can spoil the plan only by taking edges of it. So the player gets all its private edges. A shared edge
 * with a *spare*, which can stand in for it, is as good: when the rival takes either, the player takes the other, and
 * it is the rival's turn again. Of the other shared edges, the *singles*, the player gets every other one.
 *
 * The rival must leave out one edge of each *group*: a conflict, an open triangle, or a planned edge and its spare.
 * The groups are disjoint. Of the singles in none of them the rival also misses every other one, as the player starts
 * with those.
 */
export function isGuaranteed(
	board: DuelBoard,
	player: number,
	plan: number,
	own: number,
	rival: number,
	lead: number,
	threshold: number,
): boolean {
	let singles = plan & rival;
	let secure = size(plan & ~rival);
	if (threshold < 0 && lasts(board, player, plan, own, rival, lead, (pliesOf(threshold) - 1 + lead) >> 1)) return true;
	// The rival keeps about half of all safe edges at the least, so there is no hope in counting on.
	if (size(rival) > 2 * (size(plan) - lead) + 1) return false;

	let ungrouped = formGroups(board, player ^ 1, rival, singles);
	let rivalsMoves = size(rival) - groups.count;
	const mostAllowed = (winIn(threshold) - 1 - lead) >> 1;
	for (let slots = singles, used = plan; ; ) {
		const moves = secure + ((size(singles) + lead) >> 1);
		const denied = (size(ungrouped & singles) + lead) >> 1;
		if (rivalsMoves - denied <= Math.min(moves - lead, mostAllowed)) return true;

		let spare = 0;
		let single = 0;
		for (; slots && spare === 0; slots = rest(slots)) {
			single = slots & -slots;
			// An ungrouped single already counts for both sides, so it gains only by a spare that makes a group with it.
			const free = own & ~used & (ungrouped & single ? ungrouped : -1);
			spare = spareFor(board, player, lowest(single), used & ~single, free);
		}
		if (spare === 0) return false;
		used |= spare;
		singles ^= single;
		secure++;
		if (ungrouped & single) {
			ungrouped ^= single | spare;
			rivalsMoves--;
		}
	}
}

/** Whether the player is sure of so many more moves, whatever the rival's own room. */
function lasts(
	board: DuelBoard,
	player: number,
	plan: number,
	own: number,
	rival: number,
	lead: number,
	moves: number,
): boolean {
	let slots = plan & rival;
	// In halves of a move: a single is worth one, and its spare another.
	let short = 2 * moves - (2 * size(plan) - size(slots) + lead);
	for (let used = plan, left = size(slots); short > 0 && short <= left; slots = rest(slots), left--) {
		const spare = spareFor(board, player, lowest(slots), used & ~(slots & -slots), own & ~used);
		used |= spare;
		if (spare !== 0) short--;
	}
	return short <= 0;
}

/** The second result of `formGroups`, which runs too often to make an object. */
const groups = {count: 0};

/** Gathers a player's safe edges into disjoint conflicts and open triangles, sparing `singles`, and gives the rest. */
function formGroups(board: DuelBoard, player: number, safe: number, singles: number): number {
	const {conflicts, mates, third} = board;
	const base = player * SLOTS;
	let count = 0;
	let ungrouped = safe;
	for (let slots = safe; slots; ) {
		let choice = -1;
		let least = 99;
		for (let scan = slots; scan && least > 1; scan = rest(scan)) {
			const slot = lowest(scan);
			const partners = size(conflicts[base + slot] & ungrouped);
			if (partners === 0) slots &= ~(1 << slot);
			else if (partners < least) {
				least = partners;
				choice = slot;
			}
		}
		if (choice < 0) break;
		const partners = conflicts[base + choice] & ungrouped;
		ungrouped &= ~(1 << choice) & ~(1 << lowest(partners & ~singles || partners));
		slots &= ungrouped;
		count++;
	}
	for (let slots = ungrouped & ~singles; slots; slots = rest(slots) & ungrouped) {
		const slot = lowest(slots);
		for (let sides = mates[slot] & ungrouped; sides; sides = rest(sides)) {
			const last = third[slot * SLOTS + lowest(sides)] & ungrouped;
			if (last === 0) continue;
			ungrouped &= ~((1 << slot) | (sides & -sides) | last);
			count++;
			break;
		}
	}
	groups.count = count;
	return ungrouped;
}
