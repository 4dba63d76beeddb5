import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {freshHome, VirtualTerminal} from '../scripts/virtual-terminal.js';

async function firstScreen(args, settings) {
	const home = freshHome();
	if (settings) writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
	const sim = new VirtualTerminal(args, {env: {SIM_HOME: home}});
	onTestFinished(() => sim.close());
	await sim.waitFor('help');
	return sim.text;
}

test("a first sim play is the menu's first game", async () => {
	expect(await firstScreen(['play'])).toMatch(/six dots.*Red \(easy\).*Blue(: your move| \(you\))/);
});

test('sim play --deal searches on the full screen, and says there if it finds nothing', async () => {
	const sim = new VirtualTerminal(['play', '--deal', '--vertices', '3'], {env: {SIM_HOME: freshHome()}});
	onTestFinished(() => sim.close());
	await sim.waitFor('No medium deal for Blue was found on three dots');
	expect(sim.text).toContain('q quit');
	expect(sim.text).not.toContain('to move');
});

test('whoever last played Green gets the side that can win, in a game for two', async () => {
	expect(await firstScreen(['play'], {players: 3, side: 'green', level: 'easy'})).toMatch(
		/Red \(easy\).*Blue(: your move| \(you\))/,
	);
});

describe('with other rules remembered by the menu', () => {
	const remembered = {players: 3, vertices: 17, rule: 'make', side: 'red', level: 'hard'};

	test.each([
		['play --as blue', /Sim {2}six dots.*Red \(hard\).*Blue(: your move| \(you\))/],
		['play --shape square', /Sim {2}a square loses.*Red: your move.*Blue \(hard\)/],
		['setup', /six dots/],
		['--vertices 7', /‹ 7 dots ›.*‹ Sim ›/s],
	])('sim %s means what it says', async (command, wanted) => {
		const text = await firstScreen(command.split(' '), remembered);
		expect(text).toMatch(wanted);
		expect(text).not.toContain('Green');
	});

	test('the menu still has them', async () => {
		expect(await firstScreen([], remembered)).toMatch(/‹ 17 dots ›.*‹ Make for three ›/s);
	});
});
