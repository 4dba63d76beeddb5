import {expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {mainLine} from '../../../source/game/game.js';
import {namesOf, SHORT_GAME} from '../../support/games.js';
import {openGame, screenOf} from '../../support/interface.js';

const AS_RED = ['human', 'perfect'];
const LARGE = {columns: 120, rows: 40};
const PATIENT = {timeout: 60_000};
const THROWN_AWAY = '3-6 1-3 2-4 2-3 1-6 4-5 2-5 5-6 3-5 2-6 1-5 3-4 4-6 1-2';
const savedGame = ui => ui.library.load(ui.library.paths()[0]).game;
const boardOf = text => text.replace(/[│╭╰].*/g, '');

test('one move is in focus everywhere, with the played and the better edge on the board', async () => {
	const ui = await openGame(THROWN_AWAY);
	const text = await ui.press('r');
	expect(text).toMatch(/▸6 ● 4-5\?.*Move 6, Blue's 4-5, decided the game.*2-6 wins.*Join busy dots/s);
	expect(boardOf(text)).toMatch(/2-6.*4-5.*4-5 played {2}2-6 better/s);
	expect(await ui.press(']')).toMatch(/▸7 ● 2-5.*Move 7: Red's 2-5/s);
	expect(await ui.click('● 2-3')).toMatch(/▸4 ● 2-3\?.*Move 4: Blue's 2-3/s);
	expect(await ui.press('m')).toContain("Move 5: Red's 1-6");
});

test('at 80×24 it keeps the verdicts, the moves and the reason, and has no chart', async () => {
	const text = await screenOf(THROWN_AWAY, 'r');
	expect(text.match(/╭ \w+/g)).toEqual(['╭ Verdicts', '╭ Moves']);
	expect(text).not.toContain('Safe');
});

test('in a large window a chart shows who stood better after each move', async () => {
	const [, red, blue, signs] = /Who was winning.*\n.*│ ● (.*)│\n.*│ ● (.*)│\n.*│ {3}(.*)│/.exec(
		await screenOf(THROWN_AWAY, 'r', LARGE),
	);
	const byMove = row => row.replace(/(.)./g, '$1').trimEnd();
	expect([red, blue, signs].map(byMove)).toEqual(['   █ █████████', '███ █', '   ??▲']);
});

test('a game with no mistake opens on a move that hurried the loss, not on the empty board', async () => {
	const text = await screenOf('1-2 3-4 1-3 1-4 2-3', 'r', {seats: AS_RED});
	expect(text).toMatch(/▸5 ● 2-3.*would have held out longer.*w swap sides/s);
});

test('it plays out a refutation and lets you try again', async () => {
	const ui = await openGame('1-2 3-4 1-3 2-4 2-3', {seats: AS_RED});
	expect(await ui.press('r')).toMatch(/Review.*Move 5, Red's 2-3,/s);
	expect(await ui.press('[[f')).toContain('What follows');
	await expect.poll(() => ui.text, PATIENT).toContain('completed the triangle');
	expect(await ui.press('\rt')).toContain('Red: your move');
	await ui.press('56\r');
	await expect.poll(() => savedGame(ui).resume.line.length, PATIENT).toBe(4);
	expect(namesOf(mainLine(savedGame(ui)))).toBe('1-2 3-4 1-3 2-4 2-3');
});

test('nothing follows the move that ends the game', async () => {
	const ui = await openGame(SHORT_GAME, {seats: AS_RED});
	expect(await ui.press('r')).toMatch(/^(?!.*what follows).*Move 5/s);
	expect(await ui.press('f')).toMatch(/Review.*Nothing follows/s);
});

test('Enter tries the position again, and plays the edge only if it is another than in the game', async () => {
	const [stray, chosen] = [await openGame(THROWN_AWAY), await openGame(THROWN_AWAY)];
	expect(await stray.press('r\r')).toContain('Try again');
	expect(stray.match.state.history.depth).toBe(5);
	await chosen.press('r26\r');
	expect(namesOf(chosen.match.state.history.line.slice(5, 6))).toBe('2-6');
});

test('another try hides the verdicts until it is made', async () => {
	const ui = await openGame(THROWN_AWAY);
	expect(await ui.press('rt')).toMatch(/^(?!.*(win +in|★|2-6 wins)).*Try again/s);
	expect(await ui.press('\t')).not.toMatch(/wins|loses/);
	await ui.press('26\r');
	await expect.poll(() => ui.text, PATIENT).toMatch(/Verdicts for Blue.*win +in/s);
});

test("it leaves the game's seats and place alone", async () => {
	const ui = await openGame('1-2 3-4 1-3 5-6', {seats: AS_RED});
	const {match, text} = ui;
	await ui.press('r[[');
	expect([match.state.seats, match.state.history.depth]).toEqual([AS_RED, 4]);
	expect(await ui.press('r')).toBe(text);
});

test('a rematch after another try keeps the seats of the game', async () => {
	expect(await screenOf(SHORT_GAME, 'r[tn', {seats: ['human', 'easy']})).toMatch(/Red: your move.*Blue \(easy\)/);
});

test('on a large board it goes to the mistake once it is proven', async () => {
	const ui = await openGame('1-2 3-4 1-3 2-4 5-6 1-5', {rules: {vertices: 7}, settings: {verdicts: false}});
	await ui.press('r');
	await expect
		.poll(() => ui.text, PATIENT)
		.toMatch(/▸(\d) ●.*Move \1, .* last proven mistake.* loses, but \d-\d wins/s);
});

test('beyond proof it marks inaccuracies, and calls them estimates', async () => {
	const star = '1-2 3-4 1-3 5-6 1-4 7-8 1-5 9-10 1-6 11-12 1-7 2-3 1-8 4-5 1-9 6-7 1-10 8-9 1-11 10-11';
	const ui = await openGame(star, {rules: {vertices: 12}, settings: {verdicts: false}, ...LARGE});
	await ui.press('r');
	await expect
		.poll(() => ui.text, PATIENT)
		.toMatch(/^(?=.*~ doubtful)(?=.*▄ estimate)(?=.*played.*better).*By estimate, move \d+/s);
});

test('Esc from a position that is tried again goes back to the review, at the same move', async () => {
	const ui = await openGame(SHORT_GAME);
	const review = await ui.press('r[');
	expect(await ui.press('t')).toContain('Try again');
	expect(await ui.press(KEYS.escape)).toBe(review);
	expect(await ui.press(KEYS.escape)).not.toContain('Review');
	expect(await ui.press(KEYS.escape)).toContain('Settings');
});

test('after a try, the review goes back to the game as it was left, and the moves of the try are a side line', async () => {
	const ui = await openGame(THROWN_AWAY);
	await ui.press(`rt${KEYS.escape}`);
	expect(await ui.press(KEYS.escape)).toMatch(/^(?!.*perfect).*Result/s);
	expect(ui.library.paths()).toEqual([]);

	await ui.press(`rt26\r${KEYS.escape}`);
	expect(await ui.press(KEYS.escape)).toMatch(/^(?!.*perfect).*Result/s);
	const {text, game} = ui.library.load(ui.library.paths()[0]);
	expect(text).toContain('(6. 2-6');
	expect(game.resume).toBeUndefined();
});
