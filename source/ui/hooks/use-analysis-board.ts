import {useCallback, useMemo, useState} from 'react';
import type {Edge} from '../../game/edges.js';
import {legalEdges, type Position} from '../../game/position.js';
import type {History} from '../../match/history.js';
import type {Match, MatchState} from '../../match/match.js';
import {type Analysis, edgesBestFirst} from '../../solver/verdict.js';
import {marksOf} from '../../text/marks.js';
import {boardRoomIn, LAST_SMALL_BOARD} from '../layout.js';
import {useApplication} from './use-application.js';
import {useDialog} from './use-dialog.js';
import {type Offer, offer} from './use-keys.js';
import {type BoardOptions, type MatchBoard, useMatchBoard} from './use-match-board.js';
import {useNavigation} from './use-navigation.js';
import {useWhy, type Why} from './use-why.js';

export type AnalysisBoard = MatchBoard & {
	readonly state: MatchState;
	readonly edges: readonly Edge[];
	readonly why: Why;
	/** Besides the picker's and the hint. */
	readonly offers: Offer[];
	look(history: History): void;
};

export function edgesListed(position: Position, analysis: Analysis | undefined): Edge[] {
	return analysis && position.rules.vertices > LAST_SMALL_BOARD ? edgesBestFirst(analysis) : legalEdges(position);
}

/** A match's board with the overlay, the reasons and the history. Playing and reviewing share it. */
export function useAnalysisBoard(
	state: MatchState,
	match: Match,
	{pickLabel, onPick}: Pick<BoardOptions, 'pickLabel' | 'onPick'>,
): AnalysisBoard {
	const {history, position, analysis, refusals} = state;
	const {vertices} = position.rules;
	const {open} = useNavigation();
	const {say, warn} = useDialog();
	const [hasOverlay, setOverlay] = useState(false);
	const edges = useMemo(() => edgesListed(position, analysis), [position, analysis]);
	const room = boardRoomIn(useApplication().body, vertices);
	const hasMarks = hasOverlay && state.showsVerdicts && !position.result;
	const board = useMatchBoard(state, match, {room, edges, hasMarks, pickLabel, onPick});
	const why = useWhy(state, board.cursor);
	// An edge has room for one sign, and with the overlay that is its verdict.
	const scene =
		hasOverlay && analysis ? {...board.scene, marks: marksOf(position.rules, analysis), spoiled: []} : board.scene;

	const look = useCallback((place: History) => warn(match.dispatch({type: 'look', history: place})), [match, warn]);
	const otherLine = history.otherLine();
	const hasMoves = history.line.length > 0;
	const isPausable = state.isAutoplaying || (state.isComputerThinking && !state.hasPeople);
	const hidden = refusals.verdicts ?? (state.showsVerdicts ? undefined : 'Verdicts are hidden.');
	const studying = [
		{binding: 'overlay', run: () => setOverlay(!hasOverlay), footer: true, refusal: hidden},
		{binding: 'explain', run: why.toggle, footer: true, refusal: refusals.verdicts},
	] as const;
	const autoplay = (): void => say(match.dispatch({type: 'autoplay'}));
	const lookingAround = [
		...offer(hasMoves, 'step', key => look(history.at(history.depth + (key === ']' ? 1 : -1))), true),
		...offer(otherLine !== undefined, 'line', () => look(otherLine ?? history), true),
		...offer(hasMoves || !state.hasPeople, 'autoplay', autoplay, isPausable ? 'pause' : !pickLabel && !why.isOpen),
		...offer(hasMoves, 'jump', key => look(history.at(key === 'home' ? 0 : history.line.length))),
		...offer(true, 'position', () => open({screen: 'position', history})),
	];
	const aids = position.result ? [] : studying;
	// Where Enter plays no move, the footer leads with the keys for looking around.
	const offers = pickLabel ? [...aids, ...lookingAround] : [...lookingAround, ...aids];
	return {...board, state, edges, why, scene, offers, look};
}
