import {describe, expect, test, vi} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {mainLine} from '../../../source/game/game.js';
import {fileWith} from '../../support/command.js';
import {namesOf, SHORT_GAME} from '../../support/games.js';
import {openGame, screenOf} from '../../support/interface.js';

const AS_RED = ['human', 'perfect'];
const PATIENT = {timeout: 60_000};
/** Blue to move, and only 2-6 wins. */
const ONE_WIN = '3-6 1-3 2-4 2-3 1-6';
const savedGame = ui => ui.library.load(ui.library.paths()[0]).game;

describe('the sidebar', () => {
	test.each([
		['', '', /\d-\d {2}loss in 15/g, 15],
		['1-2', '', /\d-\d {2}win {2}in 14/g, 14],
		['', 'v', /\d-\d {2}(·|nobody)/g, 15],
	])('has a row for each edge at 80×24, though all are alike, after %j and %j', async (moves, keys, row, count) => {
		const text = await screenOf(moves, keys);
		expect(text.match(row)).toHaveLength(count);
		expect(text).not.toContain('★');
	});

	test('says how to go down the list, until Tab is pressed', async () => {
		const ui = await openGame(ONE_WIN);
		expect(ui.text).toMatch(/▸1-4.*Tab: next edge/s);
		expect(await ui.press('\t')).toMatch(/^(?!.*Tab: next edge).*▸1-5/s);
	});

	test('says why the edge that it advises has no star', async () => {
		expect(await screenOf('12 34 13 25 46', '56')).toMatch(/but 1-4 wins.*★ wins sooner, but the habits find 1-4/s);
		expect(await screenOf(ONE_WIN)).not.toContain('wins sooner');
	});

	test('stars the best edge and flags one that completes a triangle, with the legend in the panel', async () => {
		expect(await screenOf(ONE_WIN)).toMatch(/1-2 {2}loss in 1 +△.*2-6 {2}win {2}in 10 ★.*│ ★ quickest win.*│ △ makes/s);
	});

	test('hides every verdict on v, and then a hint gives the habit and then the edge', async () => {
		const ui = await openGame('1-2 3-4 1-3');
		expect(await ui.press('av')).not.toMatch(/win|loss|★|[WL]\d|Verdicts for/);
		expect(await ui.press('e')).not.toMatch(/win|\blos[se]|est line|rule/);
		expect(await ui.press('ei')).toMatch(/Hint: (Keep your lead|Reach a new dot|Join busy dots):.*Press i again/s);
		expect(await ui.press('i')).toMatch(/Hint: 1-4 wins\./);
		expect(await ui.press('\r')).toContain('Blue played 1-4');
	});

	test('says whose the verdicts are with three players, and fits the rule make', async () => {
		expect(await screenOf('', '\t', {rules: {players: 3, vertices: 5}})).toContain('against both others');
		expect(await screenOf('', '', {rules: {rule: 'make'}})).toMatch(/win {2}in 7.*a triangle in your colour wins/s);
	});
});

test('the overlay draws verdicts on the board, with a legend', async () => {
	const ui = await openGame('1-2');
	expect(ui.text).not.toContain('W14');
	expect((await ui.press('a')).match(/W14(?! win)/g)).toHaveLength(14);
	expect(ui.text).toContain('W14 win in 14');
});

describe('the cursor', () => {
	test('selects an edge by one click and plays it by a second', async () => {
		const ui = await openGame('');
		await ui.press('\t');
		expect(await ui.click('3-5')).toContain('▸3-5');
		expect(ui.library.paths()).toEqual([]);
		expect(await ui.click('3-5')).toContain('Red played 3-5');
	});

	test('moves by arrows and by hjkl alike, and comes back by the opposite arrow', async () => {
		expect(await screenOf('', KEYS.down + KEYS.right)).toBe(await screenOf('', 'jl'));
		expect(await screenOf('', 'jl')).not.toContain('▸1-2');
		expect(await screenOf('', 'hl')).toContain('▸1-2');
	});

	test('starts each turn on a safe edge', async () => {
		expect(await screenOf('1-3 4-5 2-3 4-6', '\r')).not.toContain('completed the triangle');
		expect(await screenOf('1-2 4-5 1-3 4-6', '23\u007f\u007fuu45\r\r')).not.toContain('completed the triangle');
	});
});

