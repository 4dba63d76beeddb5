import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../source/game/choice.js';
import {blankDraft, redrafted, withEdge} from '../../source/game/draft.js';
import {allEnds, edgeBetween, edgeName} from '../../source/game/edges.js';
import {edgesOf, graphWith, isComplete, missingEdges} from '../../source/game/graph.js';
import {emptyPosition, legalEdges, play, playAll, positionId} from '../../source/game/position.js';
import {canDraw, createRules, sameRules} from '../../source/game/rules.js';

const names = (rules, edges) => edges.map(edge => edgeName(rules.vertices, edge)).join(' ');
const rulesWith = (vertices, joins, players = 2) =>
	createRules({...graphWith(vertices, edge => joins(...allEnds(vertices)[edge])), players});
const graham = createRules({graph: 'graham'});

describe('graph6', () => {
	test("reads the example of the format's description, with or without its header", () => {
		const rules = createRules({graph: 'DQc'});
		expect(names(rules, edgesOf(rules))).toBe('1-3 1-5 2-4 4-5');
		expect(createRules({graph: '>>graph6<<DQc\r\n'})).toEqual(rules);
	});

	test("Graham's graph is K8 less a five-cycle", () => {
		expect(graham).toEqual({vertices: 8, graph: 'GUZ~~{', players: 2, rule: 'avoid', shape: 'Bw'});
		expect(names(graham, missingEdges(graham))).toBe('1-2 1-5 2-3 3-4 4-5');
		expect(createRules({graph: 'Graham'})).toEqual(graham);
	});

	test('reads what it writes, on every size', () => {
		const random = seededRandom(1);
		for (let vertices = 3; vertices <= 18; vertices++) {
			const has = allEnds(vertices).map((_, edge) => edge > 0 && random() < 0.5);
			const {graph} = graphWith(vertices, edge => has[edge]);
			expect(edgesOf(createRules({graph}))).toEqual(has.flatMap((isThere, edge) => (isThere ? edge : [])));
		}
	});

	test.each([
		[{graph: ':Fa@x^'}, /sparse6/],
		[{graph: '>>sparse6<<:Fa@x^'}, /sparse6/],
		[{graph: '&DI?AO?'}, /digraph6/],
		[{graph: ''}, /empty/],
		[{graph: 'E~!w'}, /never holds "!"/],
		[{graph: 'E~~'}, /6 vertices, which has 4 characters, not 3/],
		[{graph: 'petersen'}, /is not graph6, a name such as K5/],
		[{graph: '~??B~'}, /neither a name nor graph6/],
		[{graph: 'E~~~'}, /bits past its last edge/],
		[{graph: 'A_'}, /3 to 18 vertices, not 2/],
		[{graph: `R${'?'.repeat(29)}`}, /3 to 18 vertices, not 19/],
		[{graph: `~?@?${'?'.repeat(336)}`}, /3 to 18 vertices, not 64/],
		[{graph: 'graham', vertices: 6}, /has 8 vertices, not 6/],
	])('refuses %j', (given, cause) => expect(() => createRules(given)).toThrow(cause));
});

describe('play on a graph', () => {
	test('a missing edge is not legal, and is refused by name', () => {
		expect(legalEdges(emptyPosition(graham))).toHaveLength(23);
		expect(() => play(emptyPosition(graham), 0)).toThrow('This board has no edge 1-2.');
	});

	test('is drawn when the last edge is coloured, and at once with no edge', () => {
		const start = emptyPosition(createRules({graph: 'DQc'}));
		expect(playAll(start, legalEdges(start).slice(1)).result).toBeNull();
		expect(playAll(start, legalEdges(start)).result).toEqual({kind: 'draw'});
		expect(emptyPosition(createRules({graph: 'D??'})).result).toEqual({kind: 'draw'});
	});

	test('boards differ by their edges, and not by how they were given', () => {
		const [k6, spelled, lessOne] = [{}, {graph: 'E~~w'}, {graph: 'E~~o'}].map(given => createRules(given));
		expect([k6, spelled, lessOne].map(isComplete)).toEqual([true, true, false]);
		expect([spelled, lessOne].map(rules => sameRules(k6, rules))).toEqual([true, false]);
		const ids = [k6, spelled, lessOne].map(rules => positionId(emptyPosition(rules)));
		expect(ids.map(id => id === ids[0])).toEqual([true, true, false]);
	});
});

