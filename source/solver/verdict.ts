import {highest} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {isPlainSim} from '../game/kinds.js';
import type {Outcome, Rules} from '../game/rules.js';
import {DRAW, pliesOf} from './search/score.js';

/** `plies` counts moves to the end, this one included; it is `null` while only the outcome is proven. */
export type Proof = {readonly outcome: Outcome; readonly plies: number | null};

/** A guess from 0 to 1: the chance of winning for two players under `avoid`, and otherwise only a score to rank by. */
export type Estimate = {readonly outcome: 'unknown'; readonly estimate: number};

/** What colouring an edge brings the mover. With three players, against the other two acting together. */
export type Verdict = Proof | Estimate;

export type Analysis = {
	/** Every legal edge, in edge order. */
	readonly verdicts: ReadonlyMap<Edge, Verdict>;
	/** Best play to the end after an edge, where it was asked for and is proven. */
	readonly lines: ReadonlyMap<Edge, readonly Edge[]>;
	/** Positions visited. */
	readonly nodes: number;
	/** The share of the table's memory in use. */
	readonly tableUse: number;
	/** Where one outcome is sought: a rough share of its proof that is done, from 0 to 1. */
	readonly proofShare?: number;
	/** Where one outcome is sought: one edge draws and none wins, though it may be open which of the others lose. */
	readonly isDrawn?: boolean;
};

/** Whether estimates under these rules are fitted to outcomes. Any others only put the moves in order. */
export function hasChances(rules: Rules): boolean {
	return isPlainSim(rules);
}

export function outcomeOf(score: number): Outcome {
	if (score === DRAW) return 'draw';
	return score > DRAW ? 'win' : 'loss';
}

/** A draw lasts until the board is full. */
export function proofOf(score: number, emptyEdges: number): Proof {
	return {outcome: outcomeOf(score), plies: score === DRAW ? emptyEdges : pliesOf(score)};
}

export const OUTCOME_RANKS: Readonly<Record<Outcome, number>> = {loss: -1, draw: 0, win: 1};

/**
 * Higher is better. Estimates lie between losses and wins, with an even chance level with a draw. A distance that is
 * still open counts as long, since short ones are proven first.
 */
export function merit(verdict: Verdict): number {
	if (verdict.outcome === 'unknown') return verdict.estimate - 0.5;
	return OUTCOME_RANKS[verdict.outcome] * (1000 - (verdict.plies ?? 500));
}

/** The edges that share the best verdict, in edge order. */
export function bestEdges({verdicts}: Analysis): Edge[] {
	return highest([...verdicts], ([, verdict]) => merit(verdict)).map(([edge]) => edge);
}

export function edgesBestFirst({verdicts}: Analysis): Edge[] {
	return [...verdicts].sort(([, a], [, b]) => merit(b) - merit(a)).map(([edge]) => edge);
}

/** How many edges have a proven outcome. */
export function provenCount({verdicts}: Analysis): number {
	return [...verdicts.values()].filter(verdict => verdict.outcome !== 'unknown').length;
}

/** The mover's outcome with best play: proven by one winning edge, or else by all edges together. */
export function positionOutcome({verdicts, isDrawn}: Analysis): Outcome | 'unknown' {
	if (isDrawn) return 'draw';
	const outcomes = new Set([...verdicts.values()].map(verdict => verdict.outcome));
	return (['win', 'unknown', 'draw', 'loss'] as const).find(outcome => outcomes.has(outcome)) ?? 'unknown';
}
