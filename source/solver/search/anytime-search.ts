import type {Edge} from '../../game/edges.js';
import {isDuel} from '../../game/kinds.js';
import {legalEdges, type Position} from '../../game/position.js';
import {estimate} from '../estimate/estimate-search.js';
import type {ProofSearch} from '../proof/proof-search.js';
import type {Analysis} from '../verdict.js';
import {bestLine} from './best-line.js';
import {Candidate, possibleScores, type Question} from './candidate.js';
import type {SearchContext} from './context.js';
import {ANY_WIN, closingScore, DRAW, later, lossIn, winIn} from './score.js';

/**
 * What is wanted of a position: a good `move`; its `outcome`, which one winning edge proves; the `verdicts` of all
 * its edges; or those and the best `lines` too.
 */
export type Goal = 'move' | 'outcome' | 'verdicts' | 'lines';

const DEEPEST_ESTIMATE: Readonly<Record<Goal, number>> = {move: 4, outcome: 2, verdicts: 4, lines: 4};
/** How deep estimates go in choosing a move where no proof is likely to come in time. */
const DEEPEST_OF_ALL = 12;
/** In choosing a move, how many of the best so far are searched deeper. */
const CONTENDERS = 10;
/** Nodes of proof for each node of estimate. A node of proof costs several times more. */
const PROOF_SHARE = {provable: 0.4, beyond: 0.01};
/** The nodes that each attempt at a proof gets in the first round, and the factor for each round after it. */
const FIRST_EFFORT = 300;
const EFFORT_GROWTH = 3;
/** How far below the best move a candidate is put when its value is only a bound. */
const MARGIN = 0.01;
const UNLIMITED = Number.POSITIVE_INFINITY;

/**
 * The anytime search of one position. It takes turns at deepening its estimates and at proofs with a growing
 * budget, so easy edges are settled first and there is always an answer to give. Outcomes come before distances.
 */
export class AnytimeSearch {
	private readonly player: number;
	private readonly candidates: Candidate[];
	private readonly doubt: number;
	private readonly lines = new Map<Edge, Edge[]>();
	private readonly isProvable: boolean;
	private readonly deepest: number;
	private depth = 0;
	private effort = FIRST_EFFORT;

	constructor(
		private readonly position: Position,
		private readonly goal: Goal,
		private readonly context: SearchContext,
		private readonly prover: ProofSearch,
	) {
		this.player = context.board.load(position).turn;
		this.doubt = context.tactics.doubt(context.board.liveCount());
		this.isProvable = context.board.liveCount() <= context.tactics.provableEdges;
		this.deepest = this.deepestEstimate();
		this.candidates = this.findCandidates();
		if (prover.journal) this.recallOutcomes();
		if (goal === 'move') this.lookUpOutcomes();
	}

	/** Whether most of the time now goes to proofs, which is where other threads can help. */
	get isProving(): boolean {
		return this.isProvable || this.depth >= this.deepest;
	}

	/** Works until the goal is met or `isOver`, which the context's budget must also follow. */
	run(isOver: () => boolean): void {
		const {budget} = this.context;
		const share = this.isProvable ? PROOF_SHARE.provable : PROOF_SHARE.beyond;
		let estimateNodes = 0;
		while (!this.hasOutcomes() && !isOver()) {
			const before = budget.nodes;
			if (this.depth < this.deepest && estimateNodes * share <= before - estimateNodes) {
				budget.attempt(UNLIMITED, () => this.deepen());
				estimateNodes += budget.nodes - before;
			} else {
				this.proveOutcomes();
			}
		}
		if (this.wantsOneMove) return;
		this.effort = FIRST_EFFORT;
		while (this.candidates.some(({score}) => score === undefined) && !isOver()) this.proveDistances();
		if (this.goal === 'lines') budget.attempt(UNLIMITED, () => this.findLines());
	}

	analysis(): Analysis {
		const empty = legalEdges(this.position).length;
		const verdicts = this.candidates.flatMap(each =>
			each.edges.map(edge => [edge, each.verdict(empty, this.doubt)] as const),
		);
		return {
			verdicts: new Map(verdicts.sort(([a], [b]) => a - b)),
			lines: new Map(this.lines),
			nodes: this.context.budget.nodes,
			tableUse: this.prover.table.use,
			...(this.goal === 'outcome' && {proofShare: this.proofShare()}),
			...(this.onlyWinsCount && !this.candidates.some(({canWin}) => canWin) && {isDrawn: true}),
		};
	}

