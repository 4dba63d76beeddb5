import {readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {readXlsx, writeXlsx} from 'hucre/xlsx';
import Papa from 'papaparse';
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

const textOf = html => html.replace(/<figure.*?<\/figure>|<\/?(span|small)[^>]*>/gs, '').replace(/(<[^>]*>)+/g, ' ');
const slipsOf = html => html.match(/<article.*?<\/article>/gs);

describe('the marks', () => {
	test('have a row for each pupil, in a file that a spreadsheet opens with its accents and with no formula', () => {
		const {text, status} = written(CLASS, 'marks.csv');
		expect([status, text[0]]).toEqual([2, '\ufeff']);
		const [headings, ...rows] = Papa.parse(text, {skipEmptyLines: true}).data;
		expect(headings.join()).toMatch(
			/^Pupil,Games,Wins,Losses,Mistakes,Needless triangles,Habit to practise,Notes,4 pupils played 2 games each, but/,
		);
		const typo = expect.stringMatching(/^Played 1, where most played 2\. .*line 4: "1-7" is off the board/);
		expect(rows).toEqual([
			['<b>Dev', '1', '0', '0', '1', '0', 'Join busy dots', typo, ''],
			["'=1+1", '2', '2', '0', '1', '0', 'Join busy dots', '', ''],
			['Lee, Sam', '1', '0', '0', '0', '0', 'Keep your lead', typo, ''],
			['Zoë', '2', '0', '2', '2', '1', 'Check for a triangle', '', ''],
		]);
	});

	test.each(['marks.csv', 'marks.xlsx'])(
		'in %s replace earlier marks, which a folder does not offer as games',
		name => {
			const {path, output} = written(CLASS.replace('1-7', '1-4'), name);
			sim(['worksheet', '--output', join(dirname(path), 'blank.xlsx')]);
			expect(sim(['review', dirname(path), '--output', output])).toMatchObject({status: 0, stderr: ''});
		},
	);

	test.each([
		['a changed mark', text => text.replace('Ann,1,0', 'Ann,1,1')],
		['another row', text => `${text}Cara,0\r\n`],
		['another column', text => text.replace('Notes', 'Effort,Notes')],
	])('with %s are not replaced', (_, edit) => {
		const {path, output, text} = written(`Red,Blue,Moves\nAnn,Bob,${SHORT_GAME}`, 'marks.csv');
		writeFileSync(output, edit(text));
		expect(sim(['review', path, '--output', output]).stderr).toContain('is not a sheet of marks as Sim wrote it');
		expect(readFileSync(output, 'utf8')).toBe(edit(text));
	});

	test('in a workbook keep names as text, and are not replaced once another program has saved them', async () => {
		const {path, output} = written(CLASS, 'marks.xlsx');
		const {sheets} = await readXlsx(readFileSync(output));
		expect(sheets[0].rows[2].slice(0, 4)).toEqual(['=1+1', 2, 2, 0]);
		writeFileSync(output, await writeXlsx({sheets}));
		expect(sim(['review', path, '--output', output]).stderr).toContain('is not a sheet of marks');
	});

	test('tell of a game that names nobody, and are refused if none does', () => {
		const {stderr, output} = written('Game,Red,Blue,Moves\n1,Ann,Bob,12 45 13 46\n2,,,14 25 36 12', 'marks.csv');
		expect(stderr).toContain('game 2: line 3: the row has moves, but no names');
		expect(sim(['review', '--moves', '12', '--output', output])).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('No game names its players'),
		});
	});
});

