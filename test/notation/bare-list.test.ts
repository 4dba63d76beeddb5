import {describe, expect, test} from 'vitest';
import {mainLine} from '../../source/game/game.js';
import {decodeText} from '../../source/notation/decoding.js';
import {formatGame, parseGame} from '../../source/notation/game-file.js';
import {formatPosition} from '../../source/notation/position-text.js';
import {gameOf, namesOf, SHORT_GAME} from '../support/games.js';
import {gamesOf, read} from '../support/sheets.js';

const GAME = '1-2 3-4 1-3 5-6';

const FORMS = [
	'2-1 3–4 1 - 3 6—5',
	'12 34 13 56',
	'AB cd A-C ef',
	'#0 #9 #1 #14',
	'1-2, 3-4; 1-3, 5-6',
	'(1,2) (3,4) (1,3) (5,6)',
	'[[1,2],[3,4],[1,3],[5,6]]',
	'["1-2", "3-4", "1-3", "5-6"]',
	'{1,2} {3,4} {1,3} {5,6}',
	'(1-2) (3-4) (1-3) (5-6)',
	'1->2 3→4 1 to 3 5:6',
	'1. 1-2 3-4 2. 1-3 5-6',
	'1. 1-2 2. 3-4 (2. 3-4 3. 5-6) 3. 1-3 4. 5-6',
	'1) 12\n2) 34\n3) 13\n4) 56',
	'1.12 2.34 3.13 4.56',
	'12 34. 13 56.',
	'- 1-2\n- 3-4\n- 1-3\n- 5-6',
	'Red: 1-2\nBLUE: 3-4\nred 1-3\nblue 5-6',
	'Red plays 1-2, Blue plays 3-4. R13 B 5-6',
	'1-2 red\n3-4 blue\n1-3 (red)\n5-6 (Blue)',
	'from,to\n1,2\n3,4\n1,3\n5,6',
	'from;to\n1;2\n3;4\n1;3\n5;6',
	'from\tto\n1\t2\n3\t4\n1\t3\n5\t6',
	'from to\n1 2\n3 4\n1 3\n5 6',
	'"from","to"\n"1","2"\n"3","4"\n"1","3"\n"5","6"',
	'move,colour,from,to\n1,red,1,2\n2,blue,3,4\n3,red,1,3\n4,blue,5,6',
	'1,2\n3,4\n1,3\n5,6',
	'A,B\nC,D\nA,C\nE,F',
	'Red,Blue\n1-2,3-4\n1-3,5-6',
	'Move,Red,Blue\n1,1-2,3-4\n2,1-3,5-6',
	'Friday maths club\n1-2 3-4 {a try} 1-3 5-6',
	'Al vs Ed\n1-2 3-4 1-3 5-6\nBlue wins',
	'```text\n1-2 3-4 1-3 5-6\n```',
	'Moves: 12 34\n13 56',
	'Move 1: 1-2\nMove 2: 3-4\nMove 3: 1-3\nMove 4: 5-6',
	'# a remark\n1-2 3-4 // another\n1-3 5-6',
];

const utf16 = text => Buffer.from(text, 'utf16le');
const SAVINGS = {
	'as it is': text => Buffer.from(text),
	'a final newline': text => Buffer.from(`${text}\n`),
	CRLF: text => Buffer.from(`${text}\n`.replaceAll('\n', '\r\n')),
	CR: text => Buffer.from(`${text}\n`.replaceAll('\n', '\r')),
	'a byte-order mark': text => Buffer.from(`\ufeff${text}`),
	'UTF-16': text => utf16(`\ufeff${text}`),
	'big-endian UTF-16': text => utf16(`\ufeff${text}`).swap16(),
	tabs: text => Buffer.from(text.replaceAll(' ', '\t')),
	'no-break spaces': text => Buffer.from(text.replaceAll(' ', '\u00a0')),
	'blank lines': text => Buffer.from(`\n${text.replaceAll('\n', '\n\n')}\n\n`),
};

describe('a list of moves', () => {
	test.each(FORMS)('reads %j, however it is saved', form => {
		for (const [saving, save] of Object.entries(SAVINGS)) {
			expect(namesOf(mainLine(gamesOf(decodeText(save(form)))[0].game)), saving).toBe(GAME);
		}
	});

	test('reads vertices of two digits', () => {
		expect(namesOf(mainLine(gameOf('10-17, (11,2)\n3 12', {vertices: 17})), 17)).toBe('10-17 2-11 3-12');
	});

	test('names a title that it skips, and keeps a comment', () => {
		const {game, notes} = parseGame('Friday maths club\n1-2 {a try}');
		expect(notes).toEqual(['Skipped line 1 as a title: "Friday maths club".']);
		expect(game.root.next[0].comment).toBe('a try');
	});

	test('is empty if the text is', () => {
		expect(mainLine(gameOf(' \n'))).toEqual([]);
	});
});

