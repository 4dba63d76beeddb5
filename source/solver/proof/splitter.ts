import type {Edge} from '../../game/edges.js';
import {estimate} from '../estimate/estimate-search.js';
import type {SearchContext} from '../search/context.js';
import type {Findings} from './findings.js';
import type {ProofSearch} from './proof-search.js';

/** A whole proof or a part that takes at most so many nodes, or a part with fewer live edges, is not worth a process. */
const LITTLE = {whole: 50_000, part: 1000, liveEdges: 20};
const GUESS_DEPTH = 4;
const UNLIMITED = Number.POSITIVE_INFINITY;

/** Whether the player reaches the threshold. It is open while parts below it are. */
type Answer = boolean | 'open';

/**
 * Cuts the proof of one question into parts, at the position on the context's board.
 *
 * It guesses which side succeeds, and follows that side's best-looking move that is not refuted yet and every move of
 * the other side, down to positions with few enough live edges. A wrong guess wastes work, and the next cut mends it.
 */
export class Splitter {
	private readonly player: number;
	private readonly startPly: number;
	private readonly isExpectedToReach: boolean;
	/** Parts that were tried, by name, and all that is settled above them. */
	private readonly tried = new Map<string, Answer>();
	private readonly opened = new Set<string>();
	private parts = new Map<string, Edge[]>();

	/** `threshold` is `ANY_WIN` or `DRAW`, for the mover. The prover must be reading the findings too. */
	constructor(
		private readonly context: SearchContext,
		private readonly prover: ProofSearch,
		private readonly findings: Findings,
		private readonly threshold: number,
		private readonly most: number,
		private readonly little = LITTLE,
	) {
		this.player = context.board.turn;
		this.startPly = context.board.ply;
		this.isExpectedToReach = estimate(context, this.player, GUESS_DEPTH, -UNLIMITED, UNLIMITED) > 0;
	}

	/** The answer if little is left to do, or else the moves that lead to each part: the finest cut with few enough. */
	split(): boolean | Edge[][] {
		const whole = this.attempt(this.little.whole);
		if (whole !== 'open') return whole;
		let finest: Edge[][] = [[]];
		for (let live = this.context.board.liveCount() - 1; live >= this.little.liveEdges; live--) {
			this.parts = new Map();
			this.opened.clear();
			const answer = this.visit(live);
			if (answer !== 'open') return answer;
			if (this.parts.size > this.most) break;
			finest = [...this.parts.values()];
		}
		return finest;
	}

	private visit(partSize: number): Answer {
		const {board} = this.context;
		const final = this.context.finalScore(this.player);
		if (final !== undefined) return final >= this.threshold;
		const name = this.findings.nameOf(board);
		const known = this.prover.recall(this.player, this.threshold) ?? this.tried.get(name);
		if (typeof known === 'boolean') return known;
		if (this.opened.has(name) || this.parts.size > this.most) return 'open';
		this.opened.add(name);

		const isPart = this.prover.isInEndgame() || (board.liveCount() <= partSize && this.canBeHandedOut());
		const answer = isPart ? (known ?? this.attempt(this.little.part)) : this.visitMoves(partSize);
		if (isPart || answer !== 'open') this.tried.set(name, answer);
		if (isPart && answer === 'open') this.parts.set(name, [...board.played.subarray(this.startPly, board.ply)]);
		return answer;
	}

	private visitMoves(partSize: number): Answer {
		const {board} = this.context;
		const isMover = board.turn === this.player;
		const partsBefore = this.parts.size;
		let answer: Answer = !isMover;
		for (const {edge} of this.context.rank(this.player)) {
			board.play(edge);
			const found = this.visit(partSize);
			board.undo();
			if (found === isMover) {
				this.withdrawParts(partsBefore);
				return isMover;
			}
			if (found !== 'open') continue;
			answer = 'open';
			if (isMover === this.isExpectedToReach) break;
		}
		return answer;
	}

	/** The parts below a position that turns out to be settled are not needed, unless another way leads to them. */
	private withdrawParts(kept: number): void {
		if (this.parts.size === kept || this.parts.size > this.most) return;
		this.parts = new Map([...this.parts].slice(0, kept));
		this.opened.clear();
	}

	/**
	 * Solving a part proves its mover's outcome, so among three the mover must be the player in question. Of two, it is
	 * best if the mover is the one who is expected to succeed, whose move is then chosen by search and not by a guess.
	 */
	private canBeHandedOut(): boolean {
		const {turn, players} = this.context.board;
		return (turn === this.player) === (players > 2 || this.isExpectedToReach);
	}

	private attempt(nodes: number): Answer {
		const {board, budget} = this.context;
		const {ply} = board;
		const answer = budget.attempt(nodes, () => this.prover.reaches(this.player, this.threshold));
		board.rewind(ply);
		return answer ?? 'open';
	}
}
