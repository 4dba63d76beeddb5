import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {sheetOf} from '../../support/classes.js';
import {fileWith, sim, simJson} from '../../support/command.js';
import {SHORT_GAME, THROWN_GAME} from '../../support/games.js';

const named = fileWith(`[RedName "Ann\\u001b[2J"]\n[Blue "hard"]\n${THROWN_GAME}`);
const bad = fileWith('1-2 1-2', 'bad.txt');
const titled = fileWith('Maths club\n1-2 3-4', 'titled.txt');
const cellsOf = text =>
	text
		.split('\n\n')[1]
		.split('\n')
		.map(row => row.split(/ {2,}/));

test('each file gets a row, and a bad one stops no other', () => {
	const {status, stdout, stderr} = sim(['review', named, bad, titled]);
	expect(cellsOf(stdout)).toEqual([
		['File', 'Red', 'Blue', 'Result', 'Moves', 'Deciding move', 'Mistakes'],
		[named, 'Ann\ufffd[2J', 'computer (hard)', 'Red wins', '14', '6. Blue 4-5', 'Red 1, Blue 2'],
		[bad, '-', '-', 'error', '1', '-', 'Red 0, Blue 0'],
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
	]).toEqual([
		2,
		{file: bad, game: 1, error: expect.stringContaining('already'), partial: simJson('review', '--moves', '1-2')},
		{file: named, game: 1, ...simJson('review', named)},
	]);
});

test('games on other boards share the table, which says what is not proven', () => {
	const large = fileWith('[Players "3"]\n[GreenName "Cy"]\n1-2 3-4');
	const {status, stdout} = sim(['review', large, '-', '--time', '0.02'], SHORT_GAME);
	expect(status).toBe(0);
	expect(stdout).toMatch(
		/Green.*Unproven.*\n.*Cy.*Green 0 +2\n- .*Blue wins.*\n\n2 games: Red won 0, Blue won 1, Green won 0, 1 unfinished.\n.*\n.*may hide a mistake/,
	);
	expect(sim(['review', '-', '-']).stderr).toContain('only once');
});

const linesOf = stdout =>
	stdout
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));

describe('a class in one file', () => {
	// Blue throws away the win in the first three games, in one position under three numberings.
	const games = [
		{names: ['Ann', 'Bob'], moves: '1-2 3-4 1-3 5-6'},
		{names: ['Cara', '<i>Dev'], moves: '6-5 4-3 6-4 1-2'},
		{names: ['李明', 'bob'], moves: '2-3 4-5 2-4 1-6'},
		{names: ['Eve', 'Finn'], moves: '1-2 1-2'},
		{names: ['Gus 🙂', 'Hal'], moves: `${SHORT_GAME} 5-6 1-4`},
	];
	const file = fileWith(sheetOf('a row for each game', games), 'class.csv');

	test('gives each game the line that it would get alone', () => {
		const path = fileWith(sheetOf('score sheets one below another', games), 'class.csv');
		const {status, stdout, stderr} = sim(['review', path, '--json']);
		const lines = linesOf(stdout);
		expect([status, ...lines.map(({game, ignoredMoves}) => [game, ignoredMoves])]).toEqual([
			2,
			[1, 0],
			[2, 0],
			[3, 0],
			[4, undefined],
			[5, 2],
		]);
		const alone = simJson('review', '--moves', games[1].moves);
		expect(lines[1]).toEqual({file: path, game: 2, ...alone, names: {red: 'Cara', blue: '<i>Dev'}});
		expect(lines[3].error).toMatch(/class.csv, game 4 \(Eve and Finn\): line \d+: "1-2" is already coloured/);
		expect(stderr).toContain(lines[3].error);
	});

	test('ends with totals, and with the position where most pupils went wrong', () => {
		const [roll, rows, totals, pitfalls] = sim(['review', file]).stdout.split('\n\n');
		expect(roll).toBe('9 pupils played 1 game each, but Bob 2.');
		expect(rows).toMatch(/needless triangle by Gus 🙂; Hal missed the triangle; 2 moves ignored$/);
		expect(totals).toMatch(/^5 games: Red won 0, Blue won 1, 3 unfinished, 1 could not be read.\n1 needless triangle/);
		expect(pitfalls).toMatch(/\n1\. Blue to move after 1-2 3-4 1-3 \(2 pupils, 3 times: .*Dev\)\n +5-6 loses, but/);
	});

	test('has its columns in line, whatever the script of a name', () => {
		const rows = sim(['review', file])
			.stdout.replace(/李|明|🙂/gu, 'xx')
			.split('\n')
			.slice(2, 8);
		expect(new Set(rows.map(row => row.search(/Result|Unfinished|error|Blue wins/))).size).toBe(1);
	});

	test('--output writes the same as one page, where names stay text', () => {
		const report = join(dirname(file), 'report.html');
		expect(sim(['review', file, '--output', report])).toMatchObject({status: 2, stdout: ''});
		const html = readFileSync(report, 'utf8');
		expect(html).not.toMatch(/<i>|<script|<link|<img|src=|href=|url\(|http/);
		const [mistake, needless] = html.match(/<figure>.*?<\/figure>/g).map(each => each.replace(/<(?!svg)[^>]*>/g, ''));
		expect(mistake).toMatch(/<svg.*2 pupils, 3 times.*&#60;i&#62;Dev.*5-6 loses, but/);
		expect(needless).toMatch(/<svg.*Gus.*2-3 loses at once/);
		expect(html).toMatch(/9 pupils played.*Blue won 1.*To check.*Eve and Finn/s);
	});

	test('--output replaces no sheet', () => {
		const other = fileWith('kept', 'other.csv');
		expect(sim(['review', '--output', other, file]).stderr).toMatch(/^Cannot write .*not a sheet of marks/);
		expect(readFileSync(other, 'utf8')).toBe('kept');
	});

	test('is asked for as CSV if it is a damaged workbook', () => {
		expect(sim(['review', fileWith('PK\u0003\u0004\0', 'class.xlsx')]).stderr).toContain('save the sheet as CSV');
	});

	test('is refused, with its count, by a command for one game', () => {
		expect(sim(['analyze', file])).toMatchObject({status: 2, stderr: expect.stringContaining('it holds 5 games')});
	});
});

test('a review of one game says who missed its triangle, and gives the reason for each mistake', () => {
	const {status, stdout} = sim(['review', '-'], `[RedName "Ann"] [BlueName "Bob"]\n${THROWN_GAME} 1-4`);
	expect(status).toBe(0);
	expect(stdout).toContain(
		'Bob (Blue) made the triangle 1-2-3 on move 14, and Ann (Red) missed it. Play went on for 1 move',
	);
	expect(stdout.match(/^Move \d+: .* loses, but/gm)).toHaveLength(3);
});

test('a folder or a pattern stands for its files, in the order that people number them', () => {
	const folder = dirname(fileWith(SHORT_GAME, '10 (b).csv'));
	for (const name of ['9.CSV', 'z.txt', '~$9.csv', 'report.html']) writeFileSync(join(folder, name), '1-2');
	mkdirSync(join(folder, 'old.csv'));
	const names = path => linesOf(sim(['review', path, '--json']).stdout).map(({file}) => file.slice(folder.length + 1));
	expect(names(folder)).toEqual(['9.CSV', '10 (b).csv', 'z.txt']);
	expect(names(join(folder, '*.csv'))).toEqual(['9.CSV', '10 (b).csv']);
	expect(names(join(folder, '?? (b).*'))).toEqual(['10 (b).csv']);
	expect(sim(['review', join(folder, '*.sim')])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('no such file'),
	});
});
