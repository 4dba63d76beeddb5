import {readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {parse} from 'csv-parse/sync';
import {describe, expect, test} from 'vitest';
import {fileWith, sim, simJson} from '../../support/command.js';
import {SHORT_GAME, THROWN_GAME} from '../../support/games.js';

const CLASS = [
	'Red,Blue,Moves',
	`Zoë,=1+1,${SHORT_GAME}`,
	`=1+1,zoë,${THROWN_GAME}`,
	'"Lee, Sam",<b>Dev,1-2 3-4 1-3 5-6 1-7 2-4',
].join('\n');

/** Reviews a sheet into a file beside it. */
function written(sheet, name, ...flags) {
	const path = fileWith(sheet, 'class.csv');
	const output = join(dirname(path), name);
	return {...sim(['review', path, '--output', output, ...flags]), path, output, text: readFileSync(output, 'utf8')};
}

const textOf = html => html.replace(/<figure.*?<\/figure>|<\/?span[^>]*>/gs, '').replace(/(<[^>]*>)+/g, ' ');
const slipsOf = html => html.match(/<article.*?<\/article>/gs);

describe('the marks', () => {
	test('have a row for each pupil, in a file that a spreadsheet opens with its accents and with no formula', () => {
		const {text, status} = written(CLASS, 'marks.csv');
		expect([status, text[0]]).toEqual([2, '\ufeff']);
		expect(parse(text, {bom: true})).toEqual([
			['Pupil', 'Games', 'Wins', 'Losses', 'Mistakes', 'Needless triangles', 'Habit to practise'],
			['<b>Dev', '1', '0', '0', '1', '0', 'Join busy dots'],
			["'=1+1", '2', '2', '0', '1', '0', 'Join busy dots'],
			['Lee, Sam', '1', '0', '0', '0', '0', 'Keep your lead'],
			['Zoë', '2', '0', '2', '2', '1', 'Check for a triangle'],
		]);
	});

	test('replace earlier marks, which a folder does not offer as games, but not marks that were added to', () => {
		const {path, output, text} = written(`Red,Blue,Moves\nAnn,Bob,${SHORT_GAME}`, 'marks.csv');
		expect(sim(['review', dirname(path), '--output', output])).toMatchObject({status: 0, stderr: ''});
		writeFileSync(output, text.replace('practise', 'practise,Effort'));
		expect(sim(['review', path, '--output', output]).stderr).toContain('is not a sheet of marks');
	});

	test('are not written as a workbook', () => {
		const path = fileWith(CLASS, 'class.csv');
		expect(sim(['review', path, '--output', join(dirname(path), 'marks.xlsx')]).stderr).toContain(
			'asks for a .xlsx file',
		);
	});

	test('tell of a game that names nobody, and are refused if none does', () => {
		const {stderr, output} = written('Game,Red,Blue,Moves\n1,Ann,Bob,12 45 13 46\n2,,,14 25 36 12', 'marks.csv');
		expect(stderr).toContain('game 2: A player has no name');
		expect(sim(['review', '--moves', '12', '--output', output])).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('No game names its players'),
		});
	});
});

test('a missing name is told of, with or without a report', () => {
	const {stderr} = sim(['review', fileWith('Red,Blue,Moves\nAnn,Bob,12 45\n,Cara,14 25', 'class.csv')]);
	expect(stderr).toContain('game 2 (Cara): A player has no name');
	expect(written('Game,Moves\n1,12 45\n2,14 25', 'report.html').stderr).toContain('so there are no slips');
});

