import {useMemo, useState} from 'react';
import {sensibleEdges} from '../../coach/sensible-edges.js';
import {type Scene, sceneOf} from '../../draw/scene.js';
import type {Edge} from '../../game/edges.js';
import {edgesSpoiledBy, legalEdges, type Position, positionId, triangleClosedBy} from '../../game/position.js';
import {triangleWins} from '../../game/rules.js';
import type {Match, MatchState} from '../../match/match.js';
import {type Analysis, edgesBestFirst} from '../../solver/verdict.js';
import {marksOf} from '../../text/wording.js';
import {type EdgePicker, useEdgePicker} from '../board/use-edge-picker.js';
import {useApplication, useChanging} from '../shell/app-context.js';
import {type Offer, offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {useBody} from '../shell/page.js';
import {boardRoomIn, LAST_SMALL_BOARD} from './layout.js';
import {useWhy, type Why} from './use-why.js';

type Options = {
	readonly showsVerdicts: boolean;
	readonly hasOverlay?: boolean;
	/** The footer's word for Enter. Without one, the footer leads with the keys for looking around. */
	readonly pickLabel?: string;
	readonly onPick: (edge: Edge) => void;
};

export type AnalysisBoard = {
	readonly match: Match;
	readonly state: MatchState;
	readonly showsVerdicts: boolean;
	readonly hasOverlay: boolean;
	/** `undefined` while verdicts are hidden, or none is known yet. */
	readonly analysis: Analysis | undefined;
	readonly edges: readonly Edge[];
	readonly cursor: Edge | undefined;
	readonly picker: EdgePicker;
	readonly why: Why;
	readonly scene: Scene;
	readonly offers: Offer[];
};

export function edgesListed(position: Position, analysis: Analysis | undefined): Edge[] {
	return analysis && position.rules.vertices > LAST_SMALL_BOARD ? edgesBestFirst(analysis) : legalEdges(position);
}

/** A match laid out for looking at: board, cursor, overlay, verdicts and history. Playing and reviewing share it. */
export function useAnalysisBoard(state: MatchState, match: Match, options: Options): AnalysisBoard {
	const {showsVerdicts, pickLabel, onPick} = options;
	const {history, position} = state;
	const {vertices} = position.rules;
	const {analyst} = useApplication();
	const {open} = useNavigation();
	const [hasOverlay, setOverlay] = useState(options.hasOverlay ?? false);
	const analysis = useChanging(analyst, () => (showsVerdicts ? analyst.analysisOf(position) : undefined));
	const isLarge = vertices > LAST_SMALL_BOARD;
	const edges = useMemo(() => edgesListed(position, analysis), [position, analysis]);
	const picker = useEdgePicker({
		vertices,
		room: boardRoomIn(useBody(), vertices),
		edges,
		turn: `${positionId(position)} ${history.line[history.depth]}`,
		preferred: history.isAtEnd || state.isLive ? sensibleEdges(position) : [history.line[history.depth]],
		label: pickLabel,
		onPick,
	});
	// The cursor is out of sight while the board moves by itself.
	const cursor = state.isComputerThinking || state.isAutoplaying ? undefined : picker.cursor;
	const why = useWhy(position, cursor, analysis);

	const closing = edges.filter(edge => triangleClosedBy(position, edge));
	const scene: Scene = {
		...sceneOf(position),
		cursor,
		lastMove: history.played.at(-1),
		marks: hasOverlay && analysis ? marksOf(position.rules, analysis) : undefined,
		closing,
		receding: triangleWins(position.rules) || state.isComputerThinking ? [] : closing,
		spoiled: isLarge && cursor !== undefined ? edgesSpoiledBy(position, cursor) : [],
		...why.scene,
	};

	const otherLine = history.otherLine();
	const hasMoves = history.line.length > 0;
	const isPausable = state.isAutoplaying || (state.isComputerThinking && !state.hasPeople);
	const studying = [
		...offer(!position.result, 'explain', why.toggle, true),
		...offer(showsVerdicts, 'overlay', () => setOverlay(!hasOverlay), !position.result),
	];
	const lookingAround = [
		...offer(hasMoves, 'step', key => match.show(history.at(history.depth + (key === ']' ? 1 : -1))), true),
		...offer(otherLine !== undefined, 'line', () => match.show(otherLine ?? history), true),
		...offer(true, 'autoplay', () => match.toggleAutoplay(), isPausable ? 'pause' : !pickLabel && !why.isOpen),
		...offer(hasMoves, 'jump', key => match.show(history.at(key === 'home' ? 0 : history.line.length))),
		...offer(true, 'position', () => open({screen: 'position', history})),
	];
	// Esc drops what is typed before it closes the explanation.
	const typing = picker.offers.filter(({action}) => action === 'type' || action === 'back');
	const first = [...typing, ...why.offers, ...picker.offers];
	const offers = pickLabel ? [...first, ...studying, ...lookingAround] : [...first, ...lookingAround, ...studying];
	return {match, state, showsVerdicts, hasOverlay, analysis, edges, cursor, picker, why, scene, offers};
}
