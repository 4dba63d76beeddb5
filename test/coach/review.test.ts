import {describe, expect, test} from 'vitest';
import {judgeGame, reviewOf as programReview} from '../../source/coach/game-review.js';
import {
	decidingMove,
	judgeMove,
	judgementText,
	leaderAfter,
	reviewSentences,
	summaryText,
} from '../../source/coach/review.js';
import {standingAfter} from '../../source/coach/standing.js';
import {mainLine} from '../../source/game/game.js';
import {positionsAlong} from '../../source/game/position.js';
import {Solver} from '../../source/solver/solver.js';
import {edge, gameOf, positionOf, THROWN_GAME} from '../support/games.js';

const solver = new Solver({memory: 8});

function reviewOf(moves, rules = {}) {
	const game = gameOf(moves, rules);
	const positions = positionsAlong(game.start, mainLine(game));
	const judgements = mainLine(game).map((move, at) => judgeMove(positions[at], move, solver.analyse(positions[at])));
	return {judgements, end: positions.at(-1)};
}

describe('a review', () => {
	test('names the move that decided the game and what would have kept the win', () => {
		const {judgements, end} = reviewOf('1-2 4-5 1-3 4-6 2-5 5-6');
		const deciding = decidingMove(judgements, end);
		expect(summaryText(judgements, end)).toBe("Move 6, Blue's 5-6, decided the game.");
		expect(judgementText(deciding)).toMatch(
			/^Move 6: Blue's 5-6 loses at once, but \d-\d wins\. 5-6 makes the blue triangle 4-5-6\.$/,
		);
		for (const kept of deciding.missed.edges) {
			expect(solver.analyse(deciding.position).verdicts.get(kept).outcome).toBe('win');
		}
		expect(judgements.map(leaderAfter).slice(-2)).toEqual(['blue', 'red']);
	});

	test('opens on the deciding move with its reason, and gives programs a reason for mistakes alone', () => {
		const reason = '4-5 loses, but 2-6 wins. Join busy dots: 2-6 touches 4 coloured edges, and 4-5 touches only one.';
		const judged = judgeGame(gameOf(THROWN_GAME), solver);
		const {summary, sentences} = reviewSentences(judged.judgements, 5, 5, judged.end);
		expect([summary, ...sentences].join(' ')).toBe(`Move 6, Blue's 4-5, decided the game. ${reason}`);
		const {moves} = programReview(judged);
		expect(moves[5]).toMatchObject({mistake: true, reason, habit: 4});
		expect(moves.filter(move => move.reason !== null || move.habit !== null)).toEqual(
			moves.filter(move => move.mistake),
		);
		expect(moves[4]).toMatchObject({habit: null, reason: expect.stringContaining('Blue answers 1-6 with 2-6')});
	});

	test('calls no move a mistake where every edge loses, but points out a needless triangle', () => {
		const {judgements, end} = reviewOf('1-2 3-4 1-3 1-4 2-3');
		expect(judgements.filter(({missed}) => missed)).toEqual([]);
		expect(summaryText(judgements, end)).toBe("Move 5, Red's 2-3, ended the game with safe edges left.");
		expect(judgementText(judgements[4])).toMatch(/would have held out longer, though every edge loses/);
	});

	test('counts a draw thrown away as a mistake', () => {
		expect(reviewOf('1-2 1-4 1-3 2-4 2-3', {vertices: 4}).judgements[4].missed).toEqual({
			outcome: 'draw',
			edges: [edge('3-4', 4)],
		});
	});

	test('calls a move a mistake only on proof', () => {
		const judge = (played, other) =>
			judgeMove(positionOf(''), 0, {verdicts: new Map([played, other].entries()), lines: new Map()}).missed?.outcome;
		const [win, loss] = ['win', 'loss'].map(outcome => ({outcome, plies: null}));
		expect(judge({outcome: 'unknown', estimate: 0.02}, win)).toBeUndefined();
		expect(judge(loss, {outcome: 'unknown', estimate: 0.98})).toBeUndefined();
		expect(judge(loss, win)).toBe('win');
	});
});

describe('an inaccuracy', () => {
	const guess = estimate => ({outcome: 'unknown', estimate});
	const judge = (rules, ...verdicts) =>
		judgeMove(positionOf('', rules), 0, {verdicts: new Map(verdicts.entries()), lines: new Map()});

	test('is a move that is estimated to be much worse than the best, and is called an estimate', () => {
		expect(judge({vertices: 12}, guess(0.5), guess(0.55)).inaccuracy).toBeUndefined();
		expect(judgementText(judge({vertices: 12}, guess(0.2), guess(0.55)))).toBe(
			"Move 1: Red's 1-2 looks doubtful. It has an estimated 20% chance, and 1-3 has an estimated 55% chance.",
		);
	});

	test('is found in putting ten edges on one dot of K12, against good replies', () => {
		const game = gameOf('1-2 3-10 1-3 5-6 1-4 11-12 1-5 1-10 1-6 2-10 1-7 2-9 1-8 2-11 1-9 3-11 1-11', {vertices: 12});
		const positions = positionsAlong(game.start, mainLine(game));
		const glance = at => judgeMove(positions[at], mainLine(game)[at], solver.analyse(positions[at], {seconds: 0}));
		const marked = mainLine(game)
			.map((_, at) => glance(at))
			.filter(({inaccuracy}) => inaccuracy);
		expect(marked.length).toBeGreaterThan(2);
		expect(marked.map(({colour}) => colour)).not.toContain('blue');
	});

	test('is given by rank where estimates are not chances', () => {
		expect(judge({players: 3}, guess(0.2), guess(0.55), guess(0.5)).inaccuracy.text).toMatch(
			/probably 3rd best, and 1-3 is probably best/,
		);
	});

	test('is not the word for a needless triangle', () => {
		const position = positionOf('1-2 4-5 2-3 6-7', {vertices: 12});
		const judgement = judgeMove(position, edge('1-3', 12), solver.analyse(position, {seconds: 0}));
		expect(judgementText(judgement)).toContain('makes a triangle');
	});

	test('is not ruled out while moves are still to be judged', () => {
		const end = positionOf('1-2', {vertices: 12});
		expect(summaryText([judgeMove(positionOf('', {vertices: 12}), 0, undefined)], end)).toContain('judged yet');
	});

	test('is never a proven mistake as well', () => {
		const [win, loss] = ['win', 'loss'].map(outcome => ({outcome, plies: null}));
		expect(judge({vertices: 12}, loss, win, guess(0.5))).not.toHaveProperty('inaccuracy');
		expect(judge({vertices: 12}, guess(0.1), win)).toMatchObject({inaccuracy: {size: 0.9}});
	});
});

test('with one pencil, nobody is shown to lead by an evaluation that favours neither player', () => {
	const position = positionOf('1-2 3-4', {vertices: 14, oneColour: true});
	const move = edge('1-3', 14);
	const analysis = {verdicts: new Map([[move, {outcome: 'unknown', estimate: 0.5}]]), lines: new Map()};
	expect(standingAfter(judgeMove(position, move, analysis))).toBeUndefined();
});
