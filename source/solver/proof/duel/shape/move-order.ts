import {has, lowest, rest, SLOTS, size} from '../../../search/bits.js';
import type {MoveOrder} from '../duel.js';
import type {ShapeDuelBoard} from './board.js';
import type {GapList, Gaps} from './gaps.js';

// These numbers were set by the cost of proofs from random openings on K7 and K8, with the shapes C4, C5 and K2,3.
/** How much a gap of three edges lowers their worth, where a conflict counts 1. */
const BURDEN_OF_THREE = 0.14;
/** The cost of spoiling an edge, beyond its worth. */
const SPOILING = 0.1;
/** The share of their worth that two edges lose by coming into conflict. */
const NEW_CONFLICT = 0.11;

/** What differs between boards with many copies of the shape and boards with few. */
export type Style = {
	/** The gain in taking an edge from the rival, for each unit of its worth to the rival. */
	readonly denial: number;
	/** By a gap's number of edges, from four, the gain in taking one of them. */
	readonly gains: Float64Array;
};

const gainsBy = (gain: (edges: number) => number): Float64Array =>
	Float64Array.from({length: SLOTS + 1}, (_, edges) => gain(edges));

/** Room runs out, so take the rival's. An edge in gaps of four costs little yet and soon will, so take it now. */
const CROWDED: Style = {denial: 2, gains: gainsBy(edges => (edges === 4 ? 0.05 : 0))};
/** A player who keeps out of the few copies can last until the board is full. Set by proofs on random sparse graphs. */
const ROOMY: Style = {denial: 0.5, gains: gainsBy(edges => -0.8 / 2 ** edges)};
const MOST_ROOMY_COPIES_PER_EDGE = 4;

export function styleFor(copies: number, edges: number): Style {
	return copies <= MOST_ROOMY_COPIES_PER_EDGE * edges ? ROOMY : CROWDED;
}

/** Puts first the moves that take most worth from the rival and least from the mover. */
export class WorthOrder implements MoveOrder {
	private readonly myWorths = new Float64Array(SLOTS);
	private readonly yourWorths = new Float64Array(SLOTS);
	private readonly merits = new Float64Array(SLOTS);

	constructor(
		private readonly board: ShapeDuelBoard,
		private readonly style: Style,
	) {}

	sort(moves: number, _mine: number, yours: number, sorted: Uint8Array): number {
		const {board, myWorths, yourWorths, merits} = this;
		const myGaps = board.gapsOf(board.turn);
		findWorths(myGaps, myWorths);
		findWorths(board.gapsOf(board.turn ^ 1), yourWorths);
		for (let slots = moves; slots; slots = rest(slots)) {
			const slot = lowest(slots);
			merits[slot] = (has(yours, slot) ? this.style.denial * yourWorths[slot] : 0) - myWorths[slot];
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
		const {gains} = this.style;
		for (let index = 0; index < count; index++) {
			const gap = sets[index];
			const edges = size(gap);
			if (edges === 3) {
				let worth = 0;
				for (let slots = gap; slots; slots = rest(slots)) worth += myWorths[lowest(slots)];
				for (let slots = gap & moves; slots; slots = rest(slots)) {
					merits[lowest(slots)] -= NEW_CONFLICT * (worth - myWorths[lowest(slots)]);
				}
			} else if (gains[edges] !== 0) {
				for (let slots = gap & moves; slots; slots = rest(slots)) merits[lowest(slots)] += gains[edges];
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
