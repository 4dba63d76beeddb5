import {edgeName} from '../../game/edges.js';
import {edgesOf} from '../../game/graph.js';
import type {Position} from '../../game/position.js';
import {letterOf} from '../../notation/position-text.js';

const WIDTH = 80;
const HEADINGS = ['Colour', 'Index', 'Edge'];

/** The row of edge cells above its key, in as many bands as it takes. */
export function cellsText({rules, colouring}: Position): string {
	const columns = edgesOf(rules).map(edge => [letterOf(colouring[edge]), `#${edge}`, edgeName(rules.vertices, edge)]);
	const cell = 1 + Math.max(0, ...columns.flat().map(text => text.length));
	const perBand = Math.floor((WIDTH - HEADINGS[0].length) / cell);
	const bands = Array.from({length: Math.ceil(columns.length / perBand)}, (_, band) =>
		HEADINGS.map((heading, row) => {
			const cells = columns.slice(band * perBand, (band + 1) * perBand).map(column => column[row].padStart(cell));
			return `${heading.padEnd(HEADINGS[0].length)}${cells.join('')}\n`;
		}).join(''),
	);
	return `\n${bands.join('\n')}\n`;
}
