import {expect, test} from 'vitest';
import {habitEdges, habitStages} from '../../source/coach/habits.js';
import {pentagonAndStar} from '../../source/coach/lesson/five-dots.js';
import {pigeonhole, pigeonholeSlides} from '../../source/coach/lesson/six-dots.js';
import {countTriangles, drawnGame, seventeenDotSlides} from '../../source/coach/lesson/three-colours.js';
import {winningPages} from '../../source/coach/lesson/winning.js';
import {Opponent} from '../../source/coach/opponent.js';
import {reasonFor} from '../../source/coach/reason.js';
import {pick, seededRandom} from '../../source/game/choice.js';
import {positionWith} from '../../source/game/colouring.js';
import {allEdges, edgeBetween, sidesOf} from '../../source/game/edges.js';
import {finalPosition} from '../../source/game/game.js';
import {
	edgesSpoiledBy,
	emptyPosition,
	legalEdges,
	mover,
	play,
	safeEdges,
	shapeClosedBy,
} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {LEVELS} from '../../source/game/seats.js';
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

test('each habit has its pictures and three drills, whose winning edges are just those that it keeps', () => {
	const order = winningPages().map(({slide, drill}) => drill?.habit ?? /^Habit \d|$/.exec(slide.text[0])[0]);
	const later = [2, 3, 4, 5].flatMap(habit => [`Habit ${habit}`, habit, habit, habit]);
	expect(order.slice(1)).toEqual(['Habit 1', 1, 1, 'Habit 1', 1, ...later]);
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
	expect(pictures).toHaveLength(6);
	for (const {colouring, better, cursor, text} of pictures) {
		const habit = Number(/\d/.exec(text[0]));
		const position = positionWith(createRules(), colouring);
		const analysis = new Solver().analyse(position);
		expect(reasonFor(position, better, analysis).habit).toBe(habit);
		if (cursor !== undefined) expect(reasonFor(position, cursor, analysis)).toMatchObject({habit, lit: {better}});
	}
});

test('an edge that Red could use and that costs nothing is there on more than half of the moves, as the lesson says', () => {
	const random = seededRandom(1);
	const opponent = new Opponent(random);
	const solver = new Solver();
	for (const level of LEVELS) {
		const isThere = [];
		for (let game = 0; game < 40; game++) {
			for (let position = emptyPosition(createRules()); !position.result; ) {
				const isBlue = mover(position) === 'blue';
				const isFree = edge => !shapeClosedBy(position, edge, 'red') && edgesSpoiledBy(position, edge).length === 0;
				const free = safeEdges(position).filter(isFree);
				if (isBlue) isThere.push(free.length > 0);
				// Where there is one, the first habit keeps just those.
				if (isBlue && free.length > 0) expect(habitStages(position)[1]).toEqual(free);
				const reply = () =>
					level === 'perfect'
						? opponent.byAnalysis(position, solver.analyse(position))
						: opponent.byEstimate(position, level);
				position = play(position, isBlue ? pick(habitEdges(position), random) : reply());
			}
		}
		expect(isThere.filter(Boolean).length / isThere.length).toBeGreaterThan(0.5);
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
