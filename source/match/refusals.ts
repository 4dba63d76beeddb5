// What a match allows: first by its mode, and then by whether there is anything to act on.
import {type Reason, reasonFor, reasonText} from '../coach/reason.js';
import {sensibleEdges} from '../coach/sensible-edges.js';
import type {Edge} from '../game/edges.js';
import {legalEdges, type Position, safeEdges} from '../game/position.js';
import {shapeWins} from '../game/rules.js';
import {onlyPersonIn} from '../game/seats.js';
import type {Analysis} from '../solver/verdict.js';
import {type GameInPlay, undoDepth} from './game-in-play.js';
import {type Action, type ActionName, type Mode, type Refusal, SIMPLE_ACTIONS, type Situation} from './mode.js';

export type Refusals = Readonly<Partial<Record<ActionName, string>>>;

export function textOf(refusal: Refusal): string {
	return typeof refusal === 'string' ? refusal : reasonText(refusal);
}

export function refusalOf(action: Action, current: GameInPlay, mode: Mode, situation: Situation): Refusal | undefined {
	return mode.refusal?.(action, situation) ?? (whyPointless(action.type, current, situation) || undefined);
}

/** For each kind of action that cannot be taken here, why not. `play` counts as refused only if every edge is. */
export function refusalsIn(current: GameInPlay, mode: Mode, situation: Situation): Refusals {
	const {history} = current;
	const edges = legalEdges(history.position);
	const edge = edges.find(each => allows(mode, situation, each)) ?? edges[0] ?? 0;
	const actions: Action[] = [
		...SIMPLE_ACTIONS.map(type => ({type})),
		{type: 'play', edge},
		{type: 'look', history},
		{type: 'comment', line: history.played, text: ''},
		{type: 'retry', line: history.played},
		{type: 'endRetry'},
	];
	const refused = actions.flatMap(action => {
		const refusal = refusalOf(action, current, mode, situation);
		return refusal ? [[action.type, textOf(refusal)]] : [];
	});
	return Object.fromEntries(refused);
}

/** The edges that the computer chooses among: the sensible ones, as far as the mode allows them. */
export function edgesForComputer(
	position: Position,
	analysis: Analysis | undefined,
	mode: Mode,
	situation: Situation,
): Edge[] {
	const sensible = sensibleEdges(position);
	const allowed = legalEdges(position).filter(edge => allows(mode, situation, edge));
	const both = sensible.filter(edge => allowed.includes(edge));
	const edges = [both, allowed].find(each => each.length > 0) ?? sensible;
	return analysis && mode.narrow ? mode.narrow(position, edges, analysis) : edges;
}

/** The warning for an edge that loses at once, though a safe one is left. */
export function slipWarning(position: Position, edge: Edge): Reason | undefined {
	const safe = safeEdges(position);
	const isSlip = !shapeWins(position.rules) && safe.length > 0 && !safe.includes(edge);
	return isSlip && legalEdges(position).includes(edge) ? reasonFor(position, edge) : undefined;
}

function allows(mode: Mode, situation: Situation, edge: Edge): boolean {
	return mode.refusal?.({type: 'play', edge}, situation) === undefined;
}

function whyPointless(action: ActionName, current: GameInPlay, {ending}: Situation): string | false {
	const {history, seats, nextSeats, beforeUndo} = current;
	const noComputer = !seats?.some(seat => seat !== 'human') && 'The computer is not playing.';
	switch (action) {
		case 'play':
		case 'hint':
		case 'playOn':
			return history.position.result !== null && 'The game is over.';
		case 'undo':
			return undoDepth(current) < 0 && 'There is no move to take back.';
		case 'redo':
			return !beforeUndo && 'There is no move to bring back.';
		case 'endRetry':
			return !current.beforeRetry && 'No position is being tried again.';
		case 'keepLine':
			if (!history.isSideLine) return 'This line is the game already.';
			return history.game.seats.some(seat => seat !== 'human') && 'A game with the computer stays as it was played.';
		case 'review':
			return history.line.length === 0 && 'There are no moves to review yet.';
		case 'level':
			return noComputer;
		case 'swap':
			return noComputer || (!onlyPersonIn(nextSeats) && 'That is for one person against the computer.');
		case 'deal':
			return !ending?.deal && 'To play a deal, set Start to dealt in the menu.';
		default:
			return false;
	}
}
