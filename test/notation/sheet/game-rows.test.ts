import {describe, expect, test} from 'vitest';
import {gamesOf, read} from '../../support/sheets.js';

const M = '12 45 13 46 23';
const ONE = 'Ann/Bob 12 45 13';
const TWO = 'Ann/Bob 12 45 13 | Cara/Dev 12 34';

test.each([
	'Red,Blue,Moves⏎Ann,Bob,12 45 13⏎Cara,Dev,12 34',
	'Year 8,,⏎,,⏎BLUE , red:,moves?⏎Bob,Ann,"1-2, 4-5, 1-3"⏎,,⏎Dev,Cara,"1. 1-2⏎2. 3-4"',
	'sep=;⏎Red;Blue;Moves⏎Ann;Bob;12, 45, 13⏎Cara;Dev;12, 34',
	'Class 7A⏎Red,Blue,Moves⏎Ann,Bob,12,45,13⏎⏎Class 7B⏎Blue,Red,Moves⏎Dev,Cara,12,34',
	'Red;Blue;Moves;;;Age⏎Ann;Bob;12 45 13;;;12⏎Cara;Dev;12;34;;13',
	'Red,Blue,Moves⏎Ann,Bob,12,45,13,a good game⏎Eve,Flo,,away⏎Cara,Dev,12 / 34',
	'Name,Your name,Red,Blue,Moves⏎a1,Ann,Ann,Bob,12 45 13⏎d1,Dev,Cara,Dev,12 34',
	'Red mood,Red name,Blue (second),Moves⏎Sad,Ann,Bob,12 45 13⏎Glad,Cara,Dev,12 34',
	"Red,Blue,Moves,What was the winner's plan?⏎Ann,Bob,12 45 13,None⏎Cara,Dev,12 34,Luck",
	'Red (for whoever moved first),Blue,Moves⏎Ann,Bob,12 45 13⏎Cara,Dev,12 34',
	'Red,Blue,No. of moves,Moves⏎Ann,Bob,3,AB DE AC⏎Cara,Dev,2,AB CD',
	'Timestamp,Who played Red?,Who played Blue?,Your moves (such as 12 45 13 46)⏎9:05,Ann,Bob,12 45 13⏎9:06,Cara,Dev,12 34',
	'| Red | Blue | Moves |⏎|---|---|---|⏎| Ann | Bob | 12 45 13 |⏎| Cara | Dev | １２ ３４ |',
	'Red,Blue,Move 3 (Red),Move 1 (Red),Move 2 (Blue)⏎Ann,Bob,13.0,12,45⏎Cara,Dev,NA,12,34',
	'red_player,BluePlayer,Moves [1],Moves [Move 2],Moves [3]⏎Ann,Bob,="1-2",="4-5",="1-3"⏎Cara,Dev,12,34,-',
	'Players,,Moves⏎Red,Blue,1,2⏎Ann,Bob,12,45,13⏎Cara,Dev,12,34',
	'Red,Blue,Red moves,Blue moves⏎Ann,Bob,12 13,45⏎Cara,Dev,12,34',
	'Player 1,Player 2,Who went first?,Moves⏎Bob,Ann,ann,12 45 13⏎Cara,Dev,Cara,12 34',
	'Your name,Your partner,Colour,Moves⏎Bob,Ann,Blue,12 45 13⏎Cara,Dev,R,12 34',
	'Red,Blue,Moves⏎Ann,Bob,12 45 13⏎Absent:,Eve,⏎Table 2⏎Cara,Dev,12 34⏎Total games,,14',
])('%j is two games', text => {
	expect(read(text)).toBe(TWO);
});

test('a name may look like an edge or a colour', () => {
	expect(read('Red,Blue,Moves⏎Ed,Fe,12 45⏎12,13,14⏎Sam Green,Blue Ivy,15')).toBe(
		'Ed/Fe 12 45 | 12/13 14 | Sam Green/Blue Ivy 15',
	);
});

test('a team whose name starts as a total does keeps its game', () => {
	expect(read(`Red,Blue,Moves⏎Average Joes,Bob,${M}⏎Total,,14`)).toBe(`Average Joes/Bob ${M}`);
	expect(read('Red,Blue,1,2,3,4,5⏎Total Eclipse,Bob,12,45,13,46,23')).toBe(`Total Eclipse/Bob ${M}`);
});