describe('canDraw', () => {
	/** Tries every colouring, edge by edge. */
	function canBeFilled(rules, edges = edgesOf(rules), sets = [[], []], done = 0) {
		if (done === edges.length) return true;
		const [u, v] = allEnds(rules.vertices)[edges[done]];
		return sets.some(set => {
			if (set[u] & set[v]) return false;
			const flip = () => {
				set[u] ^= 1 << v;
				set[v] ^= 1 << u;
			};
			flip();
			const isFilled = canBeFilled(rules, edges, sets, done + 1);
			flip();
			return isFilled;
		});
	}

	test("Graham's graph cannot be drawn, and can without any one of its edges", () => {
		expect(canDraw(graham)).toBe(false);
		for (const edge of edgesOf(graham)) expect(canDraw(withEdge(blankDraft(graham), edge, 'missing').rules)).toBe(true);
	});

	test('agrees with trying every colouring', () => {
		const random = seededRandom(2);
		const boards = Array.from({length: 300}, (_, index) => rulesWith(6 + (index % 3), () => random() < 0.87));
		const answers = boards.map(rules => canBeFilled(rules));
		expect(boards.map(canDraw)).toEqual(answers);
		expect(new Set(answers).size).toBe(2);
	});

	test('on 18 vertices', () => {
		const fiveParts = (u, v) => u % 5 !== v % 5;
		const holdsGraham = (u, v) => (u > 10 ? edgesOf(graham).includes(edgeBetween(8, u - 10, v - 10)) : v - u < 3);
		expect(canDraw(rulesWith(18, fiveParts))).toBe(true);
		expect(canDraw(rulesWith(18, holdsGraham))).toBe(false);
		expect(canDraw(rulesWith(18, (u, v) => u + v > 3, 3))).toBe(false);
		expect(canDraw(rulesWith(17, (u, v) => u + v > 3, 3))).toBe(true);
	});
});

describe('a draft', () => {
	const red = withEdge(blankDraft(createRules()), 0, 'red');

	test('loses an edge with its colour, and is an ordinary board again when it is back', () => {
		const cut = withEdge(red, 0, 'missing');
		expect([missingEdges(cut.rules), cut.colouring[0]]).toEqual([[0], null]);
		expect(withEdge(cut, 0, 'red')).toStrictEqual(red);
	});

	test('keeps its missing edges on another size, while their dots last', () => {
		const cut = withEdge(red, edgeBetween(6, 5, 6), 'missing');
		const {rules} = redrafted(cut, {...cut.rules, vertices: 7});
		expect(names(rules, missingEdges(rules))).toBe('5-6');
		expect(redrafted(cut, {...cut.rules, vertices: 5}).rules).toStrictEqual(createRules({vertices: 5}));
	});
});

test.each([
	'[(1, 2), (2, 3)]',
	'1 2, 2 3',
	'[[1,2],[2,3]]',
	'{{1, 2}, {2, 3}}',
	'(1,2) (2,3)',
	'1 2\r\n2\t3',
	'[1-2, 2-3]',
])('the pairs %j are a list of edges, for a board and for a shape', list => {
	expect(createRules({graph: list})).toEqual(createRules({graph: '1-2 2-3'}));
	expect(createRules({shape: list})).toEqual(createRules({shape: '1-2 2-3'}));
});

test.each(['12 13', '1 2 3', '1 2 2 3', '(1, 2, 3)', '1,2,2,3'])('%j is no list of edges', graph => {
	expect(() => createRules({graph})).toThrow('a list of edges such as');
});