	private deepestEstimate(): number {
		const {goal, prover} = this;
		// Deeper estimates would reorder the candidates, and a journal's results follow the usual order.
		if (prover.journal || !this.provesCandidates) return 0;
		// A duel's proofs are the quickest for their size.
		const expectsProof = this.isProvable && isDuel(this.position.rules);
		// Only the thread that made the table gives the answer, so helpers spend no time on choosing a move.
		const goesDeep = goal === 'move' && !expectsProof && prover.table.isOwner;
		return goesDeep ? DEEPEST_OF_ALL : DEEPEST_ESTIMATE[goal];
	}

	private proofShare(): number {
		if (this.hasOutcomes()) return 1;
		const {path} = this.prover;
		if (!this.provesCandidates) return path.share();
		// The path starts below a candidate. If the mover seems to win there, that candidate is the whole proof.
		if (path.needsEveryMove({isPlayersTurn: false})) return path.share();
		return 1 - (this.unsettled().length - path.share()) / this.candidates.length;
	}

	private get wantsOneMove(): boolean {
		return this.goal === 'move' || this.goal === 'outcome';
	}

	/** Where one candidate could stall the search, and one move is enough, the prover is asked to find that move. */
	private get provesPosition(): boolean {
		return this.wantsOneMove && this.prover.rules.mayStall;
	}

	private get provesCandidates(): boolean {
		return !this.provesPosition || this.goal !== 'outcome';
	}

	/** Once one move draws, the position's outcome needs of the others only whether they win. */
	private get onlyWinsCount(): boolean {
		return this.goal === 'outcome' && this.candidates.some(({outcome}) => outcome === 'draw');
	}

	/** The candidates whose outcome is open and wanted, most promising first. */
	private unsettled(): Candidate[] {
		const {onlyWinsCount} = this;
		return this.candidates
			.filter(({outcome, canWin}) => outcome === 'unknown' && (canWin || !onlyWinsCount))
			.sort((a, b) => b.value - a.value);
	}

	private hasOutcomes(): boolean {
		if (this.wantsOneMove && this.candidates.some(({outcome}) => outcome === 'win')) return true;
		const isForced = this.goal === 'move' && this.candidates.filter(({score}) => score !== lossIn(1)).length === 1;
		return isForced || this.unsettled().length === 0;
	}

	private findCandidates(): Candidate[] {
		const {board, tactics} = this.context;
		const scores = possibleScores(this.position);
		const closing = new Candidate([], [closingScore(this.position.rules)]);
		const byKey = new Map<string, Candidate>();
		for (const edge of legalEdges(this.position)) {
			if (!board.isSafe(this.player, edge)) {
				closing.edges.push(edge);
				continue;
			}
			board.play(edge);
			const key = this.prover.key(this.player).join();
			const candidate = byKey.get(key) ?? new Candidate([], scores);
			candidate.edges.push(edge);
			candidate.value = this.context.finalScore(this.player) ?? tactics.evaluate(this.player);
			byKey.set(key, candidate);
			board.undo();
		}
		return [...byKey.values(), closing].filter(({edges}) => edges.length > 0);
	}

	/** Takes outcomes from the journal. Where the position itself is known to miss a threshold, so does every move. */
	private recallOutcomes(): void {
		const {player, prover} = this;
		for (const candidate of this.candidates) {
			candidate.proveOutcome(threshold => {
				this.context.board.rewind(this.position.ply);
				if (prover.recall(player, threshold) === false) return false;
				this.enter(candidate.edges[0]);
				return prover.recall(player, threshold);
			});
		}
	}

	/** The search of the move before has often proven a win here, and seldom by the move that looks best. */
	private lookUpOutcomes(): void {
		for (const candidate of this.unsettled()) {
			this.enter(candidate.edges[0]);
			candidate.proveOutcome(threshold => this.prover.lookUp(this.player, threshold));
		}
	}

	private deepen(): void {
		this.depth++;
		const unsettled = this.unsettled();
		const contenders = this.wantsOneMove && this.depth > 1 ? unsettled.slice(0, CONTENDERS) : unsettled;
		let floor = -UNLIMITED;
		for (const candidate of contenders) {
			this.enter(candidate.edges[0]);
			const value = estimate(this.context, this.player, this.depth, floor, UNLIMITED);
			// Values from different depths do not compare. So that the others stay as far behind the best, all move with it.
			if (this.wantsOneMove && floor === -UNLIMITED) {
				const shift = value - candidate.value;
				for (const other of unsettled) other.value += shift;
			}
			// A value at the floor is a bound, and must not tie with the move that set it.
			candidate.value = value > floor ? value : Math.min(value, floor - MARGIN);
			if (this.wantsOneMove) floor = Math.max(floor, value);
		}
	}

	private proveOutcomes(): void {
		if (this.provesCandidates) this.proveCandidates();
		if (this.provesPosition) this.withEffort(() => this.provePosition());
		this.effort *= EFFORT_GROWTH;
	}

