import {type ReactNode, useState} from 'react';
import type {Tutor} from '../../../coach/lesson/tutors.js';
import {sensibleEdges} from '../../../coach/sensible-edges.js';
import {sceneOf} from '../../../draw/scene.js';
import type {Edge} from '../../../game/edges.js';
import {createGame} from '../../../game/game.js';
import {emptyPosition, legalEdges, positionId} from '../../../game/position.js';
import {createRules} from '../../../game/rules.js';
import {Match} from '../../../match/match.js';
import {useRoomBesideText} from '../../components/board/board-with-text.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useEdgePicker} from '../../hooks/use-edge-picker.js';
import {offer} from '../../hooks/use-keys.js';
import {useMatch} from '../../hooks/use-match.js';
import {type Frame, LessonPage} from './lesson-page.js';

type Props = {readonly frame: Frame; readonly tutor: Tutor};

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
	const onPick = (edge: Edge): void => {
		match.hurry();
		const objection = match.state.position.colouring[edge]
			? 'The computer took that edge first.'
			: tutor.object?.(match.state.position, edge);
		if (objection) warn(objection);
		else match.dispatch({type: 'play', edge});
	};
	const choices = {edges: legalEdges(position), turn: positionId(position), preferred: sensibleEdges(position)};
	const picker = useEdgePicker({graph: position.rules, room: useRoomBesideText(), label: 'play', onPick, ...choices});
	const cursor = state.isComputerThinking ? undefined : picker.cursor;
	const marks = cursor === undefined ? undefined : tutor.marks(position, cursor);
	return (
		<LessonPage
			{...{frame, picker}}
			scene={{...sceneOf(position), cursor, marks, lastMove: history.played.at(-1)}}
			text={tutor.text(position, cursor)}
			offers={[
				...offer(!state.refusals.undo, 'undo', () => match.dispatch({type: 'undo'})),
				...offer(true, 'next', () => match.dispatch({type: 'next'}), position.result !== null && 'again'),
			]}
		/>
	);
}
