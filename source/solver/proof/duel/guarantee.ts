import {has, lowest, rest, size} from '../../search/bits.js';
import {lossIn, winIn} from '../../search/score.js';
import {type DuelBoard, SLOTS} from './duel-board.js';

/**
 * Whether a player is sure of a score, by counting alone.
 *
 * The player picks a plan: safe edges that can all be taken together. The rival can spoil it only by taking edges
 * of it, so the player gets all its private edges and, by going for the shared ones first, every other one of those.
 * The rival, in turn, must leave out one edge of each conflict and open triangle, and any that the player takes.
 *
 * `lead` is 1 if the player is to move, else 0.
 */
export function isGuaranteed(
	board: DuelBoard,
	player: number,
	own: number,
	rival: number,
	lead: number,
	threshold: number,
): boolean {
	const plan = choosePlan(board, player, own, rival);
	const contested = plan & rival;
	const moves = size(plan & ~rival) + ((size(contested) + lead) >> 1);
	if (lossIn(2 * moves + 2 - lead) >= threshold) return true;

	// The rival is out of moves in time if there are no more than this many.
	const allowed = Math.min(moves - lead, (winIn(threshold) - 1 - lead) >> 1);
	return mostMoves(board, player ^ 1, rival, contested, lead, allowed) <= allowed;
}

/** A large set of safe edges with no triangle: always the edge with fewest conflicts next, private before shared. */
function choosePlan(board: DuelBoard, player: number, own: number, rival: number): number {
	const {conflicts, mates, third} = board;
	const base = player * SLOTS;
	let plan = 0;
	for (let left = own; left; ) {
		let choice = 0;
		let least = 99;
		for (let slots = left; slots && least > 1; slots = rest(slots)) {
			const slot = lowest(slots);
			const cost = 2 * size(conflicts[base + slot] & left) + has(rival, slot);
			if (cost < least) {
				least = cost;
				choice = slot;
			}
		}
		left &= ~(1 << choice) & ~conflicts[base + choice];
		for (let planned = mates[choice] & plan; planned; planned = rest(planned)) {
			left &= ~third[choice * SLOTS + lowest(planned)];
		}
		plan |= 1 << choice;
	}
	return plan;
}

/**
 * An upper bound on the rival's moves. Disjoint conflicts and open triangles each cost one edge. Of the contested
 * edges in none of those groups the player takes every other one, by starting with them.
 */
function mostMoves(
	board: DuelBoard,
	rival: number,
	safe: number,
	contested: number,
	lead: number,
	allowed: number,
): number {
	const {conflicts, mates, third} = board;
	const base = rival * SLOTS;
	let moves = size(safe);
	if (moves > 2 * allowed + 1) return moves;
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
		ungrouped &= ~(1 << choice) & ~(1 << lowest(partners & ~contested || partners));
		slots &= ungrouped;
		moves--;
	}
	for (let slots = ungrouped & ~contested; slots; slots = rest(slots) & ungrouped) {
		const slot = lowest(slots);
		for (let sides = mates[slot] & ungrouped; sides; sides = rest(sides)) {
			const last = third[slot * SLOTS + lowest(sides)] & ungrouped;
			if (last === 0) continue;
			ungrouped &= ~((1 << slot) | (sides & -sides) | last);
			moves--;
			break;
		}
	}
	return moves - ((size(ungrouped & contested) + lead) >> 1);
}
