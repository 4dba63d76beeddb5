import {describe, expect, test} from 'vitest';
import {playMatch} from '../../scripts/bench/matches.js';
import {computer, randomSafe, withHabits} from '../../scripts/bench/players.js';
import {levelName, Opponent} from '../../source/coach/opponent.js';
import {seededRandom} from '../../source/game/choice.js';
import {legalEdges, play, safeEdges} from '../../source/game/position.js';
import {createRules, VARIANTS} from '../../source/game/rules.js';
import {LEVELS} from '../../source/game/seats.js';
import {Exhaustive} from '../../source/solver/exact/exhaustive.js';
import {boardFor} from '../../source/solver/search/context.js';
import {Solver} from '../../source/solver/solver.js';
import {edge, positionOf, randomPosition} from '../support/games.js';

const K6 = createRules();
const solver = new Solver({memory: 16});

/** The top level gets no time to think, which is when it could slip. */
function moveOf(level, position, seed) {
	const opponent = new Opponent(seededRandom(seed));
	return level === 'perfect'
		? opponent.byAnalysis(position, solver.analyse(position, {goal: 'move', isCancelled: () => true}))
		: opponent.byEstimate(position, level);
}

describe.each(LEVELS)('%s', level => {
	test.each([
		{vertices: 6},
		{vertices: 10},
		{vertices: 8, players: 3},
		{vertices: 8, shape: 'C4'},
		{vertices: 10, oneColour: true},
	])('plays a safe edge on %o', rules => {
		for (let seed = 0; seed < 25; seed++) {
			const position = randomPosition(rules, 2 * rules.vertices - 4 + (seed % 8), seed);
			if (safeEdges(position).length > 0) expect(safeEdges(position)).toContain(moveOf(level, position, seed));
		}
	});

	test.each([6, 18])('under make on K%i takes a win, or else blocks a threat', vertices => {
		const moveAfter = moves => moveOf(level, positionOf(moves, {vertices, rule: 'make'}), 1);
		expect(moveAfter('1-2 4-5 1-3 4-6')).toBe(edge('2-3', vertices));
		expect(moveAfter('1-2 4-5 1-3')).toBe(edge('2-3', vertices));
		expect(moveAfter('1-2 4-5 3-6 4-6 1-3')).toBe(edge('5-6', vertices));
	});
});

test('in a round robin each level beats those below it', () => {
	for (const [index, weaker] of LEVELS.entries()) {
		for (const stronger of LEVELS.slice(index + 1)) {
			const {win} = playMatch(computer(stronger), computer(weaker), {rules: K6, games: 300});
			expect(win, `${stronger} against ${weaker}`).toBeGreaterThan(165);
		}
	}
});

test.each(['Avoid a square', 'One pencil'])(
	'in "%s" each level beats the one below, from the two seats together',
	name => {
		const rules = createRules(VARIANTS.find(variant => variant.name === name));
		const entrants = LEVELS.map(level => computer(level));
		for (let rank = 1; rank < LEVELS.length; rank++) {
			const {win} = playMatch(entrants[rank], entrants[rank - 1], {rules, games: 400});
			expect(win, `${LEVELS[rank]} against ${LEVELS[rank - 1]}`).toBeGreaterThan(220);
		}
	},
);

describe('perfect', () => {
	test('wins as Blue against every Red line, whichever of its equal moves it takes', () => {
		const symmetry = new Exhaustive(K6);
		const seen = new Set();
		const losers = new Set();
		const choosers = Array.from({length: 14}, (_, index) => new Opponent(() => (index + 0.5) / 14));
		const visit = position => {
			if (position.result) return losers.add(position.result.colour);
			const code = symmetry.code(boardFor(K6).load(position));
			if (seen.has(code)) return;
			seen.add(code);
			const analysis = solver.analyse(position);
			const isRed = position.ply % 2 === 0;
			const moves = isRed ? analysis.verdicts.keys() : choosers.map(each => each.byAnalysis(position, analysis));
			for (const move of new Set(moves)) visit(play(position, move));
		};
		visit(positionOf(''));
		expect([...losers]).toEqual(['red']);
	});

	test('varies among equal moves', () => {
		const replies = Array.from({length: 30}, (_, seed) => moveOf('perfect', positionOf('1-2'), seed));
		expect(new Set(replies).size).toBeGreaterThan(8);
	});

	const blueWins = (rules, habits, games, level = 'perfect') =>
		playMatch(withHabits(habits), computer(level, {seconds: Number.POSITIVE_INFINITY}), {
			rules: createRules(rules),
			games,
			seat: 1,
		}).win;

	test.each([
		[0, 0.01],
		[1, 0.1],
		[2, 0.1],
	])('as Red on K6 traps a Blue with %i habits, who wins at most %d of the games', (habits, most) => {
		expect(blueWins({}, habits, 500)).toBeLessThanOrEqual(most * 500);
	});

	test.each([
		[7, 20],
		[8, 5],
	])('as Red on K%i, where it is lost, beats random safe edges', (vertices, games) => {
		expect(blueWins({vertices}, 0, games)).toBeLessThanOrEqual(1);
	});

	test('as Red on K7 is harder than hard for a Blue with two habits', () => {
		expect(blueWins({vertices: 7}, 2, 50)).toBeLessThan(blueWins({vertices: 7}, 2, 50, 'hard'));
	});

	test('takes an unproven edge over proven losses only while it has some hope', () => {
		const position = positionOf('1-2 3-4 1-3 5-6 1-4 7-8 1-5 6-7', {vertices: 9});
		const star = edge('1-6', 9);
		const moveWith = estimate => {
			const verdictOn = each => (each === star ? {outcome: 'unknown', estimate} : {outcome: 'loss', plies: null});
			const verdicts = new Map(legalEdges(position).map(each => [each, verdictOn(each)]));
			return new Opponent(seededRandom(1)).byAnalysis(position, {verdicts});
		};
		expect(moveWith(0.4)).toBe(star);
		expect(moveWith(0.02)).not.toBe(star);
	});

	test('is called so only where it is', () => {
		const names = [{vertices: 6}, {vertices: 7}, {vertices: 8}, {players: 3}].map(rules =>
			levelName('perfect', createRules(rules)),
		);
		expect(names).toEqual(['perfect', 'perfect', 'strongest', 'strongest']);
	});
});

test('among two random players, a computer seat loses far less than a third of the games', () => {
	const rules = createRules({players: 3, vertices: 11});
	expect(playMatch(computer('medium'), randomSafe, {rules, games: 90}).loss).toBeLessThan(10);
});

test.each(['Sim for three', 'Make for three'])('on the board that "%s" starts on, most games are decided', name => {
	const rules = createRules(VARIANTS.find(variant => variant.name === name));
	const {draw} = playMatch(computer('medium'), computer('medium'), {rules, games: 30});
	expect(draw).toBeLessThan(10);
});
