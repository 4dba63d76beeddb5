import type {Edge} from '../../../../game/edges.js';
import type {ShapeBoard} from '../../../search/shape-board.js';
import type {Counter, Hero} from './counter.js';

/** For `make` in two colours: Erdős and Selfridge's sum over the rival's live copies, where a finished copy weighs 1. */
export class WeightCounter implements Counter {
	constructor(
		private readonly board: ShapeBoard,
		private readonly hero: Hero,
	) {}

	settles(): boolean {
		return this.hero.isDrawEnough && this.board.weightAfterBestMove(this.hero.player ^ 1) < 1;
	}

	/** The heaviest edge takes away at least as much weight as any other can then add. */
	obviousMove(): Edge | undefined {
		const isLight = this.hero.isDrawEnough && this.board.copiesFor(this.hero.player ^ 1).weightWithin() < 1;
		return isLight ? this.board.heaviestEdge(this.hero.player ^ 1) : undefined;
	}
}
