import type {Edge} from '../game/edges.js';
import {ALWAYS_READABLE, crowdingOf, HEXAGON} from './circle-pens.js';
import {circleView} from './circle-view.js';
import {gridView, narrowestGrid} from './grid-view.js';
import type {Look} from './span.js';
import type {Size, View} from './view.js';

/** With fewer rows of height for each vertex, a circle is a tangle. Coarse lines need more rows than fine ones. */
const ROWS_A_VERTEX = {fine: 2.1, coarse: 3.4};
/** Above this board a circle with all its edges is a tangle at any size. */
const LAST_FULL_CIRCLE = 13;

export function isCramped({form, rows}: View, vertices: number, {style, hasColour}: Look): boolean {
	// Blocks are coarse wherever they come to hide the empty edges, where `auto` changes to Braille. Letters and stones
	// always are.
	const areBlocksCrowded = style === 'blocks' && crowdingOf({vertices}, rows) !== 'roomy';
	const isFine = hasColour && style !== 'ascii' && !areBlocksCrowded;
	const lastReadable = isFine ? ALWAYS_READABLE : HEXAGON;
	return form === 'circle' && vertices > lastReadable && rows < ROWS_A_VERTEX[isFine ? 'fine' : 'coarse'] * vertices;
}

type ViewChoice = {
	readonly form?: View['form'];
	/** An edge to keep in sight. */
	readonly shown?: Edge;
	readonly hidesEmpty?: boolean;
	/** Whether verdicts are to be drawn on the edges. */
	readonly hasMarks?: boolean;
};

/** The best view of a board in this room, unless a form is asked for. */
export function viewIn(room: Size, vertices: number, look: Look, choice: ViewChoice = {}): View {
	const {form, shown, hidesEmpty, hasMarks} = choice;
	const circle = circleView(vertices, room);
	const isTangle = isCramped(circle, vertices, look) || (vertices > LAST_FULL_CIRCLE && !hidesEmpty);
	const wantsGrid = form ? form === 'grid' : isTangle || (hasMarks && !circle.hasRoomForVerdicts);
	return wantsGrid && room.columns >= narrowestGrid(vertices) ? gridView(vertices, room, shown) : circle;
}
