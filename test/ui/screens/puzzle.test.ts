import {describe, expect, test} from 'vitest';
import {freshHome} from '../../../scripts/virtual-terminal.js';
import {PuzzleMaker, winningEdges} from '../../../source/coach/puzzles.js';
import {safeEdges} from '../../../source/game/position.js';
import {dueMistakes} from '../../../source/match/mistakes.js';
import {canonicalForm} from '../../../source/notation/canonical-form.js';
import {gameOf, positionOf} from '../../support/games.js';
import {openInterface} from '../../support/interface.js';
import {solver} from '../../support/playing.js';
import {servicesIn} from '../../support/services.js';

const maker = new PuzzleMaker();
const openPuzzle = options => openInterface({first: {screen: 'puzzle', seed: 3}, ...options});

/** Tries the first edge that has this outcome in the position on screen. */
function tryEdgeThat(outcome, ui) {
	const {verdicts} = maker.analyse(ui.match.state.position);
	const [edge] = [...verdicts].find(([, verdict]) => verdict.outcome === outcome);
	return ui.press(`#${edge}\r`);
}

async function solve(ui) {
	while (!ui.match.state.position.result) await tryEdgeThat('win', ui);
	return ui.text;
}

test('a puzzle adds to the streak once, and a wrong try ends it and is explained', async () => {
	const ui = await openPuzzle();
	expect(ui.text.split('\n')[0]).toMatch(/Sim +Puzzle · easy +Streak 0 +Best 0/);
	expect(await solve(ui)).toMatch(/Streak 1.*Solved!.*Your streak grows/s);
	expect(await ui.press('\r')).toContain('to move and win');
	expect(await solve(await openPuzzle({home: ui.home}))).toMatch(/Streak 1.*tried this one before/s);

	const later = await openPuzzle({home: ui.home, first: {screen: 'puzzle', seed: 6}});
	expect(await tryEdgeThat('loss', later)).toMatch(/^(?!.*\d-\d wins).*Streak 0 {2}Best 1.*\d-\d loses.*Try\s+again/s);
});

test('what follows a wrong try can be played out, unless the first reply is the answer', async () => {
	const ui = await openPuzzle({first: {screen: 'puzzle', seed: 9}});
	const {position} = ui.match.state;
	const {verdicts, lines} = maker.analyse(position);
	const offered = new Set();
	for (const edge of safeEdges(position).filter(each => verdicts.get(each).outcome === 'loss')) {
		const isAnswer = verdicts.get(lines.get(edge)[0]).outcome === 'win';
		await ui.press(`#${edge}\r`);
		offered.add(!isAnswer);
		expect(await ui.press('f')).toContain(isAnswer ? 'would give the answer away' : 'Best play after');
		if (!isAnswer) expect(await ui.press('\r')).toContain('to move and win');
	}
	expect(offered).toEqual(new Set([true, false]));
});

test('a hint gives a habit or a dot, and then a winning edge', async () => {
	const ui = await openPuzzle();
	expect(await ui.press('i')).toContain('i show the edge');
	expect(ui.text).not.toMatch(/\d-\d wins/);
	expect(await ui.press('i\r')).toMatch(/\d-\d wins.*played \d-\d/s);
});

test("the menu offers a grade, a board and today's puzzle", async () => {
	const ui = await openInterface();
	await ui.click('Puzzles');
	expect(await ui.press('jjjhjhkkk\r')).toMatch(/Daily #\d+ .* · hard.* 7 /s);
	expect(await ui.press('n')).toMatch(/Puzzle · hard.* 7 /s);
});

describe('puzzles from mistakes', () => {
	/** Blue throws the win away with 4-5. */
	const SLIPS = '1-2 1-3 2-3 4-5 3-4';
	const BLUE = {seats: ['easy', 'human']};

	async function homeWith(...games) {
		const home = freshHome();
		const services = await servicesIn(home);
		for (const game of games) services.library.autosave()(game);
		services.close(false);
		return {home, services};
	}

	test('are the wins that a person here threw away, each once, relabelled', async () => {
		const keysFor = async (...games) => dueMistakes((await homeWith(...games)).services, maker).map(({key}) => key);
		const thrown = canonicalForm(positionOf('1-2 1-3 2-3')).text;
		const game = gameOf(SLIPS);
		expect(await keysFor({...game, ...BLUE}, {...gameOf('5-6 4-6 4-5 1-2'), ...BLUE})).toEqual([thrown]);
		expect(await keysFor({...game, seats: ['easy', 'hard']})).toEqual([]);
		expect(await keysFor({...game, tags: {RedName: 'you', BlueName: 'friend'}})).not.toContain(thrown);
		expect(await keysFor(gameOf(SLIPS, {vertices: 12}), gameOf(SLIPS, {rule: 'make'}))).toEqual([]);

		const {services} = await homeWith({...game, ...BLUE});
		const shown = Array.from({length: 5}, () => dueMistakes(services, maker)[0].position);
		expect(new Set(shown.map(position => canonicalForm(position).text))).toEqual(new Set([thrown]));
		expect(new Set(shown.map(({colouring}) => String(colouring))).size).toBeGreaterThan(1);
	});

	test('come back until they are solved twice with no help, in any run, and leave the streak alone', async () => {
		const {home} = await homeWith({...gameOf(SLIPS), ...BLUE});
		const open = async () => {
			const ui = await openInterface({home, first: {screen: 'puzzleMenu'}});
			await ui.click('Your mistakes');
			return ui;
		};
		const findWin = ui => tryEdgeThat('win', ui);
		const first = await open();
		expect(await first.press('ii\r')).toMatch(/Solved!.*It will come back, for you/s);
		await first.press('\r');
		expect(await findWin(first)).toMatch(/Solved!.*see it once more/s);
		const second = await open();
		expect(await findWin(second)).toMatch(/Solved!.*That is twice/s);
		expect(await second.press('\r')).toContain('no mistakes to practise');
		expect(second.services.progress.state).toMatchObject({streak: 0, bestStreak: 0});
	});
});

test.each([0, 1, 2, 3, 4, 5])('puzzle %i is explained in words that need no lesson', async seed => {
	const ui = await openInterface({first: {screen: 'puzzle', seed}});
	const said = [ui.prose];
	while (!ui.text.includes('Solved!')) {
		const {position} = ui.match.state;
		const losers = safeEdges(position).filter(edge => !winningEdges(solver.analyse(position)).includes(edge));
		for (const keys of [...losers.slice(0, 3).map(edge => `#${edge}\r`), 'i', 'i', '\r']) {
			await ui.press(keys);
			said.push(ui.prose);
		}
	}
	expect(said.join('\n')).not.toMatch(/habit|Keep your lead|'s square|a new dot|busy dots|Stay with your own/);
});