test('the footer takes clicks', async () => {
	const ui = await openGame('1-2 3-4');
	expect(await ui.click('u undo')).toContain('Red played 1-2');
	expect(await ui.click('? help')).toContain('Take turns');
});

test('history can be stepped through and clicked, and saves nothing', async () => {
	const ui = await openGame('1-2 3-4 1-3 5-6');
	expect(await ui.press('[[')).toMatch(/▸1-3.*After move 2 of 4/s);
	expect(await ui.press(KEYS.home)).toMatch(/loss in 15.*The start/s);
	expect(await ui.click('● 1-3')).toContain('After move 3 of 4');
	expect(await ui.press(KEYS.end)).toContain('Blue played 5-6');
	expect(ui.library.paths()).toEqual([]);
});

test('a move in the past starts a side line, which is listed and can be switched', async () => {
	const ui = await openGame('1-2 3-4 1-3', {isReplay: true});
	expect(await ui.press(']56\r')).toMatch(/Side line.*● 5-6.*└ 3-4/s);
	expect(await ui.press('o')).toMatch(/Moves.*● 3-4.*└ 5-6/s);
	expect(namesOf(mainLine(savedGame(ui)))).toBe('1-2 3-4 1-3');
});

test('the end names the triangle, and offers a review and a rematch', async () => {
	const ui = await openGame(SHORT_GAME, {seats: AS_RED});
	expect(ui.text).toMatch(/Blue wins: Red completed the triangle 1-2-3\. You lose\..*r review {2}n play again/s);
	expect(await ui.press('n')).toMatch(/Red: your move.*none yet/s);
});

describe('a side that is lost from the start', () => {
	const TOLD = /Red is lost from the start.*w to swap sides, or \+ to change the level/s;

	test('is told so at the start and at the end, and left in peace between', async () => {
		expect(await screenOf('', '', {seats: AS_RED})).toMatch(TOLD);
		expect(await screenOf('1-2 3-4', '', {seats: AS_RED})).not.toContain('from the start');
		expect(await screenOf(SHORT_GAME, '', {seats: AS_RED})).toMatch(/Red is lost from the start.*w swaps sides/s);
	});

	test('is found by the solver, under any rules', async () => {
		const asBlue = {seats: ['easy', 'human']};
		expect(await screenOf('1-2', '', asBlue)).not.toContain('from the start');
		expect(await screenOf('1-2', '', {...asBlue, rules: {rule: 'make'}})).toContain('Blue is lost from the start');
		expect(await screenOf('', '', {seats: AS_RED, rules: {vertices: 5}})).not.toContain('from the start');
	});

	test('is not told of a position that was set up, in a fair game', async () => {
		const options = {seats: AS_RED, settings: {verdicts: false}};
		expect(await screenOf('[Position "R........B....."]', '', options)).not.toContain('lost');
	});

	test.each(['w', 'rw'])('can swap sides by %s', async keys => {
		expect(await screenOf(SHORT_GAME, keys, {seats: AS_RED})).toMatch(/Red \(perfect\).*Blue: your move/);
	});

	test('can change the level, for this game or the next', async () => {
		expect(await screenOf('', '+', {seats: AS_RED})).toContain('Blue (easy)');
		const ui = await openGame(SHORT_GAME, {seats: AS_RED});
		expect(await ui.press('++')).toMatch(/Blue \(perfect\).*next game is at level medium/s);
		expect(await ui.press('n')).toContain('Blue (medium)');
	});
});

