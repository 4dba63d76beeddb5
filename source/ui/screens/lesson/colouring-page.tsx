import type {ReactNode} from 'react';
import {allEdges, type Edge} from '../../../game/edges.js';
import type {Colouring} from '../../../game/position.js';
import {useRoomBesideText} from '../../components/board/board-with-text.js';
import {useEdgePicker} from '../../hooks/use-edge-picker.js';
import {offer} from '../../hooks/use-keys.js';
import {type Frame, LessonPage} from './lesson-page.js';

type Props = Readonly<{frame: Frame; chosen: Colouring; onChange: (chosen: Colouring) => void; onClear: () => void}>;

/** The learner colours K6 freely, with no turns. */
export function ColouringPage({frame, chosen, onChange, onClear}: Props): ReactNode {
	const onPick = (edge: Edge): void => onChange(chosen.with(edge, chosen[edge] === 'red' ? 'blue' : 'red'));
	const picker = useEdgePicker({
		graph: {vertices: 6},
		room: useRoomBesideText(),
		edges: allEdges(6),
		label: 'colour',
		onPick,
	});
	const left = chosen.filter(colour => !colour).length;
	const text = [
		'Colour six dots any way at all, and try to avoid a triangle.',
		'There are no turns. Enter makes an edge Red, and Enter again makes it Blue.',
		left > 0
			? `Press ] when you are ready. Edges still empty (${left}) are then coloured at random.`
			: 'The board is full. Press ] for the proof.',
	];
	const scene = {vertices: 6, colouring: chosen, cursor: picker.cursor};
	return <LessonPage {...{frame, picker, text, scene}} offers={offer(true, 'next', onClear, 'clear')} />;
}
