import type {JudgedGame} from '../coach/game-review.js';
import type {HabitWords} from '../coach/habits.js';
import {type Hint, type HintStep, hintFor} from '../coach/hint.js';
import {type Judgement, judgeMove, notableMove, reviewSeconds} from '../coach/review.js';
import type {Edge} from '../game/edges.js';
import {mover, type Position} from '../game/position.js';
import type {Colour} from '../game/rules.js';
import {peopleIn, type Seats} from '../game/seats.js';
import {type Analysis, positionOutcome} from '../solver/verdict.js';
import {type AnalysisRequest, type Analyst, STUDY_SECONDS} from './analyst.js';
import type {History} from './history.js';
import type {Services} from './services.js';

/** Enough to prove who wins from the start, up to K8. */
const START_SECONDS = 2;
/** The share of a position's time that a review's first glance at it takes. */
const GLANCE = 0.06;

/** What there is to advise on. */
export type Subject = {
	readonly history: History;
	readonly showsVerdicts: boolean;
	readonly isReview?: boolean;
	/** Whether the end of a game that was played is in view. Its moves are then judged too, for the result. */
	readonly showsResult?: boolean;
	/** The seats, where one person plays the computer. */
	readonly solo?: Seats;
};

export type Advice = {
	/** The analysis of the position in view. `undefined` while verdicts are hidden, or none is known yet. */
	readonly analysis?: Analysis;
	/** It has no `reason` until the solver has had its time, and an `edge` only at its second step. */
	readonly hint?: {readonly reason?: HintStep; readonly edge?: Edge};
	readonly hasHinted: boolean;
	/** The one person's colour, if it is proven lost from the start. */
	readonly lostSide?: Colour;
	/** In a review and with a result: the line in view, as far as it is known. */
	readonly judgements?: readonly Judgement[];
	/** In a review: the depth of the move most worth a look, or else of the last move. */
	readonly notable?: number;
};

/** What the solver has to tell the players of a match, and what it must search for that. */
export class Adviser {
	/** Both steps of a hint are about one edge, though the search goes on between them. */
	private asked: {readonly position: Position; readonly isAgain: boolean; hint?: Hint} | undefined;

	/** Whether any hint has been asked for in this game. */
	hasHinted = false;

	constructor(
		private readonly services: Services,
		private readonly habitWords?: HabitWords,
	) {}

	askForHint(position: Position): void {
		const hint = this.asked?.position === position ? this.asked.hint : undefined;
		this.hasHinted = true;
		this.asked = {position, hint, isAgain: hint !== undefined};
	}

	advise({history, showsVerdicts, isReview, showsResult, solo}: Subject): Advice {
		const {analyst} = this.services;
		const {start} = history.game;
		// To say who loses a position that was set up would give a verdict away.
		const tellsLostSide = solo && (showsVerdicts || start.ply === 0);
		return {
			analysis: showsVerdicts ? analyst.analysisOf(history.position) : undefined,
			hint: this.hintAt(history.position),
			hasHinted: this.hasHinted,
			lostSide: tellsLostSide ? lostSide(start, solo, analyst.analysisOf(start)) : undefined,
			...((isReview || showsResult) && withNotable(judgeKnown(analyst, history))),
		};
	}

	requests({history, showsVerdicts, isReview, showsResult, solo}: Subject): AnalysisRequest[] {
		const {position, game} = history;
		const judging = isReview || showsResult ? reviewRequests(history) : [];
		return [
			...judging.map(request => ({...request, seconds: GLANCE * request.seconds})),
			...judging.filter(request => request.position === position),
			...judging,
			...(this.asked?.position === position ? [{position, seconds: this.services.seconds}] : []),
			...(showsVerdicts ? [{position, seconds: STUDY_SECONDS}] : []),
			...(solo ? [{position: game.start, seconds: START_SECONDS}] : []),
		];
	}

	private hintAt(position: Position): Advice['hint'] {
		const {analyst, seconds} = this.services;
		if (this.asked?.position !== position || position.result) this.asked = undefined;
		if (!this.asked) return undefined;
		const analysis = analyst.isDone({position, seconds}) ? analyst.analysisOf(position) : undefined;
		this.asked.hint ??= analysis && hintFor(position, analysis, this.habitWords);
		const {hint, isAgain} = this.asked;
		return isAgain ? {reason: hint?.answer, edge: hint?.edge} : {reason: hint?.nudge};
	}
}

/** Asks for the line's positions from the last to the first, since what is proven late shortens the earlier proofs. */
export function reviewRequests({positions, line}: History): AnalysisRequest[] {
	return positions.toReversed().map(position => ({position, seconds: reviewSeconds(line.length)}));
}

/** A review is judged again at each report of the solver, which changes the analysis of one position only. */
const lastJudged = new WeakMap<Position, {readonly analysis?: Analysis; readonly judgement: Judgement}>();

export function judgeKnown(analyst: Analyst, {positions, line, end}: History): JudgedGame {
	const judge = (edge: Edge, depth: number): Judgement => {
		const position = positions[depth];
		const analysis = analyst.analysisOf(position);
		const last = lastJudged.get(position);
		if (last?.judgement.edge === edge && last.analysis === analysis) return last.judgement;
		const judgement = judgeMove(position, edge, analysis);
		lastJudged.set(position, {analysis, judgement});
		return judgement;
	};
	return {judgements: line.map(judge), end};
}

function withNotable({judgements, end}: JudgedGame): Pick<Advice, 'judgements' | 'notable'> {
	const found = notableMove(judgements, end);
	return {judgements, notable: found ? judgements.indexOf(found) : judgements.length - 1};
}

function lostSide(start: Position, seats: Seats, analysis: Analysis | undefined): Colour | undefined {
	const [person] = peopleIn(seats);
	if (!analysis || start.rules.players > 2) return undefined;
	return positionOutcome(analysis) === (mover(start) === person ? 'loss' : 'win') ? person : undefined;
}
