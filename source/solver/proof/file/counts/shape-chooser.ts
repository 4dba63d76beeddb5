import {has, lowest, rest, size} from '../../../search/bits.js';
import type {ShapeBoard} from '../../../search/shape-board.js';
import type {EdgeList, Groups} from './edge-list.js';
import type {Chooser} from './plan-and-groups.js';

/** How many edges fit in a set of bits. */
const MOST_SLOTS = 32;
const NO_COST_YET = 4 * MOST_SLOTS;

/**
 * Chooses greedily for any shape. A player's *gaps* are the empty edges of each live copy: the sets that the player
 * must not take whole. Each edge in a gap gets a *slot*, which is its bit in such a set.
 */
export class ShapeChooser implements Chooser {
	private readonly gaps: Int32Array;
	private gapCount = 0;
	private readonly edgeIn = new Uint8Array(MOST_SLOTS);
	private readonly bitOf: Int32Array;
	/** For each slot, the slots with which it makes a gap of two. */
	private readonly partners = new Int32Array(MOST_SLOTS);

	constructor(private readonly board: ShapeBoard) {
		this.gaps = new Int32Array(board.copies.count);
		this.bitOf = new Int32Array(board.edges);
	}

	/** The edges in no gap, and then always the one that spoils fewest, private edges before contested ones. */
	choosePlan(player: number, plan: EdgeList): void {
		const {board, edgeIn, partners} = this;
		const {weights} = board.copiesFor(player);
		for (let edge = 0; edge < board.edges; edge++)
			if (weights[edge] === 0 && board.isSafe(player, edge)) plan.add(edge);
		for (let open = this.loadGaps(player); open; ) {
			let choice = 0;
			let least = NO_COST_YET;
			for (let slots = open; slots; slots = rest(slots)) {
				const slot = lowest(slots);
				const cost = 2 * size(partners[slot] & open) + (board.isSafe(player ^ 1, edgeIn[slot]) ? 1 : 0);
				if (cost < least) {
					least = cost;
					choice = slot;
				}
			}
			plan.add(edgeIn[choice]);
			open &= ~(1 << choice) & ~partners[choice];
			this.shrinkGaps(1 << choice, open);
		}
	}

	/** Gaps of two, the edge with fewest partners first. Larger gaps follow by size, so none holds a smaller one. */
	chooseGroups(player: number, othersPlan: EdgeList, groups: Groups): void {
		const {gaps, edgeIn, partners} = this;
		let open = this.loadGaps(player);
		let contested = 0;
		for (let slots = open; slots; slots = rest(slots))
			contested |= othersPlan.has(edgeIn[lowest(slots)]) << lowest(slots);
		for (;;) {
			let pair = 0;
			let least = NO_COST_YET;
			for (let slots = open; slots; slots = rest(slots)) {
				const slot = lowest(slots);
				const others = partners[slot] & open;
				const cost = 2 * size(others) + has(contested, slot);
				if (others === 0 || cost >= least) continue;
				least = cost;
				// A contested edge is worth half a move outside the groups, so other partners come first.
				pair = (1 << slot) | (1 << lowest(others & ~contested || others));
			}
			if (pair === 0) break;
			this.addGroup(pair, groups);
			open &= ~pair;
		}
		for (let edges = 3; edges <= Math.min(size(open), this.board.copies.size); edges++) {
			for (let index = 0; index < this.gapCount; index++) {
				if (gaps[index] & ~open || size(gaps[index]) !== edges) continue;
				this.addGroup(gaps[index], groups);
				open &= ~gaps[index];
			}
		}
	}

	private addGroup(gap: number, groups: Groups): void {
		for (let slots = gap; slots; slots = rest(slots)) groups.add(this.edgeIn[lowest(slots)]);
		groups.endGroup();
	}

	/** Lists the player's gaps, and gives the set of their slots. With too many edges in gaps, it lists none. */
	private loadGaps(player: number): number {
		const {board, bitOf} = this;
		const live = board.copiesFor(player);
		let slots = 0;
		let all = 0;
		this.gapCount = 0;
		for (let edge = 0; edge < board.edges; edge++) {
			bitOf[edge] = 0;
			if (live.weights[edge] === 0 || !board.isEmpty(edge)) continue;
			if (slots === MOST_SLOTS) return 0;
			bitOf[edge] = 1 << slots;
			all |= 1 << slots;
			this.partners[slots] = 0;
			this.edgeIn[slots++] = edge;
		}
		const {count, size: edgesEach, edges} = board.copies;
		for (let copy = 0; copy < count; copy++) {
			if (!live.isLive(copy)) continue;
			let gap = 0;
			for (let at = copy * edgesEach; at < (copy + 1) * edgesEach; at++) gap |= bitOf[edges[at]];
			this.addGap(gap);
		}
		return all;
	}

	/** Takes a planned slot out of the gaps, and drops those with a slot that is no longer open. */
	private shrinkGaps(planned: number, open: number): void {
		const {gaps, gapCount} = this;
		this.gapCount = 0;
		for (let index = 0; index < gapCount; index++) {
			const gap = gaps[index] & ~planned;
			if ((gap & ~open) === 0) this.addGap(gap);
		}
	}

	/** A gap of two is kept in `partners`, and a larger one in `gaps`. */
	private addGap(gap: number): void {
		const second = rest(gap);
		if (rest(second) !== 0) this.gaps[this.gapCount++] = gap;
		else {
			this.partners[lowest(gap)] |= second;
			this.partners[lowest(second)] |= gap ^ second;
		}
	}
}
