import type {Edge} from '../../game/edges.js';
import type {SearchContext} from '../search/context.js';
import {DRAW, isAboutOutcome, later, lossIn, opposite, winIn} from '../search/score.js';
import {Claims} from './claims.js';
import type {Finding, Findings} from './findings.js';
import {KeyWriter, keyWords} from './key.js';
import {FULL_LEEWAY, GROWING_LEEWAY, leewayAfter, OpenQuestions} from './leeway.js';
import {LossFilter} from './loss-filter.js';
import type {ProofMemory} from './memory.js';
import {isSettled, Path, type Step} from './path.js';
import type {SearchRules} from './rules/search-rules.js';
import {Table} from './table.js';
import type {Tuning} from './tuning.js';

/** How often a thread asks whether another has settled a position on its path. */
const NODES_BETWEEN_CHECKS = 500;

/** Whether a score is at least a threshold, or `undefined` if that is still open. */
type Answer = boolean | undefined;

/**
 * Proves whether a player's score reaches a threshold, against all the others together. The player is one *side* and
 * the others are the second, whose score is the negative. The private methods, the table and the `SearchRules` all
 * speak of the side that is to move, and `forSide` turns a question round for the other.
 *
 * Threads that share a memory all search the same tree, and meet only in the table and in their claims.
 */
export class ProofSearch {
	readonly path = new Path();
	/** The results of earlier runs, and a listener for the costly results of this one. */
	journal: {readonly findings: Findings; readonly onFinding?: (finding: Finding) => void} | undefined;
	readonly rules: SearchRules;
	private readonly writer: KeyWriter;
	private readonly claims: Claims;
	private readonly openQuestions: OpenQuestions | undefined;
	/** For each ply, a key and one more word for its tag. */
	private readonly keys: Int32Array[];
	/** The player whose score is in question. */
	private player = 0;
	private nextCheck = 0;

	constructor(
		private readonly context: SearchContext,
		readonly memory: ProofMemory,
		private readonly tuning: Tuning = context.tactics.tuning,
		readonly table = new Table(keyWords(context.board.vertices), memory),
	) {
		const {board, budget, tactics} = context;
		const writer = new KeyWriter(board.vertices);
		const rank = (player: number): Edge[] => context.rank(player).map(({edge}) => edge);
		this.rules = tactics.searchRules({table, losses: new LossFilter(memory.lossFilter), writer, budget, tuning, rank});
		this.writer = writer;
		this.claims = new Claims(memory.claims);
		this.openQuestions = this.rules.mayStall ? new OpenQuestions() : undefined;
		this.keys = Array.from({length: board.edges + 1}, () => new Int32Array(writer.words + 1));
	}

	/** A search of another graph on as many vertices, under the same rules. Keys hold the graph, so the table serves both. */
	movedTo(context: SearchContext): ProofSearch {
		return new ProofSearch(context, this.memory, this.tuning, this.table);
	}

	/** Gives the memory for other threads to use. From now on the table is used under its locks. */
	share(): ProofMemory {
		this.table.isLocking = true;
		return this.memory;
	}

	/** Whether the player's score on the context's board is at least the threshold. It throws if the budget runs out. */
	reaches(player: number, threshold: number): boolean {
		for (const leeway of this.roundsFor(threshold)) {
			const answer = this.reachesWithin(leeway, player, threshold);
			if (answer !== undefined) return answer;
		}
		// Another thread settled it, and that entry has since left the table.
		return this.reaches(player, threshold);
	}

	/** The same answer, if this much leeway is enough. */
	reachesWithin(leeway: number, player: number, threshold: number): Answer {
		this.begin(player);
		return this.forSide(true, threshold, asked => this.search(asked, leeway));
	}

	/** The same answer, if it takes no search. */
	lookUp(player: number, threshold: number): Answer {
		this.player = player;
		return this.forSide(true, threshold, asked => this.known(asked));
	}

	/** The same answer, if the journal has it. */
	recall(player: number, threshold: number): Answer {
		return this.journal?.findings.reaches(this.context.board, player, threshold);
	}

