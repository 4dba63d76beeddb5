import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {dayOf} from '../../../source/coach/daily.js';
import {formatPosition} from '../../../source/notation/position-text.js';
import {openInterface} from '../../support/interface.js';
import {best, playOut} from '../../support/playing.js';

const setClock = time => vi.setSystemTime(new Date(time));

beforeEach(() => {
	vi.useFakeTimers({toFake: ['Date']});
	setClock('2027-01-31T23:59');
});
afterEach(() => vi.useRealTimers());

const openDaily = (home, kind) => openInterface({home, first: {screen: 'puzzle', kind, day: dayOf(new Date())}});

test.each([
	['2026-12-31', {}, 'BB...RB.RR.....'],
	['2027-03-28', {}, 'R.RB.B...BRBR.B.RR...'],
	['2028-02-29', {grade: 'hard', vertices: 7}, '...R...BR..BR....B...'],
])('the puzzle of %s, %j, is the one that it has always been', async (date, kind, position) => {
	setClock(`${date}T12:00`);
	expect(formatPosition((await openDaily(undefined, kind)).match.state.position)).toBe(position);
});

test('solving it gives a line to paste, shows in the menu and when it is opened again, and leaves the streak', async () => {
	const ui = await openDaily();
	expect(ui.text).toContain('Daily #396 · 31 Jan 2027');
	expect(ui.text).not.toMatch(/solved/i);
	expect(await playOut(ui, best)).toMatch(/^ *Sim #396 \(31 Jan 2027\): solved first try *$/m);
	expect(ui.display.setMouse).toHaveBeenLastCalledWith(false);
	expect(await ui.press('\r')).toContain('Streak 0');
	expect(await ui.press(KEYS.escape)).toContain('daily done, 1 day');
	expect((await openDaily(ui.home)).text).toMatch(
		/Solved · 1 day in a row.*You have solved this one.*solved first try/s,
	);
});

test('a hint is not undone by opening it again', async () => {
	const first = await openDaily();
	await first.press('i');
	expect(await playOut(await openDaily(first.home), best)).toMatch(/2027\): solved *$/m);
});

test('the line names a grade that is not the usual one', async () => {
	expect(await playOut(await openDaily(undefined, {grade: 'easy'}), best)).toContain('(31 Jan 2027, easy): solved');
});

test('one that is solved after midnight counts for its own day, and the days in a row end with a missed one', async () => {
	const ui = await openDaily();
	setClock('2027-02-01T00:01');
	expect(await playOut(ui, best)).toContain('Sim #396 (31 Jan 2027)');
	expect(await ui.press(KEYS.escape)).toContain('daily #397');
	await ui.click('Puzzles');
	await ui.press('j');
	expect(ui.prose).toMatch(/#397.*1 Feb 2027.*1 day in a row, so keep it up/);
	await ui.press('\r');
	expect(await playOut(ui, best)).toContain('Sim #397 (1 Feb 2027): solved first try, 2 days in a row');
	setClock('2027-02-03T08:00');
	expect(await playOut(await openDaily(ui.home), best)).toMatch(/#399.*solved first try *$/ms);
});

test('a menu that is left open moves on at midnight', async () => {
	vi.useFakeTimers({toFake: ['Date', 'setInterval', 'clearInterval']});
	setClock('2027-01-31T23:59');
	const ui = await openInterface();
	expect(ui.text).toContain('daily #396');
	vi.advanceTimersByTime(70_000);
	expect(await ui.settled()).toContain('daily #397');
});