test('a row that says Red and Blue beside its moves is no heading', () => {
	expect(read(`Red,Blue,Moves,Winner,Loser⏎Ann,Bob,${M},Blue,Red`)).toBe(`Ann/Bob ${M}`);
});

test('games may have labels in place of names', () => {
	expect(gamesOf('Game,Moves⏎A,12 45⏎B,14').map(({label}) => label)).toEqual(['A', 'B']);
});

describe('a refusal gives advice that works', () => {
	test.each([
		[
			'Pupil 1,Pupil 2,Kick-off,Moves⏎Bob,Ann,Ann,12 45 13',
			'nothing says who was Red',
			['name=Pupil 1', 'partner=pupil 2', 'first=Kick-off'],
		],
		[
			'Player 1,Player 2,Moves⏎Ann,Bob,12 45 13',
			'--column red=HEADING --column blue=HEADING',
			['red=Player 1', 'blue=Player 2'],
		],
		['Rot;Blau;Züge⏎Ann;Bob;12 45 13', '--column moves="Züge"', ['red=Rot', 'blue=Blau', 'moves=Züge']],
		['Red,Blue,Game⏎Ann,Bob,12 45 13', '--column moves="Game"', ['moves=Game']],
		['Red,Blue,No. of moves,Record⏎Ann,Bob,3,12 45 13', '--column moves="Record"', ['moves=Record']],
		[
			'Red player,Red player [Score],Blue player,Blue player [Score],Moves⏎Ann,0,Bob,0,12 45 13',
			'--column red=HEADING --column blue=HEADING',
			['red=Red player', 'blue=Blue player'],
		],
		[
			'Rot,Blau,Züge,Verlierer⏎Ann,Bob,12 45 13,',
			'--column loser=HEADING',
			['red=Rot', 'blue=Blau', 'moves=Züge', 'loser=Verlierer'],
		],
		['Red,Blue,Moves (Red first)⏎Ann,Bob,12 45 13', '--column moves="Moves (Red first)"', ['moves=Moves (Red first)']],
		['Game,Red,Blue,Move⏎1,Ann,Bob,12⏎,,,45⏎,,,13', '--column edge=HEADING', ['edge=Move']],
	])('%j', (text, advice, columns) => {
		expect([read(text), read(text, columns)]).toEqual([expect.stringContaining(advice), ONE]);
	});

	test('and never offers Red and Blue for a pupil and their partner', () => {
		const refusal = read(`Your name,Who did you play?,Did you win?,Moves⏎Bob,Ann,Yes,${M}`);
		expect(refusal).toMatch(/nothing says who was Red\. The headings are "Your name", "Who did you play\?"/);
		expect(refusal).not.toContain('red=');
	});
});

