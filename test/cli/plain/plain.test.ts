import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {CLI, freshHome} from '../../../scripts/virtual-terminal.js';
import {fileWith, sim, simJson} from '../../support/command.js';

const plain = (args, input, home) => sim(['play', '--plain', ...args], input, home);

test('prints the row of cells above an index key, with no escape sequence', () => {
	const {stdout} = plain(['--as', 'all'], '1-3\n');
	expect(stdout).toMatch(/Colour {3}\. {3}R {3}\..*\nIndex {3}#0 {2}#1 {2}#2.*\nEdge {3}1-2 1-3 1-4/);
	expect(stdout).toMatch(/^[ -~\n]+$/);
});

test('takes edges and indices, explains a bad line and asks again', () => {
	const {status, stdout} = plain(['--as', 'all'], '1-2\r\n21\r\nwhat\r\n#12\r\n1\r\n4 6\r\nbc\r\n');
	expect(stdout).toMatch(/already coloured.\nBlue to move: \n"what" is not an edge.*\nBlue to move/);
	expect(stdout).toMatch(/Blue wins: Red completed the triangle 1-2-3.\n$/);
	expect(status).toBe(0);
});

test('ends cleanly at the end of input, with the game saved', () => {
	const home = freshHome();
	expect(plain([], '1-2\n', home)).toMatchObject({status: 0, stdout: expect.stringMatching(/unfinished.\n$/)});
	const [name] = readdirSync(join(home, 'games'));
	expect(simJson('review', join(home, 'games', name)).moves).toHaveLength(2);
});

test('warns once and plays on when the disk fills up during a save, and leaves no part of a file', () => {
	const home = freshHome();
	const longGame = fileWith(`[Sim "1"]\n{${'more than one block '.repeat(200)}}`);
	const script = `ulimit -f 1; exec "${process.execPath}" "${CLI}" play --plain --as all "${longGame}"`;
	const {stdout, stderr} = spawnSync('sh', ['-c', script], {
		input: '12\n34\n',
		env: {SIM_HOME: home},
		encoding: 'utf8',
	});
	expect(stderr).toMatch(/^Not saved: .* Play goes on\.\nNot saved: .* The moves were: 1-2 3-4\n$/);
	expect(stdout).toContain('Blue plays 3-4');
	expect(readdirSync(join(home, 'games'))).toEqual([]);
});

test('keeps the seats of a saved game, and with flags changes only who plays on', () => {
	const file = fileWith('[Sim "1"] [Red "human"] [Blue "human"]\n1-2');
	expect(plain([file], '').stdout).toContain('Blue to move');
	const home = freshHome();
	plain([file, '--as', 'red'], '', home);
	const [name] = readdirSync(join(home, 'games'));
	expect(readFileSync(join(home, 'games', name), 'utf8')).toMatch(/Blue "human".*ResumeSeats "human perfect"/s);
});

test('gives hints and verdicts from the worker, and takes back', () => {
	const {stdout} = plain(['--vertices', '7', '--time', '60'], 'hint\nhint\n1-2\nundo\nverdicts\nquit\n');
	expect(stdout).toMatch(/1-2 loses, as every edge does\..*Blue plays.*Taken back.*6-7 +loss in 19/s);
});

test('gives a hint in two steps', () => {
	const [, first, second] = plain(['--as', 'all', '--moves', '36 13 24 23 16'], 'hint\nhint\n').stdout.split('Hint: ');
	expect(first).toMatch(/^Join busy dots: which of .* Type hint again for the edge\./);
	expect(second).toMatch(/^2-6 wins\./);
});

test('plays an edge that loses at once with no second question', () => {
	expect(plain(['--as', 'all', '--moves', '12 45 13 46'], '23\n').stdout).toContain('Red completed the triangle');
});

test.each([
	[
		['--shape', 'square'],
		'12 35 23 46 34 56 14',
		/a square in your colour loses.*Blue wins: Red completed the square 1-2-3-4/s,
	],
	[['--one-colour'], '12 23 13', /whoever completes a triangle loses.*Blue wins: Red completed the triangle 1-2-3/s],
])('plays under %j', (flags, moves, told) => {
	expect(plain(['--as', 'all', ...flags], `${moves.replaceAll(' ', '\n')}\n`).stdout).toMatch(told);
});

test('the top level remembers a win in an earlier run, unless there is a seed', () => {
	const home = freshHome();
	// A game with an Id has been played from its first move.
	const nearlyWon = ['--as', 'blue', '--moves', '[Id "a"]\n23 13 12 26 45 25 24 46 36 16 35'];
	const remark = (...flags) =>
		plain([...nearlyWon, ...flags], '1-5\n', home)
			.stdout.split('\n')
			.at(-2);
	expect(remark()).toContain('your first win');
	expect(remark()).toContain('not a new line');
	expect(remark('--seed', '1')).toMatch(/^Blue wins/);
});

test('a win from given moves is no first win', () => {
	const {stdout} = plain(['--as', 'blue', '--moves', '23 13 12 26 45 25 24 46 36 16 35'], '1-5\n');
	expect(stdout).toMatch(/Blue wins[^\n]*\n$/);
});

describe('--deal', () => {
	const firstBoard = (...flags) => plain(['--deal', ...flags], '').stdout;

	test('starts where the player can win, and a seed and a grade choose the start', () => {
		expect(firstBoard('--seed', '4')).toMatch(/Medium deal\.\nYou can win from here\..*Red to move/s);
		expect(firstBoard('--seed', '4')).toBe(firstBoard('--seed', '4'));
		expect(firstBoard('--seed', '5')).not.toBe(firstBoard('--seed', '4'));
		expect(firstBoard('--as', 'blue', '--grade', 'hard', '--vertices', '7')).toMatch(/K7.*Hard deal.*Blue to move/s);
	});

	test('has two people play both games of the deal, and then ends', () => {
		// Whoever tries the edges in order soon makes a triangle. Edges that are coloured already are refused.
		const everyEdge = Array.from({length: 15}, (_, edge) => `#${edge}\n`).join('');
		const {stdout, status} = plain(['--deal', '--as', 'all', '--seed', '3'], everyEdge.repeat(3));
		expect(stdout.match(/Game \d of 2|Score:/g)).toEqual(['Game 1 of 2', 'Score:', 'Game 2 of 2', 'Score:']);
		expect(stdout).toMatch(/Score: Player A \d, Player B \d\n$/);
		expect(stdout).toMatch(/Player A is Red.*Player B is Red/s);
		expect(status).toBe(0);
	});

	test.each([
		['--grade hard', 'needs --deal'],
		['--deal --moves 1-2', 'does not go with a FILE'],
		['--deal --players 3', 'only for two players'],
		['--deal --vertices 12', 'up to 36 edges'],
		['--deal --vertices 3', 'No medium deal for Red was found on three dots'],
	])('%s is refused', (flags, cause) => {
		expect(plain(flags.split(' '), '')).toMatchObject({status: 2, stderr: expect.stringContaining(cause)});
	});
});

test('repeats a game between three computers for a seed', () => {
	const watch = seed => plain(['--as', 'none', '--players', '3', '--level', 'medium', '--seed', seed], '').stdout;
	expect(watch('1')).toMatch(/Green plays.* win: /s);
	expect(watch('1')).toBe(watch('1'));
	expect(watch('2')).not.toBe(watch('1'));
});

test('keeps a rated game to its terms, and records its result', () => {
	const rated = fileWith('[Sim "1"] [Red "easy"] [Blue "human"] [Rung "1"]\n1-2 4-5 1-3 4-6 2-6');
	const {stdout} = plain([rated], 'hint\nundo\n5-6\n');
	expect(stdout).toMatch(
		/Rung 1\..*Not in a rated game.*Not in a rated game.*Red wins.*Rated games: won 0, lost 1\.\n$/s,
	);
});

test('takes rematch for no edge, where there is no friend', () => {
	expect(plain(['--as', 'all'], '12\nrematch\n34\n').stdout).toMatch(/"rematch" is not an edge.*Blue plays 3-4/s);
});
