import {highest} from '../game/choice.js';
import {allVertices, type Edge, endsOf, type Vertex} from '../game/edges.js';
import {Canvas} from './canvas.js';
import type {Point} from './geometry.js';
import {drawnEdges, isDimmed, MARK_TONES, type Mark, type Scene, shapeSign} from './scene.js';
import {type Look, type Span, type Style, stoneOf} from './span.js';
import {CURSOR_STYLE, type Direction, litStyle, type Size, type View} from './view.js';

const LABEL_COLUMNS = 3;
const WIDEST_CELL = 5;

export function narrowestGrid(vertices: number): number {
	return 2 * vertices + 1;
}

/**
 * A triangle of vertex against vertex: the edge u-v is in column u of row v, and each column has its label at the
 * top, on the diagonal. Where the rows do not all fit, it shows those around the edge `shown`.
 */
export function gridView(vertices: number, room: Size, shown: Edge = 0): View {
	// The labels on the diagonal name the rows too, so those at the left are dropped when there is no room.
	const margin = room.columns >= LABEL_COLUMNS + narrowestGrid(vertices) ? LABEL_COLUMNS : 0;
	const width = Math.max(2, Math.floor((room.columns - margin - 1) / vertices));
	const height = width >= 4 && room.rows >= 2 * vertices - 1 ? 2 : 1;
	const cell = Math.min(width, height === 2 ? WIDEST_CELL : 3);
	const fullRows = height * (vertices - 1) + 1;
	const size = {columns: margin + cell * vertices + 1, rows: Math.max(1, Math.min(fullRows, room.rows))};
	const scroll = Math.max(0, Math.min(fullRows - size.rows, endsOf(vertices, shown)[1] - Math.ceil(size.rows * 0.75)));
	const place = (column: number, row: number): Point => ({
		x: margin + cell * (column - 1),
		y: height * (row - 1) - scroll,
	});
	const centred = (text: string): string => text.padStart((cell + text.length + 1) >> 1).padEnd(cell);

	return {
		...size,
		form: 'grid',
		hasSigns: true,
		hasRoomForVerdicts: true,
		signOf: mark => signIn(cell, mark),
		draw(scene, look) {
			const canvas = new Canvas(size);
			for (const vertex of allVertices(vertices)) {
				const style = labelStyle(scene, look, vertex);
				canvas.write(place(vertex, vertex), centred(String(vertex)).replace(/^\d/, ' $&'), style);
				if (margin > 0 && vertex > 1) canvas.write({x: 0, y: place(1, vertex).y}, String(vertex).padStart(2), style);
			}
			for (const edge of drawnEdges(scene)) {
				const {text, ...style} = cellOf(scene, look, edge, cell);
				const at = place(...endsOf(vertices, edge));
				canvas.write(at, centred(text), edge === scene.cursor ? CURSOR_STYLE : style);
			}
			// The corner above the diagonal is free.
			const below = fullRows - size.rows - scroll;
			const hidden = `${scroll > 0 ? ` ↑${scroll}` : ''}${below > 0 ? ` ↓${below}` : ''}`;
			if (hidden) canvas.write({x: size.columns - hidden.length - 6, y: 0}, `${hidden} more`, {tone: 'muted'});
			return canvas.toRows(look);
		},
		step: (from, direction, edges) => stepOnGrid(vertices, from, direction, edges),
		edgeAt: ({x, y}, edges) =>
			edges.find(edge => {
				const at = place(...endsOf(vertices, edge));
				return x >= at.x && x < at.x + cell && y >= at.y && y < at.y + height;
			}),
	};
}

/** A label may touch the cursor's cell, so the labels of its two ends are lit more weakly than it is. */
function labelStyle(scene: Scene, {hasColour}: Look, vertex: Vertex): Style {
	const lit = litStyle(scene, vertex);
	if (lit === CURSOR_STYLE) return {bold: true, back: hasColour ? 'panel' : undefined};
	return lit ?? {bold: true};
}

/** A label needs a blank to part it from the next. */
function signIn(width: number, {brief, label}: Mark): string {
	return width > Math.max(3, label.length) ? label : brief;
}

function cellOf(scene: Scene, look: Look, edge: Edge, width: number): Span {
	if (scene.missing?.includes(edge)) return {text: ' '};
	const colour = scene.colouring[edge];
	if (colour) {
		const text = stoneOf(colour, look);
		if (isDimmed(scene, edge)) return {text, tone: `${colour}Dim`};
		// Without colour, the last move in inverse would look like the cursor.
		const isLit =
			(edge === scene.lastMove && (look.hasColour || scene.cursor === undefined)) || scene.spotlight !== undefined;
		return {text, tone: colour, inverse: isLit || undefined};
	}
	if (edge === scene.better) return {text: '★', tone: 'win', inverse: true};
	if (edge === scene.reply?.edge) return {text: '*', tone: scene.reply.colour, inverse: true};
	if (scene.spoiled?.includes(edge)) return {text: '×', tone: 'spoiled', bold: true};
	if (scene.spotlight?.edges.includes(edge)) return {text: '*', bold: true};
	const mark = scene.marks?.get(edge);
	if (mark) return {text: signIn(width, mark), tone: MARK_TONES[mark.kind], bold: mark.kind === 'win'};
	return scene.closing?.includes(edge)
		? {text: shapeSign(scene), tone: scene.receding?.includes(edge) ? 'faint' : undefined}
		: {text: edge === scene.cursor ? '+' : '·', tone: 'muted'};
}

/** Left and right run along a row and on into the next, so they reach every edge. Up and down keep to the column. */
function stepOnGrid(vertices: number, from: Edge, direction: Direction, edges: readonly Edge[]): Edge {
	const [column, row] = endsOf(vertices, from);
	const sign = direction === 'right' || direction === 'down' ? 1 : -1;
	const cost = (edge: Edge): number => {
		const [u, v] = endsOf(vertices, edge);
		if (direction === 'left' || direction === 'right') return sign * ((v - row) * vertices + u - column);
		const rows = sign * (v - row);
		return rows <= 0 ? 0 : rows + (u === column ? 0 : vertices + Math.abs(u - column));
	};
	const ahead = edges.filter(edge => cost(edge) > 0);
	return highest(ahead, edge => -cost(edge))[0] ?? from;
}
