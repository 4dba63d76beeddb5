import {type ReactNode, useState} from 'react';
import type {Tutor} from '../../../coach/lesson/tutors.js';
import type {Reason} from '../../../coach/reason.js';
import {sensibleEdges} from '../../../coach/sensible-edges.js';
import {sceneOf} from '../../../draw/scene.js';
import type {Edge} from '../../../game/edges.js';
import {createGame} from '../../../game/game.js';
import {emptyPosition, legalEdges, type Position, positionId} from '../../../game/position.js';
import {createRules} from '../../../game/rules.js';
import {Match} from '../../../match/match.js';
import {useRoomBesideText} from '../../components/board/board-with-text.js';
import {useApplication} from '../../hooks/use-application.js';
import {messagesAbout} from '../../hooks/use-attempt.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useEdgePicker} from '../../hooks/use-edge-picker.js';
import {offer} from '../../hooks/use-keys.js';
import {useMatch} from '../../hooks/use-match.js';
import {litScene} from '../../lit-scene.js';
import {type Frame, LessonPage} from './lesson-page.js';

type Props = {readonly frame: Frame; readonly tutor: Tutor};

type Objection = {readonly position: Position; readonly edge: Edge; readonly reason: Reason};

/** Games on K6 against the computer, with a tutor beside them. They are not saved. */
export function PracticePage({frame, tutor}: Props): ReactNode {
	const {services} = useApplication();
	const {warn} = useDialog();
	const [match] = useState(
		() =>
			new Match(services, {game: createGame(emptyPosition(createRules()), tutor.seats), mode: {showsVerdicts: false}}),
	);
	const state = useMatch(match);
	const {position, history} = state;
	const [objections, setObjections] = useState<Objection[]>([]);
	const onPick = (edge: Edge): void => {
		match.hurry();
		const now = match.state.position;
		if (now.colouring[edge]) {
			warn('The computer took that edge first.');
			return;
		}
		const reason = tutor.object?.(now, edge);
		if (reason) setObjections([...objections, {position: now, edge, reason}]);
		else match.dispatch({type: 'play', edge});
	};
	const restart = (): void => {
		setObjections([]);
		match.dispatch({type: 'next'});
	};
	const choices = {edges: legalEdges(position), turn: positionId(position), preferred: sensibleEdges(position)};
	const picker = useEdgePicker({graph: position.rules, room: useRoomBesideText(), label: 'play', onPick, ...choices});
	const cursor = state.isComputerThinking ? undefined : picker.cursor;
	const objection = objections.find(each => each.position === position && each.edge === cursor)?.reason;
	const marks = cursor === undefined ? undefined : tutor.marks?.(position);
	const lit = objection && litScene(position, objection.lit);
	return (
		<LessonPage
			{...{frame, picker}}
			scene={{...sceneOf(position), cursor, marks, lastMove: history.played.at(-1), ...lit}}
			text={tutor.text(position, objections.length)}
			messages={tutor.marks ? undefined : messagesAbout(position, cursor, objection)}
			offers={[
				...offer(!state.refusals.undo, 'undo', () => match.dispatch({type: 'undo'})),
				...offer(true, 'next', restart, position.result !== null && 'again'),
			]}
		/>
	);
}
