import {copyFileSync, mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {freshHome, KEYS} from '../../../scripts/virtual-terminal.js';
import {samplePath, THROWN_GAME} from '../../support/games.js';
import {openGame, openInterface} from '../../support/interface.js';
import {best, playOut, worst} from '../../support/playing.js';

const AS_BLUE = {seats: ['perfect', 'human'], settings: {verdicts: false}};

/** The Result panel as one line. */
const resultIn = ({text}) =>
	text
		.split('\n')
		.flatMap(row => /│([^│]*)│/.exec(row)?.[1] ?? [])
		.join(' ')
		.replace(/ +/g, ' ');

async function openAtFirstTurn(options = {}, moves = '') {
	const ui = await openGame(moves, {...AS_BLUE, ...options});
	ui.match.hurry();
	await ui.settled();
	return ui;
}

test('the result says who won, the mistakes, the deciding move, the help and the record', async () => {
	const ui = await openAtFirstTurn();
	expect(await playOut(ui, best)).toContain('You beat the top level!');
	expect(resultIn(ui)).toMatch(
		/Blue wins △ [\d-]+, move \d+ You made no mistake You had no help Against perfect This sitting: won 1, lost 0 In all: won 1, lost 0/,
	);
	await ui.press('n');
	await playOut(ui, worst);
	expect(resultIn(ui)).toMatch(/Red wins .* You made 1 mistake Move \d+ decided: your \d-\d .* won 1, lost 1/);
});

test('the smallest window still has the record', async () => {
	const ui = await openAtFirstTurn({columns: 60, rows: 18});
	await playOut(ui, worst);
	expect(resultIn(ui)).toMatch(/decided.*no help Against perfect won 0, lost 1/);
});

test('for two people it counts the mistakes of each', async () => {
	expect(resultIn(await openGame(THROWN_GAME))).toMatch(/Mistakes Red 1, Blue 2 Move 6 decided: Blue's 4-5/);
});

describe('a win over the top level is not cheered', () => {
	test.each([
		['hints', 'i'],
		['verdicts', 'vv'],
		['verdicts', `r${KEYS.escape}`],
		['take-backs', '\ru'],
		['a new level', '++++'],
	])('after %s, by %j', async (help, keys) => {
		const ui = await openAtFirstTurn();
		await ui.press(keys);
		expect(await playOut(ui, best)).toContain('You win!');
		expect(resultIn(ui)).toContain(`You had help ${help} Against`);
	});

	test('with the verdicts on, unless they are hidden before the first move', async () => {
		expect(await playOut(await openAtFirstTurn({settings: {}}), best)).toMatch(/You had help.*You win!/s);
		const ui = await openAtFirstTurn({settings: {}});
		await ui.press('v');
		expect(await playOut(ui, best)).toContain('You beat the top level!');
	});

	test('after a hint in an earlier run', async () => {
		const first = await openAtFirstTurn();
		await first.press('i');
		const ui = await openInterface({home: first.home, settings: AS_BLUE.settings});
		await ui.press('\r');
		expect(await playOut(ui, best)).toMatch(/hints.*You win!/s);
	});

	test('from given moves, which do not count in the record', async () => {
		const ui = await openAtFirstTurn({}, '1-2');
		expect(await playOut(ui, best)).toMatch(/a head start.*You win!/s);
		expect(ui.text).not.toContain('In all');
	});
});

test('the record adds up over two windows and a restart, and the Ladder page shows it', async () => {
	const home = freshHome();
	const [first, second] = [await openAtFirstTurn({home}), await openAtFirstTurn({home})];
	await playOut(first, best);
	await playOut(second, worst);
	expect(resultIn(second)).toContain('This sitting: won 0, lost 1 In all: won 1, lost 1');
	const ui = await openAtFirstTurn({home});
	await playOut(ui, best);
	expect(resultIn(ui)).toContain('This sitting: won 1, lost 0 In all: won 2, lost 1');
	await ui.press(KEYS.escape);
	await ui.click('Ladder');
	expect(resultIn(ui)).toContain('easy medium hard perfect Six dots won · · · 2 lost · · · 1');
	await ui.press('jjj');
	expect(ui.prose).toContain('Against perfect on six dots: won 2, lost 1. This sitting: won 1, lost 0');
});

test('a game that is taken back and ended again counts once, as it first ended', async () => {
	const ui = await openAtFirstTurn();
	await playOut(ui, worst);
	while (ui.match.can('undo')) await ui.press('u');
	expect(await playOut(ui, best)).toMatch(/You win!.*Only the first ending/s);
	expect(resultIn(ui)).toContain('In all: won 0, lost 1');
});

test('a save that does not say how it began is neither called a head start nor counted', async () => {
	const home = freshHome();
	mkdirSync(join(home, 'games'));
	writeFileSync(join(home, 'games', 'old.sim'), '[Sim "1"]\n[Red "perfect"]\n[Blue "human"]\n\n1. 1-2 2. 3-4 3. 5-6\n');
	const ui = await openInterface({home, settings: AS_BLUE.settings});
	await ui.press('\r');
	expect(await playOut(ui, best)).toContain('You win!');
	expect(resultIn(ui)).not.toMatch(/help|head start|In all/);
});

test('stored progress opens whole, and its rated games are in the record', async () => {
	const home = freshHome();
	copyFileSync(samplePath('progress-version-1.jsonl'), join(home, 'progress.jsonl'));
	const ui = await openInterface({home});
	expect(ui.services.progress.state).toEqual({rungs: 2, wins: 2, losses: 1, streak: 1, bestStreak: 2});
	await ui.click('Ladder');
	expect(resultIn(ui)).toContain('Seven dots won · · · 0 lost · · · 1 Six dots won 1 1 · · lost 0 0 · ·');
});

test('deleting a rated game that was begun is a loss, and the question says so', async () => {
	const ui = await openInterface();
	await ui.click('Ladder');
	await ui.press('\r');
	ui.match.hurry();
	await ui.press(`#${best(ui.match.state.position)}\r${KEYS.escape}`);
	await ui.press(KEYS.escape);
	await ui.click('Games and positions');
	expect(await ui.press('\rd')).toContain('It will count as a loss');
	await ui.press('y');
	expect(ui.services.progress.state).toMatchObject({wins: 0, losses: 1});
});
