import {readFileSync, writeFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {Journal} from '../../../source/cli/solve/journal.js';
import {createRules} from '../../../source/game/rules.js';
import {fileWith, sim} from '../../support/command.js';

const entry = sim(['solve', '--json']).stdout.replace('\n', '\r\n');
const journalAt = path => new Journal(path, createRules());
const {findings} = journalAt(fileWith(entry));

test.each(['utf8', 'utf16le'])('a journal in %s with byte order marks is read, and goes on in it', encoding => {
	const path = fileWith(Buffer.from(`\ufeff${entry}\ufeff${entry}`, encoding));
	expect(journalAt(path).findings).toEqual([...findings, ...findings]);
	journalAt(path).append(findings[0]);
	expect(readFileSync(path, encoding).match(/"position"/g)).toHaveLength(3);
	expect(journalAt(path).findings).toHaveLength(2 * findings.length + 1);
});

test('a journal that is only partly in UTF-16 is refused as such', () => {
	const path = fileWith(Buffer.concat([Buffer.from(entry), Buffer.from(entry, 'utf16le')]));
	expect(() => journalAt(path)).toThrow('some of it is in UTF-16');
});

test.each([
	['a torn line', entry.slice(0, 40), 0],
	['zeros', '\0\0\0', 0],
	['an entry with no line end', entry.trim(), 1],
])('cat loses no entry after a journal that ends in %s', (_, end, whole) => {
	expect(journalAt(fileWith(`${entry}${end}${entry}`)).findings).toHaveLength(2 + whole);
});

describe('with another shape or one colour', () => {
	const GAMES = [[], ['--shape', 'C4'], ['--shape', 'P4'], ['--one-colour'], ['--shape', 'C4', '--one-colour']];
	const solve = (path, ...flags) => sim(['solve', '--vertices', '7', '--journal', path, '--json', ...flags]);
	const journals = GAMES.map(flags => {
		const path = fileWith('');
		solve(path, ...flags);
		return path;
	});

	test('a journal is used under its own rules, and refused and left alone under any others', () => {
		for (const [index, path] of journals.entries()) {
			const before = readFileSync(path, 'utf8');
			for (const flags of GAMES.toSpliced(index, 1)) {
				expect(solve(path, ...flags)).toMatchObject({status: 2, stderr: expect.stringContaining('other rules')});
			}
			expect(readFileSync(path, 'utf8')).toBe(before);
			expect(solve(path, ...GAMES[index]).status).toBe(0);
		}
	});

	test('another numbering of the shape is the same game, and a line of --json is an entry', () => {
		const path = fileWith('');
		writeFileSync(path, solve(journals[1], '--shape', 'C4').stdout);
		expect(JSON.parse(solve(path, '--shape', '1-3 3-2 2-4 4-1').stdout)).toMatchObject({outcome: 'loss', nodes: 0});
	});

	test('an entry has the rule as --json has it, and a stored avoid-variant is read as avoid', () => {
		const written = readFileSync(journals[1], 'utf8');
		expect(new Set(written.match(/(?<="rule":")[^"]*/g))).toEqual(new Set(['avoid']));
		const stored = fileWith(written.replaceAll('"avoid"', '"avoid-variant"'));
		expect(JSON.parse(solve(stored, '--shape', 'C4').stdout)).toMatchObject({outcome: 'loss', nodes: 0});
	});

	test.each(['"shape":4', '"shape":"~~~~"', '"oneColour":"yes"'])('an entry with %s is refused', field => {
		expect(() => journalAt(fileWith(entry.replace('"moves"', `${field},"moves"`)))).toThrow('line 1');
	});
});
