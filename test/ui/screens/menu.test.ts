import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {VARIANTS} from '../../../source/game/rules.js';
import {SHORT_GAME} from '../../support/games.js';
import {openGame, openInterface, pasted} from '../../support/interface.js';

describe('the menu', () => {
	test('states the rule, and on a first run Enter starts a game that can be won', async () => {
		const ui = await openInterface({columns: 60, rows: 20});
		expect(ui.text).toContain('a triangle in your colour loses.');
		await ui.press('\r');
		await expect.poll(() => ui.text).toMatch(/Red \(easy\).*win +in 14.*Your move, Blue/s);
	});

	test('has Red one key away, and remembers the choice', async () => {
		const ui = await openInterface();
		expect(await ui.press(`${KEYS.up}\r`)).toMatch(/Red: your move.*Blue \(easy\)/);
		expect((await openInterface({home: ui.home})).text).toContain('▸ Play first');
	});

	test('follows every key of a burst', async () => {
		const ui = await openInterface();
		expect(await ui.press(`${KEYS.down.repeat(3)}${KEYS.right}${KEYS.home}jjj\r\r12\r`)).toMatch(
			/seven dots.*Blue to move/,
		);
	});

	test('moves by Tab and End, chooses by Space, and takes no digit for a command', async () => {
		const ui = await openInterface();
		expect(await ui.press('\tj')).toContain('▸ Other players');
		expect(await ui.press('512')).toMatch(/▸ Other players.*‹ 6 dots/s);
		expect(await ui.press(`${KEYS.end} `)).toContain('Drawing');
	});

	test('goes to its last row by PgDn and its first by PgUp, and round by the arrows', async () => {
		const ui = await openInterface();
		expect(await ui.press('\u001b[6~')).toContain('▸ Settings');
		expect(await ui.press(KEYS.down)).toContain('▸ Play first');
		expect(await ui.press('jjj\u001b[5~k')).toContain('▸ Settings');
	});

	test('goes on by the arrows from a row that was clicked', async () => {
		const ui = await openInterface();
		await ui.click('Level');
		expect(await ui.press('j')).toContain('▸ Rules');
	});

	test('remembers its settings, and offers a board for three that is drawn as a circle', async () => {
		const first = await openInterface();
		await first.click('Level');
		expect(await first.click('Rules')).toContain('▸ Rules');
		expect((await openInterface({home: first.home})).text).toMatch(/as Green.*8 dots.*medium.*Sim for three/s);
	});

	test("has Graham's graph among its boards, with why it matters, and remembers it", async () => {
		const first = await openInterface();
		expect(await first.press('jjjll')).toMatch(/‹ Graham's graph ›.*No six of its dots are all joined/s);
		const ui = await openInterface({home: first.home});
		expect(await ui.press('\r')).toContain("Sim  Graham's graph");
	});

	test('says whether the game will show which edges win', async () => {
		const ui = await openInterface();
		expect(ui.text).toMatch(/The game shows\s+which\s+edges\s+win/);
		await ui.press(`\rv${KEYS.escape}`);
		expect(await ui.click('Level').then(() => ui.press('kkkk'))).toMatch(
			/▸ Play second.*Which edges\s+win\s+is\s+hidden/s,
		);
	});

	test('keeps a board that the player chose, whatever the rules', async () => {
		const ui = await openInterface();
		expect(await ui.press('jjjllllljj')).toMatch(/10 dots.*▸ Rules/s);
		for (const _ of VARIANTS) expect(await ui.press('l')).toContain('10 dots');
	});

	test('steps a value back by a click on its arrow', async () => {
		expect(await (await openInterface()).click('‹ 6 dots')).toContain('‹ 5 dots');
	});

	test('offers to continue, and reports a damaged save', async () => {
		const first = await openGame('');
		expect(await first.press(`12\r34\r${KEYS.escape}`)).toContain('▸ Continue');
		writeFileSync(join(first.library.folder, '9999.sim'), 'oops');
		const ui = await openInterface({home: first.home});
		expect(ui.text).toMatch(/▸ Continue +move 3.*damaged.*9999\.sim/s);
		expect(await ui.press('\r')).toContain('Blue played 3-4');
	});

	test('leads to hosting a friend', async () => {
		expect(await (await openInterface()).press('jj\rj\r')).toContain('One of you hosts');
	});

	test('hears no key while another screen is in view', async () => {
		const ui = await openInterface();
		await ui.press('?jjj');
		expect(await ui.press(KEYS.escape)).toContain('▸ Play second');
	});
});

describe('past games', () => {
	async function openList() {
		const ui = await openGame('');
		await ui.press(`12\r45\r13\r46\r23\ry${KEYS.escape}`);
		await ui.click('Games and positions');
		await ui.press('\r');
		return ui;
	}

	test('are listed, open and can be deleted', async () => {
		const ui = await openList();
		expect(ui.text).toMatch(/\d{4}-\d\d-\d\d \d\d:\d\d +6 dots +Red v Blue +Blue wins, 5 moves/);
		expect(await ui.press('\r')).toContain('The start');
		await ui.press(KEYS.escape);
		await ui.press('dn');
		expect(ui.library.paths()).toHaveLength(1);
		expect(await ui.press('dy')).toContain('No games yet');
	});

	test('call the one person you, mark a rated game, and hold no game without a move', async () => {
		const ui = await openGame(`[Red "medium"] [Rung "2"]\n${SHORT_GAME}`);
		ui.match.save();
		await ui.press(KEYS.escape);
		await ui.click('Play first');
		await ui.press(`+${KEYS.escape}`);
		await ui.click('Games and positions');
		expect(await ui.press('\r')).toMatch(/ 1 game\b.*rung 2, rated +medium v you +You won/s);
	});

	test('are never deleted by a paste', async () => {
		const ui = await openList();
		expect(await ui.press(pasted('Andy'))).toContain('The paste is not a game');
		await ui.press(`d${pasted('y')}`);
		expect(ui.library.paths()).toHaveLength(1);
	});
});

test('the help scrolls to its last key, and closes by its own', async () => {
	const ui = await openGame('1-2');
	expect(await ui.press('?')).toMatch(/Take turns.*↓ \d+ more/s);
	expect(await ui.press(KEYS.end)).toMatch(/the game is already saved.*5\. Stay with your own/s);
	expect(await ui.press('?')).toContain('Red played 1-2');
});
