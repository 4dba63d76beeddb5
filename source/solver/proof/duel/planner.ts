import {has, lowest, rest, size} from '../../search/bits.js';
import type {DuelBoard} from './duel.js';

/**
 * Finds the sets that `isGuaranteed` counts. A better choice settles more positions, and any choice is sound. This
 * class deals with conflicts, and a subclass with its shape's larger gaps.
 */
export abstract class Planner<Board extends DuelBoard = DuelBoard> {
	/** How many edges the last `formGroups` showed that the player must leave out. It runs too often to return an object. */
	leftOut = 0;
	/** About the most safe edges that a player has for each one that `formGroups` lets them keep. */
	abstract readonly edgesPerKept: number;

	constructor(protected readonly board: Board) {}

	/** A large set of safe edges that holds no gap. It keeps adding the edge with fewest conflicts, private ones first. */
	choosePlan(player: number, own: number, rival: number): number {
		const conflicts = this.board.conflictsOf(player);
		let plan = 0;
		for (let left = own; left; ) {
			let choice = 0;
			let least = 99;
			for (let slots = left; slots && least > 1; slots = rest(slots)) {
				const slot = lowest(slots);
				const cost = 2 * size(conflicts[slot] & left) + has(rival, slot);
				if (cost < least) {
					least = cost;
					choice = slot;
				}
			}
			left &= ~(1 << choice) & ~conflicts[choice] & ~this.closingLargerGaps(player, plan, choice);
			plan |= 1 << choice;
		}
		return plan;
	}

	/**
	 * Gathers a player's safe edges into disjoint groups, with few of the `singles`, and gives the edges in no group.
	 * Of edges that all conflict with each other the player gets one, and of a larger gap all but one.
	 */
	formGroups(player: number, safe: number, singles: number): number {
		const conflicts = this.board.conflictsOf(player);
		let leftOut = 0;
		let ungrouped = safe;
		for (let slots = safe; slots; ) {
			let choice = -1;
			let least = 99;
			for (let scan = slots; scan && least > 1; scan = rest(scan)) {
				const slot = lowest(scan);
				const partners = size(conflicts[slot] & ungrouped);
				if (partners === 0) slots &= ~(1 << slot);
				else if (partners < least) {
					least = partners;
					choice = slot;
				}
			}
			if (choice < 0) break;
			ungrouped &= ~(1 << choice);
			for (let partners = conflicts[choice] & ungrouped; partners; leftOut++) {
				const partner = lowest(partners & ~singles || partners);
				ungrouped &= ~(1 << partner);
				partners &= conflicts[partner];
			}
			slots &= ungrouped;
		}
		this.leftOut = leftOut;
		return this.groupLargerGaps(player, ungrouped, singles);
	}

	/** Finds a `free` edge that makes no gap with the `others`. It gives a set of that one slot, or the empty set. */
	abstract standInFor(player: number, slot: number, others: number, free: number): number;

	/** A set that holds every slot that would complete a larger gap together with this slot and others of the plan. */
	protected abstract closingLargerGaps(player: number, plan: number, slot: number): number;

	/** Takes disjoint larger gaps out of `ungrouped`, adds 1 to `leftOut` for each, and gives what is left. */
	protected abstract groupLargerGaps(player: number, ungrouped: number, singles: number): number;
}
