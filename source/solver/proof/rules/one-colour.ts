import type {Edge} from '../../../game/edges.js';
import type {ShapeBoard} from '../../search/shape-board.js';
import type {KeyWriter} from '../key.js';
import type {SearchRules} from './search-rules.js';

const EMPTY = 1;
const COLOURED = 2;

/**
 * For one colour, under either rule. A safe edge in no live copy is a *pass*: it stays safe, and spoils nothing. So all
 * passes are alike, and the live copies and the number of passes fix the score.
 */
export class OneColourRules implements SearchRules {
	readonly looksAhead = true;
	readonly mayStall = false;
	private readonly spoils: Int32Array;

	constructor(private readonly board: ShapeBoard) {
		this.spoils = new Int32Array(board.edges);
	}

	count(): undefined {
		return undefined;
	}

	/** Those that spoil the most edges come first, as their proofs are the smallest. */
	moves(): Edge[] {
		const {board, spoils} = this;
		const copies = board.copiesFor(0);
		const edges = board.unlikeSafeEdges();
		const firstPass = edges.find(edge => copies.weights[edge] === 0);
		const moves = edges.filter(edge => copies.weights[edge] > 0 || edge === firstPass);
		for (const edge of moves) spoils[edge] = copies.countTwoShort(edge);
		return moves.sort((a, b) => spoils[b] - spoils[a]);
	}

	addToKey(writer: KeyWriter): number {
		const {board} = this;
		const {weights} = board.copiesFor(0);
		let passes = 0;
		for (let edge = 0; edge < board.edges; edge++) {
			if (weights[edge] > 0) writer.add(board.from[edge], board.to[edge], board.isEmpty(edge) ? EMPTY : COLOURED);
			else if (board.isSafe(0, edge)) passes++;
		}
		// Only a board that holds no copy can be filled, and there every edge is a pass.
		return 2 * passes + (board.copies.count === 0 ? 1 : 0);
	}

	endgame(): undefined {
		return undefined;
	}
}