describe('e', () => {
	test('lights what the reason speaks of', async () => {
		const ui = await openGame(ONE_WIN);
		expect(ui.text).not.toContain('×');
		expect(await ui.press('e')).toMatch(
			/×.*2-6 better {2}× made unsafe.*1-4 loses.*Keep your lead: 1-4 makes 3-4 unsafe/s,
		);
	});

	test('steps through the best line in place, and changes nothing', async () => {
		const ui = await openGame(ONE_WIN);
		expect(await ui.press('26e]')).toMatch(/move 1 of 10: Blue plays 2-6\./);
		expect(await ui.press(KEYS.end)).toContain('Blue wins: Red completed the triangle');
		expect(await ui.press('\r')).toContain('2-6 wins.');
		expect(await ui.press('e')).toContain('Verdicts for Blue');
		expect(ui.library.paths()).toEqual([]);
	});

	test('is closed by Esc while the computer thinks', async () => {
		const ui = await openGame('', {rules: {vertices: 12}, seats: AS_RED});
		expect(await ui.press(`e\r${KEYS.escape}`)).toMatch(/12 dots.*Verdicts/s);
	});

	test.each([30, 31, 32, 33, 34, 35, 36, 40, 48])('has a panel at 120×%i, and is then said once', async rows => {
		const text = await screenOf(ONE_WIN, '', {columns: 120, rows});
		expect(text).toMatch(/^(?=.*Verdicts).*Why.*1-4 loses.*Best play: 1-4/s);
		expect(text.match(/Keep your lead/g)).toHaveLength(1);
	});
});

test("the race shows each player's safe edges, and what the cursor's edge would do to them", async () => {
	const ui = await openGame(ONE_WIN);
	expect(ui.text).toMatch(/Safe +Red +●{9}○ +10 → 9.*edges Blue ●{7}○○ +9 → 7/s);
	expect(await ui.press('26')).toMatch(/Blue ●{8}○ +9 → 8/);
});

describe('with verdicts hidden', () => {
	const HIDDEN = {settings: {verdicts: false}};

	test("a casual game shows the race, whom each edge is unsafe for, and the cursor's score", async () => {
		const ui = await openGame('1-2 4-5 1-3 4-6 2-5', HIDDEN);
		expect(ui.text).toMatch(/Unsafe for.*1-5 {2}Red.*2-3 {2}Red.*5-6 {2}Blue.*Safe +Red .* 8 → 7.*Blue .* 9 → 6/s);
		expect(ui.text).toContain('1-4 is safe, and scores -1 by habit 1.');
		expect(await ui.press('36')).toContain('3-6 is safe, and scores 0 by habit 1.');
		expect(await ui.press('\u007f\u007f56')).toContain('5-6 loses at once.');
	});

	test('none of that asks the solver about the position', async () => {
		const ui = await openGame('1-2 4-5', HIDDEN);
		const asked = vi.spyOn(ui.services.analyst, 'analysisOf');
		expect(await ui.press('13\r46\r\t')).toContain('by habit 1');
		expect(asked.mock.calls.filter(([position]) => position.ply > 0)).toEqual([]);
	});

	test('the first move says where the habits are listed', async () => {
		const ui = await openGame('1-2', {...HIDDEN, seats: ['perfect', 'human']});
		expect(ui.text).toContain('Press ? for the five habits.');
		expect(await ui.press(`?${KEYS.end}`)).toContain('1. Keep your lead');
	});

	test('a rated game stays bare', async () => {
		const text = await screenOf('[Red "easy"] [Rung "1"]\n1-2 4-5 1-3', '\t', HIDDEN);
		expect(text).toMatch(/^(?!.*([Uu]nsafe|Safe|habit|×)).*Rung 1/s);
	});
});

describe('a slip', () => {
	const NEAR = '1-2 4-5 1-3 4-6';

	test.each([
		['casual', NEAR, '23', 'red triangle 1-2-3'],
		['rated', `[Red "easy"] [Rung "1"]\n${NEAR} 2-6`, '56', 'blue triangle 4-5-6'],
	])('is played only by y, and not by more Enters, in a %s game', async (_, moves, keys, triangle) => {
		const ui = await openGame(moves);
		expect(await ui.press(`${keys}\r`)).toMatch(
			new RegExp(`${triangle}.*press y to play it anyway.*y play it anyway`, 's'),
		);
		await ui.press('\r\r ');
		expect(ui.match.state.position.result).toBeNull();
		expect(await ui.press('y')).toContain('completed the triangle');
	});

	test('can be turned away from, and is asked about again on the next turn', async () => {
		expect(await screenOf(NEAR, '23\r26\r14\r23\r')).toMatch(/Blue played 1-4.*play it anyway/s);
	});

	test('is caught when it is typed ahead of the computer', async () => {
		const ui = await openGame('1-2 1-4', {seats: ['human', 'perfect']});
		await ui.press('13\r23\r');
		expect(ui.match.state.position.result).toBeNull();
	});

	test('is no slip where no safe edge is left, or where a triangle wins', async () => {
		expect(await screenOf('23 13 12 26 45 25 24 46 36 16 35 15', '\r')).toContain('completed the triangle');
		expect(await screenOf(NEAR, '23\r', {rules: {rule: 'make'}})).toContain('Red wins');
	});
});