	/**
	 * An edge by which the player reaches the threshold or, if another is to move, is kept from it. There is none if the
	 * mover's side fails. The position must have no `finalScore`.
	 */
	findMove(player: number, threshold: number): Edge | undefined {
		for (const leeway of this.roundsFor(threshold)) {
			const found = this.findMoveWithin(leeway, player, threshold);
			if (found) return found.edge;
		}
		return this.findMove(player, threshold);
	}

	/** The same, if this much leeway is enough to tell whether there is one. */
	findMoveWithin(leeway: number, player: number, threshold: number): {edge: Edge | undefined} | undefined {
		this.begin(player);
		const step = this.searchMoves(this.isPlayersTurn ? threshold : opposite(threshold), leeway);
		return isSettled(step) ? {edge: step.best} : undefined;
	}

	/** The leeway of each round in which to ask about a threshold. */
	roundsFor(threshold: number): readonly number[] {
		return this.rules.mayStall && isAboutOutcome(threshold) ? GROWING_LEEWAY : [FULL_LEEWAY];
	}

	/** Whether the rules' endgame takes over from here. It reads no journal. */
	isInEndgame(): boolean {
		return this.rules.endgame() !== undefined;
	}

	/** Two positions have equal keys only if their scores are equal. The next call at this ply writes over the array. */
	key(player: number): Int32Array {
		const {writer} = this;
		const key = this.keys[this.context.board.ply];
		key[writer.words] = this.rules.addToKey(writer, player);
		writer.write(key);
		return key;
	}

	/** Whether another thread is searching the position on the board. */
	isClaimed(player: number): boolean {
		return this.table.isLocking && this.claims.has(this.key(player));
	}

	/** Runs a search of the position on the board, and lets the other threads know. */
	claiming<Result>(player: number, search: () => Result): Result {
		return this.table.isLocking ? this.claims.holding(this.key(player), search) : search();
	}

	private begin(player: number): void {
		this.player = player;
		this.path.restart();
		this.nextCheck = 0;
	}

	private get isPlayersTurn(): boolean {
		return this.context.board.turn === this.player;
	}

	/** Whether a side reaches a threshold, given a way to ask that of the side to move. */
	private forSide(isPlayersSide: boolean, threshold: number, ask: (threshold: number) => Answer): Answer {
		if (isPlayersSide === this.isPlayersTurn) return ask(threshold);
		const answer = ask(opposite(threshold));
		return answer === undefined ? undefined : !answer;
	}

	private search(threshold: number, leeway: number): Answer {
		const {budget, board} = this.context;
		const endgame = this.rules.endgame();
		if (endgame) return this.inJournal(threshold) ?? endgame.reaches(threshold);
		budget.spend();
		const known = this.known(threshold);
		if (known !== undefined) return known;
		const key = this.keys[board.ply];
		if (this.openQuestions?.has(key, threshold, leeway)) return undefined;

		const nodesBefore = budget.nodes;
		const step = this.searchMoves(threshold, leeway, key);
		if (isSettled(step)) {
			this.record(key, step, budget.nodes - nodesBefore);
			return step.best !== undefined;
		}
		if (step.isAbandoned) return this.inTable(key, threshold);
		if (leeway !== FULL_LEEWAY) this.openQuestions?.add(key, threshold, leeway);
		return undefined;
	}

	/** The answer, if it takes no search. If it has none outside an endgame, it leaves the position's key in `keys`. */
	private known(threshold: number): Answer {
		const {context, rules} = this;
		const final = context.finalScore(context.board.turn);
		if (final !== undefined) return final >= threshold;
		// The game does not end on this move, so the score lies between a loss and a win on the next.
		if (threshold > winIn(2)) return false;
		if (threshold <= lossIn(2)) return true;
		const endgame = rules.endgame();
		if (endgame) return endgame.lookUp(threshold) ?? this.inJournal(threshold);
		return rules.count(threshold) ?? this.inTable(this.key(this.player), threshold) ?? this.inJournal(threshold);
	}

