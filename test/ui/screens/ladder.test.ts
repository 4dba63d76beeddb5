import {expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {RUNGS, ratedGame, recordAfter, rungOf} from '../../../source/coach/ladder.js';
import {mover, safeEdges} from '../../../source/game/position.js';
import {bestEdges, positionOutcome, Solver} from '../../../source/index.js';
import {formatGame} from '../../../source/notation/game-file.js';
import {gameOf} from '../../support/games.js';
import {openInterface} from '../../support/interface.js';

const solver = new Solver({memory: 64});

async function openLadder(options) {
	const ui = await openInterface(options);
	await ui.click('Ladder');
	ui.match.hurry();
	await ui.settled();
	return ui;
}

async function playOut(ui, choose) {
	const {match} = ui;
	for (match.hurry(); !match.state.position.result; match.hurry()) await ui.press(`#${choose(match.state.position)}\r`);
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
	expect(await playOut(ui, best)).toMatch(/You win!.*n for rung 2: 6 dots, medium.*Won 1, lost 0/s);
	expect(await ui.press('\r')).toContain('Who was winning');
	await ui.press(KEYS.escape);
	expect(await ui.press('u')).toContain('Not in a rated game');
	expect(await ui.press('n')).toMatch(/Rung 2.*Red medium/);
	const later = await openInterface({home: ui.home});
	expect(await later.press('jjj')).toMatch(/▸ Ladder +2: 6 dots, medium.*Won 1, lost 0/s);
});

test('Ladder takes up a rung that was left in the middle', async () => {
	const first = await openLadder();
	const again = await openInterface({home: first.home});
	expect(again.text).toContain('unfinished rated game');
	await again.press('jjj\r');
	expect(again.match.state.history.line).toEqual(first.match.state.history.line);
	expect(again.library.paths()).toHaveLength(1);
});

test('a loss is recorded, and the rung stays', async () => {
	expect(await playOut(await openLadder(), worst)).toMatch(/You lose.*n for rung 1.*Won 0, lost 1/s);
});

test('a rung counts only in order, and only for the game that the ladder began', () => {
	expect(recordAfter({rungs: 3, wins: 3, losses: 0}, 1, true)).toEqual({rungs: 3, wins: 4, losses: 0});
	const text = formatGame(ratedGame(4));
	expect([text, text.replace('perfect', 'easy'), text.replace('"4"', '"x"')].map(each => rungOf(gameOf(each)))).toEqual(
		[4, undefined, undefined],
	);
});
