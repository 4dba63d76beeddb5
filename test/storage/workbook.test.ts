import {readdirSync, readFileSync} from 'node:fs';
import {expect, onTestFinished, test} from 'vitest';
import {VirtualTerminal} from '../../scripts/virtual-terminal.js';
import {fileWith, sim} from '../support/command.js';
import {workbookOf} from '../support/workbook.js';

const CLASS = [
	['Red', 'Blue', 'Moves'],
	['Ann', 'Bob', '12 45 13'],
];

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

function reviewOf(path) {
	const {status, stdout, stderr} = sim(['review', path, '--json']);
	const lines = stdout.match(/.+/g)?.map(line => JSON.parse(line)) ?? [];
	const summaryOf = ({names, moves}) => `${names.red}/${names.blue} ${moves.map(({edge}) => edge).join(' ')}`;
	return {status, stderr, games: lines.map(line => summaryOf(line.partial ?? line))};
}

// LibreOffice saved this one, with a formula, a timestamp, and an edge that became a date.
test('every sheet that holds games is read, in order, and an edge that became a date is named', () => {
	const {status, stderr, games} = reviewOf('test/samples/class.xlsx');
	expect(games).toEqual(['Ann/Bob 1-2 4-5 1-3 4-6 2-3', 'Zoë/李明 1-2 4-5 1-3 4-6', 'Gus/Hal 1-2', 'Ivy/Jay 1-2 4-5']);
	expect(stderr).toMatch(/sheet "7B", game 3 \(Gus and Hal\): line 6: "2026-04-05" is a date/);
	expect(status).toBe(2);
});

test('a register is skipped with a note, though some of its figures read as edges', () => {
	const Register = [
		['Name', 'Age', 'Test 1', 'Test 2', 'Test 3', 'Test 4'],
		['Ann', 12, 13, 14, 15, 16],
		['Bob', 13, 9, 18, 15, 20],
		['Cy', 12, 17, 19, 14, 8],
	];
	expect(reviewOf(fileWith(workbookOf({Register, Games: CLASS}), 'class.xlsx'))).toEqual({
		status: 0,
		stderr: expect.stringContaining('Skipped the sheet "Register"'),
		games: ['Ann/Bob 1-2 4-5 1-3'],
	});
});

test('so is a numbered register with one column of marks', () => {
	const Register = [
		['No', 'Name', 'Mark'],
		[1, 'Ann', 12],
		[2, 'Bob', 15],
		[3, 'Cara', 23],
	];
	expect(reviewOf(fileWith(workbookOf({Register, Games: CLASS}), 'class.xlsx')).games).toEqual(['Ann/Bob 1-2 4-5 1-3']);
});

test('a sheet with a column for each game is not taken for a register', () => {
	const Pairs = [
		['Ann v Bob', 'Cara v Dev'],
		[12, 12],
		[45, 34],
	];
	const {status, stdout} = sim(['review', fileWith(workbookOf({Games: CLASS, Pairs}), 'class.xlsx'), '--json']);
	expect([status, stdout]).toEqual([2, expect.stringMatching(/"Ann".*\n.*Pairs.*no heading says where the moves are/)]);
});

test.each([
	['a chart on a tab of its own', workbookOf({Chart: [], Games: CLASS}, {chartSheet: 'Chart'})],
	['a huge number formatted as a date', workbookOf({Games: [[{xml: 's="1"><v>1e20</v>'}], ...CLASS]})],
	['a hidden sheet with no games', workbookOf({Games: CLASS, Lists: [['Ann'], ['Bob']]}, {hiddenSheet: 'Lists'})],
	['a list of pairs', workbookOf({Pairs: CLASS.map(row => row.slice(0, 2)), Games: CLASS})],
])('a workbook with %s is read', (_, bytes) => {
	expect(reviewOf(fileWith(bytes, 'class.xlsx'))).toMatchObject({status: 0, games: ['Ann/Bob 1-2 4-5 1-3']});
});

test('a row of #REF! is an error', () => {
	const broken = Array(3).fill({xml: 't="e"><v>#REF!</v>'});
	const {status, stderr} = sim(['review', fileWith(workbookOf({Games: [...CLASS, broken]}), 'class.xlsx')]);
	expect([status, stderr]).toEqual([2, expect.stringMatching(/line 3: "#REF!"/)]);
});

test('a workbook may come on standard input', () => {
	expect(sim(['analyze', '-'], workbookOf({Games: CLASS})).stdout).toContain('after 3 moves');
});

test('one game of a workbook opens on the board', async () => {
	const terminal = new VirtualTerminal(['replay', 'test/samples/class.xlsx', '--game', '4']);
	onTestFinished(() => terminal.close());
	await terminal.waitFor(/Ivy.*Jay/s);
	expect(terminal.output).not.toContain('Ann');
});

test.each([
	['is large once unpacked', () => workbookOf({Games: ' '.repeat(2 ** 24)}), 'over the limit of 16 MiB, unpacked'],
	[
		'has one cell far away',
		() => workbookOf({Games: '<row r="1048576"><c r="XFD1048576"><v>12</v></c></row>'}),
		'over the limit of 2,000,000 cells',
	],
	['is cut short', () => workbookOf({Games: CLASS}).slice(0, 300), 'it is damaged'],
	[
		'hides a sheet of games',
		() => workbookOf({A: CLASS, B: CLASS}, {hiddenSheet: 'B'}),
		'sheet "B" holds moves, but is hidden',
	],
	['hides a game', () => workbookOf({A: CLASS}, {hiddenRow: 2}), 'row 2 of the sheet "A" holds moves, but is hidden'],
	[
		'has a password',
		() => Buffer.concat([COMPOUND_FILE, Buffer.from('EncryptedPackage', 'utf16le')]),
		'it has a password',
	],
	['is an .xls', () => COMPOUND_FILE, 'older format'],
	['is empty', () => workbookOf({Games: []}), 'the workbook is empty'],
])('a workbook that %s is refused', (_, bytes, cause) => {
	expect(reviewOf(fileWith(bytes(), 'class.xlsx'))).toEqual({
		status: 2,
		stderr: expect.stringContaining(cause),
		games: [],
	});
});

test.each([
	['workbooks', 'sharedStrings', ['storage-workbook.js']],
	['CSV', 'UndetectableDelimiter', ['notation-sheet-csv.js', 'notation-sheet-sheet.js']],
	['tables', 'Who started', ['notation-sheet-sheet.js']],
])('the code for %s is only in bundles that are loaded on demand', (_, text, expected) => {
	const bundles = readdirSync('dist').filter(name => /\.m?js$/.test(name));
	expect(bundles.filter(name => readFileSync(`dist/${name}`, 'utf8').includes(text))).toEqual(expected);
});
