// No size of window crashes a screen, and each screen comes back as it was.
import {expect, test} from 'vitest';
import {openGame, openInterface} from '../support/interface.js';

const SIZES = [1, 2, 20, 59, 80, 200].flatMap(columns =>
	[1, 2, 4, 6, 17, 50].filter(rows => columns < 60 || rows < 18).map(rows => ({columns, rows})),
);

async function expectToOutliveSmallWindows(ui) {
	const [title] = ui.text.split('\n');
	for (const size of SIZES) {
		await ui.resize(size);
		// React renders a covered screen last, when it has nothing else to do.
		const text = await ui.settled();
		if (size.columns >= 20 && size.rows >= 4) expect(text).toContain('Window too small');
	}
	expect(await ui.resize({columns: 80, rows: 24})).toContain(title);
}

test.each([
	[6, ''],
	[6, 'g'],
	[6, 'z'],
	[6, 'gz'],
	[6, '?'],
	[6, 'p'],
	[6, ';'],
	[8, ''],
	[18, ''],
	[18, 'g'],
])('a game on %i dots, after the keys %j', async (vertices, keys) => {
	const ui = await openGame('1-2 3-4', {rules: {vertices}, settings: {verdicts: vertices === 6}});
	await ui.press(keys);
	await expectToOutliveSmallWindows(ui);
});

test.each([
	...['menu', 'players', 'settings', 'games', 'pastGames', 'setup', 'puzzleMenu', 'lessonMenu'].map(screen => ({
		screen,
	})),
	{screen: 'puzzle', seed: 7},
	...[0, 1, 2, 3, 4].map(part => ({screen: 'lesson', part})),
])('the screen %j', async first => {
	await expectToOutliveSmallWindows(await openInterface({first}));
});

test('the menu, beside the grid of a large board', async () => {
	await expectToOutliveSmallWindows(await openInterface({settings: {vertices: 18}}));
});
