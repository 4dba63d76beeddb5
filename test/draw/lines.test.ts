// The circle's coloured edges, pixel by pixel, as a terminal shows them.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {viewIn} from '../../source/draw/best-view.js';
import {circleView} from '../../source/draw/circle-view.js';
import {sceneOf} from '../../source/draw/scene.js';
import {allEdges, edgeBetween, endsOf} from '../../source/game/edges.js';
import {legalEdges} from '../../source/game/position.js';
import {boardRoomIn, bodyOf} from '../../source/ui/layout.js';
import {edge, positionOf, randomPosition} from '../support/games.js';

const BLOCKS = {style: 'blocks', hasColour: true};
const BRAILLE = {style: 'braille', hasColour: true};
const AUTO = {style: 'auto', hasColour: true};
/** The blocks that fill each quadrant, by its row and column. */
const FILLERS = [
	['▘▀▌▚▛▜▙█', '▝▀▐▞▛▜▟█'],
	['▖▄▌▞▛▙▟█', '▗▄▐▚▜▙▟█'],
];
/** Unicode's number for each dot of Braille, by its row and column. */
const DOT_NUMBERS = [
	[1, 4],
	[2, 5],
	[3, 6],
	[7, 8],
];

const viewOf = (vertices, rows) => circleView(vertices, {columns: 200, rows});
const isBraille = text => /[\u2800-\u28ff]/.test(text);

/** The tone of a cell's pixel, of four down and two across. A vertex's label gives its number. */
function pixelOf({text, tone, back, vertex}, row, column) {
	if (vertex) return vertex;
	if (isBraille(text)) return (text.charCodeAt(0) >> (DOT_NUMBERS[row][column] - 1)) & 1 ? tone : undefined;
	return FILLERS[row >> 1][column].includes(text) ? tone : back;
}

/** Rows of square pixels, each half a cell wide. */
function pictureOf(view, scene, look) {
	return view.draw(scene, look).flatMap(spans => {
		const cells = spans.flatMap(span => {
			const vertex = /^ \d+ $/.test(span.text) && (span.back === 'panel' || span.inverse) ? Number(span.text) : 0;
			return [...span.text].map(text => ({...span, text, vertex}));
		});
		return [0, 1, 2, 3].map(row => cells.flatMap(cell => [pixelOf(cell, row, 0), pixelOf(cell, row, 1)]));
	});
}

function pictureOfEdges(view, vertices, edges, look) {
	const colouring = allEdges(vertices).map(each => (edges.includes(each) ? 'red' : null));
	return pictureOf(view, {vertices, colouring, hidesEmpty: true}, look);
}

function pixelsOf(picture, ...tones) {
	const pixels = [];
	for (const [y, row] of picture.entries()) {
		for (let x = 0; x < row.length; x++) if (tones.includes(row[x])) pixels.push([x, y]);
	}
	return pixels;
}

/** Whether steps to the side, and never across a corner, lead from any of these pixels to all the others. */
function isOnePiece(pixels) {
	const left = new Set(pixels.slice(1).map(String));
	const reached = pixels.slice(0, 1);
	for (const [x, y] of reached) {
		const sides = [
			[x - 1, y],
			[x + 1, y],
			[x, y - 1],
			[x, y + 1],
		];
		reached.push(...sides.filter(side => left.delete(String(side))));
	}
	return left.size === 0;
}

const anyEdge = fc
	.tuple(fc.integer({min: 3, max: 13}), fc.integer({min: 11, max: 49}), fc.nat())
	.filter(([vertices, rows]) => rows >= 1.5 * vertices)
	.map(([vertices, rows, index]) => [vertices, rows, index % allEdges(vertices).length]);

test.each([BLOCKS, BRAILLE])('in $style, an edge is one piece that joins its two dots', look => {
	const property = fc.property(anyEdge, ([vertices, rows, each]) => {
		const picture = pictureOfEdges(viewOf(vertices, rows), vertices, [each], look);
		expect(isOnePiece(pixelsOf(picture, 'red', ...endsOf(vertices, each)))).toBe(true);
	});
	fc.assert(property, {numRuns: 50});
});

test.each([6, 7, 8, 9, 10])('on %i dots, every edge is as wide as a cell, to within a fifth', vertices => {
	const view = viewOf(vertices, 37);
	for (const each of allEdges(vertices)) {
		const pixels = pixelsOf(pictureOfEdges(view, vertices, [each], BLOCKS), 'red');
		const spread = axis =>
			Math.max(...pixels.map(pixel => pixel[axis])) - Math.min(...pixels.map(pixel => pixel[axis]));
		const widthInCells = pixels.length / Math.hypot(spread(0), spread(1)) / 2;
		expect(Math.abs(widthInCells - 1)).toBeLessThan(0.2);
	}
});

