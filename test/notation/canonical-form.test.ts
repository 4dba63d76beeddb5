import fc from 'fast-check';
import {expect, test} from 'vitest';
import {allEnds, allVertices, edgeBetween, edgeCount} from '../../source/game/edges.js';
import {createRules} from '../../source/game/rules.js';
import {canonicalForm} from '../../source/notation/canonical-form.js';
import {letterOf, parseDraft} from '../../source/notation/position-text.js';

const relabelled = (colouring, order) =>
	allEnds(order.length).map(([u, v]) => colouring[edgeBetween(order.length, order[u - 1], order[v - 1])]);
const formOf = (vertices, colouring) => canonicalForm({rules: createRules({vertices}), colouring});
const anyOrder = vertices => fc.shuffledSubarray(allVertices(vertices), {minLength: vertices});

function expectOneForm(colouring, order) {
	const form = formOf(order.length, colouring);
	expect(relabelled(colouring, form.order).map(letterOf).join('')).toBe(form.text);
	expect(formOf(order.length, relabelled(colouring, order)).text).toBe(form.text);
}

test.each([
	[5, [null, 'red'], 34],
	[4, [null, 'red', 'blue'], 66],
])('K%i coloured from %j has the known number of forms', (vertices, colours, count) => {
	const all = allEnds(vertices).reduce(
		starts => starts.flatMap(start => colours.map(colour => [...start, colour])),
		[[]],
	);
	expect(new Set(all.map(colouring => formOf(vertices, colouring).text)).size).toBe(count);
});

test.each([
	[5, '.x', 34],
	[4, '.Rx', 66],
])(
	'a missing edge counts as a colour: %i vertices with %s have the known number of forms',
	(vertices, letters, count) => {
		const all = allEnds(vertices).reduce(
			starts => starts.flatMap(start => [...letters].map(letter => start + letter)),
			[''],
		);
		expect(new Set(all.map(text => canonicalForm(parseDraft(text)).text)).size).toBe(count);
	},
);

test('the form is a relabelling, and the same for every other', () => {
	const anyCase = fc.tuple(fc.integer({min: 3, max: 18}), fc.nat(30)).chain(([vertices, weight]) => {
		const colour = fc.oneof({arbitrary: fc.constant(null), weight}, fc.constantFrom('red', 'blue', 'green'));
		const edges = edgeCount(vertices);
		return fc.tuple(fc.array(colour, {minLength: edges, maxLength: edges}), anyOrder(vertices));
	});
	fc.assert(
		fc.property(anyCase, ([colouring, order]) => expectOneForm(colouring, order)),
		{numRuns: 60},
	);
});

const cycles = (...lengths) => {
	const starts = lengths.map((_, index) => lengths.slice(0, index).reduce((sum, length) => sum + length, 0));
	return (u, v) =>
		starts.some((start, index) => u >= start && v < start + lengths[index] && [1, lengths[index] - 1].includes(v - u));
};
const onTorus = steps => (u, v) => steps.includes(`${((u >> 2) - (v >> 2)) & 3}${(u - v) & 3}`);

// Counting neighbours tells no two vertices of these apart.
test.each([
	['the empty board', 18, () => false],
	['a matching', 18, (u, v) => u >> 1 === v >> 1],
	['unequal cycles', 18, cycles(3, 3, 4, 4, 4)],
	['other cycles', 18, cycles(3, 4, 5, 6)],
	["Paley's graph", 17, (u, v) => [1, 2, 4, 8, 9, 13, 15, 16].includes(v - u)],
	["Shrikhande's graph", 16, onTorus(['01', '03', '10', '30', '11', '33'])],
])('%s has one form', (_, vertices, isRed) => {
	const colouring = allEnds(vertices).map(([u, v]) => (isRed(u - 1, v - 1) ? 'red' : null));
	fc.assert(
		fc.property(anyOrder(vertices), order => expectOneForm(colouring, order)),
		{numRuns: 2},
	);
});
