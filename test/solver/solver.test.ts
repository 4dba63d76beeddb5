import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {allEnds, allVertices, edgeBetween, edgeName} from '../../source/game/edges.js';
import {emptyPosition, mover, outcomeFor, play, playAll, positionId, safeEdges} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {takeCensus} from '../../source/solver/exact/census.js';
import {Solver} from '../../source/solver/solver.js';
import {bestEdges, positionOutcome} from '../../source/solver/verdict.js';
import {positionOf, randomLine, randomPosition, sampleLines} from '../support/games.js';
import {naiveSolver} from '../support/naive.js';

const solver = new Solver({memory: 32});

function everyOpenPosition(rules) {
	const positions = new Map();
	const visit = position => {
		if (position.result || positions.has(positionId(position))) return;
		positions.set(positionId(position), position);
		for (const edge of safeEdges(position)) visit(play(position, edge));
	};
	visit(emptyPosition(rules));
	return [...positions.values()];
}

const written = verdicts => JSON.stringify([...verdicts]);

describe.each(['avoid', 'make'])('under %s, every verdict equals that of a naive minimax', rule => {
	test.each([
		[4, 2],
		[5, 2],
		[4, 3],
	])('on all of K%i for %i players', (vertices, players) => {
		const rules = createRules({vertices, players, rule});
		const naive = naiveSolver(rules);
		const differs = position => written(solver.analyse(position).verdicts) !== written(naive(position));
		expect(everyOpenPosition(rules).filter(differs)).toEqual([]);
	});

	test.each([
		[6, 2, 5],
		[7, 2, 12],
		[5, 3, 2],
		[6, 3, 7],
		[7, 3, 13],
	])('on samples of K%i for %i players', (vertices, players, plies) => {
		const rules = createRules({vertices, players, rule});
		const naive = naiveSolver(rules);
		for (let seed = 0; seed < 30; seed++) {
			const position = randomPosition(rules, plies + (seed % 4), seed);
			expect(solver.analyse(position).verdicts).toEqual(naive(position));
		}
	});
});

// The samples come from two separate native programs: an unpruned minimax up to K8, and a pruned search beyond.
test('verdicts equal the sampled reference values, from K4 to K11', () => {
	for (const {vertices, rule, moves, edges} of sampleLines('verdicts.jsonl')) {
		const {verdicts} = solver.analyse(positionOf(moves, {vertices, rule}));
		const found = Object.fromEntries([...verdicts].map(([edge, verdict]) => [edgeName(vertices, edge), verdict]));
		const expected = Object.entries(edges).map(([name, {outcome, plies}]) => [
			name,
			{outcome, plies: plies ?? expect.any(Number)},
		]);
		expect(found).toEqual(Object.fromEntries(expected));
	}
});

test.each(sampleLines('census.jsonl'))('the census of K$vertices under $rule has $positions positions', line => {
	const {vertices, rule, ...counts} = line;
	expect(takeCensus(createRules({vertices, rule}))).toEqual(counts);
});

test('a census that cannot fit is refused', () => {
	expect(() => takeCensus(createRules({vertices: 9}))).toThrow('cannot fit');
});

test.each([
	[6, 0],
	[7, 3],
	[9, 20],
])('relabelling K%i relabels the verdicts', (vertices, fewestPlies) => {
	const anyLabels = fc.shuffledSubarray(allVertices(vertices), {minLength: vertices});
	fc.assert(
		fc.property(anyLabels, fc.nat(9), fc.nat(), (labels, plies, seed) => {
			const images = allEnds(vertices).map(([u, v]) => edgeBetween(vertices, labels[u - 1], labels[v - 1]));
			const {line, position} = randomLine({vertices}, fewestPlies + plies, seed);
			const relabelled = playAll(
				emptyPosition(position.rules),
				line.map(edge => images[edge]),
			);
			const expected = [...solver.analyse(position).verdicts].map(([edge, verdict]) => [images[edge], verdict]);
			expect(new Solver({memory: 1}).analyse(relabelled).verdicts).toEqual(new Map(expected));
		}),
		{numRuns: 20},
	);
});

describe('the empty board', () => {
	test.each([
		[{vertices: 6}, 'loss', 15],
		[{vertices: 7}, 'loss', 19],
		[{vertices: 5, rule: 'make'}, 'win', 7],
		[{vertices: 6, rule: 'make'}, 'win', 7],
		[{vertices: 7, rule: 'make'}, 'win', 7],
	])('of %o is a %s in %i', (rules, outcome, plies) => {
		expect(solver.analyse(positionOf('', rules)).verdicts.get(0)).toEqual({outcome, plies});
	});

	test('of K8 is proven lost for Red', () => {
		expect(positionOutcome(solver.analyse(positionOf('', {vertices: 8}), {goal: 'outcome'}))).toBe('loss');
	});

	test('of K6 is lost whatever Blue replies', () => {
		expect(bestEdges(solver.analyse(positionOf('1-2')))).toHaveLength(14);
	});
});

test.each([
	[{vertices: 6}, 3],
	[{vertices: 7}, 6],
	[{vertices: 7, rule: 'make'}, 3],
	[{vertices: 6, players: 3}, 7],
])('a best line on %o ends as its verdict says', (rules, plies) => {
	for (let seed = 0; seed < 8; seed++) {
		const position = randomPosition(rules, plies, seed);
		const {verdicts, lines} = solver.analyse(position, {goal: 'lines'});
		for (const [edge, verdict] of verdicts) {
			const end = playAll(position, [edge, ...(lines.get(edge) ?? [])]);
			const outcome = outcomeFor(end.rules, end.result, mover(position));
			expect({outcome, plies: end.ply - position.ply}).toEqual(verdict);
		}
	}
});

describe('a search that is cut off', () => {
	const afterChecks = count => {
		let left = count;
		return () => left-- <= 0;
	};

	test('gives estimates that cannot be taken for proofs', () => {
		const {verdicts} = solver.analyse(positionOf('1-2 3-4', {vertices: 18}), {isCancelled: afterChecks(5)});
		expect(verdicts.size).toBe(151);
		for (const verdict of verdicts.values()) {
			expect(verdict.outcome).toBe('unknown');
			expect(verdict.estimate > 0 && verdict.estimate < 1).toBe(true);
		}
	});

	test('leaves nothing wrong in the table', () => {
		const position = randomPosition({vertices: 8}, 9, 1);
		const interrupted = new Solver({memory: 8});
		for (let checks = 1; checks < 40; checks++) interrupted.analyse(position, {isCancelled: afterChecks(checks)});
		expect(interrupted.analyse(position).verdicts).toEqual(new Solver({memory: 8}).analyse(position).verdicts);
	});
});

test.each([
	[{vertices: 18}, 0],
	[{vertices: 12, players: 3}, 2],
])('the ending of a game on %o turns exact', (rules, seed) => {
	const {line} = randomLine(rules, 153, seed);
	const position = playAll(emptyPosition(createRules(rules)), line.slice(0, -2));
	expect([...solver.analyse(position).verdicts.values()].every(({plies}) => plies > 0)).toBe(true);
});
