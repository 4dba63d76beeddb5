import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {HeldKeyFilter} from '../../source/terminal/held-keys.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What gets through of some keys, each with the milliseconds that follow it. ⏎ is Enter. */
function passed(presses, msAfterStart = 5000) {
	let keys = '';
	const filter = new HeldKeyFilter(({text = '⏎'}) => {
		keys += text;
	});
	vi.advanceTimersByTime(msAfterStart);
	for (const [key, ms] of presses) {
		filter.push(key === '⏎' ? {kind: 'key', name: 'enter'} : {kind: 'text', text: key});
		vi.advanceTimersByTime(ms);
	}
	return keys;
}

const held = (key, delay, gap) => [[key, delay], ...new Array(100).fill([key, gap]), [key, 500]];
const tapped = (keys, gap) => [...keys].map(key => [key, gap]);

test.each([
	['Windows', 500, 33],
	['X', 660, 40],
	['macOS', 375, 90],
])('a held Enter or Space counts once at the usual speed of %s, and again when it is pressed again', (_, ...speed) => {
	expect(passed(held('⏎', ...speed))).toBe('⏎');
	expect(passed([...held(' ', ...speed), [' ', 500]])).toBe('  ');
});

test('the Enter that ran the command does nothing more, however long it is held', () => {
	expect(passed(held('⏎', 33, 33), 300)).toBe('');
	expect(passed([['⏎', 500]], 300)).toBe('⏎');
});

test('quick taps all count, in the order that they were made', () => {
	expect(passed(tapped('⏎⏎⏎', 150))).toBe('⏎⏎⏎');
	expect(passed(tapped('⏎⏎12⏎34⏎', 0))).toBe('⏎⏎12⏎34⏎');
});

test('a first press does not wait, and other keys may be held', () => {
	expect(passed(tapped('⏎jjj', 0))).toBe('⏎jjj');
});
