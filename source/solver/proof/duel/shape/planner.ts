import {has, lowest, rest} from '../../../search/bits.js';
import {Planner} from '../planner.js';
import type {ShapeDuelBoard} from './board.js';

export class ShapePlanner extends Planner<ShapeDuelBoard> {
	readonly edgesPerKept = 4;

	standInFor(player: number, _slot: number, others: number, free: number): number {
		const gaps = this.board.gapsOf(player);
		let fitting = free;
		for (let slots = others; slots && fitting; slots = rest(slots)) fitting &= ~gaps.conflicts[lowest(slots)];
		if (fitting & gaps.inLargerGaps) fitting &= ~gaps.closingLarger(others);
		return fitting & -fitting;
	}

	protected closingLargerGaps(player: number, plan: number, slot: number): number {
		const gaps = this.board.gapsOf(player);
		const mayShareOne = has(gaps.inLargerGaps, slot) === 1 && (plan & gaps.inLargerGaps) !== 0;
		return mayShareOne ? gaps.closingLarger(plan | (1 << slot)) : 0;
	}

	protected groupLargerGaps(player: number, ungrouped: number): number {
		const {sets, count} = this.board.gapsOf(player).larger;
		let left = ungrouped;
		for (let index = 0; index < count; index++) {
			if (sets[index] & ~left) continue;
			left &= ~sets[index];
			this.leftOut++;
		}
		return left;
	}
}
