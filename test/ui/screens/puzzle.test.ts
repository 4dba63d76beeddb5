import {expect, test} from 'vitest';
import {PuzzleMaker} from '../../../source/coach/puzzles.js';
import {startAttempt, tryEdge} from '../../../source/match/puzzle-attempt.js';
import {openInterface} from '../../support/interface.js';

const maker = new PuzzleMaker();
const start = startAttempt(maker.make(3));
const openPuzzle = options => openInterface({...options, first: {screen: 'puzzle', seed: 3}});
const edgeThat = (outcome, {position}) =>
	[...maker.analyse(position).verdicts].find(([, verdict]) => verdict.outcome === outcome)[0];

test('a puzzle adds to a streak that is kept, until a wrong try, which shows its refutation', async () => {
	const ui = await openPuzzle();
	for (let attempt = start; !attempt.position.result; attempt = tryEdge(attempt, edgeThat('win', attempt), maker)) {
		await ui.press(`#${edgeThat('win', attempt)}\r`);
	}
	expect(ui.text).toMatch(/Streak 1.*Solved!/s);
	expect(await ui.press('\r')).toContain('Puzzle 6');

	const later = await openPuzzle({home: ui.home});
	expect(later.text).toContain('Streak 1');
	expect(await later.press(`#${edgeThat('loss', start)}\r`)).toContain('What follows');
	expect(await later.press('\r')).toContain('Streak 0  Best 1');
});

test('a hint gives a dot, and then a winning edge', async () => {
	const ui = await openPuzzle();
	expect(await ui.press('i')).toContain('Hint: look at dot');
	expect(await ui.press('i\r')).toMatch(/wins\. The best defence/);
});

test("the menu offers a grade, a board and today's puzzle", async () => {
	const ui = await openInterface();
	await ui.click('Puzzles');
	expect(await ui.press('jjhjhkk\r')).toMatch(/Today's puzzle · hard.* 7 /s);
	expect(await ui.press('n')).toMatch(/Puzzle \d+ · hard.* 7 /s);
});
