import type {ReactNode} from 'react';
import type {Exercise} from '../../../match/coached.js';
import {BoardWithText, useRoomBesideText} from '../../components/board/board-with-text.js';
import {Page} from '../../components/page/page.js';
import {Styled} from '../../components/text.js';
import {type ExerciseBoard, useExercise} from '../../hooks/use-exercise.js';
import {offer} from '../../hooks/use-keys.js';

type Props = Exercise & {
	readonly title: string;
	readonly score: string;
	/** The paragraphs beside the board. */
	readonly textOf: (board: ExerciseBoard) => readonly string[];
	/** It is shown below the board, except while the player is at work on the puzzle. */
	readonly lineToPaste?: string;
	readonly onNext: () => void;
};

/** One puzzle. The next needs a page with another `key`. */
export function PuzzlePage({title, score, textOf, lineToPaste, onNext, ...exercise}: Props): ReactNode {
	const board = useExercise(exercise, useRoomBesideText());
	const {isSolved, picker, scene, messages, offers} = board;
	const isForCopying = lineToPaste !== undefined && (isSolved || board.isUntouched);
	return (
		<Page
			{...(isForCopying
				? {headline: 'Copy this line for a friend. It gives nothing away.', details: [lineToPaste]}
				: messages)}
			isForCopying={isForCopying}
			title={title}
			aside={<Styled tone="muted">{score}</Styled>}
			board={{picker, scene}}
			offers={[
				...offer(isSolved, 'select', onNext, 'next puzzle'),
				...picker.offers,
				...offers,
				...offer(true, 'next', onNext, !isSolved && 'skip'),
			]}
		>
			<BoardWithText scene={scene} picker={picker} text={textOf(board)} />
		</Page>
	);
}
