import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {pick, seededRandom} from '../../source/game/choice.js';
import {graphWith, missingEdges, sizeOf} from '../../source/game/graph.js';
import {emptyPosition, mover, outcomeFor, playAll, positionsAlong} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {Exhaustive} from '../../source/solver/exact/exhaustive.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {ProofSearch} from '../../source/solver/proof/proof-search.js';
import {SHAPE_TUNING} from '../../source/solver/proof/tuning.js';
import {boardFor, contextFor} from '../../source/solver/search/context.js';
import {ANY_WIN, DRAW} from '../../source/solver/search/score.js';
import {Solver} from '../../source/solver/solver.js';
import {positionOutcome} from '../../source/solver/verdict.js';
import {randomLine, randomPosition, samplePath} from '../support/games.js';
import {naiveSolver} from '../support/naive.js';

const SHAPES = ['K3', 'P3', 'P4', 'P5', 'C4', 'C5', 'K4', 'K1,3', 'K2,3', '1-2 3-4', '1-2 2-3 1-3 3-4', '1-2 2-3 4-5'];
const GAMES = ['avoid', 'make'].flatMap(rule => [
	{rule, players: 2, oneColour: false},
	{rule, players: 2, oneColour: true},
	{rule, players: 3, oneColour: false},
]);

const outcomeOf = rules => positionOutcome(new Solver().analyse(emptyPosition(createRules(rules)), {goal: 'outcome'}));

/** Any shape, on a complete board or on one that lacks about a fifth of its edges. */
function randomRules(game, vertices, seed) {
	const random = seededRandom(seed);
	const lacks = Array.from({length: 28}, () => seed % 2 === 0 && random() < 0.2);
	return createRules({...game, ...graphWith(vertices, edge => !lacks[edge]), shape: pick(SHAPES, random)});
}

describe.each(GAMES)('under $rule, for $players players, with one colour $oneColour', game => {
	test('every verdict is that of plain minimax, and every line ends as its verdict says', () => {
		let compared = 0;
		for (let seed = 0; seed < 200; seed++) {
			const rules = randomRules(game, 4 + (seed % 5), seed);
			const position = randomPosition(rules, sizeOf(rules) - 8, seed);
			if (position.result || sizeOf(rules) - position.ply > 9) continue;
			const {verdicts, lines} = new Solver().analyse(position, {goal: 'lines'});
			expect(verdicts).toEqual(naiveSolver(rules, missingEdges(rules))(position));
			for (const [edge, line] of lines) {
				const end = playAll(position, [edge, ...line]);
				const outcome = outcomeFor(rules, end.result, mover(position));
				expect({outcome, plies: 1 + line.length}).toEqual(verdicts.get(edge));
			}
			compared++;
		}
		expect(compared).toBeGreaterThan(40);
	});

	test('the pruned search gives the unpruned score, from any seat and with one table for many positions', () => {
		for (let seed = 0; seed < 48; seed++) {
			const rules = randomRules(game, game.oneColour ? 6 + (seed % 3 === 0) : 5 + (game.players === 2), seed);
			const context = contextFor(rules);
			const search = new ProofSearch(context, createMemory(21, 2 ** 20));
			const unpruned = new Exhaustive(rules);
			for (let plies = 9; plies >= 0; plies--) {
				const board = context.board.load(randomPosition(rules, Math.min(plies, sizeOf(rules) - 1), seed + plies));
				const player = (seed + (plies >> 1)) % rules.players;
				const score = unpruned.score(board, player);
				const thresholds = [ANY_WIN, DRAW, score, score + 1, score - 2];
				expect(thresholds.map(each => search.reaches(player, each))).toEqual(thresholds.map(each => score >= each));
			}
		}
	});
});

