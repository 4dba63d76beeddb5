import {type ReactNode, useState} from 'react';
import type {Tutor} from '../../../coach/lesson/tutors.js';
import {createGame} from '../../../game/game.js';
import {legalEdges} from '../../../game/position.js';
import {tutored} from '../../../match/coached.js';
import {Match} from '../../../match/match.js';
import {statusOf} from '../../../match/status.js';
import {useRoomBesideText} from '../../components/board/board-with-text.js';
import {SeatsBar} from '../../components/seats-bar.js';
import {useApplication} from '../../hooks/use-application.js';
import {coachMessages} from '../../hooks/use-exercise.js';
import {offer} from '../../hooks/use-keys.js';
import {useMatch, useOpenGame} from '../../hooks/use-match.js';
import {useMatchBoard} from '../../hooks/use-match-board.js';
import {type Frame, LessonPage} from './lesson-page.js';

/** In a narrower window the seats would leave no room for the lesson's title. */
const SEATS_COLUMNS = 80;

type Props = {readonly frame: Frame; readonly tutor: Tutor};

/** Games on six dots against the computer, with a tutor beside them. */
export function PracticePage({frame, tutor}: Props): ReactNode {
	const {services, size} = useApplication();
	const openGame = useOpenGame();
	const [match] = useState(() => new Match(services, tutored(services, tutor)));
	const state = useMatch(match);
	const {position, history} = state;
	const {start} = history.game;
	const board = useMatchBoard(state, match, {
		room: useRoomBesideText(),
		edges: legalEdges(position),
		pickLabel: 'play',
	});
	const isOver = position.result !== null;
	const isGuarded = tutor.guards !== undefined;
	// The next step is the same game with only what can be counted by eye.
	const playAlone = (): void => {
		services.settings.change({verdicts: false});
		openGame(createGame(start, tutor.seats));
	};
	const marks = board.cursor === undefined ? undefined : tutor.marks?.(position);
	const [warning] = state.warnings;
	const turn = {headline: warning ?? (isOver ? undefined : statusOf(state).turn)};
	const coached = (isGuarded || board.coaching) && coachMessages(state, board);
	return (
		<LessonPage
			frame={frame}
			picker={board.picker}
			aside={size.columns >= SEATS_COLUMNS ? <SeatsBar state={state} /> : undefined}
			scene={{...board.scene, marks, ...board.coaching?.scene}}
			text={tutor.text(start, history.played, state.objectionCount)}
			messages={{...turn, ...coached}}
			offers={[
				...offer(isGuarded && isOver, 'select', playAlone, 'play with no tutor'),
				...(isGuarded ? [board.hintOffer] : []),
				...offer(!state.refusals.undo, 'undo', () => match.dispatch({type: 'undo'})),
				...offer(true, 'next', () => match.dispatch({type: 'next'}), isOver && 'again'),
			]}
		/>
	);
}
