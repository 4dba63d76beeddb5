import {lowest, rest, SLOTS} from '../../../search/bits.js';
import {Planner} from '../planner.js';
import type {TriangleDuelBoard} from './board.js';

export class TrianglePlanner extends Planner<TriangleDuelBoard> {
	/** Three edges cannot all conflict with each other, as their player would have a triangle already. */
	readonly edgesPerKept = 2;

	standInFor(player: number, slot: number, others: number, free: number): number {
		const {board} = this;
		const conflicts = board.conflictsOf(player);
		for (let slots = (conflicts[slot] | board.mates[slot]) & free; slots; slots = rest(slots)) {
			const standIn = lowest(slots);
			if (conflicts[standIn] & others) continue;
			if ((this.closingLargerGaps(player, others, standIn) & others) === 0) return 1 << standIn;
		}
		return 0;
	}

	protected closingLargerGaps(_player: number, plan: number, slot: number): number {
		const {mates, third} = this.board;
		let closing = 0;
		for (let sides = mates[slot] & plan; sides; sides = rest(sides)) closing |= third[slot * SLOTS + lowest(sides)];
		return closing;
	}

	protected groupLargerGaps(_player: number, ungrouped: number, singles: number): number {
		const {mates, third} = this.board;
		let left = ungrouped;
		for (let slots = left & ~singles; slots; slots = rest(slots) & left) {
			const slot = lowest(slots);
			for (let sides = mates[slot] & left; sides; sides = rest(sides)) {
				const last = third[slot * SLOTS + lowest(sides)] & left;
				if (last === 0) continue;
				left &= ~((1 << slot) | (sides & -sides) | last);
				this.leftOut++;
				break;
			}
		}
		return left;
	}
}
