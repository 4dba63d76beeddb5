import {type ReactNode, useState} from 'react';
import type {Tutor} from '../../coach/lesson/tutors.js';
import {sensibleEdges} from '../../coach/sensible-edges.js';
import {sceneOf} from '../../draw/scene.js';
import type {Edge} from '../../game/edges.js';
import {createGame} from '../../game/game.js';
import {emptyPosition, legalEdges, positionId} from '../../game/position.js';
import {createRules} from '../../game/rules.js';
import {useMatch} from '../analysis/use-match.js';
import {useRoomBesideText} from '../board/board-with-text.js';
import {useEdgePicker} from '../board/use-edge-picker.js';
import {useDialog} from '../shell/dialog.js';
import {offer} from '../shell/keys.js';
import {type Frame, LessonPage} from './lesson-page.js';

type Props = {readonly frame: Frame; readonly tutor: Tutor};

/** Games on K6 against the computer, with a tutor beside them. They are not saved. */
export function PracticePage(props: Props): ReactNode {
	const [round, setRound] = useState(0);
	return <PracticeGame key={round} {...props} onRestart={() => setRound(round + 1)} />;
}

function PracticeGame({frame, tutor, onRestart}: Props & {readonly onRestart: () => void}): ReactNode {
	const {warn} = useDialog();
	const [state, match] = useMatch(() => ({game: createGame(emptyPosition(createRules()), tutor.seats)}));
	const {position, history} = state;
	const onPick = (edge: Edge): void => {
		match.hurry();
		const objection = match.position.colouring[edge]
			? 'The computer took that edge first.'
			: tutor.object?.(match.position, edge);
		if (objection) warn(objection);
		else if (!match.position.result) match.play(edge);
	};
	const choices = {edges: legalEdges(position), turn: positionId(position), preferred: sensibleEdges(position)};
	const picker = useEdgePicker({vertices: 6, room: useRoomBesideText(), label: 'play', onPick, ...choices});
	const cursor = state.isComputerThinking ? undefined : picker.cursor;
	const marks = cursor === undefined ? undefined : tutor.marks(position, cursor);
	return (
		<LessonPage
			{...{frame, picker}}
			scene={{...sceneOf(position), cursor, marks, lastMove: history.played.at(-1)}}
			text={tutor.text(position, cursor)}
			offers={[
				...offer(state.canUndo, 'undo', () => match.undo()),
				...offer(true, 'new', onRestart, position.result !== null && 'again'),
			]}
		/>
	);
}
