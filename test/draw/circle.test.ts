// That the circle can be read: a plain cursor, and labels that belong to one edge.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {QUADRANT_GLYPHS} from '../../source/draw/canvas.js';
import {circleView} from '../../source/draw/circle-view.js';
import {sceneOf} from '../../source/draw/scene.js';
import {DRAWING_STYLES} from '../../source/draw/span.js';
import {allEdges, edgeName} from '../../source/game/edges.js';
import {legalEdges} from '../../source/game/position.js';
import {edge, positionOf, randomPosition} from '../support/games.js';

const IN_COLOUR = {style: 'auto', hasColour: true};
const viewOf = (vertices, rows = 17) => circleView(vertices, {columns: 200, rows});
const cellsOf = (view, scene, look = IN_COLOUR) =>
	view.draw(scene, look).flatMap(row => row.flatMap(span => [...span.text].map(text => ({...span, text}))));
const dotsOf = ({text}) => (/[\u2800-\u28ff]/.test(text) ? text.charCodeAt(0) - 0x2800 : 0);

/** The cells that an edge takes when it is drawn alone, but for those of the vertices. */
function traceOf(view, vertices, each, look = IN_COLOUR) {
	const colouring = allEdges(vertices).map(other => (other === each ? 'red' : null));
	const cells = cellsOf(view, {vertices, colouring, hidesEmpty: true}, look);
	return cells.flatMap((cell, at) => (cell.tone === 'red' && cell.text !== ' ' ? at : []));
}

describe.each(DRAWING_STYLES.flatMap(style => [true, false].map(hasColour => ({style, hasColour}))))(
	'in style $style, with colour $hasColour, the cursor',
	look => {
		const isCursor = ({text, tone, back, inverse}) =>
			!tone && !back && (look.style === 'ascii' ? text === '#' && inverse : QUADRANT_GLYPHS.indexOf(text) > 0);
		const cursorIn = (vertices, scene) =>
			cellsOf(viewOf(vertices), {vertices, ...scene}, look).flatMap((cell, at) =>
				isCursor(cell) ? `${at}${cell.text}` : [],
			);

		test('is drawn whole over any position, and no other edge looks like it', () => {
			const property = fc.property(fc.integer({min: 6, max: 8}), fc.nat(), (vertices, seed) => {
				const position = randomPosition({vertices}, 2 * vertices - 3, seed);
				const [cursor, ...spoiled] = legalEdges(position);
				const scene = {colouring: position.colouring, lastMove: position.colouring.indexOf('red'), spoiled};
				const alone = cursorIn(vertices, {colouring: [], hidesEmpty: true, cursor});
				expect(alone.length).toBeGreaterThan(2);
				expect(cursorIn(vertices, {...scene, cursor})).toEqual(alone);
				expect(cursorIn(vertices, scene)).toEqual([]);
			});
			fc.assert(property, {numRuns: 15});
		});
	},
);

test("a spoiled edge has no player's colour, and one that would complete a triangle recedes", () => {
	const inkOf = scene => cellsOf(viewOf(8), {vertices: 8, colouring: [], ...scene}).slice(15, 20);
	expect(new Set(inkOf({spoiled: [0]}).map(({tone}) => tone))).toEqual(new Set(['spoiled']));
	const countDots = cells =>
		cells
			.map(cell => dotsOf(cell).toString(2))
			.join('')
			.replaceAll('0', '').length;
	expect(countDots(inkOf({receding: [0]}))).toBeLessThan(countDots(inkOf({})));
});

describe('a label', () => {
	const view = viewOf(6);
	const traces = allEdges(6).map(each => traceOf(view, 6, each, {style: 'braille', hasColour: true}));
	function labelCellsOf(position) {
		const letter = each => String.fromCharCode(65 + each);
		const marks = new Map(legalEdges(position).map(each => [each, {kind: 'loss', label: letter(each).repeat(2)}]));
		const cells = cellsOf(view, {...sceneOf(position), marks});
		return [...marks.keys()].map(each => [each, cells.flatMap(({text}, at) => (text === letter(each) ? at : []))]);
	}

	test('is whole, lies on its own edge and covers no other', () => {
		const property = fc.property(fc.nat(12), fc.nat(), (plies, seed) => {
			for (const [each, cells] of labelCellsOf(randomPosition({}, plies, seed))) {
				expect(cells).toHaveLength(2);
				expect(allEdges(6).filter(other => cells.some(at => traces[other].includes(at)))).toEqual([each]);
			}
		});
		fc.assert(property);
	});

	test.each([6, 7, 9])('names the last move on %i dots from beside its edge, which stays whole', vertices => {
		for (const rows of [17, 21, 35]) {
			const sized = viewOf(vertices, rows);
			for (const each of allEdges(vertices)) {
				const colouring = allEdges(vertices).map(other => (other === each ? 'red' : null));
				const before = cellsOf(sized, {vertices, colouring});
				const after = cellsOf(sized, {vertices, colouring, lastMove: each});
				const changed = [...after.keys()].filter(at => after[at].text !== before[at].text);
				expect(changed.map(at => after[at].text).join('')).toBe(edgeName(vertices, each));
				expect(traceOf(sized, vertices, each).filter(at => changed.includes(at))).toEqual([]);
			}
		}
	});

	test('keeps away from a coloured edge', () => {
		const cells = new Map(labelCellsOf(positionOf('1-2 3-4 1-3 5-6 2-5'))).get(edge('4-6'));
		const beside = cells.flatMap(at => [at - 2, at - 1, at + 1, at + 2]);
		expect(traces[edge('5-6')].filter(at => beside.includes(at))).toEqual([]);
	});
});