test.each([
	[`Surname,Forename,Opponent,Moves⏎Testford,Ann,Bob Testley,${M}`, 'nothing says who was Red'],
	[`Winner,Loser,Moves⏎Bob,Ann,${M}`, 'nothing says who was Red'],
	['Table,Pupil,Moves⏎1,Ann,12 13⏎1,Bob,45', 'nothing says who was Red'],
	[`Red,Blue,Game 1,Game 2⏎Ann,Bob,${M},12 45 14 56 24`, 'give each game a row of its own'],
	[`Red at first,Blue at first,Game 1 moves,Game 2 moves⏎Ann,Bob,${M},${M}`, 'several columns hold moves'],
	['Red,Blue,G1 [1],G1 [2],G2 [1]⏎Ann,Bob,12,45,13', 'If each row is one whole game, head its moves Move 1'],
	['Red,Ann,Cara⏎Blue,Bob,Dev⏎1,12,12⏎2,45,34', 'no heading says where the moves are'],
	['Name,Partner,Colour,Moves⏎Ann,Bob,Red,12 13⏎Bob,Ann,Blue,45 46', /only part of a game.*only part of a game/],
	['Game,Red,Blue,Round,Moves⏎1,Ann,Bob,1,12 45⏎1,Ann,Bob,2,13', 'only part of a game'],
	['Red,Blue,Moves,Notes⏎Ann,Bob,12 45,Second game: 14 25 36 15', 'under "Notes" looks like moves'],
	['Ann,Bob,12 45⏎Red,Blue,Moves⏎Cara,Dev,12 34', 'Line 1: these moves are above the headings'],
	['Red,Blue,Moves,Notes⏎Cara,Dev,12 34,"⏎Eve,Finn,25 16,"', 'Line 2: a quote opens a cell'],
	[`Name,Partner,Colour,Moves⏎Ann,Bob,Red,${M}⏎Bob,Ann,Red,${M}`, /disagree on who was Red.*disagree/],
	['Red,Blue,Moves 1-2,Moves 3-4⏎Ann,Bob,12 45,13 46', 'more than one column could be moves'],
	[`Ann,Bob,${M}⏎Cara,Dev,${M}`, 'under the headings Red'],
	[`Ann v Bob: ${M}⏎Cara v Dev: ${M}`, 'under the headings Red'],
	['Red Blue Moves⏎Ann Bob 12 45', 'part its cells with commas'],
	['Red,Ann,Cara⏎Blue,Bob,Dev⏎Move 1,12,12⏎Move 2,45,34⏎Move 3', /^(?!.*commas).*give each game a row/],
	[`Red's mood,Blue's mood,Pair,Moves⏎Sad,Glad,Ann v Bob,${M}`, 'nothing says who was Red'],
	[`Pair,Moves,Loser⏎Ann v Bob,${M},Ann`, 'put the names under Red and Blue'],
	['Red,Blue,Moves,Loser', 'no moves under them'],
])('%j is refused', (text, cause) => {
	expect(read(text)).toMatch(cause);
});

test('a --column that names no heading is refused, unless another names one for its role', () => {
	const text = `Red,Blue,Moves,Verlierer⏎Ann,Bob,${M},Ann`;
	expect(read(text, ['loser=Verliere'])).toContain('no column is headed "Verliere"');
	expect(read(text, ['loser=Perdant', 'loser=Verlierer'])).toBe(`Ann/Bob ${M}`);
});

test.each([
	['Red,Blue,Moves', 'Ann,Bob,12 12', '"12" is already coloured'],
	['Red,Blue,Moves', 'Ann,Bob,12 (45) 13', "could hold Blue's moves"],
	['Red,Blue,Moves', 'Ann,Bob,12 45 (Ann left)', 'leave only the moves'],
	['Red,Blue,Moves', 'Ann,Bob,1245 13', 'put a space between them'],
	['Red,Blue,Moves', 'Ann,Bob,14/36/35/12', 'put a space between them'],
	['Red,Blue,Moves,Notes', 'Ann,Bob,12 45,fun,13', '"13" under column 5 could be more moves'],
	['Red,Blue,Moves', 'Ann,Bob,absent', 'if there was no game, leave the cell empty'],
	['Red,Blue,Moves', '#REF!,#REF!,#REF!', '"#REF!"'],
	['Red,Blue,Moves', ',,46 23', 'no names'],
	['Red,Blue,Moves', 'Ann,12,45,13', 'a move where a name should be'],
	['Red,Blue,Moves', '〃,Bob,12', 'is no name'],
	['Red,Blue,Moves', 'e.g. Ann,Bob,12', 'marks an example'],
	['Red,Blue,Moves', 'Zoë,zoe,12', 'is on both sides'],
	['Red,Blue,Moves', 'Ann,Bob,12,,45', '"45" under column 5 could be more moves'],
	['Red,Blue,Moves', `Ann,Bob,${M},,14 25`, 'could be more moves'],
	['Red,Blue,Moves,Age', 'Ann,Bob,12,45', '"45" under "Age" could be more moves'],
	['Red,Blue,Moves,Who started', 'Ann,Bob,12 45,Bob', 'whoever moves first is Red'],
])('under %j the row %j is an error, and stops no other', (headings, row, cause) => {
	const [bad, good] = read(`${headings}⏎${row}⏎Cara,Dev,12 34`).split(' | ');
	expect([bad, bad, good]).toEqual([
		expect.stringContaining(cause),
		expect.stringContaining('Line 2'),
		'Cara/Dev 12 34',
	]);
});

