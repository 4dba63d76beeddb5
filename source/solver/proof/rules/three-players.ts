import type {Edge} from '../../../game/edges.js';
import type {Board} from '../../search/board.js';
import type {ShapeBoard} from '../../search/shape-board.js';
import type {KeyWriter} from '../key.js';
import type {SearchRules} from './search-rules.js';

/** For three players, under either rule. No short cut is known to hold, so the key is the whole colouring. */
export class ThreePlayerRules implements SearchRules {
	readonly looksAhead = false;
	readonly mayStall = false;

	constructor(
		private readonly board: Board,
		private readonly order: (player: number) => Edge[],
	) {}

	count(): undefined {
		return undefined;
	}

	moves(_threshold: number, player: number): Edge[] {
		return this.order(player);
	}

	addToKey(writer: KeyWriter, player: number): number {
		writer.addColouring(this.board);
		return player;
	}

	endgame(): undefined {
		return undefined;
	}
}

/**
 * Orders the mover's edges by the weight of their copies, heaviest first if the shape wins. Playing each move to
 * evaluate it is slow where there are many copies, and among three it finds no smaller proofs.
 */
export function edgesByWeight(board: ShapeBoard): Edge[] {
	const {weights} = board.copiesFor(board.turn);
	const sign = board.shapeWins ? -1 : 1;
	return board.unlikeSafeEdges().sort((a, b) => sign * (weights[a] - weights[b]));
}
