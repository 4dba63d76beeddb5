import {reasonText} from '../../coach/reason.js';
import {sensibleEdges} from '../../coach/sensible-edges.js';
import {type Scene, sceneOf} from '../../draw/scene.js';
import type {Size} from '../../draw/view.js';
import type {Edge} from '../../game/edges.js';
import {closingEdges, edgesSpoiledBy, positionId} from '../../game/position.js';
import {shapeWins} from '../../game/rules.js';
import type {Match, MatchState} from '../../match/match.js';
import {hintSentences} from '../../match/status.js';
import {LAST_SMALL_BOARD} from '../layout.js';
import {litScene} from '../lit-scene.js';
import {useDialog} from './use-dialog.js';
import {type EdgePicker, useEdgePicker} from './use-edge-picker.js';
import {type Offer, offer, over} from './use-keys.js';

export type BoardOptions = {
	readonly room: Size;
	/** The edges that the cursor can be on, in the order of any list beside the board. */
	readonly edges: readonly Edge[];
	/** Whether verdicts are to be drawn on the edges. */
	readonly hasMarks?: boolean;
	/** The footer's word for Enter, if it is to be there. */
	readonly pickLabel?: string;
	/** In place of playing the edge. */
	readonly onPick?: (edge: Edge) => void;
	/** Whether the computer answers with no pause. */
	readonly hurries?: boolean;
};

export type MatchBoard = {
	/** `undefined` while it is out of sight. */
	readonly cursor: Edge | undefined;
	readonly picker: EdgePicker;
	readonly scene: Scene;
	/** A hint, or why the cursor's edge was held back: its words, and what they light over the scene. */
	readonly coaching?: {readonly sentences: readonly string[]; readonly scene?: Partial<Scene>};
	readonly hintOffer: Offer;
};

/** The board of any match, be it a game, a puzzle or a lesson: its cursor, its picture, moves and hints. */
export function useMatchBoard(state: MatchState, match: Match, options: BoardOptions): MatchBoard {
	const {room, edges, hasMarks, pickLabel, onPick, hurries} = options;
	const {history, position, refusals, hint, objection} = state;
	const {say} = useDialog();
	const play = (edge: Edge, checksSlip = true): void => {
		const news = match.dispatch({type: 'play', edge, checksSlip});
		if (hurries) match.hurry();
		// An objection stays on show for as long as the cursor is on its edge.
		say(match.state.objection ? undefined : news);
	};
	const usual = history.isAtEnd || state.isLive ? sensibleEdges(position) : [history.line[history.depth]];
	// The cursor is out of sight while the board moves by itself, or a friend is to move.
	const isWaiting = state.isComputerThinking || (state.friend && !state.hasEnded && refusals.play !== undefined);
	const hidesCursor = isWaiting || state.isAutoplaying;
	const picker = useEdgePicker({
		graph: position.rules,
		room,
		edges,
		turn: `${positionId(position)} ${history.line[history.depth]}`,
		preferred: objection ? [objection.edge] : usual,
		hidesCursor,
		hasMarks,
		label: pickLabel,
		onPick: onPick ?? play,
	});
	const cursor = hidesCursor ? undefined : picker.cursor;

	const closing = closingEdges(position).filter(edge => edges.includes(edge));
	const isCounting = state.showsCounts && !state.showsVerdicts;
	const showsCost = cursor !== undefined && (isCounting || position.rules.vertices > LAST_SMALL_BOARD);
	const scene: Scene = {
		...sceneOf(position),
		cursor,
		lastMove: history.played.at(-1),
		closing,
		receding: shapeWins(position.rules) || isWaiting ? [] : closing,
		spoiled: showsCost ? edgesSpoiledBy(position, cursor) : [],
	};

	const askForHint = (): void => {
		match.dispatch({type: 'hint'});
		const edge = match.state.hint?.edge;
		if (edge !== undefined) picker.pointAt(edge);
	};
	const isHalfway = hint?.reason !== undefined && hint.edge === undefined;
	const hintOffer: Offer = {
		binding: 'hint',
		run: askForHint,
		footer: isHalfway ? 'show the edge' : true,
		refusal: refusals.hint,
	};
	// Enter raised the warning, so another key must pass it. The keys that answer it win over the screen's own.
	const warned = objection?.isWarning && objection.edge === cursor ? objection : undefined;
	const answers = warned && [
		...offer(true, 'insist', () => play(warned.edge, false), true),
		...offer(true, 'back', () => picker.pointAt(sensibleEdges(position)[0]), 'cancel'),
	];
	const urgentOffers = over(answers ?? [], picker.urgentOffers);
	return {cursor, picker: {...picker, urgentOffers}, scene, hintOffer, coaching: coachingAt(state, cursor)};
}

/** What is said of one edge gives way when the cursor leaves it. */
function coachingAt(state: MatchState, cursor: Edge | undefined): MatchBoard['coaching'] {
	const {position, hint, objection} = state;
	if (objection && objection.edge === cursor) {
		const choice = objection.isWarning ? ['Choose another edge, or press y to play it anyway.'] : [];
		return {sentences: [reasonText(objection.reason), ...choice], scene: litScene(position, objection.reason.lit)};
	}
	if (!hint || (hint.edge ?? cursor) !== cursor) return undefined;
	return {sentences: hintSentences(state, 'Press i again'), scene: hint.reason && litScene(position, hint.reason.lit)};
}