describe('a crossing', () => {
	const anyBoard = fc.constantFrom([6, 11], [6, 17], [6, 37], [7, 17], [8, 17], [9, 25], [10, 37]);

	/** The pixels of coloured edges that show none of the colours that `allowed` gives for the edges there. */
	function lostPixels(view, scene, look, allowed) {
		const picture = pictureOf(view, scene, look);
		const [red, blue] = ['red', 'blue'].map(colour => {
			const edges = allEdges(scene.vertices).filter(each => scene.colouring[each] === colour);
			return pictureOfEdges(view, scene.vertices, edges, look);
		});
		const coloursAt = (x, y) => [red[y][x] === 'red' && 'red', blue[y][x] === 'red' && 'blue'];
		return [...pixelsOf(red, 'red'), ...pixelsOf(blue, 'red')].filter(
			([x, y]) => !allowed(coloursAt(x, y)).includes(picture[y][x]),
		);
	}

	test('of blocks takes from an edge only the pixels that the other edge has too', () => {
		const property = fc.property(anyBoard, fc.nat(), ([vertices, rows], seed) => {
			const position = randomPosition({vertices}, 2 * vertices, seed);
			const scene = {vertices, colouring: position.colouring};
			expect(lostPixels(viewOf(vertices, rows), scene, BLOCKS, colours => colours)).toEqual([]);
		});
		fc.assert(property, {numRuns: 25});
	});

	test('of Braille keeps every dot of both', () => {
		const property = fc.property(anyBoard, fc.nat(), ([vertices, rows], seed) => {
			const {colouring} = randomPosition({vertices}, 2 * vertices, seed);
			expect(
				lostPixels(viewOf(vertices, rows), {vertices, colouring, hidesEmpty: true}, BRAILLE, () => ['red', 'blue']),
			).toEqual([]);
		});
		fc.assert(property, {numRuns: 15});
	});

	test("with the overlay's labels, or the last move's, takes nothing from an edge of the hexagon", () => {
		const property = fc.property(fc.integer({min: 1, max: 12}), fc.nat(), (plies, seed) => {
			const position = randomPosition({}, plies, seed);
			const {colouring} = position;
			const marks = new Map(legalEdges(position).map(each => [each, {kind: 'loss', brief: 'L', label: 'L11'}]));
			const scene = {vertices: 6, colouring, marks, lastMove: colouring.indexOf('red')};
			expect(lostPixels(viewOf(6, 17), scene, BLOCKS, colours => colours)).toEqual([]);
		});
		fc.assert(property, {numRuns: 25});
	});

	test("with no colour leaves Red's line whole", () => {
		const colouring = allEdges(6).map(each => ({[edge('1-4')]: 'red', [edge('2-6')]: 'blue'})[each]);
		const picture = pictureOf(viewOf(6, 17), {vertices: 6, colouring}, {style: 'auto', hasColour: false});
		expect(isOnePiece(pixelsOf(picture, 'red'))).toBe(true);
	});
});

test.each([6, 7, 8])("on %i dots, the cursor is wider than a player's edge", vertices => {
	const view = viewOf(vertices, 17);
	const inkOf = scene =>
		view
			.draw({vertices, colouring: [], hidesEmpty: true, ...scene}, BLOCKS)
			.flatMap(spans => spans.flatMap(({text}) => [...text]))
			.flatMap(glyph => FILLERS.flat().filter(fillers => fillers.includes(glyph))).length;
	for (const each of allEdges(vertices)) {
		const colouring = allEdges(vertices).map(other => (other === each ? 'red' : null));
		expect(inkOf({cursor: each})).toBeGreaterThan(1.25 * inkOf({colouring}));
	}
});

test.each([
	[7, 13],
	[8, 17],
])(
	'late on %i dots at 80×24, every dot of each empty edge is drawn, and in no colour of a player',
	(vertices, plies) => {
		const view = viewOf(vertices, 17);
		const property = fc.property(fc.nat(), seed => {
			const position = randomPosition({vertices}, plies, seed);
			fc.pre(position.ply === plies);
			const {colouring} = position;
			const empty = legalEdges(position);
			const dotsOf = scene =>
				view
					.draw({vertices, ...scene}, AUTO)
					.flatMap(spans =>
						spans.flatMap(({text, tone}) =>
							[...text].map(glyph =>
								isBraille(glyph) && tone !== 'red' && tone !== 'blue' ? glyph.charCodeAt(0) & 0xff : 0,
							),
						),
					);
			const shown = dotsOf({colouring, receding: empty.slice(0, 4)});
			for (const each of empty) {
				const alone = dotsOf({colouring: [], missing: allEdges(vertices).filter(other => other !== each)});
				expect(alone.filter((dots, at) => dots & ~shown[at])).toEqual([]);
			}
		});
		fc.assert(property, {numRuns: 10});
	},
);

