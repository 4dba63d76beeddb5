import type {SearchContext} from '../search/context.js';
import {later, lossIn, winIn} from '../search/score.js';
import {DuelSearch} from './duel/duel-search.js';
import {KeyWriter} from './key.js';
import {Table} from './table.js';
import {TUNING, type Tuning} from './tuning.js';

/** Tag 0 is the duel's. */
const tagFor = (player: number): number => 1 + player;

/**
 * Proves scores under any rules, by asking whether a player's score reaches a threshold against all the others
 * together. It hands a duel to `DuelSearch` once few edges are live.
 */
export class ProofSearch {
	readonly table: Table;
	private readonly writer: KeyWriter;
	private readonly duel: DuelSearch | undefined;

	constructor(
		private readonly context: SearchContext,
		bytes: number,
		private readonly tuning: Tuning = TUNING,
	) {
		this.writer = new KeyWriter(context.board.vertices);
		this.table = new Table(this.writer.words, bytes);
		this.duel = context.tactics.isDuel ? new DuelSearch(this.table, this.writer, context.budget, tuning) : undefined;
	}

	reaches(player: number, threshold: number): boolean {
		const {board, budget, tactics} = this.context;
		const isMover = board.turn === player;
		if (this.duel && board.liveCount() <= this.tuning.duelUpTo) return this.duel.reaches(board, threshold, player);

		budget.spend();
		const known = this.lookUp(player, threshold);
		if (known !== undefined) return known;

		const nodesBefore = budget.nodes;
		const next = later(threshold);
		const moves = this.context.rank(player);
		const someMove = (ask: () => boolean | undefined): boolean =>
			moves.some(({edge}) => {
				board.play(edge);
				const answer = ask();
				board.undo();
				return answer === isMover;
			});
		// A duel's subtrees are large enough that it pays to look every move up before searching any.
		const succeeds =
			(tactics.isDuel && someMove(() => this.lookUp(player, next))) || someMove(() => this.reaches(player, next));
		const reached = succeeds === isMover;
		this.table.save(this.key(), tagFor(player), threshold, reached, budget.nodes - nodesBefore);
		return reached;
	}

	/** The answer, if it takes no search. */
	private lookUp(player: number, threshold: number): boolean | undefined {
		const {board} = this.context;
		const final = this.context.finalScore(player);
		if (final !== undefined) return final >= threshold;
		// The game outlasts this move.
		if (threshold > winIn(2)) return false;
		if (threshold <= lossIn(2)) return true;
		if (this.duel && board.liveCount() <= this.tuning.duelUpTo) return this.duel.lookUp(board, threshold, player);
		return this.table.reaches(this.key(), tagFor(player), threshold);
	}

	/** The whole colouring, which also fixes whose turn it is. */
	key(): Int32Array {
		const {from, to, played, players, ply} = this.context.board;
		for (let index = 0; index < ply; index++) {
			this.writer.add(from[played[index]], to[played[index]], 1 + (index % players));
		}
		const key = new Int32Array(this.writer.words);
		this.writer.write(key);
		return key;
	}
}
