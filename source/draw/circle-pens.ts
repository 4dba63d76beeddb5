// How each edge of the circle is drawn, and which lies over which.
import {type Edge, edgeCount} from '../game/edges.js';
import type {Nib, Pen} from './canvas.js';
import {isDimmed, MARK_TONES, type Scene} from './scene.js';
import {type Look, type Style, stoneOf} from './span.js';
import {CURSOR_STYLE} from './view.js';

/** Up to this many vertices, a circle of fine lines can be read in any window. */
export const ALWAYS_READABLE = 7;
/** Up to this many, so can one of any lines, with a verdict on each edge. */
export const HEXAGON = 6;
/** A circle's ink grows with its edges, and its room with its rows. These are the most edges for each row. */
const MOST_EDGES_A_ROW = {roomy: 1, crowded: 1.7};
/** With more solid lines than this for each row, they merge and hide the empty edges. */
const MOST_SOLID_LINES_A_ROW = 0.5;

/** From the bottom up. `overColoured` is added to the layer of an empty edge, to lift it over the players' edges. */
const LAYERS = {receding: 0, empty: 1, marked: 2, dimmed: 3, coloured: 4, overColoured: 5, pointedOut: 8, cursor: 9};

const EMPTY_TONES = {
	faded: {usual: 'ghost', receding: 'ghost'},
	plain: {usual: 'faint', receding: 'faint'},
	bright: {usual: undefined, receding: 'muted'},
} as const;

/** On a crowded circle the empty edges fade. On a packed one, solid lines would also merge, so Braille takes over. */
export type Crowding = 'roomy' | 'crowded' | 'packed';

export function crowdingOf({vertices, missing = []}: Pick<Scene, 'vertices' | 'missing'>, rows: number): Crowding {
	const edgesARow = (edgeCount(vertices) - missing.length) / rows;
	if (vertices <= ALWAYS_READABLE || edgesARow <= MOST_EDGES_A_ROW.roomy) return 'roomy';
	return edgesARow <= MOST_EDGES_A_ROW.crowded ? 'crowded' : 'packed';
}

/** How heavily the edges of one picture are drawn, so that the players' edges and the empty ones can both be followed. */
export type Weights = {
	/** Whether the players' edges are Braille, which other lines can cross with no gap. */
	readonly areColouredThin: boolean;
	/** Empty edges are faded where they would compete for the eye, and bright once they are few among thin lines. */
	readonly empty: 'faded' | 'plain' | 'bright';
};

export function weightsOf(scene: Scene, {style, hasColour}: Look, rows: number): Weights {
	const {vertices, colouring, missing = [], hidesEmpty, spotlight, cursor} = scene;
	const crowding = crowdingOf(scene, rows);
	const coloured = colouring.filter(Boolean).length;
	const isLate = vertices > HEXAGON && !hidesEmpty && coloured > MOST_SOLID_LINES_A_ROW * rows;
	const needsThinLines = crowding === 'packed' || isLate;
	const areColouredThin = hasColour && (style === 'braille' || (style === 'auto' && needsThinLines));

	const showsShapeAlone = spotlight !== undefined && cursor === undefined;
	if (showsShapeAlone) return {areColouredThin, empty: 'faded'};
	const areEmptyFew = edgeCount(vertices) - missing.length - coloured < coloured;
	if (isLate && areEmptyFew) return {areColouredThin, empty: 'bright'};
	const fades = crowding === 'packed' || (crowding === 'crowded' && !isLate);
	return {areColouredThin, empty: fades ? 'faded' : 'plain'};
}

export function penFor(scene: Scene, look: Look, weights: Weights, edge: Edge): Pen {
	if (edge === scene.cursor) return cursorPen(look);
	// A double row of dots is kept for edges that are pointed out, so none is taken for a player's.
	const pointedOut = (glyph: string, style: Style): Pen => ({
		nib: look.style === 'ascii' ? {glyph} : 'double',
		style: {...style, bold: true},
		layer: LAYERS.pointedOut,
	});
	if (edge === scene.better) return pointedOut('*', {tone: 'win'});
	if (edge === scene.reply?.edge) return pointedOut('+', {tone: scene.reply.colour});
	return colouredPen(scene, look, weights, edge) ?? emptyPen(scene, look, weights, edge);
}

/** The cursor is the widest line, and the only solid one in the text's own colour, which shows on any background. */
function cursorPen({style}: Look): Pen {
	const layer = LAYERS.cursor;
	return style === 'ascii' ? {nib: {glyph: '#'}, style: CURSOR_STYLE, layer} : {nib: 'wide', style: {}, layer};
}

function colouredPen(scene: Scene, look: Look, {areColouredThin}: Weights, edge: Edge): Pen | undefined {
	const colour = scene.colouring[edge];
	if (!colour) return undefined;
	const isAscii = look.style === 'ascii';
	const isDim = isDimmed(scene, edge);
	const inColour: Nib = isAscii ? 'line' : areColouredThin ? 'unbroken' : 'block';
	return {
		// With no colour, a solid line would look like the cursor.
		nib: look.hasColour ? inColour : {glyph: stoneOf(colour, look)},
		style: isDim ? {tone: `${colour}Dim`} : {tone: colour, bold: isAscii || areColouredThin},
		layer: isDim ? LAYERS.dimmed : LAYERS.coloured,
	};
}

function emptyPen(scene: Scene, look: Look, weights: Weights, edge: Edge): Pen {
	const pen = emptyPenAlone(scene, look, weights, edge);
	if (!weights.areColouredThin || weights.empty === 'faded') return {...pen, givesWay: true};
	// Among thin lines no dot gives way, so every line stays whole. The last few empty edges keep their colour too.
	const isOnTop = weights.empty === 'bright' || pen.layer === LAYERS.marked;
	return {...pen, dash: 1, layer: isOnTop ? LAYERS.overColoured + pen.layer : LAYERS.coloured};
}

/** How an empty edge looks where no coloured edge crosses it. */
function emptyPenAlone(scene: Scene, look: Look, weights: Weights, edge: Edge): Pen {
	const isAscii = look.style === 'ascii';
	const fades = weights.empty === 'faded';
	const fine: Nib = isAscii ? 'line' : 'dotted';
	const finest: Nib = isAscii ? {glyph: '.'} : 'dotted';
	const tones = EMPTY_TONES[weights.empty];
	if (scene.spoiled?.includes(edge)) {
		return {nib: scene.spotlight && !isAscii ? 'double' : fine, style: {tone: 'spoiled'}, layer: LAYERS.marked};
	}
	if (scene.spotlight?.edges.includes(edge)) return {nib: fine, style: {bold: true}, layer: LAYERS.marked};
	const kind = scene.marks?.get(edge)?.kind;
	// An estimate has a label but no colour, so its edge looks like any other.
	if (kind && kind !== 'unknown') {
		return {
			nib: isAscii && kind === 'win' ? {glyph: '+'} : fine,
			style: {tone: MARK_TONES[kind]},
			dash: fades && !isAscii ? 2 : 1,
			layer: kind === 'win' ? LAYERS.marked : LAYERS.empty,
		};
	}
	if (scene.receding?.includes(edge)) {
		return {nib: finest, style: {tone: tones.receding}, dash: isAscii ? 1 : 2, layer: LAYERS.receding};
	}
	return {nib: fades ? finest : fine, style: {tone: tones.usual}, layer: LAYERS.empty};
}
