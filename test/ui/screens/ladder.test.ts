import {expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {RUNGS, ratedGame, rungOf} from '../../../source/coach/ladder.js';
import {PuzzleMaker} from '../../../source/coach/puzzles.js';
import {mainLine} from '../../../source/game/game.js';
import {mover, safeEdges} from '../../../source/game/position.js';
import {bestEdges, positionOutcome, Solver} from '../../../source/index.js';
import {weakestHabit} from '../../../source/match/mistakes.js';
import {formatGame} from '../../../source/notation/game-file.js';
import {formatPosition} from '../../../source/notation/position-text.js';
import {gameOf, positionOf} from '../../support/games.js';
import {openInterface} from '../../support/interface.js';
import {servicesIn} from '../../support/services.js';

const solver = new Solver({memory: 64});

async function openLadder(options) {
	const ui = await openInterface(options);
	await ui.click('Ladder');
	await ui.press('\r');
	ui.match.hurry();
	await ui.settled();
	return ui;
}

async function playOut(ui, choose) {
	const {match} = ui;
	for (match.hurry(); !match.state.position.result; match.hurry()) {
		await ui.press(`#${choose(match.state.position)}\r`);
		if (match.state.objection) await ui.press('y');
	}
	return ui.settled();
}

const best = position => bestEdges(solver.analyse(position))[0];
const worst = position =>
	[...solver.analyse(position).verdicts.keys()].find(edge => !safeEdges(position).includes(edge)) ??
	safeEdges(position)[0];

test('every rung can be won: the solver proves a loss for the computer, which starts', () => {
	for (const rung of RUNGS.keys()) {
		const {start, seats} = ratedGame(rung + 1);
		expect([mover(start), seats[1]]).toEqual(['red', 'human']);
		expect(positionOutcome(solver.analyse(start, {goal: 'outcome'}))).toBe('loss');
	}
});

test('a rated game has no verdict, hint, take-back or side line, also when it is taken up again', async () => {
	const first = await openLadder();
	await first.press('\r');
	first.match.hurry();
	const {line} = first.match.state.history;
	const again = await openInterface({home: first.home});
	await again.click('Games and positions');
	await again.press('\r');
	expect(await again.press('\r')).toContain('Rung 1');
	for (const keys of ['v', 'a', 'e', 'i', 'u', 'r', 'c', '+', 'w', '[[\r']) {
		expect(await again.press(keys)).toMatch(/^(?!.*(win|loss) +in|.*Safe).*Not in a rated game/s);
	}
	expect(again.match.state.history.line).toEqual(line);
});

test('a win is recorded once, reviewed, and opens the next rung', async () => {
	const ui = await openLadder();
	expect(await playOut(ui, best)).toMatch(/You win!.*n for rung 2: 6 dots, medium.*Rated games: won 1, lost 0/s);
	expect(await ui.press('\r')).toContain('Review');
	await ui.press(KEYS.escape);
	expect(await ui.press('u')).toContain('Not in a rated game');
	expect(await ui.press('n')).toMatch(/Rung 2.*Red \(medium\)/);
	const later = await openInterface({home: ui.home});
	expect(await later.press('jjj')).toMatch(/▸ Ladder +2: 6 dots, medium.*Rated games: won 1, lost 0/s);
	expect(await later.press('\r')).toMatch(/★ Rung 1.*▸ +Rung 2.*Rung 9.*1 of 9 rungs\. Rated games: won 1, lost 0/s);
});

test('Ladder takes up a rung that was left in the middle, though another game came after it', async () => {
	const first = await openLadder();
	const again = await openInterface({home: first.home});
	expect(again.text).toContain('unfinished rated game');
	await again.click('Play first');
	await again.press(`12\r${KEYS.escape}`);
	expect(await again.click('Ladder')).toMatch(/▸ +Rung 1 +go on, move 2/);
	await again.press('\r');
	expect(again.match.state.history.line).toEqual(first.match.state.history.line);
	expect(again.library.paths()).toHaveLength(2);
});

test('it opens on the next rung, and not on a game that was left on a rung since won', async () => {
	const {home, services} = await openLadder();
	services.progress.record({id: 'later', rung: 3, won: true, countsBelow: true});
	const ui = await openInterface({home, first: {screen: 'ladder'}});
	expect(ui.text).toMatch(/★ Rung 1 +go on.*▸ +Rung 4/s);
});

test('a loss is recorded, and the rung stays', async () => {
	const ui = await openLadder();
	await playOut(ui, worst);
	expect(ui.prose).toMatch(/You lose.*n for rung 1.*Rated games: won 0, lost 1/);
});

test('any rung may be tried, and a win counts for those below', async () => {
	const ui = await openInterface({first: {screen: 'ladder'}});
	await ui.click('Rung 4');
	await playOut(ui, best);
	const text = await ui.press(KEYS.escape);
	expect(text.match(/★ Rung \d/g)).toEqual(['★ Rung 1', '★ Rung 2', '★ Rung 3', '★ Rung 4']);
	expect(text).toMatch(/▸ +Rung 5.*4 of 9 rungs\. Rated games: won 1, lost 0/s);
});

test('it names the habit that recent mistakes broke most, and leads to drills on it', async () => {
	const ui = await openInterface();
	await ui.click('Ladder');
	expect(ui.text).toMatch(/Practise +the five habits/);
	const start = formatPosition(positionOf('3-6 1-3 2-4 2-3 1-6'));
	for (const last of ['4-5', '1-4', '5-6'])
		ui.library.autosave()({...gameOf(`[Position "${start}"]\n${last}`), seats: ['easy', 'human']});
	await ui.press(KEYS.escape);
	await ui.click('Ladder');
	expect(await ui.press(KEYS.end)).toMatch(/Practise +Join busy dots.*habit 4 in 2 of your 3 recent mistakes/s);
	expect(await ui.press('\r')).toMatch(/Drills · Join busy dots +0 right in a row/);
	for (const run of [1, 2]) {
		expect(await ui.press(`#${best(ui.match.state.position)}\r`)).toContain(`${run} right in a row`);
		await ui.press('\r');
	}
});

test('a mistake counts once, though the game was tried again after it', async () => {
	const services = await servicesIn();
	const seats = ['easy', 'human'];
	const game = gameOf('1-2 1-3 2-3 4-5 3-4');
	services.library.autosave()({...game, seats, resume: {line: mainLine(game).slice(0, 4), seats}});
	expect(weakestHabit(services, new PuzzleMaker())).toMatchObject({count: 1, mistakes: 1});
});

test('a rung counts only for the game that the ladder began', () => {
	const text = formatGame(ratedGame(4));
	expect([text, text.replace('perfect', 'easy'), text.replace('"4"', '"x"')].map(each => rungOf(gameOf(each)))).toEqual(
		[4, undefined, undefined],
	);
});
