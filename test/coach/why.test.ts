// What the explanations say, against a solver and rules that share no code with them.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {decidingRule} from '../../source/coach/deciding-rule.js';
import {hintedVertex} from '../../source/coach/hint.js';
import {comparison, effectParagraphs, effectsOf, standouts, verdictSentence} from '../../source/coach/why.js';
import {edgeName, endsOf, sidesOf} from '../../source/game/edges.js';
import {legalEdges, mover, play, playAll, safeEdges} from '../../source/game/position.js';
import {Solver} from '../../source/solver/solver.js';
import {anyRules, edge, positionOf, randomPosition} from '../support/games.js';
import {naiveSolver} from '../support/naive.js';

const solver = new Solver({memory: 8});
const naive = naiveSolver({vertices: 6, players: 2, rule: 'avoid'});
const K6_POSITIONS = Array.from({length: 150}, (_, seed) => randomPosition({}, 5 + (seed % 8), seed));
const worth = ({outcome, plies}) => (outcome === 'win' ? 100 - plies : plies - 100);

test('the spoiled edges are just those that stop being safe, each by the triangle that is named', () => {
	const property = fc.property(anyRules(9), fc.nat(20), fc.nat(), (rules, plies, seed) => {
		const position = randomPosition(rules, plies, seed);
		const colour = mover(position);
		for (const move of safeEdges(position)) {
			const after = play(position, move);
			const {spoiled, rivals} = effectsOf(position, move);
			const lost = safeEdges(position).filter(each => each !== move && !safeEdges(after, colour).includes(each));
			expect(spoiled.map(each => each.edge)).toEqual(lost);
			for (const each of spoiled) {
				const sides = sidesOf(rules.vertices, each.triangle);
				expect(sides).toEqual(expect.arrayContaining([move, each.edge]));
				expect(sides.filter(side => after.colouring[side] === colour)).toHaveLength(2);
			}
			for (const rival of rivals) {
				const taken = safeEdges(position, rival.colour).length - safeEdges(after, rival.colour).length;
				expect(taken).toBe(rival.triangle ? 0 : 1);
			}
		}
	});
	fc.assert(property);
});

test('every verdict, comparison and best line agrees with plain minimax', () => {
	for (const position of K6_POSITIONS) {
		const [analysis, truth] = [solver.analyse(position, {goal: 'lines'}), naive(position)];
		const top = Math.max(...[...truth.values()].map(worth));
		const winners = [...truth.values()].filter(({outcome}) => outcome === 'win');
		for (const move of safeEdges(position)) {
			const {outcome, plies} = truth.get(move);
			const claim =
				winners.length === 1 && outcome === 'win'
					? 'is the only edge that wins'
					: `${outcome === 'win' ? 'wins' : 'loses'} in ${plies}`;
			expect(verdictSentence(position, move, analysis)).toBe(`${edgeName(6, move)} ${claim}.`);
			expect(playAll(position, [move, ...analysis.lines.get(move)]).ply - position.ply).toBe(plies);

			const sentence = comparison(position, move, analysis);
			const [, better] = /^(\d-\d) is best/.exec(sentence) ?? [];
			expect(worth(truth.get(better ? edge(better) : move))).toBe(top);
			if (!better) continue;
			expect(worth(truth.get(move))).toBeLessThan(top);
			const left = (each, colour) => safeEdges(play(position, each), colour).length;
			const [own, rival] = position.ply % 2 ? ['blue', 'red'] : ['red', 'blue'];
			const [, count = 0, way] = /spoils (\d+) safe edges? (fewer|more)/.exec(sentence) ?? [];
			expect(left(edge(better), own) - left(move, own)).toBe(way === 'more' ? -count : +count);
			const taken = Number(sentence.includes('takes a safe')) - Number(sentence.includes('takes nothing'));
			expect(left(move, rival) - left(edge(better), rival)).toBe(taken);
		}
	}
});

test("one of Blue's rules is named only where it picks a winning edge, or drops a losing one for a winner", () => {
	const named = new Set();
	const early = [3, 5].flatMap(plies => Array.from({length: 20}, (_, seed) => randomPosition({}, plies, seed)));
	for (const position of [...K6_POSITIONS, ...early]) {
		const analysis = solver.analyse(position);
		for (const move of legalEdges(position)) {
			const sentence = decidingRule(position, move, analysis);
			if (!sentence) continue;
			const [, rule, deed, other] = /rule \((i+)\) (picks|drops) it: (\S+)/.exec(sentence);
			const outcomeOf = each => analysis.verdicts.get(each).outcome;
			expect([mover(position), outcomeOf(move)]).toEqual(['blue', deed === 'picks' ? 'win' : 'loss']);
			if (deed === 'drops') expect(outcomeOf(edge(other))).toBe('win');
			named.add(`${rule} ${deed}`);
		}
	}
	expect(named.size).toBe(6);
});

test('an edge that the rival cannot use is said to cost them nothing, with the triangle', () => {
	expect(effectParagraphs(positionOf('1-2 4-5 1-3'), edge('2-3'))).toEqual([
		'It spoils nothing for Blue.',
		'Red could not use it: it would complete 1-2-3.',
	]);
	expect(effectParagraphs(positionOf('1-2 3-4 1-3', {rule: 'make'}), edge('2-3'))).toEqual([
		'It threatens 2-4 (triangle 2-3-4).',
		"It blocks Red's triangle 1-2-3.",
	]);
});

test.each([
	['', []],
	['1-2', []],
	['1-2 3-4 1-3 5-6 2-5', []],
	['3-6 1-3 2-4 2-3 1-6', ['2-6']],
])('after %j the stars go to %j', (moves, starred) => {
	const position = positionOf(moves);
	expect(standouts(position, solver.analyse(position))).toEqual(starred.map(name => edge(name)));
});

test("a hint's dot is an end of its edge, and the one that gives less away", () => {
	const position = positionOf('1-2 1-3 1-4 1-5');
	expect(endsOf(6, edge('1-6'))).toContain(hintedVertex(position, edge('1-6')));
	expect(hintedVertex(position, edge('1-6'))).toBe(6);
});
