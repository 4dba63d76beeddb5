import {expect, test} from 'vitest';
import {sim} from '../../support/command.js';
import {SHORT_GAME} from '../../support/games.js';

const answers = (lines, ...args) =>
	sim([...args, '--batch'], lines.join('\n'))
		.stdout.trim()
		.split('\n')
		.map(line => JSON.parse(line));

test.each(['analyze', 'solve'])('%s reads a position as it reads the moves that lead there', command => {
	const [moves, position, lower] = answers(['1-2 3-4 1-3', 'RR.......B.....', ' rr.......b..... '], command);
	expect({...position, nodes: 0}).toEqual({...moves, moves: '', nodes: 0});
	expect(lower.position).toBe(moves.position);
	expect(moves).not.toHaveProperty('move');
});

test('a bad position gets an error with its line, spaces in one do not matter, and two letters are still an edge', () => {
	const lines = ['RRR..................', 'R..B', 'R..Y.................', 'R.. B.. ... ... ... ... ...', 'BG'];
	expect(
		answers(lines, 'analyze', '--vertices', '7', '--time', '0.01').map(({error, moves}) => error ?? moves),
	).toEqual([
		expect.stringMatching(/^Line 1: .*cannot arise in play/),
		expect.stringMatching(/^Line 2: .*fits no board/),
		expect.stringMatching(/^Line 3: /),
		'',
		'2-7',
	]);
});

test("--level adds that level's move, which a seed repeats", () => {
	const lines = [...new Array(20).fill('1-2 3-4 1-3'), SHORT_GAME];
	const outcomes = replies => new Set(replies.map(({edges, move}) => edges[move]?.outcome ?? move));
	const easy = answers(lines, 'analyze', '--level', 'easy', '--seed', '1');
	expect(outcomes(easy)).toEqual(new Set(['win', 'loss', null]));
	expect(answers(lines, 'analyze', '--level', 'easy', '--seed', '1')).toEqual(easy);
	expect(outcomes(answers(lines, 'analyze', '--level', 'perfect'))).toEqual(new Set(['win', null]));
});
