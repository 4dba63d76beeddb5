import {has, lowest, rest, SLOTS, size} from '../../search/bits.js';
import type {DuelBoard} from './duel-board.js';

/** A large set of safe edges with no triangle: always the edge with fewest conflicts next, private before shared. */
export function choosePlan(board: DuelBoard, player: number, own: number, rival: number): number {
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

/** The set of one of the `free` edges that could stand in for a planned slot beside all the `others`, or no set. */
export function spareFor(board: DuelBoard, player: number, slot: number, others: number, free: number): number {
	const {conflicts, mates, third} = board;
	const base = player * SLOTS;
	for (let slots = (conflicts[base + slot] | mates[slot]) & free; slots; slots = rest(slots)) {
		const spare = lowest(slots);
		if (conflicts[base + spare] & others) continue;
		let closing = 0;
		for (let sides = mates[spare] & others; sides; sides = rest(sides)) closing |= third[spare * SLOTS + lowest(sides)];
		if ((closing & others) === 0) return 1 << spare;
	}
	return 0;
}
