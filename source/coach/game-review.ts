import type {Edge} from '../game/edges.js';
import {type Game, type Line, mainLine} from '../game/game.js';
import {type Position, positionsAlong} from '../game/position.js';
import type {Colour} from '../game/rules.js';
import type {Solver} from '../solver/solver.js';
import {type Analysis, positionOutcome, type Verdict} from '../solver/verdict.js';
import type {Habit} from './habits.js';
import {reasonText} from './reason.js';
import {decidingMove, type Judgement, judgeMove, reviewSeconds, summaryText} from './review.js';

export type JudgedGame = {readonly judgements: readonly Judgement[]; readonly end: Position};

export type ReviewedMove = {
	readonly edge: Edge;
	readonly colour: Colour;
	readonly outcome: Verdict['outcome'];
	/** Proven to give up a better outcome. */
	readonly mistake: boolean;
	/** No proven mistake, but estimated to be much worse than the best. */
	readonly inaccuracy: boolean;
	readonly best: Edge;
	/** Why it is a mistake, if it is one. */
	readonly reason: string | null;
	/** The habit that the reason rests on, from 1 to 5. */
	readonly habit: Habit | null;
};

export type Review = {
	readonly moves: readonly ReviewedMove[];
	readonly result: Position['result'];
	/** The number of the last mistake that its maker never recovered from. */
	readonly decidingMove: number | null;
	readonly summary: string;
};

/** Gives what is known of the position before the line's move at `index`. It may search, or only look it up. */
export type Analyse = (position: Position, index: number) => Analysis | undefined;

/** Judges each move of a line. It goes from the end, since what is proven there shortens the proofs before it. */
function judgeLine(start: Position, line: Line, analyse: Analyse): JudgedGame {
	const positions = positionsAlong(start, line);
	const judge = (index: number): Judgement =>
		judgeMove(positions[index], line[index], analyse(positions[index], index));
	return {judgements: [...line.keys()].reverse().map(judge).reverse(), end: positions[line.length]};
}

/** Judges the main line, with `seconds` for each move. It blocks until it is done. */
export function judgeGame(
	game: Game,
	solver: Pick<Solver, 'analyse'>,
	seconds?: number,
	onMove?: (number: number, count: number) => void,
): JudgedGame {
	const line = mainLine(game);
	return judgeLine(game.start, line, (position, index) => {
		onMove?.(index + 1, line.length);
		const limit = {seconds: seconds ?? reviewSeconds(line.length)};
		const analysis = solver.analyse(position, limit);
		if (analysis.verdicts.get(line[index])?.outcome === positionOutcome(analysis)) return analysis;
		// Best lines cost time, so they are sought only for a mistake that no habit explains.
		const {reason} = judgeMove(position, line[index], analysis);
		const hasDistances = [...analysis.verdicts.values()].every(
			each => each.outcome !== 'unknown' && each.plies !== null,
		);
		return reason?.habit === null && hasDistances ? solver.analyse(position, {...limit, goal: 'lines'}) : analysis;
	});
}

/** A review as programs get it. */
export function reviewOf({judgements, end}: JudgedGame): Review {
	const deciding = decidingMove(judgements, end);
	return {
		moves: judgements.map(({edge, colour, outcome, missed, inaccuracy, best, reason}) => ({
			edge,
			colour,
			outcome,
			mistake: missed !== undefined,
			inaccuracy: inaccuracy !== undefined,
			best,
			reason: reason ? reasonText(reason) : null,
			habit: reason?.habit ?? null,
		})),
		result: end.result,
		decidingMove: deciding ? deciding.position.ply + 1 : null,
		summary: summaryText(judgements, end),
	};
}
