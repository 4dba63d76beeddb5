import type {Edge} from '../../../game/edges.js';
import {isDuel} from '../../../game/kinds.js';
import type {Board} from '../../search/board.js';
import type {RankedMove, SearchContext} from '../../search/context.js';
import {ANY_WIN, DRAW} from '../../search/score.js';
import type {ProofSearch} from '../proof-search.js';
import type {Counter, Hero} from './counts/counter.js';
import type {ProofOutput} from './proof-output.js';
import type {StepIndex} from './step-index.js';
import type {Tools} from './tools.js';

const BY_COUNTING = 0;
const BY_EARLIER_STEP = 1;
/** How good a move must look to be written with no search, and how small the board must be for a mistake to be cheap. */
const GUESS = {leastLogOdds: 1, mostLiveEdges: 28};

/** The outcome that was given is not the position's: somewhere the hero has no move that is good enough. */
export class FalseOutcome extends Error {}

/** What the strategies of one file have in common. The two of a draw can cite each other's steps. */
type Shared = {
	readonly context: SearchContext;
	readonly prover: ProofSearch;
	readonly tools: Tools;
	readonly steps: StepIndex;
	readonly output: ProofOutput;
};

/**
 * Writes one player's whole strategy, from the position on the board.
 *
 * The proof is small if the hero's moves seldom lead anywhere new, so the search is asked only where no move leads
 * to an earlier step or to a board that counting settles.
 */
export class StrategyWriter {
	private readonly board: Board;
	private readonly output: ProofOutput;
	private readonly counter: Counter;
	private openGuesses = 0;

	constructor(
		private readonly shared: Shared,
		private readonly hero: Hero,
	) {
		this.board = shared.context.board;
		this.output = shared.output;
		this.counter = shared.tools.counterFor(hero);
	}

	/** With the hero to move: a move, and the reason why it is good enough. The cheapest ways come first. */
	writeAnswer(): void {
		const {board, counter} = this;
		if (board.emptyCount === 0) {
			this.requireDrawIsEnough();
			return;
		}
		const isWritten =
			this.writeWinningMove() ||
			this.writeCountedAnswer(counter.obviousMove()) ||
			this.writeKnownAnswer() ||
			this.writeCountedAnswer(counter.tryMoves?.());
		if (!isWritten) this.writeSearchedAnswer();
	}

	/** With the rival to move: a count, or else a new step. */
	writeReason(): void {
		if (this.counter.settles()) this.writeCount();
		else this.writeNewStep();
	}

	private requireDrawIsEnough(): void {
		if (!this.hero.isDrawEnough) throw new FalseOutcome('The game that was to be won is drawn.');
	}

	private canMoverWinNow(): boolean {
		const {shapeWins, safeCounts, turn, emptyCount} = this.board;
		return shapeWins && safeCounts[turn] < emptyCount;
	}

	/** Under `make`, writes a move that completes the shape, if there is one. */
	private writeWinningMove(): boolean {
		if (!this.canMoverWinNow()) return false;
		const {board} = this;
		let edge = 0;
		while (!board.isEmpty(edge) || board.isSafe(board.turn, edge)) edge++;
		this.output.byte(edge);
		return true;
	}

	private writeCountedAnswer(move: Edge | undefined): boolean {
		if (move === undefined) return false;
		this.output.byte(move);
		this.writeCount();
		return true;
	}

	private writeCount(): void {
		this.output.byte(BY_COUNTING);
		this.counter.write?.(this.output);
	}

	/** Writes a move that leads to an earlier step, if there is one. */
	private writeKnownAnswer(): boolean {
		const {board} = this;
		const {states, outlines} = this.shared.tools;
		for (const edge of outlines?.likelyMoves() ?? board.unlikeSafeEdges()) {
			board.play(edge);
			const step = this.shared.steps.find(states.makeKey());
			board.undo();
			if (step < 0) continue;
			this.output.byte(edge);
			this.writeCitation(step, states.ranks);
			return true;
		}
		return false;
	}

	/** In a duel, the move is the best-looking one that is good enough. That does not depend on what the table holds. */
	private writeSearchedAnswer(): void {
		const {context, prover} = this.shared;
		const {player, isDrawEnough} = this.hero;
		const threshold = isDrawEnough ? DRAW : ANY_WIN;
		if (!isDuel(this.board.rules)) {
			this.writeNewAnswer(prover.findMove(player, threshold));
			return;
		}
		const moves = context.rank(player);
		if (this.writeGuess(moves[0])) return;
		const isGoodEnough = ({edge}: RankedMove): boolean => {
			this.board.play(edge);
			const reaches = prover.reaches(player, threshold);
			this.board.undo();
			return reaches;
		};
		this.writeNewAnswer(moves.find(isGoodEnough)?.edge);
	}

	/** A move that is nearly sure to win needs no search, as writing it proves it. If that fails, it is all taken back. */
	private writeGuess(move: RankedMove | undefined): boolean {
		const {board, output} = this;
		const {steps} = this.shared;
		if (!move || move.value < GUESS.leastLogOdds || board.liveCount() > GUESS.mostLiveEdges) return false;
		const before = {ply: board.ply, top: output.top, size: output.size, steps: steps.count};
		this.openGuesses++;
		try {
			this.writeNewAnswer(move.edge);
			return true;
		} catch (error) {
			if (!(error instanceof FalseOutcome)) throw error;
			board.rewind(before.ply);
			output.rewind(before.top, before.size);
			steps.rewind(before.steps);
			return false;
		} finally {
			this.openGuesses--;
		}
	}

	private writeNewAnswer(edge: Edge | undefined): void {
		if (edge === undefined) throw new FalseOutcome('The search proved an outcome, but finds no move that keeps it.');
		this.output.byte(edge);
		this.board.play(edge);
		this.writeNewStep();
		this.board.undo();
	}

	/** With the rival to move: a step for the board, and a citation of it. */
	private writeNewStep(): void {
		const {board, output} = this;
		const {context, steps, tools} = this.shared;
		context.budget.spend();
		if (board.emptyCount === 0) this.requireDrawIsEnough();
		if (this.canMoverWinNow()) throw new FalseOutcome('The player who was not to win can complete the shape.');
		const start = output.top;
		tools.states.write(output);
		for (let edge = 0; edge < board.edges; edge++) {
			if (!board.isSafe(board.turn, edge)) continue;
			board.play(edge);
			this.writeAnswer();
			board.undo();
		}
		output.emit(start);
		if (this.openGuesses === 0) output.commit();
		tools.outlines?.add();
		const key = tools.states.makeKey();
		this.writeCitation(steps.add(key, tools.states.ranks), tools.states.ranks);
	}

	/** `ranks` holds each vertex's place in the key that the board shares with the step. */
	private writeCitation(step: number, ranks: Int32Array): void {
		const {output} = this;
		output.byte(BY_EARLIER_STEP);
		output.word(step);
		for (const rank of ranks) output.byte(this.shared.steps.vertexAt(step, rank));
	}
}
