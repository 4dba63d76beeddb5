import {expect, test} from 'vitest';
import {habitStages} from '../../source/coach/habits.js';
import {pentagonAndStar} from '../../source/coach/lesson/five-dots.js';
import {pigeonhole, pigeonholeSlides} from '../../source/coach/lesson/six-dots.js';
import {countTriangles, drawnGame, seventeenDotSlides} from '../../source/coach/lesson/three-colours.js';
import {winningPages} from '../../source/coach/lesson/winning.js';
import {reasonFor} from '../../source/coach/reason.js';
import {positionWith} from '../../source/game/colouring.js';
import {allEdges, edgeBetween, sidesOf} from '../../source/game/edges.js';
import {finalPosition} from '../../source/game/game.js';
import {legalEdges, mover} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {Solver} from '../../source/solver/solver.js';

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

const drills = winningPages().flatMap(({drill}) => drill ?? []);

test('each habit has a picture and three drills, whose winning edges are just those that it keeps', () => {
	const order = winningPages().map(({slide, drill}) => drill?.habit ?? /^Habit \d|$/.exec(slide.text[0])[0]);
	expect(order.slice(1)).toEqual([1, 2, 3, 4, 5].flatMap(habit => [`Habit ${habit}`, habit, habit, habit]));
	for (const {habit, position} of drills) {
		const {verdicts} = new Solver().analyse(position);
		const winners = legalEdges(position).filter(edge => verdicts.get(edge).outcome === 'win');
		const stages = habitStages(position);
		expect([mover(position), stages[habit]]).toEqual(['blue', winners]);
		expect(stages[habit - 1].length).toBeGreaterThan(winners.length);
		// The cursor starts on the first safe edge, where a stray Enter would solve it.
		expect(winners).not.toContain(stages[0][0]);
	}
});

test("each habit's picture shows that habit decide, for an edge that wins", () => {
	const pictures = winningPages().flatMap(({slide}) => (slide?.better === undefined ? [] : slide));
	expect(pictures).toHaveLength(5);
	for (const [index, {colouring, better, cursor}] of pictures.entries()) {
		const position = positionWith(createRules(), colouring);
		const analysis = new Solver().analyse(position);
		expect(reasonFor(position, better, analysis).habit).toBe(index + 1);
		if (cursor !== undefined)
			expect(reasonFor(position, cursor, analysis)).toMatchObject({habit: index + 1, lit: {better}});
	}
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
