// A game with a friend, in words.
import {mover, type Position} from '../game/position.js';
import type {Colour} from '../game/rules.js';
import type {Contest, Score} from './score.js';

/** A new object at each change. */
export type FriendState = {
	readonly ownColours: readonly Colour[];
	readonly friendsColours: readonly Colour[];
	/** `waiting` is before the friend first comes, `left` is a link that they ended on purpose, and `closed` is for good. */
	readonly link: 'waiting' | 'connected' | 'lost' | 'left' | 'closed';
	/** Why the link ended, if there was a refusal. */
	readonly cause?: string;
	/** Who has asked for a rematch. */
	readonly rematch?: 'you' | 'friend';
	/** Your wins and your friend's, before this game. */
	readonly score: Score;
	/** How the host's search for the next deal goes. */
	readonly dealNews?: string;
	/** The commands with which the friend can join. A guest has none. */
	readonly invitations?: readonly string[];
	/** Whether a host took up an unfinished game. */
	readonly isResumed?: boolean;
	/** Given while there is a saved game to go on with. */
	readonly resumeCommand?: string;
};

export function contestWith({score, ownColours, friendsColours}: FriendState): Contest {
	const contestants = [
		{name: 'you', colours: ownColours},
		{name: 'friend', colours: friendsColours},
	] as const;
	return {contestants, before: score};
}

/** What a player should know of the link, the most important first. A command has a line to itself, to be copied. */
export function linkSentences({link, cause, invitations, isResumed}: FriendState): string[] {
	if (link === 'connected') return ['Your friend is connected.'];
	if (link === 'closed') return [`The link is closed. ${cause ?? ''}`.trim(), 'The game is in Past games.'];
	if (!invitations) {
		const news = link === 'left' ? 'Your friend left. Calling again, in case they come back.' : undefined;
		return [news ?? 'The link to your friend is down. Calling again.', ...(cause ? [cause] : [])];
	}
	const news = {
		waiting: 'Waiting for your friend, who types:',
		lost: 'Your friend is not connected. To go on, they type:',
		left: 'Your friend left. To come back, they type:',
	}[link];
	const remark = link === 'waiting' ? isResumed && 'This resumes your game: sim host --new starts another.' : cause;
	return [
		news,
		...invitations.map((each, index) => (index === 0 ? each : `or ${each}`)),
		...(remark ? [`(${remark})`] : []),
	];
}

export const REMATCH_SENTENCES = {
	you: 'Waiting for your friend to agree to a rematch.',
	friend: 'Your friend asks for a rematch.',
} as const;

/** What a player who is looking at something else should hear. */
export function alertOf(end: Position, {link, rematch, ownColours}: FriendState): string | undefined {
	if (link === 'left') return 'Your friend left.';
	if (rematch === 'friend') return REMATCH_SENTENCES.friend;
	const isAwaited = link === 'connected' && !end.result && ownColours.includes(mover(end));
	return isAwaited ? 'Your friend waits for your move.' : undefined;
}
