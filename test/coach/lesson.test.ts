import {expect, test} from 'vitest';
import {adviseBlue} from '../../source/coach/lesson/blue-strategy.js';
import {pentagonAndStar} from '../../source/coach/lesson/five-dots.js';
import {pigeonhole, pigeonholeSlides} from '../../source/coach/lesson/six-dots.js';
import {countTriangles, drawnGame, seventeenDotSlides} from '../../source/coach/lesson/three-colours.js';
import {allEdges, edgeBetween, sidesOf} from '../../source/game/edges.js';
import {finalPosition} from '../../source/game/game.js';
import {legalEdges, play} from '../../source/game/position.js';
import {Exhaustive} from '../../source/solver/exact/exhaustive.js';
import {Board} from '../../source/solver/search/board.js';
import {positionOf} from '../support/games.js';

const colouringOf = bits => allEdges(6).map(edge => ((bits >> edge) & 1 ? 'red' : 'blue'));

test('the pentagon and the star fill K5 with no triangle', () => {
	expect(pentagonAndStar().filter(colour => colour === 'red')).toHaveLength(5);
	expect(countTriangles(5, pentagonAndStar())).toEqual({triples: 10, inOneColour: 0});
	expect(countTriangles(6, colouringOf(0))).toEqual({triples: 20, inOneColour: 20});
});

test('every step of the pigeonhole proof holds on all 32,768 colourings', () => {
	const fails = bits => {
		const colouring = colouringOf(bits);
		const {colour, ends, triangle, triangleColour} = pigeonhole(colouring);
		return !(
			new Set(ends).size === 3 &&
			ends.every(end => colouring[edgeBetween(6, 1, end)] === colour) &&
			new Set(triangle).size === 3 &&
			triangle.every(vertex => vertex === 1 || ends.includes(vertex)) &&
			sidesOf(6, triangle).every(edge => colouring[edge] === triangleColour)
		);
	};
	expect(Array.from({length: 2 ** 15}, (_, bits) => bits).filter(fails)).toEqual([]);
});

test('the proofs for six and seventeen dots end on a triangle in the colour that they name', () => {
	for (let bits = 0; bits < 2 ** 15; bits += 997) {
		for (const slides of [pigeonholeSlides, seventeenDotSlides]) {
			const {colouring, spotlight} = slides(colouringOf(bits)).at(-1);
			expect(spotlight.edges.map(edge => colouring[edge])).toEqual(new Array(3).fill(spotlight.colour));
		}
	}
});

test('the cubic residues of GF(16) give a drawn game of 120 moves', () => {
	expect(finalPosition(drawnGame())).toMatchObject({
		rules: {vertices: 16, players: 3},
		ply: 120,
		result: {kind: 'draw'},
	});
});

test("Blue's three rules win against every Red line and with every tie", () => {
	const start = positionOf('');
	const symmetry = new Exhaustive(start.rules);
	const seen = new Set();
	const losers = new Set();
	const visit = position => {
		if (position.result) return losers.add(position.result.colour);
		const code = symmetry.code(new Board(start.rules).load(position));
		if (seen.has(code)) return;
		seen.add(code);
		const isRed = position.ply % 2 === 0;
		const moves = isRed ? legalEdges(position) : adviseBlue(position).flatMap(({worstForRed}) => worstForRed);
		expect(moves).not.toEqual([]);
		for (const move of moves) visit(play(position, move));
	};
	visit(start);
	expect([...losers]).toEqual(['red']);
});

test('every dot that a page of a proof names is lit', () => {
	for (let bits = 0; bits < 2 ** 15; bits += 997) {
		for (const {text, spotlight} of [pigeonholeSlides, seventeenDotSlides].flatMap(slides =>
			slides(colouringOf(bits)),
		)) {
			const named = text.join(' ').match(/(?<=dot |among |to |is )\d+((, | and |-)\d+)*/g) ?? [];
			expect(spotlight.vertices).toEqual(expect.arrayContaining(named.flatMap(list => list.match(/\d+/g).map(Number))));
		}
	}
	expect(pigeonholeSlides(colouringOf(0))[2].spotlight.edges).toEqual(expect.arrayContaining([0, 1, 2]));
});
