import type {ReactNode} from 'react';
import type {Slide} from '../../coach/lesson/slide.js';
import {drawnGame} from '../../coach/lesson/three-colours.js';
import {useRoomBesideText} from '../board/board-with-text.js';
import {useEdgePicker} from '../board/use-edge-picker.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {type Frame, LessonPage} from './lesson-page.js';

/** A page to look at, with no cursor. */
export function SlidePage({
	frame,
	slide,
	hasReplay = false,
}: Readonly<{frame: Frame; slide: Slide; hasReplay?: boolean}>): ReactNode {
	const {open} = useNavigation();
	const {vertices, hidesEmpty, shape, text} = slide;
	const picker = useEdgePicker({vertices, hidesEmpty, shape, room: useRoomBesideText(vertices), edges: []});
	const replay = (): void => open({screen: 'game', game: drawnGame(), isReplay: true});
	return (
		<LessonPage
			{...{frame, picker, text}}
			scene={slide}
			offers={offer(hasReplay, 'autoplay', replay, 'replay as a game')}
		/>
	);
}
