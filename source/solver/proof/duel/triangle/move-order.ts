import {has, lowest, ROW, rest, SLOTS, size} from '../../../search/bits.js';
import type {MoveOrder} from '../duel.js';
import type {TriangleDuelBoard} from './board.js';

// An edge's *profile* for a player is its conflicts (0 to 5 or more) and its open triangles (0 to 3 or more), or
// UNSAFE. A move's merit is a sum of learned weights: one for its own profiles, one for those of each edge that it
// spoils, and one for each pair of edges that it sets in conflict.
const MAX_CONFLICTS = 5;
const MAX_OPEN = 3;
const UNSAFE = (MAX_CONFLICTS + 1) * (MAX_OPEN + 1);
const PROFILES = UNSAFE + 1;
/** For the sides of open triangles, a coarser profile: conflicts (0 to 3 or more), and whether the edge is shared. */
const ROUGH_PROFILES = 8;

const MOVED = 0;
const SPOILED = MOVED + UNSAFE * PROFILES;
const PAIRED = SPOILED + UNSAFE * PROFILES;
const ORDER_WEIGHTS = PAIRED + ROUGH_PROFILES * ROUGH_PROFILES;

export class LearnedOrder implements MoveOrder {
	private readonly profiles = new Int32Array(SLOTS);
	private readonly roughProfiles = new Int32Array(SLOTS);
	private readonly merits = new Int32Array(SLOTS);
	/** The weights that `listFeatures` found. */
	readonly features = new Int32Array(2 * SLOTS);

	constructor(
		private readonly board: TriangleDuelBoard,
		private readonly weights: Int32Array,
	) {}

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

	/** Finds the profiles of the mover's safe edges. Needs `survey`. */
	measure(mine: number, yours: number): void {
		const me = this.board.turn;
		for (let slots = mine; slots; slots = rest(slots)) {
			const slot = lowest(slots);
			const myProfile = this.profileOf(me, slot, mine);
			const yourProfile = has(yours, slot) ? this.profileOf(me ^ 1, slot, yours) : UNSAFE;
			this.profiles[slot] = myProfile * PROFILES + yourProfile;
			this.roughProfiles[slot] = 2 * Math.min(myProfile >> 2, 3) + has(yours, slot);
		}
	}

	/** Fills `features` with the indices of the weights that make up a move's merit, and gives their number. */
	listFeatures(slot: number, mine: number): number {
		const {board, features, profiles, roughProfiles} = this;
		let count = 0;
		features[count++] = MOVED + profiles[slot];
		for (let spoiled = board.conflictsOf(board.turn)[slot] & mine; spoiled; spoiled = rest(spoiled)) {
			features[count++] = SPOILED + profiles[lowest(spoiled)];
		}
		for (let apexes = board.apexes(board.turn, slot); apexes; apexes = rest(apexes)) {
			const row = lowest(apexes) * ROW;
			const a = roughProfiles[board.slotBetween[row + board.from[slot]]];
			const b = roughProfiles[board.slotBetween[row + board.to[slot]]];
			features[count++] = PAIRED + Math.min(a, b) * ROUGH_PROFILES + Math.max(a, b);
		}
		return count;
	}

	private profileOf(player: number, slot: number, safe: number): number {
		const conflicts = Math.min(size(this.board.conflictsOf(player)[slot] & safe), MAX_CONFLICTS);
		return conflicts * (MAX_OPEN + 1) + Math.min(size(this.board.apexes(player, slot)), MAX_OPEN);
	}
}

/** Where training starts: deny the rival a free edge, spoil few free edges of one's own, and open few conflicts. */
export function handMadeOrder(): Int32Array {
	const worth = (profile: number): number => (profile === UNSAFE ? 0 : 100 / (1 + (profile >> 2) / 2));
	const weights = new Int32Array(ORDER_WEIGHTS).fill(-40, PAIRED);
	for (let mine = 0; mine < UNSAFE; mine++) {
		for (let yours = 0; yours < PROFILES; yours++) {
			const lost = worth(mine) * (yours === UNSAFE ? 2 : 1);
			weights[MOVED + mine * PROFILES + yours] = worth(yours) - lost;
			weights[SPOILED + mine * PROFILES + yours] = -lost - worth(yours);
		}
	}
	return weights;
}