describe('the checks on a class', () => {
	const FORM = 'Your name,Your partner,Colour,Moves,Loser';
	const sheet = [
		FORM,
		`Chloé,Bob,Red,${SHORT_GAME},`,
		`bob,CHLOE,Blue,${SHORT_GAME},`,
		'Absent:,Cara,,,',
		'Max,Nia,Red,45 56 15 26 13 16 24 23 34 36,Max',
	].join('\n');

	test.each(['marks.csv', 'report.html'])('show in %s, and on standard error', name => {
		const {text, stderr, status} = written(sheet, name);
		for (const shown of [text, stderr])
			expect(shown).toMatch(/same players and moves as game 1.*look for a lost move/s);
		expect([status, text]).toEqual([2, expect.stringContaining('4 pupils played 1 game each.')]);
		expect(text).not.toMatch(/Absent|Cara|Nia,1,0,1/);
	});

	test('count a game that was entered twice once, and give the first in JSON', () => {
		const path = fileWith(sheet, 'class.csv');
		const lines = sim(['review', path, '--json']).stdout.trim().split('\n');
		expect(lines.map(line => JSON.parse(line).repeats)).toEqual([undefined, 1, undefined]);
		expect(sim(['review', path]).stdout).toContain('2 games: Red won 0, Blue won 1, 1 could not be read.');
	});

	test('count it once across files too', () => {
		const paths = ['a.csv', 'b.csv'].map(name => fileWith(`Red,Blue,Moves\nAnn,Bob,${SHORT_GAME}`, name));
		expect(sim(['review', ...paths]).stdout).toMatch(/^2 pupils played 1 game each/);
	});
});

test('--column and --encoding read a sheet in another language', () => {
	const path = fileWith(Buffer.from('Rot;Blau;Z\xfcge\nJ\xf6rg;Ute;12 45', 'latin1'), 'klasse.csv');
	const columns = ['red=Rot', 'blue=Blau', 'moves=Züge'].flatMap(column => ['--column', column]);
	expect(simJson('review', path, '--encoding', 'windows-1252', ...columns).names).toEqual({red: 'Jörg', blue: 'Ute'});
	expect(sim(['review', path, '--column', 'rot=Rot']).stderr).toContain('ROLE is one of red | blue');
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
			/^ &#60;b&#62;Dev .*against Lee, Sam: read only as far as.* 3 13 4 56 +Then .*1-7.* is off the board/,
		);
		expect(textOf(slips[3])).toMatch(
			/^ Zoë +Game 1.*as Red.*you lost.*Game 2.*as Blue.*game 2, move 6\. +45 loses, but \d\d wins\..*Habit to practise/,
		);
	});

	test("numbers a slip's games as the pupil's paper does, and words a habit for either colour", () => {
		const lee = textOf(slipsOf(written(CLASS, 'report.html').text)[2]);
		expect(lee).toMatch(
			/Game 1 , as Red.*Keep your lead\. +An edge is unsafe for you if.*your partner could have used/,
		);
	});

	test('praises wins, and rings the move to look at', () => {
		const [, winner, , loser] = slipsOf(written(CLASS, 'report.html').text);
		expect(textOf(winner)).toContain('you won both your games!');
		expect(loser).toMatch(/marked"><small>6<\/small> <span class="blue">45</);
	});

	test('of a single game lists its moves', () => {
		expect(textOf(written(SHORT_GAME, 'report.html').text)).toMatch(/Moves.*1 Red 1-2 loss.*5 Red 2-3 loss/s);
	});
});

test('a game with another shape is reviewed in its own words, and without habits', () => {
	const sheet = 'Red,Blue,Moves\nAnn,Bob,12 56 23 46 34 15 14 25\nBob,Ann,12 34';
	const [marks, report] = ['marks.csv', 'report.html'].map(name => written(sheet, name, '--shape', 'square'));
	const {stdout} = sim(['review', marks.path, '--shape', 'square']);
	expect(marks.text).toMatch(/Needless squares,Habit to practise,.*\r\nAnn,2,0,1,1,1,,,\r\n/);
	expect(marks.stderr).toContain('Habits to practise are only for triangles');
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

test('the blank workbook has columns of text, and is replaced while it is blank', async () => {
	const path = join(dirname(fileWith('')), 'class.xlsx');
	expect([1, 2].map(() => sim(['worksheet', '--output', path]).status)).toEqual([0, 0]);
	const {sheets} = await readXlsx(readFileSync(path), {readStyles: true});
	expect(sheets[0].rows[0]).toEqual(['Red', 'Blue', 'Moves', 'Loser']);
	expect(['1,2', '2000,2'].map(cell => sheets[0].cells.get(cell).style.numFmt)).toEqual(['@', '@']);
});
