// A deal is a start, a few moves in, that the player to move is proven to win: a puzzle that is played to the end.
import {highest, type Random} from '../game/choice.js';
import type {Grade} from '../game/grades.js';
import {sizeOf} from '../game/graph.js';
import {mover, type Position} from '../game/position.js';
import type {Colour, Rules} from '../game/rules.js';
import type {Analysis, Verdict} from '../solver/verdict.js';
import {habitEdges} from './habits.js';
import {winningEdges} from './puzzles.js';
import {randomOpening} from './random-opening.js';
import {sensibleEdges} from './sensible-edges.js';

export const USUAL_GRADE: Grade = 'medium';

/** How much of a game is already played when a deal starts. */
const SHARE_PLAYED: Readonly<Record<Grade, number>> = {easy: 0.67, medium: 0.5, hard: 0.35};
/** Nine dots have this many edges. On a larger board the solver would seldom prove a start in time. */
const MOST_EDGES = 36;

/** `colour` is to move, and to win. */
export type DealRequest = {readonly rules: Rules; readonly grade: Grade; readonly colour: Colour};

/** Why no deal can be looked for under these rules, if that is so. */
export function whyNoDeals(rules: Rules): string | undefined {
	if (rules.players > 2) return 'Deals are only for two players.';
	if (sizeOf(rules) > MOST_EDGES) return `Deals are only for boards of up to ${MOST_EDGES} edges, which is nine dots.`;
	return undefined;
}

/**
 * A position that may be a deal: a random game, stopped at the grade's share of its length and then `delay` turns
 * later. A delay that runs past the end of the game goes round to its start.
 */
export function randomStart({rules, grade, colour}: DealRequest, random: Random, delay: number): Position | undefined {
	const game = randomOpening(rules, random);
	const bothHaveMoved = game.slice(rules.players);
	const turns = bothHaveMoved.filter(position => mover(position) === colour);
	const [nearest] = highest(turns, ({ply}) => -Math.abs(ply - SHARE_PLAYED[grade] * game.length));
	return nearest && turns[(turns.indexOf(nearest) + delay) % turns.length];
}

/** Whether the mover wins, and has to think for it. The analysis must have proven every edge. */
export function isDeal(position: Position, analysis: Analysis, grade: Grade): boolean {
	const winners = winningEdges(analysis);
	const hasFewWinners = winners.length > 0 && winners.length <= sensibleEdges(position).length / 2;
	const isOverInOneTurn = winners.some(edge => endsAtOnce(analysis.verdicts.get(edge)));
	const isTooPlain = isOverInOneTurn || (grade === 'hard' && habitEdges(position).some(edge => winners.includes(edge)));
	return hasFewWinners && !isTooPlain;
}

/** Whether the game ends with the edge, or with the reply to it. */
function endsAtOnce(verdict: Verdict | undefined): boolean {
	return verdict?.outcome === 'win' && verdict.plies !== null && verdict.plies <= 2;
}
