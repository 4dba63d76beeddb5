import {has, SLOTS, size} from '../../search/bits.js';
import type {Budget} from '../../search/budget.js';
import {ANY_WIN, later, lossIn, winIn} from '../../search/score.js';
import type {KeyWriter} from '../key.js';
import type {LossFilter} from '../loss-filter.js';
import type {SearchTools} from '../rules/search-rules.js';
import type {Table} from '../table.js';
import type {Tuning} from '../tuning.js';
import {undominated} from './dominance.js';
import type {DuelBoard, MoveOrder} from './duel.js';
import {isGuaranteed} from './guarantee.js';
import type {Planner} from './planner.js';
import {opposed, simplest} from './threshold.js';

export const DUEL_TAG = 0;
/** A move seldom takes more live edges than this off the board. */
const USUAL_DROP = 4;
const NO_PLAN = 0;

export type Duel = {readonly board: DuelBoard; readonly planner: Planner; readonly order: MoveOrder};

/** Proves scores in a duel, which `duel.ts` defines. Its short cuts hold under no other rules. */
export class DuelSearch {
	private readonly board: DuelBoard;
	private readonly planner: Planner;
	private readonly order: MoveOrder;
	private readonly table: Table;
	private readonly losses: LossFilter;
	private readonly writer: KeyWriter;
	private readonly budget: Budget;
	private readonly tuning: Tuning;
	private readonly keys: Int32Array[];
	private readonly moves = Array.from({length: SLOTS + 1}, () => new Uint8Array(SLOTS));
	private readonly values = new Float64Array(SLOTS);

	constructor({board, planner, order}: Duel, {table, losses, writer, budget, tuning}: Omit<SearchTools, 'rank'>) {
		this.table = table;
		this.losses = losses;
		this.writer = writer;
		this.budget = budget;
		this.tuning = tuning;
		this.board = board;
		this.planner = planner;
		this.order = order;
		this.keys = Array.from({length: SLOTS + 2}, () => new Int32Array(writer.words));
	}

	/** Whether the mover's score in the duel is at least the threshold, on a board with at most `SLOTS` live edges. */
	reaches(threshold: number): boolean {
		const [mine, yours] = this.board.load();
		this.board.survey(mine, yours);
		const isHopeful = this.board.evaluate(mine, yours) > 0;
		return this.search(mine, yours, threshold, 0, isHopeful, NO_PLAN);
	}

	/** The same answer, if the table holds it. */
	lookUp(threshold: number): boolean | undefined {
		const [mine, yours] = this.board.load();
		this.board.survey(mine, yours);
		this.board.writeKey(mine, yours, this.writer, this.keys[0]);
		return this.table.reaches(this.keys[0], DUEL_TAG, threshold);
	}

	/**
	 * `isHopeful` is a guess that the mover will reach the threshold. It only decides which short cuts are worth a try.
	 * `oldPlan` is the mover's plan from a move ago, if the rival took no edge of it; `guarantee.ts` explains plans.
	 */
	private search(
		mine: number,
		yours: number,
		asked: number,
		depth: number,
		isHopeful: boolean,
		oldPlan: number,
	): boolean {
		const {board, planner, budget, table, tuning} = this;
		budget.spend();
		if (mine === 0) return lossIn(1) >= asked;
		// The mover lasts to move 3 at least, and wins on move 2 at best. This also keeps thresholds within the table's bits.
		if (asked <= lossIn(3) || asked > winIn(2)) return asked <= lossIn(3);
		const live = size(mine | yours);
		const threshold = simplest(asked, mine, yours);
		let yourPlan = NO_PLAN;
		if (live <= tuning.countingUpTo && isHopeful) {
			const plan = oldPlan || planner.choosePlan(board.turn, mine, yours);
			if (isGuaranteed(planner, board.turn, plan, mine, yours, 1, threshold)) return true;
		} else if (live <= tuning.countingUpTo) {
			yourPlan = planner.choosePlan(board.turn ^ 1, yours, mine);
			if (isGuaranteed(planner, board.turn ^ 1, yourPlan, yours, mine, 0, opposed(threshold))) return false;
		}

		board.survey(mine, yours);
		const key = this.keys[depth];
		const tableFrom = isHopeful && threshold === ANY_WIN ? tuning.hopefulTableFrom : tuning.tableFrom;
		const isKeyed = live >= tableFrom || size(mine & yours) >= tuning.sharedTableFrom;
		if (isKeyed) {
			board.writeKey(mine, yours, this.writer, key);
			const known = table.reaches(key, DUEL_TAG, threshold);
			if (known !== undefined) return known;
		}

		const nodesBefore = budget.nodes;
		const joinsFilter = !isHopeful && live >= tuning.lookAheadFrom - USUAL_DROP;
		const value = joinsFilter ? board.evaluate(mine, yours) : 0;
		const moves = this.moves[depth];
		const count = this.order.sort(undominated(board, mine, yours), mine, yours, moves);
		const reply = opposed(later(threshold));
		let reached = false;
		if (isHopeful && live >= tuning.lookAheadFrom) {
			const shortlist = live >= tuning.allMovesFrom ? count : Math.min(count, tuning.shortlist);
			reached = this.lookAhead(mine, yours, reply, depth, shortlist);
		}
		for (let index = 0; index < count && !reached; index++) {
			const slot = moves[index];
			const left = board.play(slot, mine);
			const plan = has(yourPlan, slot) ? NO_PLAN : yourPlan;
			reached = !this.search(yours & ~(1 << slot), left, reply, depth + 1, !isHopeful || index > 0, plan);
			board.undo(slot, left);
		}
		if (isKeyed) table.save(key, DUEL_TAG, threshold, reached, budget.nodes - nodesBefore);
		if (joinsFilter && !reached) this.losses.add(value);
		return reached;
	}

	/**
	 * Sorts the first moves by the evaluation, which is slower than `MoveOrder` and finds cheaper proofs. It stops, and
	 * says so, if the table already holds one of them after which the rival falls short.
	 */
	private lookAhead(mine: number, yours: number, reply: number, depth: number, count: number): boolean {
		const {board, values} = this;
		const moves = this.moves[depth];
		const key = this.keys[depth + 1];
		for (let index = 0; index < count; index++) {
			const slot = moves[index];
			const left = board.play(slot, mine);
			const yoursLeft = yours & ~(1 << slot);
			board.survey(yoursLeft, left);
			const value = board.evaluate(yoursLeft, left);
			const mayBeLost = this.losses.mayHave(value);
			if (mayBeLost) board.writeKey(yoursLeft, left, this.writer, key);
			board.undo(slot, left);
			if (mayBeLost && this.table.reaches(key, DUEL_TAG, reply) === false) return true;
			let at = index;
			for (; at > 0 && values[at - 1] > value; at--) {
				values[at] = values[at - 1];
				moves[at] = moves[at - 1];
			}
			values[at] = value;
			moves[at] = slot;
		}
		return false;
	}
}
