import type {ReactNode} from 'react';
import {attemptText} from '../../../coach/attempt.js';
import {BoardWithText, useRoomBesideText} from '../../components/board/board-with-text.js';
import {Page} from '../../components/page/page.js';
import {Styled} from '../../components/text.js';
import {type Task, useAttempt} from '../../hooks/use-attempt.js';
import {offer} from '../../hooks/use-keys.js';

type Props = Task & {
	readonly title: string;
	readonly score: string;
	/** What to say after the task, before it is solved and then after. */
	readonly remark: (isSolved: boolean, isClean: boolean) => string | undefined;
	readonly onNext: () => void;
};

/** One puzzle. The next needs a page with another `key`. */
export function PuzzlePage({title, score, remark, onNext, ...task}: Props): ReactNode {
	const {attempt, picker, scene, messages, offers} = useAttempt(task, useRoomBesideText());
	const {isSolved, isClean} = attempt;
	return (
		<Page
			{...messages}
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
			<BoardWithText
				scene={scene}
				picker={picker}
				text={attemptText(attempt).concat(remark(isSolved, isClean) ?? [])}
			/>
		</Page>
	);
}
