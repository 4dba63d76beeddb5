import {expect, test} from 'vitest';
import {habitEdges, habitName, habitStages, leadScore} from '../../source/coach/habits.js';
import {raceOf} from '../../source/coach/race.js';
import {pick, seededRandom} from '../../source/game/choice.js';
import {legalEdges, mover, play, safeEdges, shapeClosedBy} from '../../source/game/position.js';
import {edge, namesOf, positionOf, randomPosition, SHORT_GAME} from '../support/games.js';
import {reachable} from './positions.js';

/** Who is ever left with no safe edge, when Red tries everything and Blue every edge that so many habits keep. */
function losersWith(habits) {
	const movesOf = position => (mover(position) === 'red' ? safeEdges(position) : habitStages(position)[habits]);
	const ends = reachable({}, movesOf).filter(position => safeEdges(position).length === 0);
	return [...new Set(ends.map(mover))].sort();
}

test('the five habits win for Blue against every Red, through every tie', () => {
	expect(losersWith(5)).toEqual(['red']);
});

test.each([1, 2, 3, 4])('the first %i are not enough', habits => {
	expect(losersWith(habits)).toContain('blue');
});

test('each habit narrows what the one before has kept', () => {
	const stages = habitStages(positionOf('3-6 1-3 2-4 2-3 1-6')).map(edges => namesOf(edges));
	expect(stages).toEqual([
		'1-4 1-5 2-5 2-6 3-4 3-5 4-5 4-6 5-6',
		...new Array(3).fill('2-6 4-5 4-6 5-6'),
		'2-6',
		'2-6',
	]);
});

test('Red has the same habits, with the colours changed over', () => {
	const position = positionOf('1-2 3-4');
	expect(habitName(position, 2)).toBe("Close Blue's square");
	expect(namesOf(habitEdges(position))).toBe('3-5 3-6 4-5 4-6');
});

test.each([
	['1-2', {players: 3}],
	['1-2', {rule: 'make'}],
	[SHORT_GAME, {}],
])('after %s under %o they keep nothing', (moves, rules) => {
	expect(habitEdges(positionOf(moves, rules))).toEqual([]);
});

test.each([{}, {players: 3}, {oneColour: true}, {shape: 'square'}, {shape: 'P4', oneColour: true}])(
	'under %o the race foretells the safe edges that each player is left with',
	rules => {
		for (let seed = 0; seed < 12; seed++) {
			const position = randomPosition({vertices: 7, ...rules}, seed, seed);
			for (const each of safeEdges(position)) {
				const next = play(position, each);
				const runners = raceOf(position, each);
				const left = runners.map(({colour}) => legalEdges(next).filter(other => !shapeClosedBy(next, other, colour)));
				expect(runners.map(({after}) => after)).toEqual(left.map(({length}) => length));
			}
		}
	},
);

test("the race gives each player's safe edges, now and after an edge", () => {
	const position = positionOf('3-6 1-3 2-4 2-3 1-6');
	const race = name => raceOf(position, name && edge(name)).map(({colour, now, after}) => `${colour} ${now} ${after}`);
	expect(race('2-6')).toEqual(['red 10 9', 'blue 9 8']);
	expect(race('1-4')).toEqual(['red 10 9', 'blue 9 7']);
	expect(race('1-2')).toEqual(race());
	expect(raceOf(positionOf('1-2', {rule: 'make'}))).toEqual([]);
});

test("the first habit's score is what playing the edge shows, on any graph", () => {
	for (const rules of [{vertices: 6}, {vertices: 9}, {graph: 'graham'}]) {
		const random = seededRandom(1);
		for (let position = positionOf('', rules); safeEdges(position).length > 0; ) {
			const [own, rival] = position.ply % 2 ? ['blue', 'red'] : ['red', 'blue'];
			const lead = each => safeEdges(each, own).length - safeEdges(each, rival).length;
			const edges = safeEdges(position);
			expect(edges.map(edge => leadScore(position, edge))).toEqual(
				edges.map(edge => lead(play(position, edge)) - lead(position) + 1),
			);
			position = play(position, pick(edges, random));
		}
	}
});
