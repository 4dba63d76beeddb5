import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {allEdges, allEnds, edgeBetween, edgeName} from '../../source/game/edges.js';
import {
	edgesSpoiledBy,
	emptyPosition,
	legalEdges,
	mover,
	outcomeFor,
	play,
	resultText,
} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {edge, namesOf, positionOf, SHORT_GAME} from '../support/games.js';

describe('edges', () => {
	test('run 1-2, 1-3, … in index order', () => {
		expect(namesOf(allEdges(4), 4)).toBe('1-2 1-3 1-4 2-3 2-4 3-4');
		expect(edgeName(6, 14)).toBe('5-6');
		expect(edgeName(18, 152)).toBe('17-18');
	});

	test('that are not on the board are refused', () => {
		expect(() => edgeBetween(6, 1, 7)).toThrow('K6 has no edge 1-7');
		expect(() => edgeBetween(6, 2, 2)).toThrow('K6 has no edge 2-2');
		expect(() => edgeName(6, 15)).toThrow('K6 has no edge #15');
	});

	test('are found from their ends, in either order, on every board', () => {
		fc.assert(
			fc.property(fc.integer({min: 3, max: 18}), vertices => {
				expect(allEnds(vertices).map(([u, v]) => edgeBetween(vertices, v, u))).toEqual(allEdges(vertices));
			}),
		);
	});
});

describe('rules', () => {
	test('default to the smallest board with no draw', () => {
		expect(createRules()).toEqual({vertices: 6, players: 2, rule: 'avoid', shape: 'Bw'});
		expect(createRules({players: 3}).vertices).toBe(17);
	});

	test.each([{vertices: 2}, {vertices: 19}, {vertices: 6.5}, {players: 4}, {rule: 'other'}])('refuse %o', rules => {
		expect(() => createRules(rules)).toThrow(`not ${Object.values(rules)[0]}`);
	});
});

describe('a move', () => {
	test('passes the turn from Red to Blue to Green', () => {
		expect(['', '1-2', '1-2 1-3', '1-2 1-3 1-4'].map(moves => mover(positionOf(moves, {players: 3})))).toEqual([
			'red',
			'blue',
			'green',
			'red',
		]);
	});

	test('leaves the old position as it was', () => {
		const before = emptyPosition(createRules());
		play(before, 0);
		expect(before).toEqual(emptyPosition(createRules()));
	});

	test('ends the game with its own triangle, which loses under avoid and wins under make', () => {
		const {result, rules} = positionOf(SHORT_GAME);
		expect(result).toEqual({kind: 'shape', colour: 'red', edges: [0, 1, 5]});
		expect(outcomeFor(rules, result, 'red')).toBe('loss');
		expect(resultText(positionOf(SHORT_GAME))).toBe('Blue wins');
		expect(resultText(positionOf(SHORT_GAME, {rule: 'make'}))).toBe('Red wins');
		expect(legalEdges(positionOf(SHORT_GAME))).toEqual([]);
	});

	test('with three players, loses to both others', () => {
		expect(resultText(positionOf('16-17 1-2 1-3 15-17 1-4 1-5 15-16', {players: 3}))).toBe('Blue and Green win');
	});

	test('draws by filling the board with no triangle in one colour', () => {
		expect(positionOf('1-2 1-3 2-3', {vertices: 3}).result).toEqual({kind: 'draw'});
	});

	test('is refused on a coloured edge, off the board and after the end', () => {
		expect(() => play(positionOf('1-2'), 0)).toThrow('1-2 is already coloured');
		expect(() => play(positionOf(''), 15)).toThrow('no edge #15');
		expect(() => play(positionOf(SHORT_GAME), 14)).toThrow('ended at move 5');
	});

	test('spoils the edges that would then close a triangle', () => {
		expect(namesOf(edgesSpoiledBy(positionOf('1-2 5-6 3-4 4-5'), edge('2-3')))).toBe('1-3 2-4');
	});
});
