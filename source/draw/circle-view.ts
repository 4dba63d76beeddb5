import {highest} from '../game/choice.js';
import {type Edge, edgeName} from '../game/edges.js';
import {COLOUR_NAMES} from '../game/rules.js';
import {Canvas} from './canvas.js';
import {stepOnCircle} from './circle-cursor.js';
import {HEXAGON, penFor, weightsOf} from './circle-pens.js';
import {distanceToSegment, type Point, polygon, type Segment, segmentsOf, squared} from './geometry.js';
import {labelCells} from './label-cells.js';
import {drawnEdges, MARK_TONES, type Scene} from './scene.js';
import type {Look, Row, Span} from './span.js';
import {CURSOR_STYLE, litStyle, type Size, type View} from './view.js';

/** Rows of height that a board needs for each vertex before its edges have room for labels. */
const ROWS_A_VERTEX_FOR_LABELS = 1.8;
/** How far from an edge a click may be, in widths of a cell. */
const CLICK_REACH = 3;

/** How much of a label an edge has room for. */
type Labels = 'none' | 'brief' | 'full';

/** The vertices round a polygon as large as fits. A cell is taken to be twice as tall as it is wide. */
export function circleView(vertices: number, room: Size): View {
	const margin = vertices > 9 ? 2 : 1;
	const radius = Math.max(2, Math.floor(Math.min((room.rows - 1) / 2, (room.columns - 1 - 2 * margin) / 4)));
	const size = {columns: 4 * radius + 1 + 2 * margin, rows: 2 * radius + 1};
	const corners = polygon(vertices).map(({x, y}) => ({
		x: margin + 2 * radius + roundFromZero(2 * radius * x),
		y: radius + roundFromZero(radius * y),
	}));
	const segments = segmentsOf(corners);
	const labels: Labels =
		size.rows < ROWS_A_VERTEX_FOR_LABELS * vertices ? 'none' : size.rows < segments.length ? 'brief' : 'full';
	return {
		...size,
		form: 'circle',
		hasSigns: labels !== 'none',
		hasRoomForVerdicts: labels === 'full' || vertices <= HEXAGON,
		signOf: ({brief, label}) => (labels === 'full' ? label : brief),
		draw: (scene, look) => draw(scene, look, {...size, labels}, corners, segments),
		step: (from, direction, edges) => stepOnCircle(vertices, from, direction, edges),
		edgeAt(cell, edges) {
			const gap = (edge: Edge): number =>
				distanceToSegment(squared(cell), [squared(segments[edge][0]), squared(segments[edge][1])]);
			return highest(edges, edge => -gap(edge)).find(edge => gap(edge) <= CLICK_REACH);
		},
	};
}

function roundFromZero(value: number): number {
	return Math.sign(value) * Math.round(Math.abs(value) + 1e-9);
}

function draw(
	scene: Scene,
	look: Look,
	size: Size & {readonly labels: Labels},
	corners: readonly Point[],
	segments: readonly Segment[],
): Row[] {
	const {colouring, cursor} = scene;
	const canvas = new Canvas(size);
	const weights = weightsOf(scene, look, size.rows);
	const strokes = drawnEdges(scene)
		.filter(edge => !scene.hidesEmpty || colouring[edge] || edge === cursor)
		.map(edge => ({edge, pen: penFor(scene, look, weights, edge)}))
		.sort((a, b) => a.pen.layer - b.pen.layer);
	for (const {edge, pen} of strokes) canvas.stroke(segments[edge], pen);

	if (size.labels !== 'none') {
		const labels = [...labelsOf(scene, size.labels === 'full')];
		const widths = labels.map(([edge, {text}]) => ({
			edge,
			width: text.length,
			isBeside: edge === scene.lastMove && edge !== cursor,
		}));
		const cells = labelCells({...size, segments}, scene, widths);
		const cursorPen = strokes.find(({edge}) => edge === cursor)?.pen;
		for (const [index, [edge, {text, ...style}]] of labels.entries()) {
			// The cursor's own label is set into it. Another would break it, and is left out unless it is a verdict.
			const breaksCursor = cursorPen !== undefined && canvas.covers(cells[index], text.length, cursorPen);
			if (edge === cursor) canvas.write(cells[index], text, {...style, ...CURSOR_STYLE});
			else if (!breaksCursor || scene.marks?.has(edge)) canvas.write(cells[index], text, style);
		}
	}
	for (const [index, {x, y}] of corners.entries()) {
		const unlit = look.hasColour ? ({back: 'panel', bold: true} as const) : {bold: true};
		const lit = litStyle(scene, index + 1);
		const text = lit || look.hasColour ? ` ${index + 1} ` : `(${index + 1})`;
		canvas.write({x: x - (text.length >> 1), y}, text, lit ?? unlit);
	}
	return canvas.toRows(look);
}

/** At most one label an edge. */
function labelsOf(scene: Scene, isRoomy: boolean): Map<Edge, Span> {
	const {vertices, colouring, missing, oneColour, cursor, lastMove, better, reply, marks, spoiled = []} = scene;
	const labels = new Map<Edge, Span>();
	for (const [edge, {kind, brief, label}] of marks ?? []) {
		const inverse = kind === 'win' && isRoomy;
		labels.set(edge, {text: isRoomy ? label : brief, tone: MARK_TONES[kind], bold: true, inverse});
	}
	const cross = scene.spotlight && isRoomy ? {text: ' × ', inverse: true} : {text: '×'};
	for (const edge of spoiled) labels.set(edge, {...cross, tone: 'spoiled', bold: true});
	if (reply) labels.set(reply.edge, {text: edgeName(vertices, reply.edge), tone: reply.colour, inverse: true});
	if (better !== undefined) labels.set(better, {text: edgeName(vertices, better), tone: 'win', inverse: true});
	if (lastMove !== undefined) {
		labels.set(lastMove, {text: edgeName(vertices, lastMove), tone: colouring[lastMove] ?? undefined, bold: true});
	}
	// In the editor the cursor may hide an edge that is coloured or missing, so a word says which.
	const hidden = cursor === undefined ? undefined : colouring[cursor];
	if (cursor !== undefined && hidden)
		labels.set(cursor, {text: oneColour ? ' drawn ' : ` ${COLOUR_NAMES[hidden]} `, tone: hidden});
	if (cursor !== undefined && missing?.includes(cursor)) labels.set(cursor, {text: ' none ', tone: 'muted'});
	return labels;
}
