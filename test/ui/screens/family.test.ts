// The other games of Sim's family, as a player meets them.
import {expect, onTestFinished, test} from 'vitest';
import {KEYS, VirtualTerminal} from '../../../scripts/virtual-terminal.js';
import {legalEdges, safeEdges} from '../../../source/game/position.js';
import {canDraw} from '../../../source/game/rules.js';
import {Solver} from '../../../source/solver/solver.js';
import {bestEdges} from '../../../source/solver/verdict.js';
import {openGame, openInterface} from '../../support/interface.js';

const solver = new Solver({memory: 8});

async function openRules(name) {
	const ui = await openInterface();
	await ui.press('jjjjj');
	for (let step = 0; step < 9 && !ui.text.includes(`‹ ${name}`); step++) await ui.press('l');
	return ui;
}

/** Gives every screen on the way. */
async function playOut(ui, choose) {
	const {match} = ui;
	const screens = [];
	for (match.hurry(); !match.state.position.result; match.hurry()) {
		screens.push(await ui.settled(), await ui.press(`#${choose(match.state.position)}\r`));
		if (match.state.objection) await ui.press('y');
	}
	return [...screens, await ui.settled()];
}

test('a game is lost to a square from the menu, and no screen speaks of a triangle', async () => {
	const ui = await openRules('Avoid a square');
	expect(ui.text).toMatch(/a square in your colour loses.*any loop\s+of\s+four/s);
	const screens = [ui.text, await ui.click('Play first'), await ui.press('?'), await ui.press('?ae')];
	expect(canDraw(ui.match.state.position.rules)).toBe(false);
	await ui.press('e');
	const worst = position =>
		legalEdges(position).find(edge => !safeEdges(position).includes(edge)) ?? safeEdges(position)[0];
	screens.push(...(await playOut(ui, worst)));
	expect(ui.text).toMatch(/□ \d-\d-\d-\d.*Blue wins: Red completed the square \d-\d-\d-\d\. You lose/s);
	screens.push(await ui.press('r'), await ui.press('[[f'), await ui.press('\rx'));
	expect(screens.filter(text => /triangle|△/.test(text))).toEqual([]);
});

test('a game is won with one pencil from the menu, and the moves show who drew each', async () => {
	const ui = await openRules('One pencil');
	expect(ui.text).toMatch(/whoever completes a triangle loses.*the same colour/s);
	await ui.click('Play second');
	await expect.poll(() => ui.text, {timeout: 60_000}).toMatch(/one pencil.*win +in/s);
	expect(canDraw(ui.match.state.position.rules)).toBe(false);
	await playOut(ui, position => bestEdges(solver.analyse(position))[0]);
	expect(ui.text).toMatch(/Blue wins: Red completed the triangle \d-\d-\d\. You win/);

	const bare = await openGame('1-2 3-4', {rules: {oneColour: true}, colours: 0});
	const [first, second] = [/1 (.) 1-2/, /2 (.) 3-4/].map(row => row.exec(bare.text)[1]);
	expect(first).not.toBe(second);
});

test('the rules are remembered, and what is only for triangles says so', async () => {
	const {home} = await openRules('One pencil');
	const ui = await openInterface({home});
	expect(await ui.press('j')).toMatch(/▸ Ladder.*One pencil.*The ladder is .*triangles,/s);
	expect(await ui.press(`${KEYS.end}kk`)).toMatch(/▸ Puzzles.*triangles,/s);
});

test.each([
	[{shape: 'square', oneColour: true}, 80, /Sim +one pencil +a square loses/],
	[{shape: 'square'}, 60, /Sim +a square loses/],
	[{oneColour: true}, 60, /Sim +one pencil/],
])('the header names %o in %i columns', async (rules, columns, header) => {
	expect((await openGame('1-2 3-4', {rules, columns, seats: ['human', 'perfect']})).text).toMatch(header);
});

test('a flag for one game of the family is not joined by another that is remembered', async () => {
	const {home} = await openRules('One pencil');
	const terminal = new VirtualTerminal(['play', '--shape', 'square'], {env: {SIM_HOME: home}});
	onTestFinished(() => terminal.close());
	await terminal.waitFor('a square in your colour loses');
	expect(terminal.text).not.toContain('pencil');
});

test('a shape of its own is named at the start, and the editor keeps it', async () => {
	const ui = await openGame('', {rules: {shape: 'P4'}});
	expect(ui.text).toContain('the shape in your colour loses. The shape is P4.');
	const editor = await openInterface({first: {screen: 'setup'}, settings: {shape: 'Cl'}});
	expect(await editor.press('12\r')).toMatch(/a square loses.*Verdicts for Blue/s);
});
