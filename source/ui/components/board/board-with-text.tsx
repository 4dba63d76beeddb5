import {Box} from 'ink';
import type {ReactNode} from 'react';
import {narrowestGrid} from '../../../draw/grid-view.js';
import type {Scene} from '../../../draw/scene.js';
import type {Size} from '../../../draw/view.js';
import {useApplication} from '../../hooks/use-application.js';
import type {EdgePicker} from '../../hooks/use-edge-picker.js';
import {Paragraphs} from '../text.js';
import {Board} from './board.js';

const GAP = 3;
const WIDEST_TEXT = 46;

/** The room for a board that has text beside it. A large board takes it from the text. */
export function useRoomBesideText(vertices = 0): Size {
	const {columns, rows} = useApplication().body;
	const text = Math.min(WIDEST_TEXT, Math.max(32, Math.floor(columns * 0.36)));
	return {columns: Math.max(columns - GAP - text, narrowestGrid(vertices)), rows: vertices >= rows ? rows : rows - 1};
}

type Props = {readonly scene: Scene; readonly picker: EdgePicker; readonly text: readonly string[]};

/** A board with a few paragraphs beside it, the first in bold. */
export function BoardWithText({scene, picker, text}: Props): ReactNode {
	const {columns, rows} = useApplication().body;
	return (
		<Box columnGap={GAP} alignItems="center">
			<Board scene={scene} view={picker.view} onClick={picker.clickBoard} />
			<Paragraphs
				hasLead
				texts={text}
				columns={Math.min(WIDEST_TEXT, columns - picker.view.columns - GAP)}
				rows={rows}
			/>
		</Box>
	);
}
