import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {endsOf} from '../../source/game/edges.js';
import {finalPosition, mainLine} from '../../source/game/game.js';
import {InputError} from '../../source/game/input-error.js';
import {parseGame} from '../../source/notation/game-file.js';
import {formatPosition} from '../../source/notation/position-text.js';
import {gameOf, namesOf, randomLine} from '../support/games.js';

const movesOf = (text, rules) => {
	const game = gameOf(text, rules);
	return namesOf(mainLine(game), game.start.rules.vertices);
};
const commentsOf = ({comment, next}) => [comment, ...(next[0] ? commentsOf(next[0]) : [])];

describe('a table', () => {
	test.each([
		['note,round,from,to,time\n"a,b",1,3,4,', '3-4'],
		['Round,Red,Blue\n1,1-2,3-4\n2,1-3,\n3,,\n4,,', '1-2 3-4 1-3'],
		['Round,____ (Red),____ (Blue)\n1,1-2,3-4\n2,,', '1-2 3-4'],
		['Round (Red) (Blue)\n1 1-2 3-4\n2', '1-2 3-4'],
		['Round,Red,Blue\n1,,\n2,,', ''],
		['Round Red Blue\n1     1-2 3 - 4\n2     1-3\n3\nBlue wins', '1-2 3-4 1-3'],
		['| # | Red | Blue |\n|---|---|---|\n| 1 | 1-2 | 3-4 |', '1-2 3-4'],
		['Move,Red,Blue\n1,1-2,\n2,,3-4\n3,1-3,', '1-2 3-4 1-3'],
		['Blue,Red\n,1-2\n3-4,1-3', '1-2 3-4 1-3'],
		['Blue,Red\n3-4,1-2\n,1-3', '1-2 3-4 1-3'],
		['Player,Move\nRed,12\nBlue,34', '1-2 3-4'],
		['Turn;Edge\nR;1,2\nB;3,4', '1-2 3-4'],
		['player,u,v\n0,1,2\n1,3,4', '1-2 3-4'],
		[',from,to\n0,1.0,2.0\n1,3.0,4.0', '1-2 3-4'],
		['move,from,to\n1-2,1,2\n3-4,3,4', '1-2 3-4'],
		['Red from,Red to,Blue from,Blue to\n1,2,3,4', '1-2 3-4'],
		['Red,Ann,Blue,Bob\nRound,Red,Blue\n1,1-2,3-4\nRound,Red,Blue\n2,1-3,5-6', '1-2 3-4 1-3 5-6'],
		['from,to\n# so far\n1 2\n3 4', '1-2 3-4'],
		['Red: Ann, Blue: Bob\n1-2 3-4 1-3', '1-2 3-4 1-3'],
		['Blue: Bob,Red: Ann\n="4-5",="1-2"\n="4-6",="1-3"\n,="2-3"', '1-2 4-5 1-3 4-6 2-3'],
		['Timestamp,Move\n2026-01-02 10:03,1-2\n2026-01-02 10:04,3-4', '1-2 3-4'],
		['Time,Red: Ann,Blue: Bob\n10:03,12,34', '1-2 3-4'],
		['"","Red","Blue"\n"1",12,34\n"2",13,NA', '1-2 3-4 1-3'],
		['Red v Blue\n12 34 13', '1-2 3-4 1-3'],
		['Maths club, Friday\n1-2, 3-4, 1-3', '1-2 3-4 1-3'],
	])('%j is read', (text, moves) => {
		expect(movesOf(text)).toBe(moves);
	});

	test.each([
		['from,to,note\n1,2,"good, solid"\n3,4,"two\nlines }"', ['good, solid', 'two\nlines }']],
		['from, to, note\n1, 2, "good, solid"\n3, 4, a 5" ruler', ['good, solid', 'a 5" ruler']],
		['Round,Red,Blue,Notes\n1,1-2,3-4,1-3 next', [undefined, '1-3 next']],
		['Notes,Red,Red notes,Blue\nfirst,1-2,second,3-4 {third}', ['first second', 'third']],
		['Move Edge Notes\n1 1-2 a fine start\n2 3-4', ['a fine start', undefined]],
	])('%j keeps its notes', (text, comments) => {
		expect([movesOf(text), commentsOf(gameOf(text).root)]).toEqual(['1-2 3-4', [undefined, ...comments]]);
	});

	test.each([
		'Round,Ann,Bob\n1,AB,CD',
		'Round Ann Bob\n1 AB CD',
		'Round Ann (Red) Bob (Blue)\n1 1-2 3-4\n2',
		'Round,"Red:\nAnn","Blue:\nBob"\n1,12,34',
		'Red player,Blue player,Red,Blue\nAnn,Bob,12,34',
		'Ann;Bob\n1-2;3-4',
		'Round,Ann (Red),Blue: Bob\n1,1-2,3-4',
		'Move,Player,Edge,Notes\n1,Ann,1-2,\n2,Bob,3-4,',
		'Name,Colour,From,To\nAnn,red,1,2\nBob,blue,3,4',
	])('%j keeps its names', text => {
		expect([movesOf(text), gameOf(text).tags]).toEqual(['1-2 3-4', {RedName: 'Ann', BlueName: 'Bob'}]);
	});

	test('has one player for a name, however its accent is typed', () => {
		expect(movesOf('Player,Edge\nZo\u00e9,12\nBob,34\nZoe\u0301,13')).toBe('1-2 3-4 1-3');
	});

	test('takes NA for an edge only among other letters', () => {
		expect(movesOf('Red,Blue\n1-2,NA', {vertices: 14})).toBe('1-2');
		expect(movesOf('Red,Blue\nAB,NA', {vertices: 14})).toBe('1-2 1-14');
	});

	test('with no moves gets a note', () => {
		for (const text of ['Round,Red,Blue\n1,,', 'Red: Ann,Blue: Bob', 'Round,Red: Ann,Blue: Bob']) {
			expect(parseGame(text).notes).toEqual(['The sheet has no moves.']);
		}
	});

	test('names the columns that it skips', () => {
		expect(parseGame('from,to,time\n1,2,5').notes).toEqual(['Skipped column "time".']);
	});

	test("with Green's moves is for three, unless the rules say otherwise", () => {
		const sheet = 'Round,Red,Blue,Green\n1,1-2,3-4,5-6\n2,1-3,,';
		expect(parseGame(sheet).notes).toEqual(['Read as a game for three on K17.']);
		expect(finalPosition(gameOf(sheet, {vertices: 6}))).toMatchObject({ply: 4, rules: {vertices: 6, players: 3}});
		expect(() => parseGame(sheet, {players: 2})).toThrow('Line 2: "5-6" needs a third player (use --players 3).');
	});

	test.each([
		['move,from,to\n1,1,2\n2,3,4\n4,5,6', /^Line 4: "4" .*next move is number 3, so a move is missing/],
		['1,1,2\n2,3,4\n4,5,6', /^Line 3: .*a move is missing/],
		['Round,Red,Blue\n1,1-2,3-4\n3,1-3,5-6', /^Line 3: "3" .*next round is number 2, so a move is missing/],
		['move,from,to\n1,1,2\n3,1,3\n2,3,4', /^Line 3: "3" is out of order/],
		['Red,Blue,\n1-2,3-4,\n1-3,,\n1-4,2-5,', /^Line 4: "1-4" .*Blue's move is missing/],
		['Red Blue\n1-2 3-4\n1-3\n1-4 2-5', /^Line 4: "1-4" .*Blue's move is missing/],
		['Red Blue\n1-2 3-4\n    5-6', /^Line 3: "5-6" .*a move is missing/],
		['Ann,Bob\n1-2,\n1-3,5-6', /^Line 3: "1-3" .*Blue's move is missing/],
		['Blue,Red\n1-2,3-4', /^Line 2: "1-2" .*Red starts/],
		['Player,Edge\nAnn,1-2\nAnn,3-4', /^Line 3: "Ann" is out of turn/],
		['Player,Edge\nAnn,1-2\nBob,3-4\nCy,1-3', /^Line 4: "Cy" is out of turn: Red is "Ann"/],
		['Edge,Notes\n1-2,\n,good\n3-4,', /^Line 3: a move is missing/],
		['from,to,note\n1,2,"a\nb"\n3,,', /^Line 4: the cell under "to" is empty/],
		['from,to,note\n1,2,"open\n3,4,', /^Line 2: a quote opens a cell/],
		['from,to,note\n1,2,"open\n3,4,"shut"', /^Line 2: a quote opens a cell/],
		['from,to,note\n1,2,good, solid', /^Line 2: "solid" is under no heading/],
		['from,to,time\n1,2,5\n3,4', /^Line 3: the row has too few cells/],
		['from,to,best\n1,2,3-4', /^Line 2: "3-4" under "best" could be a move/],
		['Move,Edge\n1-2\n2,3-4', /^Line 2: a move is missing/],
		['from,to,moves\n,,1-2 3-4', /^Line 1: the columns for moves are empty/],
		['game,from,to\n1,1,2\n2,3,4', /^It holds 2 games/],
		['Red,Blue\n1-2 1-3,3-4', /^Line 2: "1-2 1-3" is more than one move/],
		['Red: Ann,Blue: Bob\n1-2 {hm},4-5 {ok}\n,4-6\n1-3,2-6', /^Line 3: "4-6" .*Red's move is missing/],
		['Red: Ann,Blue: Bob\n1-2.,4-5.\n4-6\n1-3,2-6', /^Line 3: a move is missing/],
		['Blue: Bob,Red: Ann\n4-5 1-2\n4-6 1-3', /^Line 1: this heading does not start with Red/],
		['1-2,4-5\n,4-6\n1-3,2-6', /^Line 2: a move is missing/],
		['Red,Ann,Blue,Bob\n12 34 13', /^Line 2: "34" under "Ann" could be a move/],
		['Red player Blue player\n1-2 3-4', /^Line 2: "3-4" under "player" could be a move/],
		['1-2,4-5\n,4-6', /^Line 2: a move is missing/],
		['1,1/2/2026,4/5/2026', /^Line 1: "1\/2\/2026" is a date/],
		['Round,Red,Blue\n1,46024,46117', /^Line 2: "46024" is a date/],
		['Red,Blue\n2-Jan,3-4', /^Line 2: "2-Jan" is a date/],
		[`from,to\n${'1,2\n'.repeat(2001)}`, /over the limit of 2,000 lines/],
	])('refusal %#', (text, message) => {
		expect(() => parseGame(text)).toThrow(message);
	});
});

describe('a list by colour', () => {
	test.each([
		'Red: 1-2, 1-3, 4-5\nBlue: 2-3, 5-6, 1-4',
		'Red,1-2,1-3,4-5\nBlue,2-3,5-6,1-4',
		'Blue: BC EF AD; Red: AB AC DE',
		'A puzzle\nRed edges:\n12\n13\n45\nBlue edges:\n23\n56\n14',
		'Red = {12, 13, 45}, Blue = {(2,3), (5,6), (1,4)}',
	])('%j is a position', text => {
		const game = gameOf(text);
		expect([formatPosition(game.start), mainLine(game)]).toEqual(['RRB..B......R.B', []]);
	});

	test.each([
		['Red: 1-2 1-3 4-5\nBlue: 2-3', /^Line 2: .*cannot arise in play.*3 red, 1 blue/],
		['Red: 1-2 1-3\nBlue: 2-1', /^Line 2: "2-1" is already listed for Red/],
		['Red: 1-2 1-3 4-5\nBlue: 2-3 5-6 1-4\nRed: 2-6', /^Line 1: "Red:" stands with several edges/],
		['1-2 1-3 4-5 (red)\n2-3 5-6 1-4 (blue)', /^Line 1: "\(red\)" stands with several edges/],
	])('%j is refused', (text, message) => {
		expect(() => parseGame(text)).toThrow(message);
	});
});

describe('a game in any layout', () => {
	const COLOURS = ['Red', 'Blue', 'Green'];
	const NAMES = ['Ann', 'Bob', 'Zoë'];
	const CELLS = {
		Move: ({ply}) => ply + 1,
		Round: ({ply, players}) => Math.floor(ply / players) + 1,
		Colour: ({ply, players}) => COLOURS[ply % players],
		Player: ({ply, players}) => NAMES[ply % players],
		Edge: ({ends, ply}) => ends[ply].join('-'),
		From: ({ends, ply}) => ends[ply][0],
		To: ({ends, ply}) => ends[ply][1],
		Notes: ({ply}) => ['', 'good, "solid"; yes', 'two\nlines'][ply % 3],
		Time: ({ply}) => `${ply} s`,
	};
	const cellAt = (heading, place) => {
		const player = Math.max(COLOURS.indexOf(heading), NAMES.indexOf(heading));
		return String(player < 0 ? CELLS[heading](place) : (place.ends[place.ply + player]?.join('-') ?? ''));
	};
	const anyHeadings = players =>
		fc.oneof(
			fc
				.tuple(fc.constantFrom(['Edge'], ['From', 'To']), fc.subarray(['Round', 'Colour', 'Player', 'Notes', 'Time']))
				.chain(parts => fc.shuffledSubarray(['Move', ...parts.flat()], {minLength: parts.flat().length + 1})),
			fc
				.tuple(fc.constantFrom(COLOURS, NAMES), fc.subarray(['Notes', 'Time']))
				.map(([sides, more]) => ['Round', ...sides.slice(0, players), ...more]),
		);
	const anyTable = fc
		.record({vertices: fc.constantFrom(6, 9, 12), players: fc.constantFrom(2, 3)})
		.chain(rules =>
			fc.tuple(
				fc.constant(rules),
				anyHeadings(rules.players),
				fc.integer({min: 7, max: 12}),
				fc.nat(),
				fc.constantFrom(...',;\t|'),
			),
		)
		.map(([rules, headings, plies, seed, delimiter]) => {
			const {line} = randomLine(rules, plies, seed);
			const ends = line.map(edge => endsOf(rules.vertices, edge));
			const step = headings.includes('Move') ? 1 : rules.players;
			const rows = [...line.keys()]
				.filter(ply => ply % step === 0)
				.map(ply => headings.map(heading => cellAt(heading, {ends, ply, players: rules.players})));
			const quote = cell => (/[\n",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
			const read = body =>
				mainLine(gameOf([headings, ...body].map(row => row.map(quote).join(delimiter)).join('\n'), rules));
			return {line, headings, rows, read};
		});

	test('reads back', () => {
		fc.assert(
			fc.property(anyTable, ({line, rows, read}) => {
				expect(read(rows)).toEqual(line);
			}),
			{numRuns: 200},
		);
	});

	const swapped = (items, a, b) => items.with(a, items[b]).with(b, items[a]);
	const DAMAGE = {
		drop: (items, at) => items.toSpliced(at, 1),
		repeat: (items, at) => items.toSpliced(at, 0, items[at]),
		swap: swapped,
		empty: (items, at) => items.with(at, Array.isArray(items[at]) ? [] : ''),
	};

	// A game without its end is a game, and so is one in which two players trade moves: no reader can tell those.
	test('is the same game or is refused, when a row or a cell is dropped, repeated or swapped', () => {
		const anyDamage = fc.tuple(fc.constantFrom(...Object.keys(DAMAGE)), fc.boolean(), fc.nat(), fc.nat(), fc.nat());
		let refused = 0;
		fc.assert(
			fc.property(anyTable, anyDamage, ({line, headings, rows, read}, [kind, isRow, row, a, b]) => {
				const at = row % (rows.length - 1);
				const [first, second] = [a % headings.length, b % headings.length];
				const isSide = column => [...COLOURS, ...NAMES].includes(headings[column]);
				fc.pre(isRow || kind !== 'swap' || !isSide(first) || !isSide(second));
				const damaged = isRow
					? DAMAGE[kind](rows, at, a % rows.length)
					: rows.with(at, DAMAGE[kind](rows[at], first, second));
				try {
					expect(read(damaged)).toEqual(line);
				} catch (error) {
					if (!(error instanceof InputError)) throw error;
					refused++;
				}
			}),
			{numRuns: 1000},
		);
		expect(refused).toBeGreaterThan(500);
	});
});

test.each([
	['Round,Red: Ann (8B),Blue: Bob (8B)\n1,1-2,4-5', 'Ann (8B)'],
	['Round,Red (solid): Ann,Blue (dashed): Bob\n1,1-2,4-5', 'Ann'],
	['Round,Red (Ann),Blue (Bob)\n1,1-2,4-5', 'Ann'],
	["Round,Red: Ann,Blue: Bob\n1,'1-2,'4-5", 'Ann'],
])('the score sheet %j keeps the name %j whole', (text, name) => {
	expect(gameOf(text).tags.RedName).toBe(name);
});

test.each([
	['Round,Red,Blue\n1,1-2,4-5\n2,1-3,\n3,2-3,5-6', /Blue/],
	['Round,Red: Ann,Blue: Bob\n1,1-2,4-5\n\nRound,Red: Cy,Blue: Di\n1,1-2,4-5', /It holds 2 games/],
])('the score sheet %j is refused with its true cause', (text, cause) => {
	expect(() => gameOf(text)).toThrow(cause);
});