describe('a refusal gives the line, the text and the cause', () => {
	test.each([
		['1-2 2-1', /^Line 1: "2-1" is already coloured, by move 1/],
		['1-2\n1-7', /^Line 2: "1-7" .*no such vertex on K6.*--vertices 7/],
		['3-3', /^Line 1: "3-3" is not an edge/],
		['1-', /^Line 1: "1-" is not an edge/],
		['3-x', /^Line 1: "3-x" is not an edge/],
		['213', /^Line 1: "213" is not an edge/],
		['#15', /^Line 1: "#15" .*#0 to #14/],
		['1) 12\n2) 34\n4) 56', /^Line 3: "4\)" is out of order: the next move is number 3/],
		['1. 1-2 3-4 3. 1-3 5-6', /^Line 1: "3." is out of order: the next round is number 2/],
		['1. 1-2 3-4 2. 1-3 5-6 4. 2-5', /^Line 1: "4." is out of order: the next round is number 3/],
		['12: 34 13', /^Line 1: "12:" is out of order/],
		['1-2,4-5\n,4-6\n1-3,2-6', /^Line 2: a move is missing/],
		['Blue: Bob Red: Ann\n45 12\n46 13', /^Line 1: this title puts Blue first/],
		['a b\n1 3', /^Line 1: "a b" could be a move or headings/],
		['0\n9\n1', /^Line 1: "0" is not an edge: .*such as #0/],
		['Opening 12 34\n13 56', /^Line 1: "Opening" is not an edge/],
		['#0 # 9', /^Line 1: "# 9" is not an edge/],
		['(0,1) (2,3)', /^Line 1: "\(0,1\)" .*vertices count from 1/],
		['2-Jan', /^Line 1: "2-Jan" is a date: a spreadsheet/],
		['3-4\n01/02/2026', /^Line 2: "01\/02\/2026" is a date/],
		['Red: 1-2\nRed: 3-4', /^Line 2: "Red: 3-4" .*it is Blue's turn/],
		['1-2 4-5 1-3 4-6 2-3 1-4', /^Line 1: "1-4" .*the game ended at move 5/],
		['1-2\noops\n3-4', /^Line 2: "oops" is not an edge/],
		['only a title', /^Line 1: "only" is not an edge/],
		['1-2 {open', /^Line 1: "{" opens a comment that is never closed/],
		['1-2 (3-4', /^Line 1: "\(" opens a side line that is never closed/],
		['1-2 2.', /^Line 1: "2." has no move after it/],
		['{1-2, 3-4}', /is a comment with no move/],
		['{"moves": "1-2"}', /is a comment with no move/],
	])('%j', (text, message) => {
		expect(() => parseGame(text)).toThrow(message);
	});

	test.each([
		['112', /"112" is ambiguous on K12: write 1-12 or 11-2/],
		['12', /"12" could be a vertex or an edge on K12: write 1-2/],
		['12 34', /digit pairs work up to K9 only/],
	])('%j on K12', (text, message) => {
		expect(() => parseGame(text, {vertices: 12})).toThrow(message);
	});

	test('over 1 MiB', () => {
		expect(() => parseGame(' '.repeat(2 ** 20 + 1))).toThrow('over the limit of 1 MiB');
	});

	test('side lines nested over 200 deep', () => {
		const nested = depth => `1-2 ${'(1-3 '.repeat(depth)}${')'.repeat(depth)}`;
		expect(gameOf(nested(200)).root.next).toHaveLength(2);
		expect(() => parseGame(nested(201))).toThrow('over the limit of 200');
	});

	test('holds no escape sequence from the input', () => {
		expect(() => parseGame('1-2 \u001b]0;x')).toThrow('"\ufffd"');
	});
});

test.each(['R  R  .  .  B  .  .  .  .  .  .  .  .  .  .', 'RR..B\n....\n...\n..\n.\n'])('%j is a position', text => {
	expect(formatPosition(gameOf(text).start)).toBe('RR..B..........');
});

test('letters that a position also uses may be edges', () => {
	expect(namesOf(mainLine(gameOf('BG', {vertices: 7})), 7)).toBe('2-7');
});

test('a comment that opens a side line stays with it', () => {
	const saved = formatGame(gameOf('12 34 13 ({Stronger was} 3. 56) 56'));
	expect(saved).toContain('3. 1-3 (3. 5-6 {Stronger was}) 4. 5-6');
});

describe('a list that goes on past a triangle', () => {
	test('ends there in a review, and is refused as one game', () => {
		const [{game, ignoredMoves}] = gamesOf(`${SHORT_GAME} 5-6 1-2`);
		expect([game, ignoredMoves]).toEqual([gameOf(SHORT_GAME), 2]);
		expect(() => parseGame(`${SHORT_GAME} 5-6`)).toThrow('the game ended at move 5');
	});

	// On another line, a repeated edge may be the start of a second game.
	test.each([
		[`${SHORT_GAME}\n1-2 3-4`, 'Line 2: "1-2" is already coloured, by move 1'],
		[`${SHORT_GAME}\n5-6 5-6`, '"5-6" is already coloured, by move 6'],
		[`${SHORT_GAME} 5-6 oops`, '"oops" is not an edge'],
		[`${SHORT_GAME} 5-6 (1-4)`, 'the game ended at move 5'],
		['1-2 4-5 1-3 4-6 1-4 (2-3 5-6)', 'the game ended at move 5'],
	])('%j is still checked', (text, cause) => {
		expect(read(text)).toContain(cause);
	});
});