test('the smallest window shows the whole race above the whole reason', async () => {
	expect(await screenOf(ONE_WIN, '', {columns: 60, rows: 18})).toMatch(/Red +10 → 9.*Blue +9 → 7.*makes\s+none\./s);
});

test('z shows the board alone, as large as the window allows, and it can still be played', async () => {
	const ui = await openGame('1-2', {columns: 100, rows: 40});
	const rows = (await ui.press('z34\r')).split('\n').filter(row => row.trim());
	expect([rows.length >= 38, /[a-z]/.test(rows.join())]).toEqual([true, false]);
	expect(ui.display.setFullFrame).toHaveBeenLastCalledWith(true);
	expect(await ui.press(KEYS.escape)).toContain('Blue played 3-4');
	expect(ui.display.setFullFrame).toHaveBeenLastCalledWith(false);
});

test('the board alone may be as wide as the window, and gives way to a question', async () => {
	const ui = await openGame('1-2', {rules: {vertices: 10}, columns: 61, rows: 50});
	expect(Math.max(...(await ui.press('z')).split('\n').map(row => row.length))).toBeGreaterThan(58);
	expect(await ui.press(';')).toMatch(/Red played 1-2.*Comment:/s);
	expect(await ui.press('\rz')).toContain('Red played 1-2');
});

/** Its Id shows that it was played from the first move, and it names no help. */
const UNAIDED_GAME = `[Id "a"]\n${SHORT_GAME}`;

test('a win against the top level is cheered, if it had no help', async () => {
	const seats = ['perfect', 'human'];
	expect(await screenOf(UNAIDED_GAME, '', {seats})).toContain('You beat the top level!');
	expect(await screenOf(`[Help "hints"] ${UNAIDED_GAME}`, '', {seats})).toContain('You win!');
	expect(await screenOf(SHORT_GAME, '', {seats: ['hard', 'human']})).toContain('You win!');
});

test('a win against the top level leads to the ladder, at its rung', async () => {
	const ui = await openGame(UNAIDED_GAME, {seats: ['perfect', 'human']});
	expect(ui.text).toContain('t for the ladder');
	expect(await ui.press('t')).toMatch(/▸ +Rung 4 +6 dots, perfect/);
});

test('a loss on six dots points to the lesson on winning', async () => {
	const ui = await openGame('1-2 4-5 1-3 4-6 2-6 5-6', {seats: ['easy', 'human']});
	expect(ui.text).toMatch(/You lose.*Press t to learn five habits/s);
	expect(await ui.press('t')).toMatch(/How (Blue wins|to win)/);
});

