import {existsSync, readFileSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {freshHome} from '../../../scripts/virtual-terminal.js';
import {fileWith, sim} from '../../support/command.js';

const read = path => readFileSync(path, 'latin1');
const newPath = name => join(freshHome(), name);

/** Each takes a path last. */
const WRITERS = {
	picture: ['export', '--output'],
	worksheet: ['worksheet', '--puzzles', '0', '--seed', '1', '--output'],
	report: ['review', '--moves', '12 45 13 46 23', '--output'],
	proof: ['solve', '--moves', '12 34 13 56', '--proof'],
	journal: ['solve', '--moves', '12 34 13 56', '--journal'],
};

function written(kind) {
	const path = newPath('out');
	expect(sim([...WRITERS[kind], path]).status).toBe(0);
	return path;
}

describe.each(Object.keys(WRITERS))('a %s', kind => {
	const write = (path, ...flags) => sim([...WRITERS[kind], path, ...flags]);

	test('is written again over itself, and into an empty file', () => {
		expect([write(written(kind)).status, write(fileWith('', 'tmp.a1B2')).status]).toEqual([0, 0]);
	});

	test("leaves the user's files and every other kind of output untouched", () => {
		const others = Object.keys(WRITERS).filter(other => other !== kind);
		const theirs = [fileWith('1-2 3-4'), fileWith('Red,Blue,Moves\n', 'class.csv'), fileWith('<svg/>', 'logo')];
		for (const path of [...theirs, ...others.map(written)]) {
			const before = read(path);
			expect([write(path).status, read(path)]).toEqual([2, before]);
		}
	});

	test('replaces another file with --force, unless it is a journal', () => {
		const path = fileWith('1-2 3-4');
		const {status} = write(path, '--force');
		expect([status, read(path) === '1-2 3-4']).toEqual(kind === 'journal' ? [2, true] : [0, false]);
	});
});

test('a refusal says what is there, and both ways on', () => {
	const path = fileWith('<svg/>', 'logo.svg');
	expect(sim(['export', '--output', path]).stderr).toBe(
		`Cannot write ${path}: it is already there, and is not a picture that Sim drew: give another name, or --force to replace it.\n`,
	);
});

test.each(['new.csv', 'new.XLSX', 'new.sim', 'new.pdf', 'new.html'])('an export is not written as %s', name => {
	const path = newPath(name);
	const {status, stderr} = sim(['export', '--output', path, '--force']);
	expect([status, stderr, existsSync(path)]).toEqual([2, expect.stringContaining('the output is a .svg file'), false]);
});

test.each([
	['report', 'marks.json', '--json > FILE'],
	['report', 'marks.md', 'end the name with .html'],
	['worksheet', 'lesson.odt', 'the output is a .html file'],
	['proof', 'k6.proof.gz', 'the output is a .proof file'],
])('a %s is not written as %s', (kind, name, said) => {
	const path = newPath(name);
	const {status, stderr} = sim([...WRITERS[kind], path]);
	expect([status, stderr, existsSync(path)]).toEqual([2, expect.stringContaining(said), false]);
});

test("a rare fault of the disk is told in the system's words, without its code", () => {
	const path = newPath('loop');
	symlinkSync(path, path);
	expect(sim([...WRITERS.picture, path]).stderr).toBe(`Cannot write ${path}: too many symbolic links encountered.\n`);
});

test('an empty FILE, as from an unset variable, is named as the cause', () => {
	expect(sim(['solve', ''])).toMatchObject({status: 2, stderr: 'sim solve was given an empty name.\n'});
});

test('not even --force replaces the game that is read', () => {
	const path = fileWith('1-2');
	expect([sim(['export', path, '--output', path, '--force']).status, read(path)]).toEqual([2, '1-2']);
});

test.each(['{"my":"config"', '{"my":"config"}', '{\n"my": 1\n}', '\0\0\0\u0018ftypmp42'])('%j is no journal', text => {
	const path = fileWith(text, 'file');
	expect([sim([...WRITERS.journal, path]).status, read(path)]).toEqual([2, text]);
});

test.each(['{"vert', '{"vertices":6,"pla', '\0\0\0'])('%j is a torn journal', text => {
	expect(sim([...WRITERS.journal, fileWith(text, 'file')]).status).toBe(0);
});

test('--split leaves its rules in the journal, once', () => {
	const path = newPath('square.jsonl');
	const split = () => sim(['solve', '--shape', 'square', '--vertices', '8', '--journal', path, '--split', '2']);
	const [part] = split().stdout.split('\n');
	split();
	expect(read(path).trim().split('\n')).toHaveLength(1);
	const solvePart = (...flags) => sim(['solve', '--position', part, '--journal', path, '--time', '0.1', ...flags]);
	expect(solvePart().stderr).toContain('for other rules');
	expect(solvePart('--shape', 'square').status).toBe(0);
});

test('an outcome that comes whole from a journal says so', () => {
	const solve = (
		path => () =>
			sim(['solve', '--vertices', '7', '--journal', path]).stdout
	)(newPath('k7.jsonl'));
	expect([solve(), solve()]).toEqual([
		expect.stringMatching(/\d nodes\)/),
		expect.stringContaining('(read from the journal)'),
	]);
});
