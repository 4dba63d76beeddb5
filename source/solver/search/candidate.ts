import type {Edge} from '../../game/edges.js';
import {sizeOf} from '../../game/graph.js';
import type {Position} from '../../game/position.js';
import {canDraw, shapeWins} from '../../game/rules.js';
import {chanceOf} from '../estimate/estimate-search.js';
import {outcomeOf, proofOf, type Verdict} from '../verdict.js';
import {ANY_WIN, DRAW, lossIn, winIn} from './score.js';

/** Answers whether a move's score is at least a threshold. It throws when its budget runs out. */
export type Question = (threshold: number) => boolean;

/** Every score that a safe move can have, worst first. The move on which a game ends says who completed the shape. */
export function possibleScores({rules, ply}: Position): number[] {
	const scores = canDraw(rules) ? [DRAW] : [];
	for (let plies = 2, empty = sizeOf(rules) - ply; plies <= empty; plies++) {
		const isOwnShape = (plies - 1) % rules.players === 0;
		scores.push(isOwnShape === shapeWins(rules) ? winIn(plies) : lossIn(plies));
	}
	return scores.sort((a, b) => a - b);
}

/** A move under analysis, with the edges that symmetry makes equal to it and the scores that it may still have. */
export class Candidate {
	/** Estimated log-odds. */
	value = 0;
	/** The indices in `scores` of the worst and the best score that are still possible. */
	private low = 0;
	private high: number;

	constructor(
		readonly edges: Edge[],
		private readonly scores: readonly number[],
	) {
		this.high = scores.length - 1;
	}

	/** The exact score, once it is proven. */
	get score(): number | undefined {
		return this.low === this.high ? this.scores[this.low] : undefined;
	}

	get outcome(): Verdict['outcome'] {
		const worst = outcomeOf(this.scores[this.low]);
		return worst === outcomeOf(this.scores[this.high]) ? worst : 'unknown';
	}

	get canWin(): boolean {
		return this.scores[this.high] > DRAW;
	}

	/** Whether the score is at least the threshold, if that is known. */
	reaches(threshold: number): boolean | undefined {
		if (this.scores[this.low] >= threshold) return true;
		return this.scores[this.high] < threshold ? false : undefined;
	}

	verdict(emptyEdges: number, doubt: number): Verdict {
		if (this.score !== undefined) return proofOf(this.score, emptyEdges);
		const {outcome} = this;
		if (outcome !== 'unknown') return {outcome, plies: null};
		// An even chance ranks level with a draw, so a move that is proven no better must stay below it.
		return {outcome, estimate: chanceOf(this.value / doubt) / (this.canWin ? 1 : 2)};
	}

	/** Narrows the scores to one outcome, as far as `ask` has answers. It gives `undefined` where it has none. */
	proveOutcome(ask: (threshold: number) => boolean | undefined, thresholds = [ANY_WIN, DRAW]): void {
		for (const threshold of thresholds) {
			const index = this.scores.findIndex(score => score >= threshold);
			const reached = index > this.low && index <= this.high ? ask(threshold) : undefined;
			if (reached !== undefined) this.narrow(index, reached);
		}
	}

	/** Finds the distance by halving, for long games. */
	proveDistance(ask: Question): void {
		while (this.low < this.high) {
			const index = (this.low + this.high + 1) >> 1;
			this.narrow(index, ask(this.scores[index]));
		}
	}

	/** Finds outcome and distance together by ruling out the quickest ends first, for short games. */
	proveQuickEnd(ask: Question): void {
		while (this.low < this.high) {
			const index = this.scores[this.high] > -this.scores[this.low] ? this.high : this.low + 1;
			this.narrow(index, ask(this.scores[index]));
		}
	}

	private narrow(index: number, reached: boolean): void {
		if (reached) this.low = index;
		else this.high = index - 1;
	}
}