describe('the report', () => {
	test("has a slip for each pupil, with their games, their mistake's board, a better edge and a habit", () => {
		const slips = slipsOf(written(CLASS, 'report.html').text);
		expect(slips.map(slip => slip.includes('<svg'))).toEqual([true, true, true, true]);
		expect(textOf(slips[0])).toMatch(
			/^ &#60;b&#62;Dev .*against Lee, Sam: read only as far as.* 1-3 5-6\. Then .*1-7.* is off the board/,
		);
		expect(textOf(slips[3])).toMatch(
			/^ Zoë Game 1.*as Red.*you lost.*Game 2.*as Blue.*game 2, move 6\. +4-5 loses, but \d-\d wins\..*Habit to practise/,
		);
	});

	test("numbers a slip's games as its table does, and words a habit for either colour", () => {
		const lee = textOf(slipsOf(written(CLASS, 'report.html').text)[2]);
		expect(lee).toMatch(/Game 3 , as Red.*Keep your lead\. +Look for an edge that your partner could have used/);
	});

	test('of a single game lists its moves', () => {
		expect(textOf(written(SHORT_GAME, 'report.html').text)).toMatch(/Moves.*1 Red 1-2 loss.*5 Red 2-3 loss/s);
	});
});

test('a game with another shape is reviewed in its own words, and without habits', () => {
	const sheet = 'Red,Blue,Moves\nAnn,Bob,12 56 23 46 34 15 14 25\nBob,Ann,12 34';
	const [marks, report] = ['marks.csv', 'report.html'].map(name => written(sheet, name, '--shape', 'square'));
	const {stdout} = sim(['review', marks.path, '--shape', 'square']);
	expect(marks.text).toContain('Needless squares,Habit to practise\r\nAnn,2,0,1,1,1,\r\n');
	expect(marks.stderr).toContain('Habits to practise are only for plain Sim');
	expect(stdout).toContain('needless square by Ann; Bob missed the square');
	expect(marks.text + report.text + stdout).not.toMatch(/triangle/i);
	expect(simJson('review', marks.path, '--game', '1', '--one-colour')).toMatchObject({
		oneColour: true,
		ignoredMoves: 0,
	});
});

test('a typo costs only the moves from there on', () => {
	const {status, stdout} = sim(['review', '--moves', '12 34 13 56 17 24', '--json']);
	expect([status, JSON.parse(stdout)]).toEqual([
		2,
		{error: expect.stringContaining('"17" is off the board'), partial: simJson('review', '--moves', '12 34 13 56')},
	]);
});

describe('--game', () => {
	const path = fileWith('Game,Red,Blue,Moves\nA,Ann,Bob,12 45\nB,Cara,Dev,12 34 15 26', 'class.csv');

	test.each(['analyze', 'solve', 'review'])('picks one game for %s', command => {
		expect(sim([command, path, '--game', '2']).stdout).toContain('after 4 moves');
	});

	test('picks one game to export, and to play on', () => {
		expect(sim(['export', path, '--game', '2']).stdout).toMatch(/Cara.*Dev/s);
		expect(sim(['play', '--plain', path, '--game', '2', '--as', 'all'], '34\n').stdout).toContain('already');
	});

	test("takes the numbers that the table shows beside a sheet's own labels", () => {
		expect(sim(['review', path]).stdout).toMatch(/No +Game.* 2 +B +Cara/s);
	});

	test.each([
		[[path, '--game', '3'], 'it holds 2 games, so there is no game 3'],
		[['--game', '1'], 'so it needs one'],
		[['--batch', '--game', '1'], 'so it needs one'],
		[[path], 'pick one with --game N'],
	])('is explained for %j', (flags, cause) => {
		expect(sim(['analyze', ...flags])).toMatchObject({status: 2, stderr: expect.stringContaining(cause)});
	});
});

test('the blank class sheet is read once it is filled in, and is then not replaced', () => {
	const path = join(dirname(fileWith('')), 'class.csv');
	expect(sim(['worksheet', '--output', path]).status).toBe(0);
	writeFileSync(path, `Ann,Bob,${SHORT_GAME}\r\n`, {flag: 'a'});
	expect(simJson('review', path).names).toEqual({red: 'Ann', blue: 'Bob'});
	expect(sim(['worksheet', '--output', path]).stderr).toContain('is not a blank sheet');
});
