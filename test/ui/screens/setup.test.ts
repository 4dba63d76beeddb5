import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {formatPosition} from '../../../source/notation/position-text.js';
import {fileWith} from '../../support/command.js';
import {gameOf, samplePath} from '../../support/games.js';
import {openInterface, pasted} from '../../support/interface.js';

const openEditor = () => openInterface({first: {screen: 'setup'}});

describe('the editor', () => {
	test('shows verdicts as soon as the position can arise in play, and otherwise says what is wrong', async () => {
		const ui = await openEditor();
		expect(await ui.press('12\r')).toMatch(/Verdicts for Blue.*win +in 14/s);
		await ui.press('13\r');
		expect(ui.panel).toContain('players take turns, Red first, but it has 2 red, 0 blue');
		expect(await ui.press('c')).toMatch(/Set up.*This colouring cannot arise/s);
		expect(await ui.press('\r')).toContain('Verdicts for Red');
		expect(await ui.press('d')).toContain('Verdicts for Blue');
	});

	test('colours an edge by two clicks on the board', async () => {
		const ui = await openEditor();
		const y = ui.text.split('\n').findIndex(row => / 5 .* 4 /.test(row));
		await ui.clickAt({x: 19, y});
		expect(await ui.clickAt({x: 19, y})).toMatch(/^(?!.*4-5 +win).*Verdicts for Blue/s);
	});

	test('changes the board and the rules, keeps the edges that still fit, and undoes', async () => {
		const ui = await openEditor();
		expect(await ui.press('12\r56\r\r<')).toMatch(/five dots.*Verdicts for Blue/s);
		expect(await ui.press('u>=')).toMatch(/seven dots, three players.*Verdicts for Green/s);
		expect(await ui.press('n')).toContain('Verdicts for Red');
	});

	test.each([
		['1-2 3-4 1-3', 'Verdicts for Blue'],
		['RRR............', 'No verdicts'],
		['RBG.......', 'five dots, three players'],
		['oops', 'The paste is not a game'],
	])('takes a paste of %j', async (text, shown) => {
		expect(await (await openEditor()).press(pasted(text))).toContain(shown);
	});

	test.each([KEYS.escape, 'q', '?q'])('asks before %j loses its work', async key => {
		const ui = await openEditor();
		expect(await ui.press(`12\r${key}`)).toContain('and lose the board that you set up?');
		expect(await ui.press(key === '?q' ? 'n?' : 'n')).toContain('Verdicts for Blue');
		expect(ui.display.quit).not.toHaveBeenCalled();
		await ui.press(key);
		await ui.press('y');
		expect(key.endsWith('q') ? ui.display.quit.mock.calls.length === 1 : ui.text.includes('Play first')).toBe(true);
	});

	test('takes an edge out, plays on the graph that is left, and puts it back', async () => {
		const ui = await openEditor();
		expect(await ui.press('12x')).toMatch(/^(?!.*1-2 +(win|draw|loss)).*six dots and 14 edges/s);
		await ui.press('c');
		expect(formatPosition(ui.match.state.position)).toBe('x..............');
		await ui.press(KEYS.escape);
		expect(await ui.press('x')).toMatch(/1-2 +loss in 15/);
	});

	test('leads to play, analysis, a file and a picture, and keeps its board meanwhile', async () => {
		const ui = await openEditor();
		expect(await ui.press('12\rc')).toMatch(/Red \(easy\).*Blue: your move/);
		await ui.press(KEYS.escape);
		expect(await ui.press('r')).toMatch(/Blue to move.*win +in 14.*c play on/s);
		await ui.press(KEYS.escape);
		const [game, picture] = ['a.sim', 'a.svg'].map(name => join(ui.home, name));
		await ui.press(`s${game}\r13\rp${picture}\r`);
		expect(formatPosition(gameOf(readFileSync(game, 'utf8')).start)).toBe('R..............');
		expect(readFileSync(picture, 'utf8')).toMatch(/^<svg.*Sim on K6/s);
	});
});

test('the menu opens a file, and keeps a wrong path to be mended', async () => {
	const ui = await openInterface();
	const path = fileWith('Friday club\n1-2 3-4');
	await ui.click('Games and positions');
	await ui.click('Open a file');
	expect(await ui.press(`${path}x\r`)).toContain('Not opened: there is no such file');
	await ui.press('\u007f\r');
	await expect.poll(() => ui.text, {timeout: 60_000}).toMatch(/2 ● 3-4.*Skipped line 1 as a title/s);
});

test('the menu opens a class as a list of games, which names a bad one and leaves the file alone', async () => {
	const ui = await openInterface();
	const path = fileWith('Red,Blue,Moves\nAnn,Bob,12 45 13 46 23 56\nCara,Dev,12 12\nEve,Flo,12 34', 'class.csv');
	await ui.click('Games and positions');
	await ui.click('Open a file');
	await ui.press(`${path}\r`);
	await expect
		.poll(() => ui.text, {timeout: 60_000})
		.toMatch(
			/class\.csv +3 games.*Ann v Bob +Blue wins.*Cara v Dev +Cannot be read.*Eve v Flo.*after the first triangle/s,
		);
	expect(await ui.press('j\rd')).toMatch(/^(?!.*Delete).*Line 3: /s);
	expect(await ui.press('j\r')).toMatch(/Red \(Eve\).*Blue \(Flo\).*The start/s);
	expect(await ui.press(KEYS.escape)).toContain('▸ 3');
});

test('the menu opens a workbook', async () => {
	const ui = await openInterface({first: {screen: 'games'}});
	await ui.click('Open a file');
	await ui.press(`${samplePath('class.xlsx')}\r`);
	await expect.poll(() => ui.text, {timeout: 60_000}).toMatch(/class\.xlsx +\d+ games/);
});

test('v hides the verdicts, and shows them again', async () => {
	const ui = await openInterface({first: {screen: 'setup'}});
	expect(await ui.press('v')).toMatch(/^(?!.*loss in).*Press v to show/s);
	expect(await ui.press('v')).toContain('loss in 15');
});
