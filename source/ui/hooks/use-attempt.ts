import {useState} from 'react';
import {type Attempt, startAttempt, tryEdge, withHint} from '../../coach/attempt.js';
import type {PuzzleMaker} from '../../coach/puzzles.js';
import {type Reason, reasonFor} from '../../coach/reason.js';
import {sensibleEdges} from '../../coach/sensible-edges.js';
import {type Scene, sceneOf} from '../../draw/scene.js';
import type {Size} from '../../draw/view.js';
import {type Edge, edgeName} from '../../game/edges.js';
import {legalEdges, type Position, positionId, triangleClosedBy} from '../../game/position.js';
import {Match} from '../../match/match.js';
import {playback} from '../../match/modes.js';
import {sentencesOf} from '../../text/wording.js';
import {litScene} from '../lit-scene.js';
import {useApplication} from './use-application.js';
import {type EdgePicker, useEdgePicker} from './use-edge-picker.js';
import {type Offer, offer} from './use-keys.js';
import {useNavigation} from './use-navigation.js';

export type Task = {
	readonly start: Position;
	readonly playsOut: boolean;
	readonly maker: PuzzleMaker;
	/** Hears once: at the first slip or hint, or else when it is solved. */
	readonly onResult?: (isClean: boolean) => void;
};

export type AttemptBoard = {
	readonly attempt: Attempt;
	readonly picker: EdgePicker;
	readonly scene: Scene;
	/** For the foot of the page: the reason for a try or a hint, or else what the cursor's edge does. */
	readonly messages: {readonly headline?: string; readonly details?: readonly string[]};
	readonly offers: Offer[];
};

/** A board on which to find a winning edge. It shows no verdict until an edge is tried or a hint is asked for. */
export function useAttempt({start, playsOut, maker, onResult}: Task, room: Size): AttemptBoard {
	const {services} = useApplication();
	const {open} = useNavigation();
	const [attempt, setAttempt] = useState(() => startAttempt(start, playsOut, maker));
	const {position, analysis, shown, round, isSolved} = attempt;
	const goOn = (next: Attempt): void => {
		setAttempt(next);
		if (next.shown?.edge !== undefined) picker.pointAt(next.shown.edge);
		if (attempt.isClean && (next.isSolved || !next.isClean)) onResult?.(next.isClean);
	};
	const edges = isSolved ? [] : legalEdges(position);
	const picker = useEdgePicker({
		graph: position.rules,
		room,
		edges,
		turn: positionId(position),
		preferred: sensibleEdges(position),
		label: 'try',
		onPick: edge => goOn(tryEdge(attempt, edge, maker)),
	});
	const cursor = isSolved ? shown?.edge : picker.cursor;
	const told = shown && (shown.edge ?? cursor) === cursor ? shown : undefined;
	const follow = (edge: Edge): void => {
		const caption = `Best play after ${edgeName(position.rules.vertices, edge)}. Enter goes back.`;
		const line = [edge, ...(analysis.lines.get(edge) ?? [])];
		open({screen: 'playback', caption, match: new Match(services, playback(position, line, false))});
	};
	const tried = told?.edge;
	return {
		attempt,
		picker,
		scene: {
			...sceneOf(position),
			cursor,
			receding: edges.filter(edge => triangleClosedBy(position, edge)),
			lastMove: round?.defence,
			...(told && litScene(position, told.reason.lit)),
		},
		messages: messagesAbout(position, cursor, told?.reason),
		offers: [
			...offer(!isSolved, 'hint', () => goOn(withHint(attempt)), told && tried === undefined ? 'show the edge' : true),
			...(tried === undefined ? [] : offer(true, 'refute', () => follow(tried), true)),
		],
	};
}

/** A reason is kept in one piece, so that it takes two rows of the narrowest window and leaves the rest to the lesson. */
export function messagesAbout(position: Position, cursor?: Edge, told?: Reason): AttemptBoard['messages'] {
	if (told) return {headline: told.text};
	return {details: cursor === undefined ? [] : sentencesOf(reasonFor(position, cursor).text)};
}
