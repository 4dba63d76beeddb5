// What the game screen says below the board: the match's status, and the keys to press next.
import {edgeName} from '../../../game/edges.js';
import {mover} from '../../../game/position.js';
import {COLOUR_NAMES, type Colour, createRules, type Rules, sameRules, shapeName} from '../../../game/rules.js';
import {peopleIn} from '../../../game/seats.js';
import {shapeText} from '../../../game/shape.js';
import type {History} from '../../../match/history.js';
import type {MatchState} from '../../../match/match.js';
import {isCleanWinOverTop} from '../../../match/past-wins.js';
import {dealIn} from '../../../match/series.js';
import {ownOutcome, statusOf} from '../../../match/status.js';
import {boardText, goalText, twistsOf} from '../../../text/wording.js';
import type {Sentence} from '../../components/page/page.js';

const CHEERS = {win: ' You win!', loss: ' You lose.', draw: ''};
const LOST_SIDE_ADVICE = 'Press w to swap sides, or + to change the level.';

/** Whether the player has just lost the game that the lesson teaches to win. */
export function needsLesson(state: MatchState): boolean {
	return isLessonsGame(state) && ownOutcome(state) === 'loss';
}

/** Whether the player has just won that game against the top level, and not on the ladder. */
export function isReadyForLadder(state: MatchState): boolean {
	return isLessonsGame(state) && hasBeatenTop(state) && !state.ending?.next;
}

/** The habits are sure to win only from the empty board, so a deal is no game for the lesson. */
function isLessonsGame({friend, position, gameToSave}: MatchState): boolean {
	return !friend && !dealIn(gameToSave) && sameRules(position.rules, createRules());
}

function hasBeatenTop({position, history, gameToSave, seats = []}: MatchState): boolean {
	return position.result !== null && !history.isSideLine && isCleanWinOverTop(gameToSave, seats);
}

/** What is going on, and what the player might do, the most important first. `reason` is for the cursor's edge. */
export function messagesOf(state: MatchState, reason: readonly string[]): Sentence[] {
	const {position, history, seats, queued, friend, lostSide} = state;
	if (position.result) return endingMessages(state);
	if (state.dealNews) return [state.dealNews];
	const {turn, link, promise, score} = statusOf(state);
	const name = COLOUR_NAMES[mover(position)];
	const reminder = reminderOf(position.rules);
	if (friend && !state.hasEnded) {
		if (friend.link !== 'connected') return [...link];
		const place = `This is after move ${position.ply}: End goes back to the game.`;
		return [turn, promise, ...(history.isAtEnd ? [...reason, reminder] : [place])];
	}
	if (state.isComputerThinking) {
		const plan = queued.map(edge => edgeName(position.rules.vertices, edge)).join(' ');
		return [turn, plan && `Then you play ${plan}.`];
	}
	if (!history.isAtEnd && !state.isLive) {
		const place = position.ply === 0 ? 'The start' : `After move ${position.ply} of ${history.end.ply}`;
		const caution = !state.isAutoplaying && !state.refusals.play && 'A new move here starts a side line.';
		return [`${place}: ${name} to move.`, reason.join(' '), caution];
	}
	if (seats && !peopleIn(seats).includes(mover(position))) return [`Paused: ${name} to move.`, 'Press p to go on.'];
	if (promise) return [state.solo ? `${turn} ${promise}` : promise, score && `${score}.`, ...reason, reminder];
	if (history.depth >= position.rules.players) {
		return state.showsVerdicts && reason.length > 0 ? [...reason] : [turn, ...reason];
	}
	if (lostSide) {
		return [`${lostFromStart(lostSide)}.`, LOST_SIDE_ADVICE, reminder];
	}
	const countsByHabits = isLessonsGame(state) && state.showsCounts && !state.showsVerdicts;
	return [`${turn} ${reason[0] ?? ''}`.trim(), reminder, countsByHabits && 'Press ? for the five habits.'];
}

function lostFromStart(colour: Colour): string {
	return `${COLOUR_NAMES[colour]} is lost from the start against best play`;
}

function reminderOf(rules: Rules): string {
	const hasOwnShape = shapeName(rules) === 'shape';
	return `Remember: ${goalText(rules)}.${hasOwnShape ? ` The shape is ${shapeText(rules.shape)}.` : ''}`;
}

function endingMessages(state: MatchState): Sentence[] {
	const {history, friend, ending, lostSide} = state;
	const {remark, link, score, rematch, ...status} = statusOf(state);
	const outcome = ownOutcome(state);
	const result = status.ending + (hasBeatenTop(state) ? ' You beat the top level!' : CHEERS[outcome ?? 'draw']);
	if (friend) {
		const keys = `Press r to review the game${state.refusals.next || friend.rematch === 'you' ? '' : ', or n for a rematch'}.`;
		if (friend.link === 'left') return [result, 'Your friend left.', score && `${score}.`, keys];
		return friend.link === 'connected' ? [result, rematch, score && `${score}.`, keys] : [result, ...link];
	}
	const lesson = needsLesson(state) && 'Press t to learn five habits that win.';
	const deal = !history.isSideLine && ending?.deal?.about;
	const repeat = ending?.isRepeat && !history.isSideLine && 'Only the first ending of a game counts in your record.';
	if (ending?.next && !history.isSideLine) {
		const {name, about} = ending.next;
		const keys = `Press r to review it, or n for ${about ? `${name}: ${about}` : name}.`;
		return [result, deal, keys, score && `${score}.`, remark, lesson, repeat];
	}
	if (lostSide && outcome === 'loss') {
		return [result, `${lostFromStart(lostSide)}: w swaps sides.`, deal, lesson, repeat];
	}
	if (isReadyForLadder(state))
		return [result, remark, 'Press n to play it again, or t for the ladder: no help, and then more dots.'];
	const keys = state.refusals.review ? 'Press n to play again.' : 'Press r to review the game, or n to play again.';
	return [result, remark, keys, deal, lesson, repeat];
}

/** A narrow window drops the last parts, so the rules come before the board, which can be seen. So can the seats. */
export function titleOf({title, position: {rules}}: MatchState): string[] {
	const board = boardText(createRules({vertices: rules.vertices, graph: rules.graph}));
	const [first, ...others] = [...twistsOf(rules), board];
	return [title ? `${title} · ${first}` : first, ...others];
}

/** The others' moves since the mover's last turn. A small window has no room for the move list. */
export function lastRoundText({played, positions, position: {rules}}: History): string | undefined {
	const moves = played.map((edge, depth) => [COLOUR_NAMES[mover(positions[depth])], edgeName(rules.vertices, edge)]);
	const [first, ...later] = moves.slice(1 - rules.players);
	return first && [first.join(' played '), ...later.map(move => move.join(' '))].join(', ');
}
