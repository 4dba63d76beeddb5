import {describe, expect, test} from 'vitest';
import {KEYS} from '../../scripts/virtual-terminal.js';
import {mainLine} from '../../source/game/game.js';
import {fileWith} from '../support/command.js';
import {namesOf, SHORT_GAME} from '../support/games.js';
import {openGame, screenOf} from '../support/interface.js';

const AS_RED = ['human', 'perfect'];
const PATIENT = {timeout: 60_000};
/** Blue to move, and only 2-6 wins. */
const ONE_WIN = '3-6 1-3 2-4 2-3 1-6';
const savedGame = ui => ui.library.load(ui.library.paths()[0]).game;

describe('the sidebar', () => {
	test('shows all 15 verdicts at 80×24, with the cursor on the first and no star among equals', async () => {
		const text = await screenOf('');
		expect(text.match(/\d-\d {2}loss in 15/g)).toHaveLength(15);
		expect(text).toContain('▸1-2');
		expect(text).not.toContain('★');
		expect(text).toContain('a triangle in your colour loses');
	});

	test('stars the best edge and flags one that completes a triangle, with the legend in the panel', async () => {
		expect(await screenOf(ONE_WIN)).toMatch(/1-2 {2}loss in 1 +△.*2-6 {2}win {2}in 10 ★.*│ ★ best.*│ △ makes/s);
	});

	test('hides every verdict on v, and then a hint shows a dot and then a move', async () => {
		const ui = await openGame('1-2 3-4 1-3');
		expect(await ui.press('av')).not.toMatch(/win|loss|★|[WL]\d/);
		expect(await ui.press('e')).not.toMatch(/win|\blos[se]|est line|rule/);
		expect(await ui.press('ei')).toMatch(/^(?!.*Hint: 1-4).*Hint: look at dot [14]\./s);
		expect(await ui.press('i')).toMatch(/▸1-4.*Hint: 1-4\./s);
	});

	test('says whose the verdicts are with three players, and fits the rule make', async () => {
		expect(await screenOf('', '', {rules: {players: 3, vertices: 5}})).toContain('against both others');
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
	expect(await ui.click('[ ]')).toContain('After move 1 of 2');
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
	expect(ui.text).toMatch(/Blue wins: Red completed the triangle 1-2-3\. You lose\..*r review {2}n rematch/s);
	expect(await ui.press('n')).toMatch(/Red you, to move.*none yet/s);
});

describe('a side that is lost from the start', () => {
	const TOLD = /Red is lost from the start.*w to swap sides, or \+ to change the level/s;

	test('is told so at the start, in play and at the end', async () => {
		expect(await screenOf('', '', {seats: AS_RED})).toMatch(TOLD);
		expect(await screenOf('1-2 3-4', '', {seats: AS_RED})).toContain('Red was lost from the start');
		expect(await screenOf(SHORT_GAME, '', {seats: AS_RED})).toMatch(TOLD);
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
		expect(await screenOf(SHORT_GAME, keys, {seats: AS_RED})).toMatch(/Red perfect.*Blue you/);
	});

	test('can change the level, for this game or the next', async () => {
		expect(await screenOf('', '+', {seats: AS_RED})).toContain('Blue easy');
		const ui = await openGame(SHORT_GAME, {seats: AS_RED});
		expect(await ui.press('++')).toMatch(/Blue perfect.*next game is at level medium/s);
		expect(await ui.press('n')).toContain('Blue medium');
	});
});

describe('e', () => {
	test('keeps the board, and shows what the edge spoils, takes and misses', async () => {
		const ui = await openGame(ONE_WIN);
		expect(await ui.press('\t\te')).toMatch(/Why 2-5.*×.*× spoiled {2}-1 taken from Red.*2-6 is best: it wins in 10/s);
		expect(ui.panel).toMatch(/spoils 3-5 \(triangle 2-3-5\) for Blue\. It takes one of Red's 10.*rule \(i\) drops it/);
	});

	test('steps through the best line in place, and changes nothing', async () => {
		const ui = await openGame(ONE_WIN);
		expect(await ui.press('26e]')).toContain('Best line, move 1 of 10: Blue plays 2-6.');
		expect(await ui.press(KEYS.end)).toContain('Blue wins: Red completed the triangle');
		expect(await ui.press('\r')).toContain('2-6 is the only edge that wins.');
		expect(await ui.press('e')).toContain('Verdicts for Blue');
		expect(ui.library.paths()).toEqual([]);
	});

	test('is closed by Esc while the computer thinks', async () => {
		const ui = await openGame('', {rules: {vertices: 12}, seats: AS_RED});
		expect(await ui.press(`e\r${KEYS.escape}`)).toMatch(/K12.*Verdicts/s);
	});

	test.each([
		[120, 30],
		[120, 36],
		[150, 48],
	])('is not needed for the explanation and the best line at %i×%i', async (columns, rows) => {
		expect(await screenOf(ONE_WIN, '', {columns, rows})).toMatch(/^(?=.*Verdicts).*Why 1-4.*spoils.*Best line/s);
	});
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
		expect(ui.text).toMatch(/Blue strongest.*17 ( ·){16}/s);
		await expect.poll(() => ui.text, PATIENT).toMatch(/~\d+%.*estimated chance.*thinking/s);
		expect(ui.text).not.toMatch(/(win|loss) +in/);
		expect(await ui.press('13')).toContain('× spoiled');
		expect(await ui.press('g')).toMatch(/[\u2800-\u28ff]/);
	});

	test('shows ranks, and no percentage, for three players', async () => {
		const ui = await openGame('1-2 3-4 1-3', {rules: {players: 3}});
		await expect.poll(() => ui.text, PATIENT).toMatch(/~1st.*estimated rank/s);
		expect(await ui.press('ae')).not.toContain('%');
	});

	test('takes a space between two vertices as a dash', async () => {
		const options = {rules: {vertices: 17}, settings: {verdicts: false}};
		expect(await screenOf('', '12 13\r', options)).toContain('Red played 12-13');
	});

	test('gives a hint once the solver has had its time', async () => {
		const ui = await openGame('1-2', {rules: {vertices: 12}, settings: {verdicts: false}});
		await ui.press('i');
		await expect.poll(() => ui.text, PATIENT).toContain('Hint: look at dot');
	});

	test('fills in proofs, and never shows those of an old position', async () => {
		const ui = await openGame('', {rules: {vertices: 7}});
		await expect.poll(() => ui.text, PATIENT).toContain('loss in 19');
		expect(await ui.press('\r')).not.toContain('loss in 19');
		await expect.poll(() => ui.text, PATIENT).toContain('win  in 18');
	});
});
