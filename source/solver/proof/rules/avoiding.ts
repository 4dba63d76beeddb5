import type {Edge} from '../../../game/edges.js';
import type {Board} from '../../search/board.js';
import {DUEL_TAG, type Duel, DuelSearch} from '../duel/duel-search.js';
import {inDuel} from '../duel/threshold.js';
import type {KeyWriter} from '../key.js';
import type {Endgame, SearchRules, SearchTools} from './search-rules.js';

/** It keeps the table's entries for whole colourings apart from the duel's, whose digits mean other things. */
const COLOURING_TAG = DUEL_TAG + 1;

/**
 * For `avoid` in two colours, which is called a *duel*. While many edges are live, the key is the whole colouring and
 * the evaluation orders the moves. Once few are, `DuelSearch` takes over, and that is where the short cuts are.
 */
export class AvoidingRules implements SearchRules {
	readonly looksAhead = true;
	readonly mayStall = false;
	private readonly duel: Endgame;

	constructor(
		private readonly board: Board,
		duel: Duel,
		canDraw: boolean,
		private readonly tools: SearchTools,
	) {
		const search = new DuelSearch(duel, tools);
		this.duel = {
			reaches: threshold => search.reaches(inDuel(threshold, board, canDraw)),
			lookUp: threshold => search.lookUp(inDuel(threshold, board, canDraw)),
		};
	}

	count(): undefined {
		return undefined;
	}

	moves(): Edge[] {
		return this.tools.rank(this.board.turn);
	}

	addToKey(writer: KeyWriter): number {
		writer.addColouring(this.board);
		return COLOURING_TAG;
	}

	endgame(): Endgame | undefined {
		return this.board.liveCount() <= this.tools.tuning.duelUpTo ? this.duel : undefined;
	}
}
