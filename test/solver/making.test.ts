import {describe, expect, test} from 'vitest';
import {costsOfWin} from '../../scripts/bench/winning-lines.js';
import {createRules} from '../../source/game/rules.js';
import {Exhaustive} from '../../source/solver/exact/exhaustive.js';
import {GROWING_LEEWAY} from '../../source/solver/proof/leeway.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {ProofSearch} from '../../source/solver/proof/proof-search.js';
import {contextFor} from '../../source/solver/search/context.js';
import {ANY_WIN, DRAW} from '../../source/solver/search/score.js';
import {Solver} from '../../source/solver/solver.js';
import {bestEdges, positionOutcome} from '../../source/solver/verdict.js';
import {positionOf, randomPosition} from '../support/games.js';

const STAR = {vertices: 8, rule: 'make', shape: 'K1,5'};

describe('a proven win can be played out', () => {
	test.each(['K1,5', 'K1,4', 'C4', 'C5', 'K3'])('no position costs five times the start in making %s on K8', shape => {
		const {start, worst} = costsOfWin(createRules({...STAR, shape}), 4);
		expect(start).toBeLessThan(10_000);
		expect(worst).toBeLessThanOrEqual(5 * start);
	});

	test.each([
		['1-2 1-3', 'outcome'],
		['1-2 1-3', 'move'],
		['1-2 3-4', 'outcome'],
		['1-2 3-4', 'move'],
	])('the star of five is still won after %s, when the goal is the %s', (moves, goal) => {
		const analysis = new Solver().analyse(positionOf(moves, STAR), {goal});
		expect(positionOutcome(analysis)).toBe('win');
		expect(analysis.nodes).toBeLessThan(50_000);
	});
});

describe.each(['K3', 'C4', 'C5', 'P5', 'K1,4', 'K2,3'])('in making %s', shape => {
	test('no leeway gives a wrong answer or a wrong move, and the last gives an answer', () => {
		const rules = createRules({vertices: 6, rule: 'make', shape});
		const unpruned = new Exhaustive(rules);
		const context = contextFor(rules);
		for (let seed = 0; seed < 40; seed++) {
			const search = new ProofSearch(context, createMemory(15, 2 ** 16));
			const board = context.board.load(randomPosition(rules, 2 + (seed % 5), seed));
			const {turn} = board;
			if (context.finalScore(turn) !== undefined) continue;
			const threshold = seed % 2 === 0 ? ANY_WIN : DRAW;
			const truth = unpruned.score(board, turn) >= threshold;
			const answers = GROWING_LEEWAY.map(leeway => search.reachesWithin(leeway, turn, threshold));
			expect(answers).not.toContain(!truth);
			expect(answers.at(-1)).toBe(truth);
			const edge = search.findMove(turn, threshold);
			expect(edge !== undefined).toBe(truth);
			if (edge === undefined) continue;
			board.play(edge);
			expect(unpruned.score(board, turn)).toBeGreaterThanOrEqual(threshold);
		}
	});

	test('the outcome alone, and its move, agree with the verdicts of all the edges', () => {
		for (let seed = 0; seed < 10; seed++) {
			const position = randomPosition({vertices: 7, rule: 'make', shape}, 6 + (seed % 5), seed);
			const all = new Solver().analyse(position);
			const one = new Solver().analyse(position, {goal: 'outcome'});
			expect(positionOutcome(one)).toBe(positionOutcome(all));
			expect(all.verdicts.get(bestEdges(one)[0]).outcome).toBe(positionOutcome(all));
		}
	});
});

test('a move is found in a position that a shared table has already settled', () => {
	const context = contextFor(createRules({vertices: 7, rule: 'make', shape: 'C5'}));
	const search = new ProofSearch(context, createMemory(21, 2 ** 20, true));
	search.share();
	expect(search.reaches(0, ANY_WIN)).toBe(true);
	context.board.play(search.findMove(0, ANY_WIN));
	expect(search.reaches(0, ANY_WIN)).toBe(true);
});
