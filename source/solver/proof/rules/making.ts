import type {Edge} from '../../../game/edges.js';
import {DRAW, pliesOf} from '../../search/score.js';
import type {ShapeBoard} from '../../search/shape-board.js';
import {type KeyWriter, MOVER_COLOURED, RIVAL_COLOURED} from '../key.js';
import type {SearchRules} from './search-rules.js';

/** How much a mover who need not win cares for their own copies, where the rival's count 1. */
const BLOCKERS_AMBITION = 0.1;

/**
 * For `make` in two colours. An extra edge never harms its owner, so an edge in no live copy is no better a move than
 * any other, and the live copies alone fix the score.
 */
export class MakingRules implements SearchRules {
	readonly looksAhead = false;

	constructor(private readonly board: ShapeBoard) {}

	/**
	 * Erdős and Selfridge's bound. A blocker who always takes the heaviest edge removes at least as much weight as the
	 * maker then adds, and a finished copy weighs 1. So a blocker who is to move against less than 1 stops every copy.
	 * To hold out for some moves, it is enough to stop the copies that lack no more edges than that.
	 */
	count(threshold: number): boolean | undefined {
		const {board} = this;
		if (threshold <= DRAW) {
			const yourMoves = (pliesOf(threshold) - 1) >> 1;
			return board.copiesFor(board.turn ^ 1).weightWithin(yourMoves) < 1 ? true : undefined;
		}
		// Here the maker moves first. That adds the weight of the edge taken, and so at most doubles the whole.
		const mine = board.copiesFor(board.turn);
		const myMoves = (pliesOf(threshold) + 1) >> 1;
		const isBlocked = 2 * mine.weightWithin(myMoves) < 1 || mine.weightWithin() + this.heaviest(mine.weights) < 1;
		return isBlocked ? false : undefined;
	}

	/** There is always one, since `count` settles a position with no live copy. */
	moves(threshold: number): Edge[] {
		const {board} = this;
		const mine = board.copiesFor(board.turn).weights;
		const yours = board.copiesFor(board.turn ^ 1).weights;
		const ambition = threshold > DRAW ? 1 : BLOCKERS_AMBITION;
		const merit = (edge: Edge): number => ambition * mine[edge] + yours[edge];
		const moves: Edge[] = [];
		for (let edge = 0; edge < board.edges; edge++) {
			if (!board.isEmpty(edge)) continue;
			// Any move but this block loses at once, and no loss is quicker.
			if (!board.isSafe(board.turn ^ 1, edge)) return [edge];
		}
		for (const edge of board.unlikeSafeEdges()) if (merit(edge) > 0) moves.push(edge);
		return moves.sort((a, b) => merit(b) - merit(a));
	}

	addToKey(writer: KeyWriter): number {
		const {board} = this;
		const mine = board.copiesFor(board.turn).weights;
		const yours = board.copiesFor(board.turn ^ 1).weights;
		for (let edge = 0; edge < board.edges; edge++) {
			const mattersTo = (mine[edge] > 0 ? 1 : 0) + (yours[edge] > 0 ? 2 : 0);
			if (mattersTo === 0) continue;
			const coloured = mine[edge] > 0 ? MOVER_COLOURED : RIVAL_COLOURED;
			writer.add(board.from[edge], board.to[edge], board.isEmpty(edge) ? mattersTo : coloured);
		}
		return 0;
	}

	endgame(): undefined {
		return undefined;
	}

	private heaviest(weights: Float64Array): number {
		let most = 0;
		for (let edge = 0; edge < weights.length; edge++) {
			if (weights[edge] > most && this.board.isEmpty(edge)) most = weights[edge];
		}
		return most;
	}
}
