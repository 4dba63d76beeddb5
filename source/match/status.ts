// A match in words.

import {edgeName} from '../game/edges.js';
import {mover, outcomeFor, type Position} from '../game/position.js';
import {COLOUR_NAMES, type Colour} from '../game/rules.js';
import {peopleIn, type Seats} from '../game/seats.js';
import {type Analysis, positionOutcome} from '../solver/verdict.js';
import {endingText, goalText} from '../text/wording.js';
import type {History} from './history.js';
import type {MatchState} from './match.js';

export const ENDINGS = {win: ' You win!', loss: ' You lose.', draw: ''};

/** The colour of the one person in a game for two, if the analysis of its start proves them lost. */
export function sideLostFromStart(start: Position, seats: Seats, analysis: Analysis | undefined): Colour | undefined {
	const [person, other] = peopleIn(seats);
	if (!analysis || !person || other || start.rules.players > 2) return undefined;
	return positionOutcome(analysis) === (mover(start) === person ? 'loss' : 'win') ? person : undefined;
}

type Findings = {
	/** Of the edge under the cursor, the verdict first. */
	readonly advice: readonly string[];
	readonly analysis?: Analysis;
	readonly lostSide?: Colour;
	/** Whether moves in the past are barred. */
	readonly isFixed?: boolean;
};

/** What is going on, and what the player might do: sentences, the most important first. */
export function statusOf(state: MatchState, {advice, analysis, lostSide, isFixed}: Findings): string[] {
	const {position, history, seats, queued} = state;
	const {rules, result, ply} = position;
	const name = COLOUR_NAMES[mover(position)];
	const people = peopleIn(seats ?? []);
	const lost = lostSide && [
		`${COLOUR_NAMES[lostSide]} is lost from the start against best play.`,
		'Press w to swap sides, or + to change the level.',
	];
	if (result) {
		const outcome = people.length === 1 ? outcomeFor(rules, result, people[0]) : 'draw';
		const next = lost && outcome === 'loss' ? lost : ['Press r to review the game, or n for a rematch.'];
		return [endingText(position) + ENDINGS[outcome], ...next];
	}
	if (state.isComputerThinking) {
		const plan = queued.map(edge => edgeName(rules.vertices, edge)).join(' ');
		return [`${name} is thinking.`, ...(plan ? [`Then you play ${plan}.`] : [])];
	}
	if (!history.isAtEnd && !state.isLive) {
		const place = ply === 0 ? 'The start' : `After move ${ply} of ${history.end.ply}`;
		const caution = state.isAutoplaying || isFixed ? [] : ['A new move here starts a side line.'];
		return [`${place}: ${name} to move.`, ...advice.slice(0, 1), ...caution];
	}
	if (seats && !people.includes(mover(position))) return [`Paused: ${name} to move.`, 'Press p to go on.'];
	if (history.depth >= rules.players) {
		const isStillLost = lostSide === mover(position) && analysis && positionOutcome(analysis) === 'loss';
		return [...advice, ...(isStillLost ? [`${name} was lost from the start: w swaps sides.`] : [])];
	}
	const turn = people.length === 1 ? `Your move, ${name}.` : `${name} to move.`;
	return [...(lost ?? [`${turn} ${advice[0] ?? ''}`.trim()]), `Remember: ${goalText(rules)}.`];
}

/** The others' moves since the mover's last turn. A small window has no room for the move list. */
export function lastRoundText({played, positions, position: {rules}}: History): string | undefined {
	const moves = played.map((edge, depth) => [COLOUR_NAMES[mover(positions[depth])], edgeName(rules.vertices, edge)]);
	const [first, ...later] = moves.slice(1 - rules.players);
	return first && [first.join(' played '), ...later.map(move => move.join(' '))].join(', ');
}
