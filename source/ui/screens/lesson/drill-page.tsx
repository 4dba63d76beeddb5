import {type ReactNode, useState} from 'react';
import {type Drill, drillText} from '../../../coach/lesson/winning.js';
import {PuzzleMaker} from '../../../coach/puzzles.js';
import {useRoomBesideText} from '../../components/board/board-with-text.js';
import {useExercise} from '../../hooks/use-exercise.js';
import {type Frame, LessonPage} from './lesson-page.js';

/** A position to try the habits on. */
export function DrillPage({frame, drill}: Readonly<{frame: Frame; drill: Drill}>): ReactNode {
	const [maker] = useState(() => new PuzzleMaker());
	const {isSolved, picker, scene, messages, offers} = useExercise(
		{start: drill.position, playsOut: false, habitWords: 'named', maker},
		useRoomBesideText(),
	);
	return <LessonPage frame={frame} text={drillText(drill, isSolved)} {...{picker, scene, messages, offers}} />;
}