test('the grid takes over from a circle on which the verdicts, or coarse lines, could not be told apart', () => {
	const formOf = (vertices, look, choice) => viewIn({columns: 37, rows: 18}, vertices, look, choice).form;
	const ascii = {style: 'ascii', hasColour: true};
	expect([formOf(6, AUTO, {hasMarks: true}), formOf(6, ascii), formOf(7, AUTO)]).toEqual([
		'circle',
		'circle',
		'circle',
	]);
	expect([formOf(7, AUTO, {hasMarks: true}), formOf(7, ascii)]).toEqual(['grid', 'grid']);
});

test('a finished square is lit, and all else recedes', () => {
	const scene = sceneOf(positionOf('1-2 1-5 2-3 2-6 3-4 3-6 1-4', {shape: 'square'}));
	const picture = pictureOf(viewOf(6, 17), scene, BLOCKS);
	expect(new Set(picture.flat())).toEqual(new Set([undefined, 'red', 'blueDim', 'ghost', 1, 2, 3, 4, 5, 6]));
});

test('blocks that are asked for open the grid where they would come to hide the empty edges', () => {
	const formOf = (vertices, rows) => viewIn({columns: 200, rows}, vertices, BLOCKS).form;
	expect([formOf(7, 17), formOf(8, 17), formOf(8, 29), formOf(9, 23)]).toEqual(['circle', 'grid', 'circle', 'grid']);
});

describe.each([11, 17, 19, 37])('the hexagon of %i rows', rows => {
	const view = viewOf(6, rows);
	const imageOf = (each, images) => edgeBetween(6, ...endsOf(6, each).map(vertex => images[vertex - 1]));
	const pixelsOfEdge = each => pixelsOf(pictureOfEdges(view, 6, [each], BLOCKS), 'red');
	const sorted = pixels => pixels.map(String).sort();

	test('is its own mirror image from left to right', () => {
		for (const each of allEdges(6)) {
			const mirrored = pixelsOfEdge(each).map(([x, y]) => [2 * view.columns - 1 - x, y]);
			expect(sorted(mirrored)).toEqual(sorted(pixelsOfEdge(imageOf(each, [2, 1, 6, 5, 4, 3]))));
		}
	});

	test('is its own mirror image in the edge 3-6, wherever no label hides it', () => {
		const axis = pixelsOfEdge(edge('3-6')).map(([, y]) => y);
		const sum = Math.min(...axis) + Math.max(...axis);
		for (const each of allEdges(6)) {
			const image = pictureOfEdges(view, 6, [imageOf(each, [5, 4, 3, 2, 1, 6])], BLOCKS);
			expect(pixelsOfEdge(each).filter(([x, y]) => !image[sum - y]?.[x])).toEqual([]);
		}
	});
});

describe('left to itself, the circle', () => {
	function inkOf(rules, window) {
		const view = viewIn(boardRoomIn(bodyOf(window), rules.vertices), rules.vertices, AUTO, {form: 'circle'});
		const {colouring, missing} = sceneOf(randomPosition(rules, 6, 1));
		const spans = view.draw({vertices: rules.vertices, colouring, missing}, AUTO).flat();
		const isSolid = !spans.some(({tone, text}) => tone === 'red' && isBraille(text));
		return [isSolid ? 'solid' : 'braille', spans.some(({tone}) => tone === 'faint') ? 'plain' : 'faded'];
	}

	test.each([
		[{vertices: 6}, 60, 18, 'solid', 'plain'],
		[{vertices: 7}, 80, 24, 'solid', 'plain'],
		[{vertices: 8}, 80, 24, 'solid', 'faded'],
		[{vertices: 8, graph: 'graham'}, 80, 24, 'solid', 'faded'],
		[{vertices: 10}, 80, 24, 'braille', 'faded'],
		[{vertices: 8}, 140, 45, 'solid', 'plain'],
		[{vertices: 10}, 140, 45, 'solid', 'faded'],
	])('of %j at %i×%i has %s lines and %s empty edges', (rules, columns, rows, ...ink) => {
		expect(inkOf(rules, {columns, rows})).toEqual(ink);
	});

	test("never gives an empty edge's dots a player's colour", () => {
		const view = viewOf(10, 17);
		const {colouring} = randomPosition({vertices: 10}, 20, 1);
		const coloured = hidesEmpty =>
			pixelsOf(pictureOf(view, {vertices: 10, colouring, hidesEmpty}, AUTO), 'red', 'blue');
		expect(coloured(false)).toEqual(coloured(true));
	});
});
