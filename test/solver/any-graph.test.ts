import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../source/game/choice.js';
import {allEdges} from '../../source/game/edges.js';
import {graphWith, missingEdges, sizeOf} from '../../source/game/graph.js';
import {emptyPosition, mover, outcomeFor, play, playAll, positionId, safeEdges} from '../../source/game/position.js';
import {COLOURS, createRules} from '../../source/game/rules.js';
import {takeCensus} from '../../source/solver/exact/census.js';
import {Exhaustive} from '../../source/solver/exact/exhaustive.js';
import {Symmetry} from '../../source/solver/exact/symmetry.js';
import {Findings} from '../../source/solver/proof/findings.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {ProofSearch} from '../../source/solver/proof/proof-search.js';
import {TUNING} from '../../source/solver/proof/tuning.js';
import {contextFor} from '../../source/solver/search/context.js';
import {ANY_WIN, DRAW} from '../../source/solver/search/score.js';
import {Solver} from '../../source/solver/solver.js';
import {OUTCOME_RANKS, positionOutcome} from '../../source/solver/verdict.js';
import {positionOf, randomPosition} from '../support/games.js';
import {naiveSolver} from '../support/naive.js';

const VARIANTS = [2, 3].flatMap(players => ['avoid', 'make'].map(rule => ({players, rule})));
const EVERY_CUT = {...TUNING, duelUpTo: 9, tableFrom: 0, hopefulTableFrom: 0, lookAheadFrom: 0};

/** One of each class: a set of sets of edges grows as it is walked. */
function allGraphs(vertices) {
	const symmetry = new Symmetry(vertices, 0);
	const found = new Set([0]);
	for (const edges of found)
		for (const edge of allEdges(vertices)) found.add(symmetry.classOf(edges | (1 << edge)).graph);
	return [...found].map(edges => graphWith(vertices, edge => (edges >> edge) & 1));
}

const GRAPHS = [3, 4, 5, 6].map(allGraphs);
const leaving = (rules, empty, seed) => randomPosition(rules, sizeOf(rules) - empty, seed);
const naiveVerdicts = position => naiveSolver(position.rules, missingEdges(position.rules))(position);

test('there are 4, 11, 34 and 156 graphs on three to six vertices', () => {
	expect(GRAPHS.map(graphs => graphs.length)).toEqual([4, 11, 34, 156]);
});

describe.each(VARIANTS)('for $players players under $rule', variant => {
	test('every cut keeps the unpruned score, on all graphs of up to six vertices and with one table', () => {
		for (const graphs of GRAPHS) {
			let searches = [];
			for (const [seed, graph] of graphs.entries()) {
				const rules = createRules({...variant, ...graph});
				const context = contextFor(rules);
				const unpruned = new Exhaustive(rules);
				searches = [TUNING, EVERY_CUT].map(
					(tuning, at) => searches[at]?.movedTo(context) ?? new ProofSearch(context, createMemory(15, 2 ** 20), tuning),
				);
				for (const empty of [variant.players === 2 ? 15 : 8, 6]) {
					const board = context.board.load(leaving(rules, empty, seed));
					const player = (seed + empty) % rules.players;
					const score = unpruned.score(board, player);
					const thresholds = [ANY_WIN, DRAW, score, score + 1];
					const expected = thresholds.map(threshold => score >= threshold);
					for (const search of searches) expect(thresholds.map(each => search.reaches(player, each))).toEqual(expected);
				}
			}
		}
	});

	test('verdicts equal a naive minimax near the end of all those graphs', () => {
		const solver = new Solver({memory: 4});
		for (const [seed, graph] of GRAPHS.flat().entries()) {
			const position = leaving(createRules({...variant, ...graph}), 6, seed);
			expect(solver.analyse(position).verdicts).toEqual(naiveVerdicts(position));
		}
	});

	test('verdicts and lines equal it on seeded larger graphs, some drawn and some with spare edges', () => {
		const solver = new Solver({memory: 4});
		const outcomes = new Set();
		for (let seed = 0; seed < 40; seed++) {
			const random = seededRandom(seed);
			const vertices = 7 + Math.floor(seed / 10);
			const graph = graphWith(vertices, () => random() < (3 + (seed % 4)) / vertices);
			const rules = createRules({...variant, ...graph});
			const position = leaving(rules, variant.players === 2 ? 9 : 8, seed);
			const {verdicts, lines} = solver.analyse(position, {goal: 'lines'});
			if (sizeOf(rules) - position.ply <= 10) expect(verdicts).toEqual(naiveVerdicts(position));
			for (const [edge, verdict] of verdicts) {
				const end = playAll(position, [edge, ...(lines.get(edge) ?? [])]);
				expect({outcome: outcomeFor(rules, end.result, mover(position)), plies: end.ply - position.ply}).toEqual(
					verdict,
				);
				outcomes.add(verdict.outcome);
			}
		}
		expect(outcomes.size).toBe(3);
	});

	test('every finding holds on a graph with a spare edge', () => {
		const rules = createRules({...variant, ...graphWith(6, edge => edge > 3 && edge < 14)});
		const context = contextFor(rules);
		const search = new ProofSearch(context, createMemory(15, 2 ** 16), {...TUNING, duelUpTo: 4, costlyNodes: 0});
		const found = [];
		search.journal = {findings: new Findings(rules, []), onFinding: finding => found.push(finding)};
		for (let seed = 0; seed < 4; seed++) {
			context.board.load(leaving(rules, 8, seed));
			for (const threshold of [ANY_WIN, DRAW]) search.reaches(0, threshold);
		}
		const unpruned = new Exhaustive(rules);
		const isWrong = ({position, colour, least, most}) => {
			const rank = Math.sign(unpruned.score(context.board.load(position), COLOURS.indexOf(colour)));
			return rank < OUTCOME_RANKS[least] || rank > OUTCOME_RANKS[most];
		};
		expect(found.length).toBeGreaterThan(5);
		expect(found.filter(isWrong)).toEqual([]);
		expect(() => new Findings(rules, found)).not.toThrow();
	});
});

test("Blue wins on Graham's graph", () => {
	expect(positionOutcome(new Solver().analyse(positionOf('', {graph: 'graham'}), {goal: 'outcome'}))).toBe('loss');
});

test('a large graph with no triangle is drawn at once', () => {
	const rules = createRules(graphWith(18, edge => edge < 17));
	expect(new Solver().analyse(emptyPosition(rules)).verdicts.get(0)).toEqual({outcome: 'draw', plies: 17});
});

test('the census of a graph with no symmetry counts every position once', () => {
	const rules = createRules(GRAPHS[3].find(graph => new Exhaustive(createRules(graph)).symmetry.count === 1));
	const positions = new Map([['', emptyPosition(rules)]]);
	for (const position of positions.values()) {
		for (const next of safeEdges(position).map(edge => play(position, edge))) positions.set(positionId(next), next);
	}
	expect(takeCensus(rules).positions).toBe(positions.size);
});

test('a census that cannot fit is refused', () => {
	const position = positionOf('', {graph: 'graham'});
	expect(() => takeCensus(position.rules)).toThrow('million positions');
});