	private inTable(key: Int32Array, threshold: number): Answer {
		return this.table.reaches(key, key[this.writer.words], threshold);
	}

	private inJournal(threshold: number): Answer {
		// A journal speaks of the player, whoever is to move, so this turns the question back.
		return this.journal && this.forSide(true, threshold, asked => this.recall(this.player, asked));
	}

	private record(key: Int32Array, {threshold, best}: Step, nodes: number): void {
		const {journal, player} = this;
		const reached = best !== undefined;
		this.table.save(key, key[this.writer.words], threshold, reached, nodes);
		if (journal?.onFinding && isAboutOutcome(threshold) && nodes >= this.tuning.costlyNodes) {
			journal.onFinding({...journal.findings.describe(this.context.board, player, threshold, reached), best, nodes});
		}
	}

	/** Searches the moves of the position on the board, and gives what came of them. */
	private searchMoves(threshold: number, leeway: number, key?: Int32Array): Step {
		const moves = this.rules.moves(threshold, this.player);
		const step: Step = {
			key,
			threshold,
			isPlayersTurn: this.isPlayersTurn,
			moves: moves.length,
			leeway,
			refuted: 0,
			best: undefined,
			isAbandoned: false,
		};
		this.path.steps.push(step);
		step.best = this.findKnownSuccess(step, moves) ?? this.findSuccess(step, moves);
		this.path.steps.pop();
		return step;
	}

	/** Where subtrees are large, or may be in a journal, it pays to look every move up before searching any. */
	private findKnownSuccess(step: Step, moves: readonly Edge[]): Edge | undefined {
		if (!this.rules.looksAhead && !this.journal) return undefined;
		return moves.find(edge => this.after(step, edge, asked => this.known(asked)));
	}

	/** A move that reaches the step's threshold. It takes each move off the list as it goes. */
	private findSuccess(step: Step, moves: Edge[]): Edge | undefined {
		const mustWin = step.threshold > DRAW;
		for (let place = 1; moves.length > 0; place++) {
			if (this.table.isLocking) this.abandonSettledSteps();
			const leeway = mustWin ? leewayAfter(step.leeway, place) : step.leeway;
			if (step.isAbandoned || leeway === 0) break;
			const edge = this.takeNext(step, moves);
			const answer = this.after(step, edge, asked => this.claiming(this.player, () => this.search(asked, leeway)));
			if (answer) return edge;
			if (answer === false) this.path.refute(step);
			// This defence has held, so the other side gets no win here in this round.
			else if (!mustWin) break;
		}
		return undefined;
	}

	/** Takes the likeliest move off the list. Where every move must be searched, one that is claimed is left for later. */
	private takeNext(step: Step, moves: Edge[]): Edge {
		const isSharedOut = this.table.isLocking && this.path.needsEveryMove(step);
		const unclaimed = isSharedOut ? moves.findIndex(edge => !this.leadsToClaim(edge)) : 0;
		return moves.splice(Math.max(0, unclaimed), 1)[0];
	}

	private leadsToClaim(edge: Edge): boolean {
		this.context.board.play(edge);
		const isClaimed = this.isClaimed(this.player);
		this.context.board.undo();
		return isClaimed;
	}

	/** Whether a move reaches the step's threshold, given a way to ask about the position after it. */
	private after({isPlayersTurn, threshold}: Step, edge: Edge, ask: (threshold: number) => Answer): Answer {
		this.context.board.play(edge);
		const answer = this.forSide(isPlayersTurn, later(threshold), ask);
		this.context.board.undo();
		return answer;
	}

	/** Now and then, looks for a step that another thread has settled. It abandons that step and those below it. */
	private abandonSettledSteps(): void {
		const {nodes} = this.context.budget;
		if (nodes < this.nextCheck) return;
		this.nextCheck = nodes + NODES_BETWEEN_CHECKS;
		let isNeedless = false;
		for (const step of this.path.steps) {
			isNeedless ||= step.key !== undefined && this.inTable(step.key, step.threshold) !== undefined;
			if (isNeedless) step.isAbandoned = true;
		}
	}
}
