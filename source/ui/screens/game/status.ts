// A match in words.
import {edgeName} from '../../../game/edges.js';
import {mover, outcomeFor} from '../../../game/position.js';
import {COLOUR_NAMES, createRules, type Outcome, sameRules} from '../../../game/rules.js';
import {peopleIn} from '../../../game/seats.js';
import type {History} from '../../../match/history.js';
import type {MatchState} from '../../../match/match.js';
import {positionOutcome} from '../../../solver/verdict.js';
import {linkSentences, REMATCH_SENTENCES, scoreText, turnSentence} from '../../../text/friend.js';
import {endingText, goalText} from '../../../text/wording.js';
import type {Sentence} from '../../components/page/page.js';

const ENDINGS = {win: ' You win!', loss: ' You lose.', draw: ''};
const LOST_SIDE_ADVICE = 'Press w to swap sides, or + to change the level.';

/** Of the one person at this keyboard, once the game in view is over. */
function ownOutcome({position: {rules, result}, seats, friend}: MatchState): Outcome | undefined {
	const [own, other] = friend?.ownColours ?? peopleIn(seats ?? []);
	return result && own && !other ? outcomeFor(rules, result, own) : undefined;
}

/** Whether the player has just lost the game that the lesson teaches to win. */
export function needsLesson(state: MatchState): boolean {
	return !state.friend && ownOutcome(state) === 'loss' && sameRules(state.position.rules, createRules());
}

/** What is going on, and what the player might do, the most important first. `reason` is for the cursor's edge. */
export function statusOf(state: MatchState, reason: readonly string[]): Sentence[] {
	const {position, history, seats, queued, friend, lostSide, analysis} = state;
	const name = COLOUR_NAMES[mover(position)];
	const reminder = `Remember: ${goalText(position.rules)}.`;
	if (position.result) return endingSentences(state);
	if (friend && !state.hasEnded) {
		if (friend.link !== 'connected') return linkSentences(friend);
		const place = `This is after move ${position.ply}: End goes back to the game.`;
		return [turnSentence(history.end, friend), ...(history.isAtEnd ? [...reason, reminder] : [place])];
	}
	if (state.isComputerThinking) {
		const plan = queued.map(edge => edgeName(position.rules.vertices, edge)).join(' ');
		return [`${name} is thinking.`, plan && `Then you play ${plan}.`];
	}
	if (!history.isAtEnd && !state.isLive) {
		const place = position.ply === 0 ? 'The start' : `After move ${position.ply} of ${history.end.ply}`;
		const caution = !state.isAutoplaying && !state.refusals.play && 'A new move here starts a side line.';
		return [`${place}: ${name} to move.`, reason.join(' '), caution];
	}
	const people = peopleIn(seats ?? []);
	if (seats && !people.includes(mover(position))) return [`Paused: ${name} to move.`, 'Press p to go on.'];
	const turn = people.length === 1 ? `Your move, ${name}.` : `${name} to move.`;
	const [verdict = turn, ...why] = state.showsVerdicts ? reason : [turn, ...reason];
	if (history.depth >= position.rules.players) {
		const isStillLost = lostSide === mover(position) && analysis && positionOutcome(analysis) === 'loss';
		return [verdict, ...why, isStillLost && `${name} was lost from the start: w swaps sides.`];
	}
	if (lostSide)
		return [`${COLOUR_NAMES[lostSide]} is lost from the start against best play.`, LOST_SIDE_ADVICE, reminder];
	return [`${turn} ${reason[0] ?? ''}`.trim(), reminder];
}

function endingSentences(state: MatchState): Sentence[] {
	const {position, history, friend, ending, lostSide} = state;
	const outcome = ownOutcome(state);
	const hasBeatenTop = outcome === 'win' && state.solo?.includes('perfect') && !history.isSideLine;
	const result = endingText(position) + (hasBeatenTop ? ' You beat the top level!' : ENDINGS[outcome ?? 'draw']);
	if (friend) {
		const score = scoreText(position, friend);
		const news = friend.link === 'connected' ? friend.rematch && REMATCH_SENTENCES[friend.rematch] : undefined;
		const keys = `Press r to review the game${state.refusals.next || friend.rematch === 'you' ? '' : ', or n for a rematch'}.`;
		if (friend.link === 'left') return [result, 'Your friend left.', score && `${score}.`, keys];
		return friend.link === 'connected'
			? [result, news, score && `${score}.`, keys]
			: [result, ...linkSentences(friend)];
	}
	const lesson = needsLesson(state) && 'Press t to learn five habits that win.';
	if (ending?.next && !history.isSideLine) {
		return [result, `Press r to review it, or n for ${ending.next.name}: ${ending.next.about}.`, ending.remark, lesson];
	}
	if (lostSide && outcome === 'loss') {
		return [result, `${COLOUR_NAMES[lostSide]} is lost from the start against best play: w swaps sides.`, lesson];
	}
	return [result, 'Press r to review the game, or n to play again.', lesson];
}

/** The others' moves since the mover's last turn. A small window has no room for the move list. */
export function lastRoundText({played, positions, position: {rules}}: History): string | undefined {
	const moves = played.map((edge, depth) => [COLOUR_NAMES[mover(positions[depth])], edgeName(rules.vertices, edge)]);
	const [first, ...later] = moves.slice(1 - rules.players);
	return first && [first.join(' played '), ...later.map(move => move.join(' '))].join(', ');
}
