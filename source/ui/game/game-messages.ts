// The words above and below a game's board.
import {endingText, goalText} from '../../coach/wording.js';
import {edgeName} from '../../game/edges.js';
import {mover, outcomeFor} from '../../game/position.js';
import {COLOUR_NAMES, COLOURS, type Colour} from '../../game/rules.js';
import type {History} from '../../match/history.js';
import {formatEdges} from '../../notation/edge-text.js';
import {printable} from '../../notation/text.js';
import {positionOutcome} from '../../solver/verdict.js';
import type {AnalysisBoard} from '../analysis/use-analysis-board.js';
import type {Messages} from '../shell/page.js';

const LONGEST_COMMENT = 100;
const ENDINGS = {win: ' You win!', loss: ' You lose.', draw: ''};

type Extras = {readonly warning?: string; readonly hint?: string; readonly lostSide?: Colour};

/** What is going on, and what the player might do. What is most urgent leads, and the rest follows it. */
export function gameMessages(board: AnalysisBoard, {warning, hint, lostSide}: Extras): Messages {
	const {why, state} = board;
	const {comment} = state.history;
	const {headline, details = []} = why.isOpen && why.messages.headline ? why.messages : statusOf(board, lostSide);
	const urgent = [state.queueWarning, hint, warning].filter(Boolean);
	const isLong = comment && comment.length > LONGEST_COMMENT;
	const remark = comment && (isLong ? 'Press ; to read the comment.' : `Comment: ${printable(comment)}`);
	const [first, ...rest] = [...urgent, headline, remark, ...details];
	return {headline: first || undefined, details: rest};
}

function statusOf({state, why, analysis}: AnalysisBoard, lostSide: Colour | undefined): Messages {
	const {position, history, seats, queued} = state;
	const {rules, result, ply} = position;
	const name = COLOUR_NAMES[mover(position)];
	const people = COLOURS.filter((_, player) => seats?.[player] === 'human');
	const lost = lostSide && `${COLOUR_NAMES[lostSide]} is lost from the start against best play.`;
	const remedy = lostSide && 'Press w to swap sides, or + to change the level.';
	if (result) {
		const outcome = people.length === 1 ? outcomeFor(rules, result, people[0]) : 'draw';
		const next = 'Press r to review the game, or n for a rematch.';
		return {
			headline: endingText(position) + ENDINGS[outcome],
			details: lost && outcome === 'loss' ? [lost, remedy] : [next],
		};
	}
	if (state.isComputerThinking) {
		const plan = queued.length > 0 && `Then you play ${formatEdges(rules.vertices, queued)}.`;
		return {headline: `${name} is thinking.`, details: [plan]};
	}
	const {headline, details = []} = why.messages;
	if (!history.isAtEnd && !state.isLive) {
		const place = ply === 0 ? 'The start' : `After move ${ply} of ${history.end.ply}`;
		const aside = !state.isAutoplaying && 'A new move here starts a side line.';
		return {headline: `${place}: ${name} to move.`, details: [headline, aside, ...details]};
	}
	if (seats && seats[ply % rules.players] !== 'human')
		return {headline: `Paused: ${name} to move.`, details: ['Press p to go on.']};
	const goal = `Remember: ${goalText(rules)}.`;
	if (history.depth >= rules.players) {
		const isStillLost = analysis && positionOutcome(analysis) === 'loss';
		return {
			headline,
			details: [
				...details,
				isStillLost && lostSide === mover(position) && `${name} was lost from the start: w swaps sides.`,
			],
		};
	}
	if (lost) return {headline: lost, details: [remedy, goal]};
	return {headline: `${people.length === 1 ? `Your move, ${name}` : `${name} to move`}. ${headline}`, details: [goal]};
}

/** The others' moves since the mover's last turn. A small window has no room for the move list. */
export function lastRoundText({played, positions, position: {rules}}: History): string | undefined {
	const moves = played.map((edge, depth) => [COLOUR_NAMES[mover(positions[depth])], edgeName(rules.vertices, edge)]);
	const [first, ...later] = moves.slice(1 - rules.players);
	return first && [first.join(' played '), ...later.map(move => move.join(' '))].join(', ');
}
