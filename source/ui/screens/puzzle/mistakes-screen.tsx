import {type ReactNode, useLayoutEffect, useState} from 'react';
import {PuzzleMaker} from '../../../coach/puzzles.js';
import {dueMistakes, type Mistake, recordSolution, SOLUTIONS_NEEDED} from '../../../match/mistakes.js';
import {Page} from '../../components/page/page.js';
import {Paragraphs} from '../../components/text.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {PuzzlePage} from './puzzle-page.js';

const TITLE = 'Your mistakes';
const ORIGIN = 'You threw this win away in one of your games. The dots are shuffled.';
const NONE_LEFT = [
	'You have no mistakes to practise.',
	'When you throw a win away in a game on six or seven dots, that position comes here as a puzzle.',
];

/** Puzzles from the player's own games, in rounds: those that are not yet learned come back in the next. */
export function MistakesScreen(): ReactNode {
	const {services, body} = useApplication();
	const {warn} = useDialog();
	const [maker] = useState(() => new PuzzleMaker());
	const [round, setRound] = useState<readonly Mistake[]>();
	// Not `useStored`, which would read again, and shuffle the puzzle in view, on the way back from another screen.
	useLayoutEffect(() => {
		if (!round) setRound(dueMistakes(services, maker));
	}, [round, services, maker]);
	if (!round) return null;
	const [mistake, ...later] = round;
	if (!mistake) {
		return (
			<Page title={TITLE} offers={[]}>
				<Paragraphs hasLead texts={NONE_LEFT} columns={46} rows={body.rows} />
			</Page>
		);
	}
	const ending = (isClean: boolean): string => {
		if (!isClean) return 'It will come back, for you to solve with no slip or hint.';
		return mistake.solutions + 1 < SOLUTIONS_NEEDED
			? 'You will see it once more, later.'
			: 'That is twice, so it is done.';
	};
	return (
		<PuzzlePage
			key={mistake.key}
			maker={maker}
			start={mistake.position}
			playsOut={false}
			habitWords="plain"
			title={TITLE}
			score={later.length > 0 ? `${later.length} more after this` : ''}
			textOf={({text, isSolved, isClean}) => [...text, isSolved ? ending(isClean) : ORIGIN]}
			onResult={isClean => isClean && warn(recordSolution(services, mistake))}
			onNext={() => setRound(later.length > 0 ? later : undefined)}
		/>
	);
}
