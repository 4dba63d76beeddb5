// How a match stands, in the words that the screen and plain play share. Each adds its own keys or commands.
import {finalPosition} from '../game/game.js';
import {mover, outcomeFor} from '../game/position.js';
import {COLOUR_NAMES, type Colour, type Outcome} from '../game/rules.js';
import {onlyPersonIn, peopleIn} from '../game/seats.js';
import {contestWith, linkSentences, REMATCH_SENTENCES} from '../text/friend.js';
import {scoreParts} from '../text/score.js';
import {endingText} from '../text/wording.js';
import type {MatchState} from './match.js';
import {contestIn, dealIn} from './series.js';

export type Status = {
	/** Whose move it is, while the game goes on. */
	readonly turn: string;
	/** How the game in view ended, and what its mode has to add. */
	readonly ending?: string;
	readonly remark?: string;
	/** Before the first move of a deal: who can win. */
	readonly promise?: string;
	/** For two people who play a series, once somebody has won. */
	readonly score?: string;
	/** With a friend: the state of the link, and who waits for a rematch. */
	readonly link: readonly string[];
	readonly rematch?: string;
};

export function statusOf(state: MatchState): Status {
	const {position, history, friend, ending} = state;
	const score = scoreOf(state);
	return {
		turn: turnText(state),
		ending: position.result ? endingText(position) : undefined,
		remark: position.result && !history.isSideLine ? ending?.remark : undefined,
		link: friend ? linkSentences(friend) : [],
		promise: promiseText(state),
		score: score.length > 0 ? `Score: ${score.join(', ')}` : undefined,
		rematch: friend?.dealNews ?? (friend?.rematch && REMATCH_SENTENCES[friend.rematch]),
	};
}

/** The wins of each of two people who play a series, as `you 2`. There are none until somebody has won. */
export function scoreOf({gameToSave, friend}: MatchState): string[] {
	const contest = friend ? contestWith(friend) : contestIn(gameToSave);
	return contest ? scoreParts(finalPosition(gameToSave), contest) : [];
}

/** The colour of the one person who plays at this keyboard, if there is just one. */
export function ownColour({seats, friend}: MatchState): Colour | undefined {
	const [own, other] = friend?.ownColours ?? peopleIn(seats ?? []);
	return other ? undefined : own;
}

/** Of the one person at this keyboard, once the game in view is over. */
export function ownOutcome(state: MatchState): Outcome | undefined {
	const {rules, result} = state.position;
	const own = ownColour(state);
	return result && own ? outcomeFor(rules, result, own) : undefined;
}

/** The step of a hint that the player has reached, if any. `again` says how to ask for the next. */
export function hintSentences({hint}: MatchState, again: string): string[] {
	if (!hint) return [];
	if (!hint.reason) return ['Looking for a hint.'];
	return [`Hint: ${hint.reason.text}`, ...(hint.edge === undefined ? [`${again} for the edge.`] : [])];
}

function promiseText(state: MatchState): string | undefined {
	const {gameToSave, position, history, dealNews} = state;
	const deal = dealIn(gameToSave);
	if (!deal || dealNews || history.depth > 0) return undefined;
	const winner = ownColour(state) === mover(position) ? 'You' : COLOUR_NAMES[mover(position)];
	const swap = deal.leg === 1 ? ' Then you swap sides on the same deal.' : '';
	return `${winner} can win from here.${swap}`;
}

function turnText({position, history, seats, friend, hasEnded, isComputerThinking}: MatchState): string {
	if (friend && !hasEnded) {
		const colour = mover(history.end);
		const name = COLOUR_NAMES[colour];
		return friend.ownColours.includes(colour) ? `Your move, ${name}.` : `Waiting for ${name} to move.`;
	}
	const name = COLOUR_NAMES[mover(position)];
	if (isComputerThinking) return `${name} is thinking.`;
	return onlyPersonIn(seats ?? []) === mover(position) ? `Your move, ${name}.` : `${name} to move.`;
}
