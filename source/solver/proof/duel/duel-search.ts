import {size} from '../../search/bits.js';
import type {Board} from '../../search/board.js';
import type {Budget} from '../../search/budget.js';
import {ANY_WIN, later, lossIn, winIn} from '../../search/score.js';
import type {KeyWriter} from '../key.js';
import type {Table} from '../table.js';
import {TUNING, type Tuning} from '../tuning.js';
import {undominated} from './dominance.js';
import {DuelBoard, SLOTS} from './duel-board.js';
import {isGuaranteed} from './guarantee.js';
import {MoveOrder} from './move-order.js';

const TAG = 0;

/** Proves scores in a duel: two-player `avoid` with no draw. None of its cuts holds under other rules. */
export class DuelSearch {
	private readonly board = new DuelBoard();
	private readonly order: MoveOrder;
	private readonly keys: Int32Array[];
	private readonly moves = Array.from({length: SLOTS + 1}, () => new Uint8Array(SLOTS));

	constructor(
		private readonly table: Table,
		private readonly writer: KeyWriter,
		private readonly budget: Budget,
		private readonly tuning: Tuning = TUNING,
	) {
		this.order = new MoveOrder(this.board, Int32Array.from(tuning.order));
		this.keys = Array.from({length: SLOTS + 2}, () => new Int32Array(writer.words));
	}

	/** Whether a player's score is at least the threshold, on a board with at most `SLOTS` live edges. */
	reaches(board: Board, threshold: number, player = board.turn): boolean {
		const [mine, yours] = this.board.load(board);
		const isMover = player === board.turn;
		return this.search(mine, yours, moversThreshold(threshold, isMover), 0, true) === isMover;
	}

	/** The same, if the table knows. */
	lookUp(board: Board, threshold: number, player: number): boolean | undefined {
		const [mine, yours] = this.board.load(board);
		const isMover = player === board.turn;
		this.board.survey(mine, yours);
		this.board.writeKey(mine, yours, this.writer, this.keys[0]);
		const known = this.table.reaches(this.keys[0], TAG, moversThreshold(threshold, isMover));
		return known === undefined ? undefined : known === isMover;
	}

	/** `isHopeful` is a guess that the mover will reach the threshold. It only decides which short cuts are worth a try. */
	private search(mine: number, yours: number, threshold: number, depth: number, isHopeful: boolean): boolean {
		const {board, budget, table, tuning} = this;
		budget.spend();
		if (mine === 0) return lossIn(1) >= threshold;
		// The mover lasts to move 3 at least, and wins on move 2 at best. This also keeps thresholds within the table's bits.
		if (threshold <= lossIn(3) || threshold > winIn(2)) return threshold <= lossIn(3);
		const live = size(mine | yours);
		if (live <= tuning.countingUpTo) {
			if (isHopeful && isGuaranteed(board, board.turn, mine, yours, 1, threshold)) return true;
			if (!isHopeful && isGuaranteed(board, board.turn ^ 1, yours, mine, 0, opposed(threshold))) return false;
		}

		board.survey(mine, yours);
		const key = this.keys[depth];
		if (live >= tuning.tableFrom) {
			board.writeKey(mine, yours, this.writer, key);
			const known = table.reaches(key, TAG, threshold);
			if (known !== undefined) return known;
		}

		const nodesBefore = budget.nodes;
		const moves = this.moves[depth];
		const count = this.order.sort(undominated(board, mine, yours), mine, yours, moves);
		const reply = opposed(later(threshold));
		let reached = isHopeful && live >= tuning.lookAheadFrom && this.hasKnownWin(mine, yours, reply, depth, count);
		for (let index = 0; index < count && !reached; index++) {
			const slot = moves[index];
			const left = board.play(slot, mine);
			reached = !this.search(yours & ~(1 << slot), left, reply, depth + 1, !isHopeful || index > 0);
			board.undo(slot, left);
		}
		if (live >= tuning.tableFrom) table.save(key, TAG, threshold, reached, budget.nodes - nodesBefore);
		return reached;
	}

	/** Whether the table already holds a move after which the rival falls short. */
	private hasKnownWin(mine: number, yours: number, reply: number, depth: number, count: number): boolean {
		const {board} = this;
		const key = this.keys[depth + 1];
		for (let index = 1; index < count; index++) {
			const slot = this.moves[depth][index];
			const left = board.play(slot, mine);
			board.survey(yours & ~(1 << slot), left);
			board.writeKey(yours & ~(1 << slot), left, this.writer, key);
			board.undo(slot, left);
			if (this.table.reaches(key, TAG, reply) === false) return true;
		}
		return false;
	}
}

/** The threshold that the rival reaches exactly when the player misses this one. There is no draw between. */
function opposed(threshold: number): number {
	return threshold === ANY_WIN ? ANY_WIN : 1 - threshold;
}

/** With no draw, to reach a draw is to win. */
function moversThreshold(threshold: number, isMover: boolean): number {
	return isMover ? threshold || ANY_WIN : opposed(threshold || ANY_WIN);
}
