// Input that is not a command never acts as one.
import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {KEYS} from '../../scripts/virtual-terminal.js';
import {branchAt, mainLine} from '../../source/game/game.js';
import {fileWith} from '../support/command.js';
import {gameOf, namesOf} from '../support/games.js';
import {openGame, openInterface, pasted, screenOf} from '../support/interface.js';

const ESC = KEYS.escape;
const savedGame = ui => ui.library.load(ui.library.paths()[0]).game;

describe('an edge', () => {
	const KEYPAD = `${ESC}Os${ESC}Ou${ESC}OM`;

	test.each(['35\r', '3-5 ', '5 3\r', '#10\r', '1235\r', '36\u007f5\r', 'CE\r', 'Ce\r', '３５\r', 'é35\r', KEYPAD])(
		'can be typed as %j',
		async keys => {
			const ui = await openGame('');
			await ui.press(keys);
			expect(namesOf(mainLine(savedGame(ui)))).toBe('3-5');
		},
	);

	test.each([
		['21\r', '1-2 is already coloured'],
		['#15\r', '"#15" is not an edge'],
		['213\r', '"213" is not an edge'],
		['17\r', '"17" is not an edge. Type two dots from 1 to 6'],
		['ab\r', '"b" is not an edge'],
		['字\r', '"字" is not an edge'],
		['34é\r', '"34é" is not an edge'],
		['&(\r', '"&(" is not an edge'],
		['!a\r', '"!" is not an edge'],
		['DÉ\r', '"DÉ" is not an edge'],
	])('typed as %j is refused', async (keys, message) => {
		const ui = await openGame('1-2');
		expect(await ui.press(keys)).toContain(message);
		expect(ui.library.paths()).toEqual([]);
	});

	test.each([
		['77', '"77" is not an edge'],
		['21', '1-2 is already coloured'],
		['&', 'The key "&" does nothing. Press ? to see the keys.'],
	])('typed as %j is refused at once, with no Enter', async (keys, message) => {
		expect(await screenOf('1-2', keys)).toContain(message);
	});

	test('is not refused while more keys could mend it', async () => {
		expect(await screenOf('1-2', '2-1', {rules: {vertices: 12}})).not.toContain('already coloured');
	});

	test.each(['й', 'θ'])('is not begun by %s, which says to switch the layout, as it does in a menu', async key => {
		expect(await screenOf('', key)).toMatch(/^(?!.*Edge:).*Switch your keyboard/s);
		expect(await (await openInterface()).press(key)).toContain('Switch your keyboard');
	});

	test('is not played by Enter alone while the cursor is out of sight', async () => {
		const ui = await openGame('', {seats: ['human', 'easy'], rules: {vertices: 7}});
		ui.services.pace = {reply: 60_000, watch: 60_000};
		await ui.press('12\r\r');
		expect(ui.match.state).toMatchObject({position: {ply: 1}, queued: []});
	});

	test('is not spelled by two commands that did something, but may be by two that were refused', async () => {
		expect(await screenOf('1-2', 'ae\r')).toContain('Blue played 1-3');
		const rated = await screenOf('[Red "easy"] [Rung "1"]\n1-2', 'ae\r');
		expect(rated).toMatch(/Red played 1-2.*for the edge ae, type AE/s);
	});

	test('is not begun by a command that does not apply just now', async () => {
		expect(await screenOf('', 'y\r')).toContain('Red played 1-2');
		expect(await screenOf('', 'o12\r')).toContain('Red played 1-2');
	});

	test.each([
		['F5', `${ESC}[15~`],
		['Insert', `${ESC}[2~`],
		['Delete', KEYS.delete],
		['Alt-X', `${ESC}x`],
		['Ctrl-T', '\u0014'],
		['Ctrl-U', '\u0015'],
		["another screen's command", '='],
	])('is not played by the first Enter after %s', async (_, key) => {
		const ui = await openGame('');
		expect(await ui.press(key)).toContain('does nothing here');
		expect(await ui.press('\r')).toContain('Not played');
		expect(ui.library.paths()).toEqual([]);
		expect(await ui.press('\r')).toContain('Red played 1-2');
	});

	test('that is warned of is given up by Esc, which stays in the game', async () => {
		const ui = await openGame('1-3 2-6 1-5 4-6');
		expect(await ui.press('35\r')).toMatch(/play it anyway.*Esc cancel/s);
		expect(await ui.press(ESC)).toMatch(/^(?!.*anyway).*Verdicts for Red/s);
		await ui.press('y');
		expect(ui.match.state.position.ply).toBe(4);
	});

	test('is shown as it is typed, and Esc drops it', async () => {
		const ui = await openGame('');
		expect(await ui.press('fd')).toMatch(/▸4-6.*Edge: fd_/s);
		expect(await ui.press(ESC)).toMatch(/^(?!.*Edge:).*Verdicts/s);
	});
});

