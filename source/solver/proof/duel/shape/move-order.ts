import {has, lowest, rest, SLOTS, size} from '../../../search/bits.js';
import type {MoveOrder} from '../duel.js';
import type {ShapeDuelBoard} from './board.js';
import type {GapList, Gaps} from './gaps.js';

// These numbers were set by the cost of proofs from random openings on K7 and K8, with the shapes C4, C5 and K2,3.
/** How much a gap of three edges lowers their worth, where a conflict counts 1. */
const BURDEN_OF_THREE = 0.14;
/** The gain in taking an edge from the rival, for each unit of its worth to the rival. */
const DENIAL = 2;
/** The cost of spoiling an edge, beyond its worth. */
const SPOILING = 0.1;
/** The share of their worth that two edges lose by coming into conflict. */
const NEW_CONFLICT = 0.11;
/** An edge in many gaps of four costs little yet and soon will cost much, so each of them is a reason to take it now. */
const URGENCY_OF_FOUR = 0.05;

/** Puts first the moves that take most worth from the rival and least from the mover. */
export class WorthOrder implements MoveOrder {
	private readonly myWorths = new Float64Array(SLOTS);
	private readonly yourWorths = new Float64Array(SLOTS);
	private readonly merits = new Float64Array(SLOTS);

	constructor(private readonly board: ShapeDuelBoard) {}

	sort(moves: number, _mine: number, yours: number, sorted: Uint8Array): number {
		const {board, myWorths, yourWorths, merits} = this;
		const myGaps = board.gapsOf(board.turn);
		findWorths(myGaps, myWorths);
		findWorths(board.gapsOf(board.turn ^ 1), yourWorths);
		for (let slots = moves; slots; slots = rest(slots)) {
			const slot = lowest(slots);
			merits[slot] = (has(yours, slot) ? DENIAL * yourWorths[slot] : 0) - myWorths[slot];
			for (let spoiled = myGaps.conflicts[slot]; spoiled; spoiled = rest(spoiled)) {
				merits[slot] -= SPOILING + myWorths[lowest(spoiled)];
			}
		}
		this.addLargerGaps(myGaps.larger, moves);
		let count = 0;
		for (let slots = moves; slots; slots = rest(slots)) {
			const slot = lowest(slots);
			let at = count++;
			for (; at > 0 && merits[sorted[at - 1]] < merits[slot]; at--) sorted[at] = sorted[at - 1];
			sorted[at] = slot;
		}
		return count;
	}

	private addLargerGaps({sets, count}: GapList, moves: number): void {
		const {myWorths, merits} = this;
		for (let index = 0; index < count; index++) {
			const gap = sets[index];
			const edges = size(gap);
			if (edges === 4) {
				for (let slots = gap & moves; slots; slots = rest(slots)) merits[lowest(slots)] += URGENCY_OF_FOUR;
			} else if (edges === 3) {
				let worth = 0;
				for (let slots = gap; slots; slots = rest(slots)) worth += myWorths[lowest(slots)];
				for (let slots = gap & moves; slots; slots = rest(slots)) {
					merits[lowest(slots)] -= NEW_CONFLICT * (worth - myWorths[lowest(slots)]);
				}
			}
		}
	}
}

/** A safe edge is worth 1 at most, and less the more small gaps it is in. */
function findWorths({safe, larger, conflicts}: Gaps, worths: Float64Array): void {
	const {sets, count} = larger;
	for (let slots = safe; slots; slots = rest(slots)) worths[lowest(slots)] = 1 + size(conflicts[lowest(slots)]);
	for (let index = 0; index < count; index++) {
		if (size(sets[index]) !== 3) continue;
		for (let slots = sets[index]; slots; slots = rest(slots)) worths[lowest(slots)] += BURDEN_OF_THREE;
	}
	for (let slots = safe; slots; slots = rest(slots)) worths[lowest(slots)] = 1 / worths[lowest(slots)];
}
