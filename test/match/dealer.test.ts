import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {habitEdges} from '../../source/coach/habits.js';
import {winningEdges} from '../../source/coach/puzzles.js';
import {GRADES} from '../../source/game/grades.js';
import {mover, positionId, safeEdges} from '../../source/game/position.js';
import {createRules, VARIANTS} from '../../source/game/rules.js';
import {canonicalForm} from '../../source/notation/canonical-form.js';
import {solver} from '../support/playing.js';
import {servicesIn} from '../support/services.js';

const K6 = createRules();

async function dealerWith(seed = 1) {
	const services = await servicesIn(undefined, {seed});
	onTestFinished(() => services.close(false));
	return services.dealer;
}

async function dealsFor(request, count, seed) {
	const dealer = await dealerWith(seed);
	const starts = [];
	while (starts.length < count) starts.push(await dealer.deal(request));
	return starts;
}

describe.each(['red', 'blue'])('for %s', colour => {
	test.each([6, 7])(
		'a deal on %i dots is won by at most half of the safe edges, and a harder one starts earlier',
		async vertices => {
			const movesDealt = [];
			for (const grade of GRADES) {
				const starts = await dealsFor({rules: createRules({vertices}), grade, colour}, 3);
				for (const start of starts) {
					const winners = winningEdges(solver.analyse(start));
					expect(mover(start)).toBe(colour);
					expect(winners.length).toBeGreaterThan(0);
					expect(2 * winners.length).toBeLessThanOrEqual(safeEdges(start).length);
					if (grade === 'hard') expect(winners).not.toContain(habitEdges(start)[0]);
				}
				movesDealt.push(starts.reduce((sum, {ply}) => sum + ply, 0));
			}
			expect(movesDealt).toEqual([...new Set(movesDealt)].sort((a, b) => b - a));
		},
	);

	test('a hundred deals on six dots hold 40 that differ under any numbering, and none comes twice in 20', async () => {
		const forms = (await dealsFor({rules: K6, grade: 'medium', colour}, 100)).map(start => canonicalForm(start).text);
		expect(new Set(forms).size).toBeGreaterThanOrEqual(40);
		expect(new Set(forms.slice(0, 20)).size).toBe(20);
	});

	test.each(VARIANTS.filter(({players}) => players === 2))('$name has deals', async variant => {
		const [start] = await dealsFor({rules: createRules(variant), grade: 'medium', colour}, 1);
		expect(winningEdges(solver.analyse(start))).not.toEqual([]);
	});
});

test('a seed gives the same deals', async () => {
	const idsFor = async seed => (await dealsFor({rules: K6, grade: 'medium', colour: 'red'}, 3, seed)).map(positionId);
	expect(await idsFor(7)).toEqual(await idsFor(7));
	expect(await idsFor(7)).not.toEqual(await idsFor(8));
});

test('rules with few deals go on dealing, though not the last deal again', async () => {
	const starts = await dealsFor({rules: K6, grade: 'hard', colour: 'blue'}, 12);
	const forms = starts.map(start => canonicalForm(start).text);
	expect(forms.filter((form, index) => form === forms[index - 1])).toEqual([]);
});

test('a search that is cancelled never answers', async () => {
	const dealer = await dealerWith();
	const request = {rules: K6, grade: 'medium', colour: 'red'};
	const listener = {onDeal: vi.fn(), onFailure: vi.fn()};
	dealer.search(request, listener)();
	await dealer.deal(request);
	expect([...listener.onDeal.mock.calls, ...listener.onFailure.mock.calls]).toEqual([]);
});

test('a search that takes long says each second that it is at work', async () => {
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
	onTestFinished(() => vi.useRealTimers());
	const onProgress = vi.fn();
	const cancel = (await dealerWith()).search(
		{rules: createRules({vertices: 9}), grade: 'hard', colour: 'red'},
		{onProgress},
	);
	vi.advanceTimersByTime(2000);
	cancel();
	vi.advanceTimersByTime(2000);
	expect(onProgress.mock.calls).toEqual([
		['Looking for a deal: 1 second so far.'],
		['Looking for a deal: 2 seconds so far.'],
	]);
});
