import {expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {mover, positionId} from '../../../source/game/position.js';
import {Match} from '../../../source/match/match.js';
import {onRung} from '../../../source/match/modes.js';
import {canonicalForm} from '../../../source/notation/canonical-form.js';
import {openGame, openInterface} from '../../support/interface.js';
import {best, dealt, playOut, worst} from '../../support/playing.js';

async function openDeal(settings = {}, row = 'Play first') {
	const ui = await openInterface({settings: {start: 'dealt', ...settings}});
	await ui.click(row);
	return ui;
}

test('the menu offers a dealt start and its grade, and remembers them', async () => {
	const first = await openInterface();
	expect(first.text).not.toContain('Grade');
	expect(await first.click('Start')).toMatch(/Start +‹ dealt ›.*Grade +‹ medium ›/s);
	await first.click('Grade');
	const ui = await openInterface({home: first.home});
	await ui.press('\r');
	expect(await dealt(ui)).toMatch(/Hard deal.*Verdicts for Blue.*You can win from here/s);
});

test('ten deals in a row as Red against perfect all differ, and are all won by best play', async () => {
	const ui = await openDeal({level: 'perfect'});
	const forms = new Set();
	for (let game = 1; game <= 10; game++) {
		await dealt(ui);
		forms.add(canonicalForm(ui.match.state.position).text);
		expect(await playOut(ui, best)).toMatch(new RegExp(`won ${game}, lost 0.*You win!.*n for a new deal`, 's'));
		await ui.press('n');
	}
	expect(forms.size).toBe(10);
});

test('a deal is saved as its position, goes on as a deal, and is listed as one', async () => {
	const first = await openDeal();
	await dealt(first);
	const {position} = first.match.state;
	await first.press(`#${best(position)}\r`);
	first.close();
	const ui = await openInterface({home: first.home});
	expect(ui.text).toContain('Your unfinished deal');
	expect(await ui.press('\r')).toContain('Medium deal');
	expect(positionId(ui.match.state.gameToSave.start)).toBe(positionId(position));
	await playOut(ui, best);
	await ui.press(KEYS.escape);
	await ui.click('Games and positions');
	expect(await ui.press('\r')).toMatch(/6 dots, deal +you v easy +You won/);
});

test('swapping sides deals for the other colour', async () => {
	const ui = await openDeal();
	await dealt(ui);
	await ui.press('w');
	expect(await dealt(ui)).toMatch(/Verdicts for Blue.*You can win from here/s);
});

test('where there is no deal, it says so', async () => {
	const ui = await openDeal({vertices: 3});
	await expect.poll(() => ui.text).toContain('No medium deal for Red was found on three dots');
	expect(await ui.press(KEYS.escape)).toContain('Play first');
	const forThree = await openInterface({settings: {start: 'dealt', players: 3}});
	expect(await forThree.click('Start')).toMatch(/Start +empty.*Deals are only for two players/s);
});

test('two people play each deal twice with the sides swapped, take turns to go first, and keep the score', async () => {
	const ui = await openDeal({}, 'Other players');
	await ui.press('\r');
	const games = [];
	for (const choose of [best, best, best, worst]) {
		await dealt(ui);
		const {position, gameToSave} = ui.match.state;
		const [title] = /Game \d of 2/.exec(ui.text);
		const toMove = gameToSave.tags[mover(position) === 'red' ? 'RedName' : 'BlueName'];
		await playOut(ui, at => (mover(at) === mover(position) ? choose(at) : best(at)));
		games.push({start: positionId(position), title, toMove, score: /Score: [^.]*/.exec(ui.text)[0]});
		await ui.press('n');
	}
	expect(games.map(({title, toMove, score}) => `${title}; ${toMove}; ${score}`)).toEqual([
		'Game 1 of 2; Player A; Score: Player A 1, Player B 0',
		'Game 2 of 2; Player B; Score: Player A 1, Player B 1',
		'Game 1 of 2; Player B; Score: Player A 1, Player B 2',
		'Game 2 of 2; Player A; Score: Player A 1, Player B 3',
	]);
	expect(games.map(({start}) => games.findIndex(each => each.start === start))).toEqual([0, 0, 2, 2]);

	await dealt(ui);
	await ui.press(`#${best(ui.match.state.position)}\r`);
	const later = await openInterface({home: ui.home});
	await later.press('\r');
	expect(await playOut(later, best)).toContain('Score: Player A 2, Player B 3');
});

test('two people who quit after game 1 go on with game 2, and keep their score', async () => {
	const first = await openDeal({}, 'Other players');
	await first.press('\r');
	await dealt(first);
	const start = positionId(first.match.state.position);
	await playOut(first, best);
	first.close();
	const ui = await openInterface({home: first.home});
	expect(ui.text).toMatch(/▸ Continue +game 2 of 2/);
	expect(await ui.press('\r')).toMatch(/Game 2 of 2.*Red \(Player B\)/);
	expect(positionId(ui.match.state.position)).toBe(start);
	expect(await playOut(ui, best)).toContain('Score: Player A 1, Player B 1');
	expect(await ui.press(KEYS.escape)).not.toContain('Continue');
	await ui.click('Games and positions');
	expect(await ui.press('\r')).toMatch(/Player B v Player A .*Player A v Player B /s);
});

test('after a loss as Red from the empty board, one key gives a deal', async () => {
	const ui = await openGame('', {seats: ['human', 'perfect']});
	await playOut(ui, best);
	expect(ui.prose).toContain('Press d for a deal');
	await ui.press('d');
	expect(await dealt(ui)).toMatch(/Medium deal.*Blue \(perfect\).*Verdicts for Red/s);
	expect(await playOut(ui, worst)).not.toContain('Press d');
	expect(await ui.press('d')).toContain('set Start to dealt');
});

test('after a loss on a rung that the habits cannot win, the game and the Ladder offer an easy deal there', async () => {
	const ui = await openInterface({
		first: services => ({screen: 'game', match: new Match(services, onRung(services, 7))}),
	});
	expect(await playOut(ui, worst)).toContain('The five habits are not enough on seven dots');
	await ui.press('d');
	expect(await dealt(ui)).toMatch(/Easy deal · seven dots.*Verdicts for Blue/s);
	await ui.press(KEYS.escape);
	await ui.click('Ladder');
	expect(await ui.press(KEYS.end)).toMatch(/Practise +deals on 7 dots.*habits are not enough/s);
	await ui.press('\r');
	expect(await dealt(ui)).toContain('Easy deal · seven dots');
});
