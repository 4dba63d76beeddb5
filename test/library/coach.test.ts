import {expect, test} from 'vitest';
import * as sim from '../../source/index.js';
import {edge, gameOf, positionOf, THROWN_GAME} from '../support/games.js';

function playOut(rules, ...levels) {
	const computers = levels.map((level, seed) => new sim.Computer(level, {seed, seconds: 0.01}));
	let position = sim.emptyPosition(rules);
	while (!position.result) position = sim.play(position, computers[position.ply % levels.length].move(position));
	return position;
}

test.each(sim.LEVELS)('perfect, as Blue, beats %s, and the seeds repeat the game', level => {
	const end = playOut({}, level, 'perfect');
	expect(end.result.colour).toBe('red');
	expect(playOut({}, level, 'perfect')).toEqual(end);
});

test('the computer plays other rules, and has no move once the game is over', () => {
	const end = playOut({vertices: 8, players: 3, rule: 'make'}, 'easy', 'hard', 'perfect');
	expect(() => new sim.Computer('easy').move(end)).toThrow('The game ended');
	expect(() => new sim.Computer('best')).toThrow('A level must be one of');
	expect(() => new sim.Computer('easy', {seed: -1})).toThrow('seed must be');
});

test('a review names the mistake that decided the game', () => {
	const {moves, decidingMove, result} = sim.reviewGame(gameOf(THROWN_GAME));
	expect([decidingMove, result.colour]).toEqual([6, 'blue']);
	expect(moves[5]).toMatchObject({edge: edge('4-5'), colour: 'blue', outcome: 'loss', mistake: true});
});

test.each(sim.GRADES)('a puzzle that is asked to be %s is so, and its answers are the edges that win', grade => {
	const puzzle = sim.makePuzzle({seed: 5, grade, vertices: 6});
	const {position, answers, line} = puzzle;
	const {verdicts} = new sim.Solver().analyse(position);
	expect([puzzle.grade, position.rules.vertices]).toEqual([grade, 6]);
	expect(answers).toEqual(sim.legalEdges(position).filter(each => verdicts.get(each).outcome === 'win'));
	expect(sim.outcomeFor(position.rules, sim.playAll(position, line).result, sim.mover(position))).toBe('win');
	expect(sim.makePuzzle({seed: puzzle.seed})).toEqual(puzzle);
});

test('the last seed gives a puzzle whose seed makes it again', () => {
	for (const grade of sim.GRADES) {
		const puzzle = sim.makePuzzle({seed: 2 ** 32 - 1, grade, vertices: 6});
		expect(sim.makePuzzle({seed: puzzle.seed})).toEqual(puzzle);
	}
});

test('the habits keep the one edge that wins', () => {
	expect(sim.habitEdges(positionOf('3-6 1-3 2-4 2-3 1-6'))).toEqual([edge('2-6')]);
	expect(sim.habitEdges(sim.emptyPosition({rule: 'make'}))).toEqual([]);
});

test('a canonical form is shared by relabellings alone, and is a position', () => {
	const [one, same, other] = ['1-2 2-3', '17-9 9-4', '1-2 3-4'].map(
		moves => sim.canonicalForm(positionOf(moves, {vertices: 18})).text,
	);
	expect([one === same, one === other, sim.parsePosition(one).ply]).toEqual([true, false, 2]);
});
