import {endsOf} from '../game/edges.js';
import {distance, labelSpots, regularPolygon} from './geometry.js';
import {LINE_NAMES, PEN_NAMES, PRINT_COLOURS, type PrintPen, printPenOf, printPensIn} from './print-colours.js';
import {drawnEdges, type Scene} from './scene.js';
import type {Captions} from './svg.js';

const RADIUS_IN_INCHES = 3;
const NODE_RADIUS_IN_INCHES = 0.25;
/** `labeldistance` counts in tens of points. */
const LABEL_STEPS_AN_INCH = 7.2;

/** A Graphviz graph, with its vertices pinned to a polygon. Each edge's `class` is its colour, `pencil` or `empty`. */
export function drawDot(scene: Scene, {title, notes}: Captions): string {
	const {vertices, colouring, spotlight, marks} = scene;
	const corners = regularPolygon(vertices);
	const nodes = corners.map(({x, y}, index) => {
		const [across, up] = [x, -y].map(value => (RADIUS_IN_INCHES * value).toFixed(3));
		return `${index + 1} [pos="${across},${up}!"]`;
	});
	const edges = drawnEdges(scene).map(edge => {
		const [u, v] = endsOf(vertices, edge);
		const pen = colouring[edge] && printPenOf(scene, colouring[edge]);
		const mark = marks?.get(edge);
		const ink = PRINT_COLOURS[pen ?? mark?.kind ?? 'empty'];
		const width = spotlight?.edges.includes(edge) ? 9 : 4;
		const stroke = pen ? strokeOf(pen, width) : `color="${ink}", style=dotted, penwidth=1.5`;
		// A plain `label` goes to the middle of its edge, where the long diagonals all cross.
		const inches =
			RADIUS_IN_INCHES * distance(corners[u - 1], corners[v - 1]) * (mark ? labelSpots(vertices)[edge] : 0);
		const steps = (LABEL_STEPS_AN_INCH * (inches - NODE_RADIUS_IN_INCHES)).toFixed(1);
		const label = mark ? `, taillabel="${escapeDot(mark.label)}", labeldistance=${steps}, fontcolor="${ink}"` : '';
		return `${u} -- ${v} [class="${pen ?? 'empty'}", ${stroke}${label}]`;
	});
	const key = printPensIn(scene).map(pen => `${PEN_NAMES[pen]} is ${LINE_NAMES[pen]}.`);
	const lines = [title, ...notes, key.join(' ')].filter(Boolean);
	const statements = [
		`graph [layout=neato, outputorder=edgesfirst, fontname=Helvetica, label="${lines.map(escapeDot).join('\\n')}"]`,
		`node [shape=circle, style=filled, color="${PRINT_COLOURS.ink}", fontcolor=white, fontname=Helvetica]`,
		'edge [fontname=Helvetica, labelangle=0]',
		...nodes,
		...edges,
	];
	return `graph sim {\n${statements.map(statement => `\t${statement};\n`).join('')}}\n`;
}

/** Whether a text starts as `drawDot` starts one. */
export function isOwnDot(text: string): boolean {
	return text.startsWith('graph sim {\n\tgraph [layout=neato, outputorder=edgesfirst,');
}

function strokeOf(pen: PrintPen, width: number): string {
	const ink = PRINT_COLOURS[pen];
	if (pen === 'green') return `color="${ink}:invis:${ink}", penwidth=${width / 2}`;
	return `color="${ink}", penwidth=${width}${pen === 'blue' ? ', style=dashed' : ''}`;
}

/** Graphviz reads backslash escapes and HTML entities in a label. */
function escapeDot(text: string): string {
	return text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
}
