import {expect, test} from 'vitest';
import {fileWith, sim, simJson} from '../../support/command.js';
import {SHORT_GAME, THROWN_GAME} from '../../support/games.js';

const named = fileWith(`[RedName "Ann\\u001b[2J"]\n[Blue "hard"]\n${THROWN_GAME}`);
const bad = fileWith('1-2 1-2', 'bad.txt');
const titled = fileWith('Maths club\n1-2 3-4', 'titled.txt');
const cellsOf = text =>
	text
		.trim()
		.split('\n')
		.map(row => row.split(/ {2,}/));

test('each file gets a row, and a bad one stops no other', () => {
	const {status, stdout, stderr} = sim(['review', named, bad, titled]);
	expect(cellsOf(stdout)).toEqual([
		['File', 'Red', 'Blue', 'Result', 'Moves', 'Deciding move', 'Mistakes'],
		[named, 'Ann\ufffd[2J', 'computer (hard)', 'Red wins', '14', '6. Blue 4-5', 'Red 1, Blue 2'],
		[bad, 'error'],
		[titled, '-', '-', 'Unfinished', '2', '-', 'Red 0, Blue 0'],
	]);
	expect(status).toBe(2);
	expect(stderr).toMatch(/bad\.txt: .*already.*\n.*titled\.txt: .*Maths club/);
});

test('with --json each file gets the line that it would get alone, with its name', () => {
	const {status, stdout} = sim(['review', '--json', bad, named]);
	expect([
		status,
		...stdout
			.trim()
			.split('\n')
			.map(line => JSON.parse(line)),
	]).toEqual([2, {file: bad, error: expect.stringContaining('already')}, {file: named, ...simJson('review', named)}]);
});

test('games on other boards share the table, which says what is not proven', () => {
	const large = fileWith('[Players "3"]\n[GreenName "Cy"]\n1-2 3-4');
	const {status, stdout} = sim(['review', large, '-', '--time', '0.02'], SHORT_GAME);
	expect(status).toBe(0);
	expect(stdout).toMatch(/Green.*Unproven\n.*Cy.*Green 0 +2\n- .*Blue wins.*\n\n.*may hide a mistake/);
	expect(sim(['review', '-', '-']).stderr).toContain('only once');
});
