import {describe, expect, test} from 'vitest';
import {cycleOf} from '../../source/game/edges.js';
import {edgesOf} from '../../source/game/graph.js';
import {emptyPosition, positionId} from '../../source/game/position.js';
import {canDraw, createRules, mostVertices, sameRules, VARIANTS} from '../../source/game/rules.js';
import {copiesOf} from '../../source/game/shape.js';
import {formatGame} from '../../source/notation/game-file.js';
import {gameOf, namesOf} from '../support/games.js';

test.each([
	['K3,2', '1-4 1-5 2-4 2-5 3-4 3-5'],
	['k1,1,2', '1-2 1-3 1-4 2-3 2-4'],
	['C5', '1-2 1-5 2-3 3-4 4-5'],
	['P4', '1-2 2-3 3-4'],
	['Square', '1-2 1-4 2-3 3-4'],
	['3-2, 1–2; 4-1', '1-2 1-4 2-3'],
	['Bg', '1-2 2-3'],
])('%s is the same graph as a board and as a shape', (text, edges) => {
	const board = createRules({graph: text});
	expect(namesOf(edgesOf(board), board.vertices)).toBe(edges);
	expect(createRules({shape: text}).shape).toBe(board.graph);
});

test.each([
	['K2', 'needs two edges or more'],
	['C8', 'has 8 dots, and a shape has 7 at most'],
	['1-2 2-99999999999', '7 at most'],
	['1-2 4-5', 'has no edge at dot 3'],
	['0-1 1-2', 'dots count from 1'],
	['1-1 1-2', 'joins dot 1 to itself'],
	['1-2 2-1', 'has the edge 1-2 twice'],
	['C2', 'is no cycle'],
	['K3,0', 'a part with no dots'],
	['pentagon', 'a name such as K5'],
	['12 23', 'a list of edges such as'],
	['011 101 110', 'an adjacency matrix'],
	['k5.g6', 'the name of a file'],
	['./k5', 'the name of a file'],
	['', 'is empty'],
])('the shape "%s" is refused', (shape, cause) => {
	expect(() => createRules({shape})).toThrow(cause);
});

test.each([
	['K18', 'K4', 3060],
	['K6', 'C4', 45],
	['K3,3', 'C4', 9],
	['K4', 'P4', 12],
	['K3,3', 'C5', 0],
	['K4', '1-2 3-4', 3],
])('%s holds so many copies of %s, induced or not', (graph, shape, count) => {
	const rules = createRules({graph, shape});
	expect(copiesOf(rules, rules.shape).all).toHaveLength(count);
});

test('the largest boards are those that the manual gives', () => {
	expect(['K4', 'C4', 'C5', 'P7'].map(shape => mostVertices(createRules({shape})))).toEqual([18, 18, 15, 8]);
});

test('games are the same under any numbering of the shape, and under no other change', () => {
	expect(sameRules(createRules({shape: 'C4'}), createRules({shape: 'K2,2'}))).toBe(true);
	const games = [{}, {shape: 'C4'}, {shape: 'P4'}, {shape: 'K1,3'}, {oneColour: true}, {shape: 'C4', oneColour: true}];
	const ids = games.map(rules => positionId(emptyPosition(createRules(rules))));
	expect(new Set(ids).size).toBe(games.length);
});

test('a square must come on six dots but not on five, and no variant for two starts where it can be drawn', () => {
	expect([5, 6].map(vertices => canDraw(createRules({vertices, shape: 'square'})))).toEqual([true, false]);
	expect(VARIANTS.filter(({players}) => players === 2).filter(canDraw)).toEqual([]);
});

test.each([
	['1-3 2-3 2-4 1-4', [1, 3, 2, 4]],
	['1-2 2-3 3-4', undefined],
	['K4', undefined],
	['1-2 2-3 1-3 4-5 5-6 4-6', undefined],
])('the way round %s is %j', (graph, dots) => {
	const board = createRules({graph});
	expect(cycleOf(board.vertices, edgesOf(board))).toEqual(dots);
});

describe('a game file', () => {
	test.each([
		[{}],
		[{shape: 'triangle', oneColour: false}],
		[{graph: 'C5'}],
		[{graph: 'C5', shape: 'P3', players: 3, rule: 'make'}],
		[{shape: 'K1,3', oneColour: true}],
	])('under %o has version 3, and reads back', rules => {
		const game = gameOf('1-2 3-4', rules);
		const text = formatGame(game);
		expect(text).toContain('[Sim "3"]');
		expect(gameOf(text)).toEqual(game);
	});

	test.each([
		['[Sim "3"] [Shape "square"]', {shape: 'Cl'}],
		['[Sim "3"] [Colours "1"]', {oneColour: true}],
		['[Shape "C4"] [Colours "2"]', {shape: 'Cl'}],
		['[Sim "1"] [Shape "C4"] [Colours "1"]', {}],
	])('that starts %s has the rules %o, and can be saved again', (tags, rules) => {
		const game = gameOf(`${tags}\n1-2`);
		expect(game.start.rules).toEqual(createRules(rules));
		expect(gameOf(formatGame(game))).toEqual(game);
	});

	test.each([
		['[Sim "3"]', {}, 'needs the tag Shape or Colours'],
		['[Sim "3"] [Shape "K9"]', {}, '7 at most'],
		['[Sim "3"] [Colours "3"]', {}, 'neither 1 nor the number of players'],
		['[Sim "1"]', {shape: 'Cl'}, 'contradicts --shape'],
		['[Sim "1"]', {oneColour: true}, 'contradict --one-colour'],
		['[Sim "1"] [Players "3"]', {oneColour: true, players: 2}, 'contradicts --one-colour'],
	])('that starts %s is refused with %o', (tags, rules, cause) => {
		expect(() => gameOf(`${tags}\n1-2`, rules)).toThrow(cause);
	});
});
