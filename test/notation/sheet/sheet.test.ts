import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {csvOf, sheetOf, TABLES} from '../../support/classes.js';
import {namesOf, randomLine, SHORT_GAME} from '../../support/games.js';
import {gamesOf, read} from '../../support/sheets.js';

const NAMES = ['Ann', 'Ed', 'Mary Jo', 'Zoë', '李明', "O'Neil", 'Lee, Sam', 'Sam Green', 'Pupil 12', 'Łukasz'];

const anyGame = fc.record({
	names: fc.shuffledSubarray(NAMES, {minLength: 2, maxLength: 2}),
	moves: fc.tuple(fc.integer({min: 9, max: 15}), fc.nat()).map(seed => namesOf(randomLine({}, ...seed).line)),
});

const withColumn =
	(heading, cell) =>
	([headings, ...rows]) => [[heading, ...headings], ...rows.map(row => [cell, ...row])];
const withHeadings =
	change =>
	([headings, ...rows]) => [headings.map(text => (text.includes(':') ? text : change(text))), ...rows];

/** In the order in which they are made, so that a title goes on last. */
const BLEMISHES = {
	'columns the other way round': table => table.map(row => row.toReversed()),
	capitals: withHeadings(text => text.toUpperCase()),
	colons: withHeadings(text => `${text}:`),
	'a timestamp': withColumn('Timestamp', '1/2/2026 10:03:11'),
	'a remark': withColumn('How was it?', 'Fun; but "hard",\nreally'),
	'an empty first column': withColumn('', ''),
	'spaces round the cells': table => table.map(row => row.map(cell => ` ${cell} `)),
	'empty rows': table => table.flatMap(row => [row, row.map(() => '')]),
	titles: table => [['Maths club, Friday'], [], ['Year 8', 'Room 3'], ...table],
};

describe.each(Object.keys(TABLES))('a class with %s', table => {
	test('reads back as it was made, with any separator and ordinary blemishes', () => {
		const anyClass = fc.uniqueArray(anyGame, {minLength: 1, maxLength: 5, selector: ({names}) => names.join()});
		const anySaving = fc.record({
			blemishes: fc.subarray(Object.keys(BLEMISHES)),
			separator: fc.constantFrom(...',;\t|'),
			dash: fc.constantFrom('', '-', '–'),
			lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
		});
		const readsBack = (games, {blemishes, separator, dash, lineEnd}) => {
			const spelt = games.map(({names, moves}) => ({names, moves: moves.replaceAll('-', dash)}));
			const rows = TABLES[table](spelt).flatMap(each => blemishes.reduce((rows, name) => BLEMISHES[name](rows), each));
			const made = games.map(({names, moves}) => `${names.join('/')} ${moves.replaceAll('-', '')}`);
			expect(read(csvOf(rows, separator).replaceAll('\n', lineEnd))).toBe(made.join(' | '));
		};
		fc.assert(fc.property(anyClass, anySaving, readsBack), {numRuns: 150});
	});

	test('holds 2,000 games and no more', () => {
		const classOf = size => sheetOf(table, Array(size).fill({names: ['Ann', 'Bob'], moves: '12 45'}));
		expect(gamesOf(classOf(2000)).filter(({game}) => game)).toHaveLength(2000);
		expect(read(classOf(2001))).toContain('over the limit of 2,000 games');
	});

	test('stops at a triangle that was missed', () => {
		const sheet = sheetOf(table, [{names: ['Ann', 'Bob'], moves: `${SHORT_GAME} 1-2 5-6 5-6`}]);
		expect([read(sheet), gamesOf(sheet)[0].ignoredMoves]).toEqual(['Ann/Bob 12 45 13 46 23', 3]);
	});
});