test.each([
	['Red,Blue,1,2,3⏎Ann,Bob,12,,13', 'the cell under "2" is empty'],
	['Red,Blue,1,2⏎Ann,Bob,12 45,13', 'more than one move'],
	['Red,Blue,Red moves,Blue moves⏎Ann,Bob,12 13 14,45', 'Blue has too few'],
	['Name,Partner,Who started,Moves⏎Ann,Bob,Me,12', '"Me" does not say who was Red'],
	['Name,Partner,Colour,Who started,Moves⏎Ann,Bob,Red,Bob,12', 'whoever moves first is Red'],
])('%j has an error', (text, cause) => {
	expect(read(text)).toContain(cause);
});

describe('a winner or a loser', () => {
	test('may be a colour in the words of the headings', () => {
		const text = `Rouge,Bleu,Moves,Loser⏎Ann,Bob,${M},rouge⏎Cara,Dev,${M},Bleu`;
		expect(read(text, ['red=Rouge', 'blue=Bleu'])).toMatch(/^Ann\/Bob [\d ]+\| Cara.*by the moves Blue wins/);
	});

	test.each(['Loser (made a triangle),Bob', 'Who was the loser? (Red or Blue),Blue', "Winner's name,Ann"])(
		'is checked as %j too',
		column => {
			const [heading, cell] = column.split(',');
			expect(read(`Red,Blue,Moves,${heading}⏎Ann,Bob,${M},${cell}`)).toContain('by the moves Blue wins');
		},
	);

	test.each(['Loser⏎Ann,Bob,M,ann.', 'Who lost?⏎Ann,Bob,M,Red', 'Winner⏎Ann,Bob,M,Blue won', 'Loser⏎Ann,Bob,M,'])(
		'%j agrees',
		text => {
			expect(read(`Red,Blue,Moves,${text.replace('M', M)}`)).toBe(`Ann/Bob ${M}`);
		},
	);

	test.each([
		['Max,Nia,45 56 15 26 13 16 24 23 34 36,Max', 'who was Red, but by the moves Red wins'],
		['Max,Nia,12 45,Max', 'the moves stop before the game ends'],
		[`Max,Nia,${M},Mx`, 'is neither player'],
		[`Max,Nia,${M},Draw`, 'by the moves Blue wins'],
	])('in %j is an error, and none of the moves is kept', (row, cause) => {
		const [{error, partial}] = gamesOf(`Red,Blue,Moves,Loser⏎${row}`);
		expect([error.message, partial]).toEqual([expect.stringContaining(cause), undefined]);
	});
});

test('edges that all became dates are one error', () => {
	expect(read(`Red,Blue,1,2⏎${'Ann,Bob,2-Jan,5-Apr⏎'.repeat(28)}`)).toMatch(/^[^|]*type them again as 12\.$/);
});

test('a larger board is advised only if most games need it', () => {
	expect(read('Red,Blue,Moves⏎Ann,Bob,12 17⏎Cara,Dev,12 34')).not.toContain('--vertices');
	expect(read('Red,Blue,Moves⏎Ann,Bob,12 17⏎Cara,Dev,12 37')).toContain('--vertices 7');
});

test('rules come from tags at the top, and three players from a name for Green', () => {
	const text = '[Vertices "7"]⏎Red,Blue,Green,Moves⏎Ann,Bob,Cy,17 45⏎Cara,Dev,,12 34';
	expect(gamesOf(text).map(({game}) => game.start.rules)).toMatchObject([
		{vertices: 7, players: 3},
		{vertices: 7, players: 2},
	]);
	expect(read(text, [], {players: 2})).toContain('Line 3: Green needs a third player');
});

test('a table may have 1,000 columns and 2,000,000 cells', () => {
	expect(read(`Red,Blue,Moves⏎Ann,Bob${',12'.repeat(999)}`)).toContain('over the limit of 1,000 columns');
	expect(read(`Red,Blue,Moves⏎Ann,Bob${',12'.repeat(998)}⏎${'x⏎'.repeat(2000)}`)).toContain('2,000,000 cells');
});