test("Alt with a key does not leave the game, and the Linux console's Shift-Tab goes up the list", async () => {
	expect(await screenOf('', `\t\t${ESC}\t${ESC}q`)).toContain('▸1-3');
});

describe('a comment', () => {
	async function commentAfter(keys, moves = '1-2') {
		const ui = await openGame(moves);
		await ui.press(`;${keys}\r`);
		expect(ui.display.quit).not.toHaveBeenCalled();
		return branchAt(savedGame(ui), [0]).comment;
	}

	test.each([
		[pasted('A slip.\rSee move two.\r'), 'A slip. See move two.'],
		[`ad${KEYS.left}${pasted('bc')}`, 'abcd'],
		[`q!${KEYS.left.repeat(3)}¡`, '¡q!'],
		[`a slp${ESC}bi${ESC}d`, 'a slip'],
		['old\u0015new', 'new'],
		[`a${ESC}[15~\u0014b`, 'ab'],
		[`ab${KEYS.left.repeat(2)}\u007f`, 'ab'],
		[`xb${KEYS.home}${KEYS.delete}a${KEYS.end}\tc`, 'abc'],
		[`old text${KEYS.left.repeat(4)}\u0015new`, 'new'],
		['ok😀\u007f', 'ok'],
		['ok👍🏽\u007f', 'ok'],
		['oke\u0301\u007f', 'ok'],
		[`🇫🇷👍🏽${KEYS.left}a${KEYS.home}${KEYS.right}b`, '🇫🇷ba👍🏽'],
		[`👨‍👩‍👧ok${KEYS.home}${KEYS.delete}`, 'ok'],
		[`a${pasted('x'.repeat(3000))}`, 'a'],
	])('typed as %j is kept whole', async (keys, comment) => {
		expect(await commentAfter(keys)).toBe(comment);
	});

	test('that is only looked at keeps its line breaks', async () => {
		expect(await commentAfter('', '1-2 {one\\ntwo}')).toBe('one\ntwo');
	});

	test('stays in sight however long it grows, and outlives a window that is too small', async () => {
		const ui = await openGame('1-2');
		expect(await ui.press(`;${pasted('word '.repeat(390))}end`)).toMatch(/word end.*Enter done/s);
		await ui.resize({columns: 20, rows: 5});
		expect(await ui.resize({columns: 80, rows: 24})).toContain('word end');
	});
});

describe('a paste', () => {
	test.each([
		['1-2 3-4\r1-3\r', 'game, 3 moves on six dots'],
		['RB.........R.........\n', 'position, 3 moves on seven dots'],
		['[Sim "1"]\r[Vertices "9"]\r1. 8-9', 'game, 1 move on nine dots'],
	])('of %j is offered for opening', async (text, summary) => {
		const ui = await openGame('5-6');
		expect(await ui.press(pasted(text))).toContain(`Open the pasted ${summary}?`);
		expect(await ui.press('y')).not.toContain('played 5-6');
		expect(ui.library.paths()).toEqual([]);
	});

	test.each(['quit\r', '\r', '1-2 1-2', `${'.'.repeat(2 ** 20)}x`])('that is no game changes nothing', async text => {
		const ui = await openGame('');
		expect(await ui.press(pasted(text))).toContain('The paste is not a game');
		expect(ui.library.paths()).toEqual([]);
		expect(ui.display.quit).not.toHaveBeenCalled();
	});
});

describe('s', () => {
	test('saves to a path, and asks before overwriting', async () => {
		const path = fileWith('old');
		const ui = await openGame('1-2');
		expect(await ui.press(`s${path}\r`)).toContain('Overwrite it?');
		await ui.press('n');
		expect(readFileSync(path, 'utf8')).toBe('old');
		expect(await ui.press(`s${path}\ry`)).toContain('Saved to');
		expect(mainLine(gameOf(readFileSync(path, 'utf8')))).toEqual([0]);
	});

	test('makes no folder, and keeps the path to be mended', async () => {
		const ui = await openGame('1-2');
		expect(await ui.press(`s${join(ui.home, 'typo', 'a.sim')}\r`)).toMatch(/no such folder.*typo\/a\.sim/s);
		expect(existsSync(join(ui.home, 'typo'))).toBe(false);
	});
});

test('J and K move in a menu, as j and k do', async () => {
	const [small, capital] = [await openInterface(), await openInterface()];
	const start = small.text;
	expect(await capital.press('JJK')).toBe(await small.press('jjk'));
	expect(capital.text).not.toBe(start);
});

test('the footer of a game at 80×24 has the keys that are used most', async () => {
	expect(await screenOf('1-2 3-4')).toMatch(/Enter play {2}i hint {2}u undo {2}v hide {2}a overlay/);
	expect(await screenOf('[Vertices "8"] [Red "hard"] [Rung "8"]\n1-2')).toMatch(/g grid.*z zoom/);
});

test('a comment is set apart from what the game says', async () => {
	expect(await screenOf('1-2 3-4 1-3', ';Red should avoid\r')).toContain('Comment: "Red should avoid"');
});