	private proveCandidates(): void {
		const unsettled = this.unsettled();
		// Where one move is likely to win, the threads all work on that one.
		const isSharedOut =
			!this.wantsOneMove || this.candidates.some(({outcome, score}) => outcome !== 'unknown' && score === undefined);
		for (const candidate of isSharedOut ? this.unclaimed(unsettled) : unsettled) {
			if (this.context.board.shapeWins) this.withEffort(() => candidate.proveQuickEnd(this.questionOn(candidate)));
			this.withEffort(() => this.proveOutcomeOf(candidate));
			// One win is enough, so all effort stays on the likeliest candidate until it is settled.
			if (this.wantsOneMove && (this.unsettled().includes(candidate) || this.hasOutcomes())) break;
		}
	}

	/** Each round asks about both sides' wins, so the easier of the two questions is not kept waiting by the harder. */
	private proveOutcomeOf(candidate: Candidate): void {
		const {prover, player} = this;
		const thresholds = this.onlyWinsCount ? [ANY_WIN] : [DRAW, ANY_WIN];
		for (const leeway of prover.roundsFor(ANY_WIN)) {
			candidate.proveOutcome(
				threshold => this.after(candidate, () => prover.reachesWithin(leeway, player, threshold)),
				thresholds,
			);
		}
	}

	private provePosition(): void {
		const {prover, player} = this;
		// A player who cannot win needs each move's own verdict, to choose the one that holds out longest.
		const thresholds = this.goal === 'move' ? [ANY_WIN] : [ANY_WIN, DRAW];
		for (const leeway of prover.roundsFor(ANY_WIN)) {
			for (const threshold of thresholds) {
				if (this.hasOutcomes()) return;
				if (!this.isOpen(threshold)) continue;
				this.context.board.rewind(this.position.ply);
				const found = prover.findMoveWithin(leeway, player, threshold);
				if (found) this.takeOn(threshold, found.edge);
			}
		}
	}

	/** Whether it is not yet known if some move reaches a threshold. */
	private isOpen(threshold: number): boolean {
		const answers = this.candidates.map(candidate => candidate.reaches(threshold));
		return answers.includes(undefined) && !answers.includes(true);
	}

	/** Takes on that an edge reaches a threshold or, with no edge, that none does. */
	private takeOn(threshold: number, edge: Edge | undefined): void {
		for (const candidate of this.candidates) {
			if (edge === undefined) candidate.proveOutcome(() => false, [threshold]);
			else if (candidate.edges.includes(edge)) candidate.proveOutcome(() => true, [threshold]);
		}
	}

	private proveDistances(): void {
		const isQuick = this.context.board.shapeWins;
		for (const candidate of this.unclaimed(this.candidates.filter(({score}) => score === undefined))) {
			const ask = this.questionOn(candidate);
			this.withEffort(() => (isQuick ? candidate.proveQuickEnd(ask) : candidate.proveDistance(ask)));
		}
		this.effort *= EFFORT_GROWTH;
	}

	/** Yields each candidate that no other thread is searching. If all are being searched, it yields the first. */
	private *unclaimed(candidates: readonly Candidate[]): Generator<Candidate> {
		let skipped = 0;
		for (const candidate of candidates) {
			this.enter(candidate.edges[0]);
			if (this.prover.isClaimed(this.player)) skipped++;
			else yield candidate;
		}
		if (skipped === candidates.length) yield candidates[0];
	}

	/** Runs a proof until it ends or has had this round's nodes. */
	private withEffort(proof: () => void): void {
		this.context.budget.attempt(this.effort, proof);
	}

	private questionOn(candidate: Candidate): Question {
		return threshold => this.after(candidate, () => this.prover.reaches(this.player, later(threshold)));
	}

	/** Searches the position after a candidate, under a claim. */
	private after<Answer>(candidate: Candidate, search: () => Answer): Answer {
		this.enter(candidate.edges[0]);
		return this.prover.claiming(this.player, search);
	}

	private findLines(): void {
		const reaches = (threshold: number): boolean => this.prover.reaches(this.player, threshold);
		const movesToTry = (): Edge[] => this.context.rank(this.player).map(({edge}) => edge);
		for (const {edges, score} of this.candidates) {
			if (score === undefined || Math.abs(score) === winIn(1)) continue;
			for (const edge of edges) {
				this.enter(edge);
				this.lines.set(edge, bestLine(this.context, this.player, later(score), reaches, movesToTry));
			}
		}
	}

	/** Sets the board to the position after an edge, wherever a search that was cut off has left it. */
	private enter(edge: Edge): void {
		const {board} = this.context;
		board.rewind(this.position.ply);
		board.play(edge);
	}
}
