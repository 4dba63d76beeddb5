import {useState} from 'react';
import type {HabitWords} from '../../coach/habits.js';
import {reasonFor, reasonText, replyGivesAway} from '../../coach/reason.js';
import {countSentences} from '../../coach/why.js';
import type {Scene} from '../../draw/scene.js';
import type {Size} from '../../draw/view.js';
import {type Edge, edgeName} from '../../game/edges.js';
import {legalEdges, mover, type Position, play, safeEdges} from '../../game/position.js';
import {COLOUR_NAMES} from '../../game/rules.js';
import {type Exercise, isClean, isSolved, openExercise} from '../../match/coached.js';
import {Match, type MatchState} from '../../match/match.js';
import {playback} from '../../match/modes.js';
import type {Analysis} from '../../solver/verdict.js';
import {endingText} from '../../text/wording.js';
import {litScene} from '../lit-scene.js';
import {useApplication} from './use-application.js';
import type {EdgePicker} from './use-edge-picker.js';
import type {Offer} from './use-keys.js';
import {useMatch} from './use-match.js';
import {type MatchBoard, useMatchBoard} from './use-match-board.js';
import {useNavigation} from './use-navigation.js';

export type Messages = {readonly headline?: string; readonly details?: readonly string[]};

export type ExerciseBoard = {
	readonly isSolved: boolean;
	readonly isClean: boolean;
	/** Whether no edge has been tried, and no hint asked for. */
	readonly isUntouched: boolean;
	/** The task, or how it ended. */
	readonly text: readonly string[];
	readonly picker: EdgePicker;
	readonly scene: Scene;
	readonly messages: Messages;
	readonly offers: Offer[];
};

/** A board on which to find a winning edge. It names none until the second step of a hint is asked for. */
export function useExercise(exercise: Exercise, room: Size): ExerciseBoard {
	const {services} = useApplication();
	const {open} = useNavigation();
	const [match] = useState(() => openExercise(services, exercise));
	const state = useMatch(match);
	const {position, history, objection} = state;
	const solved = isSolved(state, exercise);
	const edges = solved ? [] : legalEdges(position);
	const board = useMatchBoard(state, match, {room, edges, pickLabel: 'try', hurries: true});
	const analysisOf = (at: Position): Analysis | undefined => services.analyst.analysisOf(at);

	const lastTurn = history.positions.slice(0, -1).findLastIndex(each => mover(each) === mover(exercise.start));
	const found = lastTurn < 0 ? undefined : {position: history.positions[lastTurn], edge: history.line[lastTurn]};
	const praise = found && reasonFor(found.position, found.edge, analysisOf(found.position), exercise.habitWords);
	const isOnAnswer = solved && !exercise.playsOut;
	const analysis = analysisOf(position);
	const wrongTry = objection?.edge === board.cursor ? objection : undefined;
	const explained = isOnAnswer ? found : wrongTry;
	const hasSequel = explained !== undefined && !play(explained.position, explained.edge).result;
	const givesAway = wrongTry && analysis && replyGivesAway(wrongTry.edge, analysis);
	const refusal = givesAway ? 'What follows would give the answer away.' : undefined;
	const follow = ({position: from, edge}: {position: Position; edge: Edge}): void => {
		const caption = `Best play after ${edgeName(from.rules.vertices, edge)}. Enter goes back.`;
		const line = [edge, ...(analysisOf(from)?.lines.get(edge) ?? [])];
		open({screen: 'playback', caption, match: new Match(services, playback(from, line, false))});
	};
	const answer = isOnAnswer ? praise : undefined;
	return {
		isSolved: solved,
		isClean: isClean(state),
		isUntouched: isClean(state) && history.line.length === 0,
		text: solved
			? ['Solved!', ...(position.result ? [endingText(position)] : [])]
			: taskText(state, analysis, praise && reasonText(praise)),
		picker: board.picker,
		scene: {...board.scene, ...board.coaching?.scene, ...(answer && litScene(position, answer.lit))},
		messages: answer ? {headline: reasonText(answer)} : coachMessages(state, board, exercise.habitWords),
		offers: [
			...(solved ? [] : [board.hintOffer]),
			...(hasSequel ? [{binding: 'refute', run: () => follow(explained), footer: true, refusal} as const] : []),
		],
	};
}

/** For the foot of a puzzle or a lesson: a hint, why an edge was held back, or else what the cursor's edge does. */
export function coachMessages(
	{position, objection}: MatchState,
	{cursor, coaching}: MatchBoard,
	words: HabitWords = 'named',
): Messages {
	if (!coaching) return {details: cursor === undefined ? [] : countSentences(position, cursor, words)};
	const [headline, ...details] = coaching.sentences;
	// In one piece a reason takes two rows of the narrowest window, which leaves the rest to the lesson.
	const isWrongTry = objection !== undefined && objection.edge === cursor && !objection.isWarning;
	return isWrongTry ? {headline: `${headline} Try again.`} : {headline, details};
}

/** `praise` is the reason for the player's last move, if there was one. */
function taskText({position, history}: MatchState, analysis: Analysis | undefined, praise?: string): string[] {
	const lead = `${COLOUR_NAMES[mover(position)]} to move and win.`;
	if (praise) {
		const last = history.depth - 1;
		const defence = edgeName(position.rules.vertices, history.line[last]);
		return [
			lead,
			praise,
			`${COLOUR_NAMES[mover(history.positions[last])]} played ${defence}. Keep the win to the end.`,
		];
	}
	const safe = safeEdges(position);
	const winners = safe.filter(edge => analysis?.verdicts.get(edge)?.outcome === 'win').length;
	if (winners === safe.length) return [lead, 'Any safe edge wins.'];
	return [lead, `Of your ${safe.length} safe edges, ${winners === 1 ? 'only one wins' : `${winners} win`}.`];
}
