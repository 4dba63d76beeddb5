import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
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
