import type {Edge} from '../../../../game/edges.js';
import type {ShapeBoard} from '../../../search/shape-board.js';
import type {Counter, Hero} from './counter.js';

/** For one colour: once no copy is live, every safe edge is a pass. */
export class PassCounter implements Counter {
	constructor(
		private readonly board: ShapeBoard,
		private readonly hero: Hero,
	) {}

	settles(): boolean {
		const {board, hero} = this;
		if (board.copiesFor(0).weightWithin() > 0) return false;
		const passes = board.safeCounts[0];
		if (passes === board.emptyCount) return hero.isDrawEnough;
		const heroHasTheLast = (passes % 2 === 1) === (board.turn === hero.player);
		return heroHasTheLast;
	}

	obviousMove(): Edge | undefined {
		return this.settles() ? this.board.safeEdges()[0] : undefined;
	}
}
