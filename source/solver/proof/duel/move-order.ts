import {has, lowest, ROW, rest, SLOTS, size} from '../../search/bits.js';
import type {DuelBoard} from './duel-board.js';

// An edge's *shape* for a player is its conflicts (0 to 5 or more) and its open triangles (0 to 3 or more), or
// UNSAFE. A move's merit is a sum of learned weights: one for its own shapes, one for those of each edge that it
// spoils, and one for each pair of edges that it sets in conflict.
const MAX_CONFLICTS = 5;
const MAX_OPEN = 3;
const UNSAFE = (MAX_CONFLICTS + 1) * (MAX_OPEN + 1);
const SHAPES = UNSAFE + 1;
/** For the sides of open triangles, a coarser shape: conflicts (0 to 3 or more), and whether the edge is shared. */
const ROUGH_SHAPES = 8;

const MOVED = 0;
const SPOILED = MOVED + UNSAFE * SHAPES;
const PAIRED = SPOILED + UNSAFE * SHAPES;
const ORDER_WEIGHTS = PAIRED + ROUGH_SHAPES * ROUGH_SHAPES;

/** Sorts a duel's moves, likeliest quick win first. */
export class MoveOrder {
	private readonly shapes = new Int32Array(SLOTS);
	private readonly roughShapes = new Int32Array(SLOTS);
	private readonly merits = new Int32Array(SLOTS);
	/** The weights that `listFeatures` found. */
	readonly features = new Int32Array(2 * SLOTS);

	constructor(
		private readonly board: DuelBoard,
		private readonly weights: Int32Array,
	) {}

	/** Fills `sorted` with the slots of `moves`, and gives their number. Needs `survey`. */
	sort(moves: number, mine: number, yours: number, sorted: Uint8Array): number {
		const {merits, features, weights} = this;
		this.measure(mine, yours);
		let count = 0;
		for (let slots = moves; slots; slots = rest(slots)) {
			const slot = lowest(slots);
			let merit = 0;
			for (let index = this.listFeatures(slot, mine) - 1; index >= 0; index--) merit += weights[features[index]];
			let at = count++;
			for (; at > 0 && merits[at - 1] < merit; at--) {
				merits[at] = merits[at - 1];
				sorted[at] = sorted[at - 1];
			}
			merits[at] = merit;
			sorted[at] = slot;
		}
		return count;
	}

	/** Finds the shapes of the mover's safe edges. Needs `survey`. */
	measure(mine: number, yours: number): void {
		const me = this.board.turn;
		for (let slots = mine; slots; slots = rest(slots)) {
			const slot = lowest(slots);
			const myShape = this.shapeOf(me, slot, mine);
			const yourShape = has(yours, slot) ? this.shapeOf(me ^ 1, slot, yours) : UNSAFE;
			this.shapes[slot] = myShape * SHAPES + yourShape;
			this.roughShapes[slot] = 2 * Math.min(myShape >> 2, 3) + has(yours, slot);
		}
	}

	/** Fills `features` with the indices of the weights that make up a move's merit, and gives their number. */
	listFeatures(slot: number, mine: number): number {
		const {board, features, shapes, roughShapes} = this;
		let count = 0;
		features[count++] = MOVED + shapes[slot];
		for (let spoiled = board.conflicts[board.turn * SLOTS + slot] & mine; spoiled; spoiled = rest(spoiled)) {
			features[count++] = SPOILED + shapes[lowest(spoiled)];
		}
		for (let apexes = board.apexes(board.turn, slot); apexes; apexes = rest(apexes)) {
			const row = lowest(apexes) * ROW;
			const a = roughShapes[board.slotBetween[row + board.from[slot]]];
			const b = roughShapes[board.slotBetween[row + board.to[slot]]];
			features[count++] = PAIRED + Math.min(a, b) * ROUGH_SHAPES + Math.max(a, b);
		}
		return count;
	}

	private shapeOf(player: number, slot: number, safe: number): number {
		const conflicts = Math.min(size(this.board.conflicts[player * SLOTS + slot] & safe), MAX_CONFLICTS);
		return conflicts * (MAX_OPEN + 1) + Math.min(size(this.board.apexes(player, slot)), MAX_OPEN);
	}
}

/** Where training starts: deny the rival a free edge, spoil few free edges of one's own, and open few conflicts. */
export function handMadeOrder(): Int32Array {
	const worth = (shape: number): number => (shape === UNSAFE ? 0 : 100 / (1 + (shape >> 2) / 2));
	const weights = new Int32Array(ORDER_WEIGHTS).fill(-40, PAIRED);
	for (let mine = 0; mine < UNSAFE; mine++) {
		for (let yours = 0; yours < SHAPES; yours++) {
			const lost = worth(mine) * (yours === UNSAFE ? 2 : 1);
			weights[MOVED + mine * SHAPES + yours] = worth(yours) - lost;
			weights[SPOILED + mine * SHAPES + yours] = -lost - worth(yours);
		}
	}
	return weights;
}
