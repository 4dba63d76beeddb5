// A session in words, for both front ends.
import {mover} from '../game/position.js';
import {COLOUR_NAMES} from '../game/rules.js';
import type {Session, SessionState} from './session.js';

/** What a player should know of the link, the most important first. A command has a line to itself, to be copied. */
export function linkSentences({role, invitations, isResumed, state: {link, cause}}: Session): string[] {
	if (link === 'connected') return ['Your friend is connected.'];
	if (link === 'closed') return [`The link is closed. ${cause ?? ''}`.trim(), 'The game is in Past games.'];
	if (role === 'guest') return ['The link to your friend is down. Calling again.', ...(cause ? [cause] : [])];
	const isLost = link === 'lost';
	const remark = isLost ? cause : isResumed && 'This resumes your game: sim host --new starts another.';
	return [
		isLost ? 'Your friend is not connected. To go on, they type:' : 'Waiting for your friend, who types:',
		...invitations.map((command, index) => (index === 0 ? command : `or ${command}`)),
		...(remark ? [`(${remark})`] : []),
	];
}

export function sideSentence({ownColours}: SessionState): string {
	return `You play ${ownColours.map(colour => COLOUR_NAMES[colour]).join(' and ')}.`;
}

/** For a game that is not over. */
export function turnSentence({match}: SessionState): string {
	const {end} = match.history;
	const name = COLOUR_NAMES[mover(end)];
	return match.seatAt(end) === 'human' ? `Your move, ${name}.` : `Waiting for ${name} to move.`;
}

export function rematchSentence({rematch}: SessionState): string | undefined {
	return (
		rematch &&
		{you: 'Waiting for your friend to agree to a rematch.', friend: 'Your friend asks for a rematch.'}[rematch]
	);
}
