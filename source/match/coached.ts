// The modes that coach: a position to solve, and a game beside a tutor. Neither is saved.
import type {HabitWords} from '../coach/habits.js';
import type {Tutor} from '../coach/lesson/tutors.js';
import type {PuzzleMaker} from '../coach/puzzles.js';
import {whyNot} from '../coach/reason.js';
import {createGame} from '../game/game.js';
import {emptyPosition, mover, type Position} from '../game/position.js';
import {type Colour, createRules} from '../game/rules.js';
import {seatsFor} from '../game/seats.js';
import {bestEdges} from '../solver/verdict.js';
import {Match, type MatchState} from './match.js';
import type {Mode, Opening} from './mode.js';
import type {Services} from './services.js';

/** A won position in which to find the winning edge: a puzzle, a drill, or a mistake that has come back. */
export type Exercise = {
	readonly start: Position;
	/** Whether the win must be kept to the end, against the longest defence. Otherwise one edge solves it. */
	readonly playsOut: boolean;
	readonly maker: PuzzleMaker;
	/** A drill names the habits, but a puzzle may come before the lesson. */
	readonly habitWords: HabitWords;
	/** Hears once: at the first wrong try or hint, or else when it is solved. */
	readonly onResult?: (isClean: boolean) => void;
	/** Hears when it is solved, however many tries that took. */
	readonly onSolved?: () => void;
};

export function isSolved({history}: Pick<MatchState, 'history'>, {playsOut}: Exercise): boolean {
	return playsOut ? history.end.result !== null : history.line.length > 0;
}

/** Whether it has needed neither a second try nor a hint. */
export function isClean({objectionCount, hasHinted}: MatchState): boolean {
	return objectionCount === 0 && !hasHinted;
}

export function openExercise(services: Services, exercise: Exercise): Match {
	const {start, playsOut, maker, habitWords, onResult, onSolved} = exercise;
	const objection = holdingBackLosses(services, mover(start), habitWords);
	const mode: Mode = {
		habitWords,
		showsVerdicts: false,
		solve: position => maker.analyse(position),
		narrow: (_position, _edges, analysis) => bestEdges(analysis).slice(0, 1),
		refusal: (action, situation) => (isSolved(situation, exercise) ? 'It is solved.' : objection(action, situation)),
	};
	const game = createGame(start, seatsFor(start.rules, playsOut ? mover(start) : 'all', 'perfect'));
	const match = new Match(services, {game, mode});
	const report = (): void => {
		if (isClean(match.state) && !isSolved(match.state, exercise)) return;
		match.off('change', report);
		onResult?.(isClean(match.state));
	};
	const reportSolved = (): void => {
		if (!isSolved(match.state, exercise)) return;
		match.off('change', reportSolved);
		onSolved?.();
	};
	return match.on('change', report).on('change', reportSolved);
}

export function tutored(services: Services, {seats, guards}: Tutor): Opening {
	const mode = {showsVerdicts: false, refusal: guards && holdingBackLosses(services, guards)};
	return {game: createGame(emptyPosition(createRules()), seats), mode};
}

/** Refuses any edge of one colour that gives its win away. It says why, but not which edge wins. */
function holdingBackLosses({analyst}: Services, colour: Colour, words?: HabitWords): NonNullable<Mode['refusal']> {
	return (action, {history: {position}}) => {
		if (action.type !== 'play' || mover(position) !== colour) return undefined;
		const analysis = analyst.analysisOf(position);
		const outcome = analysis?.verdicts.get(action.edge)?.outcome;
		return analysis && outcome && outcome !== 'win' ? whyNot(position, action.edge, analysis, words) : undefined;
	};
}
