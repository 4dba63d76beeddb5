import {allEdges, type Edge} from '../../../game/edges.js';
import type {LiveCopies} from '../../search/live-copies.js';
import {DRAW, pliesOf} from '../../search/score.js';
import type {ShapeBoard} from '../../search/shape-board.js';
import {type KeyWriter, MOVER_COLOURED, RIVAL_COLOURED} from '../key.js';
import {forksOf, stops} from './forks.js';
import type {SearchRules} from './search-rules.js';

/** How much a mover who need not win cares for their own copies, where the rival's count 1. */
const BLOCKERS_AMBITION = 0.1;
/** How much a mover who must win cares for the rival's copies, where their own count 1. */
const MAKERS_CAUTION = 0.1;

/**
 * For `make` in two colours. An extra edge never harms its owner, so an edge in no live copy is no better a move than
 * any other, and the live copies alone fix the score.
 */
export class MakingRules implements SearchRules {
	readonly looksAhead = false;
	/** A maker wins by a few forcing moves, but to refute a wrong one the blocker needs a strategy for the whole board. */
	readonly mayStall = true;
	private readonly merits: Float64Array;

	constructor(private readonly board: ShapeBoard) {
		this.merits = new Float64Array(board.edges);
	}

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
		const isBlocked = 2 * mine.weightWithin(myMoves) < 1 || board.weightAfterBestMove(board.turn) < 1;
		return isBlocked ? false : undefined;
	}

	moves(threshold: number): Edge[] {
		const {board} = this;
		const rival = board.turn ^ 1;
		// Any move but a block loses at once, and no loss is quicker.
		const block = this.findThreat(rival);
		if (block !== undefined) return [block];
		// With nothing to block, a fork wins on the mover's next move, and no win is quicker.
		const [ownFork] = forksOf(board, board.turn);
		if (ownFork) return [ownFork.edge];

		const mine = board.copiesFor(board.turn);
		const yours = board.copiesFor(rival);
		const forks = forksOf(board, rival);
		const matters = (edge: Edge): boolean => mine.weights[edge] + yours.weights[edge] > 0;
		// A move that neither stops every fork nor makes a threat loses to a fork, which is the quickest loss left.
		const holdsOut = (edge: Edge): boolean => forks.every(fork => stops(edge, fork)) || mine.countTwoShort(edge) > 0;
		const edges = board.unlikeSafeEdges();
		const moves = edges.filter(edge => matters(edge) && holdsOut(edge));
		if (moves.length === 0) return edges.slice(0, 1);
		return threshold > DRAW ? this.sortForMaker(moves, mine, yours) : this.sortForBlocker(moves, mine, yours);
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

	/** An edge that would complete the shape for a player. */
	private findThreat(player: number): Edge | undefined {
		const {board} = this;
		if (board.safeCounts[player] === board.emptyCount) return undefined;
		return allEdges(board.vertices).find(edge => board.isEmpty(edge) && !board.isSafe(player, edge));
	}

	private sortForMaker(moves: Edge[], mine: LiveCopies, yours: LiveCopies): Edge[] {
		const merits = this.merits.fill(0);
		mine.addUrgency(merits, 1);
		yours.addUrgency(merits, MAKERS_CAUTION);
		return moves.sort((a, b) => merits[b] - merits[a]);
	}

	private sortForBlocker(moves: Edge[], mine: LiveCopies, yours: LiveCopies): Edge[] {
		const {merits} = this;
		for (const edge of moves) merits[edge] = yours.weights[edge] + BLOCKERS_AMBITION * mine.weights[edge];
		return moves.sort((a, b) => merits[b] - merits[a]);
	}
}