describe('under avoid, in two colours', () => {
	const DUEL = {rule: 'avoid', players: 2};

	test.each([
		['as it ships', {}],
		['with a late hand-off to the duel', {duelUpTo: 9}],
		['with every short cut at every node', {tableFrom: 0, hopefulTableFrom: 0, lookAheadFrom: 0, allMovesFrom: 8}],
	])('the pruned search gives the unpruned score on seven dots, %s', (_, tuning) => {
		for (let seed = 0; seed < 24; seed++) {
			const rules = randomRules(DUEL, 7, seed);
			const context = contextFor(rules);
			const search = new ProofSearch(context, createMemory(21, 2 ** 20), {...SHAPE_TUNING, ...tuning});
			const unpruned = new Exhaustive(rules);
			const {line} = randomLine(rules, sizeOf(rules) - 8, seed);
			for (const position of positionsAlong(emptyPosition(rules), line).slice(-5)) {
				const board = context.board.load(position);
				const score = unpruned.score(board, board.turn);
				const thresholds = [ANY_WIN, DRAW, score, score + 1, score - 2];
				const answers = thresholds.map(each => search.reaches(board.turn, each));
				expect(answers).toEqual(thresholds.map(each => score >= each));
			}
		}
	});
});

test.each([false, true])(
	'late in a game on up to 12 dots, with one colour %s, verdicts equal plain minimax',
	oneColour => {
		for (let seed = 0; seed < 16; seed++) {
			const shape = ['C4', 'P4', 'K1,3', '1-2 2-3 1-3 3-4'][seed >> 2];
			const rules = createRules({vertices: 9 + (seed % 4), shape, oneColour});
			const positions = positionsAlong(emptyPosition(rules), randomLine(rules, sizeOf(rules), seed).line);
			const position = positions.find(each => boardFor(rules).load(each).liveCount() <= 10) ?? positions.at(-1);
			expect(new Solver().analyse(position).verdicts).toEqual(naiveSolver(rules)(position));
		}
	},
);

test.each(GAMES)('one table serves many graphs under $rule, for $players players, with one colour $oneColour', game => {
	const solver = new Solver();
	for (let seed = 0; seed < 40; seed++) {
		const random = seededRandom(seed);
		const rules = createRules({...game, ...graphWith(8, () => random() < 0.28), shape: 'P4'});
		if (sizeOf(rules) > 9) continue;
		const position = emptyPosition(rules);
		expect(solver.analyse(position).verdicts).toEqual(naiveSolver(rules, missingEdges(rules))(position));
	}
});

describe('the published values', () => {
	const firstWin = shape => [3, 4, 5, 6, 7].find(vertices => outcomeOf({vertices, shape, rule: 'make'}) === 'win');

	test('of Gasarch, Kruskal, Lu, Weaver and Wilkinson: the smallest board on which Red makes a path or a star', () => {
		expect(['K3', 'P5', 'P6', 'P7', 'K1,3', 'K1,4'].map(firstWin)).toEqual([5, 5, 6, 7, 5, 7]);
	});

	test('of Stojaković and Stratijev: Blue wins the game that avoids P4', () => {
		for (const vertices of [8, 9]) expect(outcomeOf({vertices, shape: 'P4'})).toBe('loss');
	});

	test('of Seress, and of Cater, Harary and Robinson: in one colour Red avoids the triangle on 6, 10 and 12 dots', () => {
		const boards = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
		expect(boards.filter(vertices => outcomeOf({vertices, oneColour: true}) === 'win')).toEqual([6, 10, 12]);
	});
});

test("Red's outcomes on K3 to K7 are those of a separate native solver", () => {
	const [, ...rows] = readFileSync(samplePath('family.tsv'), 'utf8').trim().split('\n');
	expect(rows).toHaveLength(36);
	for (const row of rows) {
		const [shape, rule, colours] = row.split('\t');
		const outcomes = [3, 4, 5, 6, 7].map(vertices => outcomeOf({vertices, shape, rule, oneColour: colours === '1'}));
		expect([shape, rule, colours, ...outcomes].join('\t')).toBe(row);
	}
});

test('a drawn game on a sparse graph is proven without trying most of its positions', () => {
	const rules = createRules({vertices: 9, graph: 'HFiJNQh', shape: 'C4'});
	const analysis = new Solver().analyse(emptyPosition(rules), {goal: 'outcome'});
	expect(positionOutcome(analysis)).toBe('draw');
	expect(analysis.nodes).toBeLessThan(400_000);
});