test('the help lists the keys that work on the screen that it was opened from', async () => {
	const size = {columns: 120, rows: 40};
	expect(await screenOf('1-2', '?', size)).toMatch(
		/^(?!.*(fewer or more dots|next mistake|computer's level)).*take back/s,
	);
	expect(await screenOf('[Red "easy"] [Rung "1"]\n1-2', '?', size)).not.toMatch(/take back|a hint/);
});

test('a name takes the cells that a terminal gives it, in any script', async () => {
	const text = await screenOf('[RedName "प्रिया"] [BlueName "Robert"]\n1-2 3-4', '', {columns: 100, rows: 30});
	// Its five spacing letters and one accent are six code units in five cells, and the page's margin is two.
	expect(text.split('\n')[0].trimEnd()).toMatch(/^.{91}Robert\)$/);
});

test("a missing edge is not listed or played, and Graham's graph has verdicts", async () => {
	const ui = await openGame('', {rules: {graph: 'graham'}});
	await expect.poll(() => ui.text, PATIENT).toMatch(/Graham's graph.*loss in/s);
	expect(ui.text).not.toContain('1-2');
	expect(await ui.press('12\r')).toContain('1-2 is not on this board');
	await ui.press('13\r');
	expect(savedGame(ui).start.rules.graph).toBe('GUZ~~{');
});

test('the position is on hand as a string, with the mouse free to select it', async () => {
	const ui = await openGame('1-2 1-5');
	expect(await ui.press('x')).toContain('R..B...........');
	expect(ui.display.setMouse).toHaveBeenLastCalledWith(false);
	await ui.press('x');
	expect(ui.display.setMouse).toHaveBeenLastCalledWith(true);
});

test('names and comments from a file stay text', async () => {
	const text = await screenOf('[RedName "\\u001b[2JA"]\n1-2 {\\u001b]0;title\\u0007}');
	expect(text).toMatch(/\ufffd\[2JA.*\ufffd\]0;title\ufffd/s);
});

test('a disk that takes no save gives a warning, and play goes on', async () => {
	expect(await screenOf('', '12\r34\r', {home: fileWith('')})).toMatch(/Blue played 3-4.*Not saved/s);
});

test('a window that is too small keeps the game', async () => {
	const ui = await openGame('1-2');
	const before = ui.text;
	await ui.resize({columns: 40, rows: 10});
	expect(await ui.press('\r')).toContain('Window too small');
	expect(await ui.resize({columns: 80, rows: 24})).toBe(before);
});

describe('a large board', () => {
	test('is a grid at 80×24 until g, and shows estimates as estimates', async () => {
		const ui = await openGame('1-2 3-4', {rules: {vertices: 17}, seats: AS_RED});
		expect(ui.text).toMatch(/Blue \(strongest\).*17 ( ·){16}/s);
		await expect.poll(() => ui.text, PATIENT).toMatch(/~\d+%.*estimated chance.*thinking/s);
		expect(ui.text).not.toMatch(/(win|loss) +in/);
		expect(await ui.press('13')).toContain('× made unsafe');
		expect(await ui.press('g')).toMatch(/[\u2800-\u28ff]/);
	});

	test('shows ranks, and no percentage, for three players', async () => {
		const ui = await openGame('1-2 3-4 1-3', {rules: {players: 3}});
		await expect.poll(() => ui.text, PATIENT).toMatch(/~best.*computer's guess/s);
		expect(await ui.press('ae')).not.toContain('%');
	});

	test('takes a space between two vertices as a dash', async () => {
		const options = {rules: {vertices: 17}, settings: {verdicts: false}};
		expect(await screenOf('', '12 13\r', options)).toContain('Red played 12-13');
	});

	test('gives a hint once the solver has had its time', async () => {
		const ui = await openGame('1-2', {rules: {vertices: 12}, settings: {verdicts: false}});
		await ui.press('i');
		await expect.poll(() => ui.text, PATIENT).toContain('Hint: Look at dot');
	});

	test('fills in proofs, and never shows those of an old position', async () => {
		const ui = await openGame('', {rules: {vertices: 7}});
		await expect.poll(() => ui.text, PATIENT).toContain('loss in 19');
		expect(await ui.press('\r')).not.toContain('loss in 19');
		await expect.poll(() => ui.text, PATIENT).toContain('win  in 18');
	});
});

describe('m', () => {
	test('makes the side line in view the game, and keeps the old moves beside it', async () => {
		const ui = await openGame('1-2 3-4 {typo} 1-3', {isReplay: true});
		expect(await ui.press(']35\r14\r')).toMatch(/Side line.*m make it the game/s);
		expect(await ui.press('m')).toMatch(/^(?!.*Side line).*now the game/s);
		const game = savedGame(ui);
		expect(namesOf(mainLine(game))).toBe('1-2 3-5 1-4');
		expect(game.root.next[0].next[1]).toMatchObject({comment: 'typo', next: [{edge: 1}]});
	});

	test('leaves a game with the computer as it was played', async () => {
		const text = await screenOf('1-2 3-4 1-3', ']35\rm', {isReplay: true, seats: AS_RED});
		expect(text).toMatch(/Side line.*stays as it was played/s);
	});
});
