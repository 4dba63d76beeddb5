import type {ReactNode} from 'react';
import type {Scene} from '../../../draw/scene.js';
import {BoardWithText} from '../../components/board/board-with-text.js';
import {Page, type PageProps} from '../../components/page/page.js';
import {Styled} from '../../components/text.js';
import type {EdgePicker} from '../../hooks/use-edge-picker.js';
import {type Offer, offer, over} from '../../hooks/use-keys.js';

const BACKWARD_KEYS = ['left', 'h', 'up', 'k', '[', 'page-up', 'shift-tab'];

/** A page's place in the lesson. */
export type Frame = Readonly<{
	title: string;
	count: string;
	isLast: boolean;
	onTurn: (step: number) => void;
	/** Goes back to the part's first page, from any other. */
	onRestart?: () => void;
}>;

type Props = Readonly<{
	frame: Frame;
	scene: Scene;
	picker: EdgePicker;
	text: readonly string[];
	messages?: Pick<PageProps, 'headline' | 'details'>;
	/** In place of the page's number. */
	aside?: ReactNode;
	offers: Offer[];
}>;

export function LessonPage({frame, offers, messages, aside, ...board}: Props): ReactNode {
	const hasCursor = board.picker.cursor !== undefined;
	const turn = (key: string): void => frame.onTurn(BACKWARD_KEYS.includes(key) ? -1 : 1);
	const onward = offer(!hasCursor, 'select', turn, frame.isLast ? 'finish' : 'next');
	const enter = offers.find(({binding}) => binding === 'select') ?? onward;
	const turning = [
		...offer(true, 'step', turn, 'turn the page'),
		// A presenter's clicker sends page keys or arrows.
		...offer(true, 'browse', turn),
		...offer(!hasCursor, 'move', turn),
		...offer(frame.onRestart !== undefined, 'restart', () => frame.onRestart?.(), true),
	];
	return (
		<Page
			{...messages}
			title={frame.title}
			aside={aside ?? <Styled tone="muted">{frame.count}</Styled>}
			offers={over([enter, turning].flat(), [...board.picker.offers, ...offers])}
			board={board}
		>
			<BoardWithText {...board} />
		</Page>
	);
}
