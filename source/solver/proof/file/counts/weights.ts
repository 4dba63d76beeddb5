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
		const copies = this.board.copiesFor(this.hero.player ^ 1);
		const heaviest = this.heaviestEdge();
		const gain = heaviest === undefined ? 0 : copies.weights[heaviest];
		return this.hero.isDrawEnough && copies.weightWithin() + gain < 1;
	}

	/** The heaviest edge takes away at least as much weight as any other can then add. */
	obviousMove(): Edge | undefined {
		const isLight = this.hero.isDrawEnough && this.board.copiesFor(this.hero.player ^ 1).weightWithin() < 1;
		return isLight ? this.heaviestEdge() : undefined;
	}

	private heaviestEdge(): Edge | undefined {
		const {board} = this;
		const {weights} = board.copiesFor(this.hero.player ^ 1);
		let heaviest: Edge | undefined;
		for (let edge = 0; edge < board.edges; edge++) {
			if (board.isEmpty(edge) && (heaviest === undefined || weights[edge] > weights[heaviest])) heaviest = edge;
		}
		return heaviest;
	}
}
