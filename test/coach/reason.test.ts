// Every sentence is read back, and each claim in it is checked on the colouring itself and against the verdicts.
import {describe, expect, test} from 'vitest';
import {habitEdges, habitName, habitStages} from '../../source/coach/habits.js';
import {hintFor} from '../../source/coach/hint.js';
import {reasonFor, reasonText, whyNot} from '../../source/coach/reason.js';
import {standouts} from '../../source/coach/why.js';
import {allVertices, dotsOf, edgeBetween, edgeName, endsOf} from '../../source/game/edges.js';
import {legalEdges, mover, play, positionsAlong, safeEdges} from '../../source/game/position.js';
import {coloursOf} from '../../source/game/rules.js';
import {Solver} from '../../source/solver/solver.js';
import {bestEdges} from '../../source/solver/verdict.js';
import {edge, namesOf, positionOf, randomPosition} from '../support/games.js';
import {reachable} from './positions.js';

const solver = new Solver({memory: 16});
const K6 = reachable();
const OUTCOMES = {wins: 'win', draws: 'draw', loses: 'loss'};
const E = '(\\d+-\\d+)';
const C = '(Red|Blue|Green)';
const SOME = '(no edge|\\d+ edges|\\d+-\\d+(?: and \\d+-\\d+)?)';

/** The forms that a sentence may have, each with the test of its truth. */
function claims(position, move, analysis, lit) {
	const {rules, colouring} = position;
	const own = mover(position);
	const rivals = coloursOf(rules).filter(colour => colour !== own);
	const at = name => (/^it$/i.test(name) ? move : edge(name, rules.vertices));
	const colourAt = (u, v) => (u === v ? undefined : colouring[edgeBetween(rules.vertices, u, v)]);
	const outcomeOf = each => analysis?.verdicts.get(each).outcome;
	const isSafe = (each, colour) => safeEdges(position, colour.toLowerCase()).includes(each);
	const cost = each =>
		safeEdges(position).filter(other => other !== each && !safeEdges(play(position, each), own).includes(other));
	const costs = (each, text) => {
		const edges = cost(each);
		const names = namesOf(edges, rules.vertices).replace(' ', ' and ') || 'no edge';
		return [names, `${edges.length} edges`].includes(text) && String(lit.unsafe) === String(edges);
	};
	const count = text => (text === 'none' ? 0 : Number(text.replace('only ', '').replace('one', '1')));
	const touches = (each, kind) =>
		endsOf(rules.vertices, each)
			.flatMap(end => allVertices(rules.vertices).map(other => colourAt(end, other)))
			.filter(colour => colour && (kind === 'coloured' || colour === kind)).length;
	const named = text => String(text === 'both rivals' ? rivals : (text?.toLowerCase() ?? ''));
	const line = analysis?.lines.get(move) ?? [];
	const ahead = positionsAlong(position, [move, ...line]).slice(1);
	const maker = ahead.at(-1).result?.colour;
	const answers = (who, name) => mover(ahead[0]) === who.toLowerCase() && at(name) === line[0] && lit.reply === line[0];
	const runsOut = (who, how) => {
		const counts = ahead.filter(each => !each.result && mover(each) === maker).map(each => safeEdges(each).length);
		const isRun = counts.at(-1) === 0 && (counts.length === 1) === how.startsWith('has');
		return who.toLowerCase() === maker && (maker === own) === (outcomeOf(move) === 'loss') && isRun;
	};
	const END = `${C} (runs out of safe edges first|has no safe edge)`;
	const isCheapest = edges => edges.every(each => cost(each).length >= cost(move).length);
	const isBetter = (name, verb) =>
		name === undefined
			? lit.better === undefined
			: outcomeOf(at(name)) === OUTCOMES[verb] && outcomeOf(move) !== OUTCOMES[verb] && lit.better === at(name);
	const IT = lit.better === undefined ? '[Ii]t' : edgeName(rules.vertices, move);
	const BUT = `(?:, but ${E} (wins|draws))?`;
	return Object.entries({
		[`(wins|loses) at once${BUT}`]: (verb, ...but) =>
			!isSafe(move, own) && (verb === 'wins') === (rules.rule === 'make') && isBetter(...but),
		'is safe|makes no triangle yet': () => isSafe(move, own) && !analysis,
		'has an estimated \\d+% chance|is probably (?:\\d+\\w\\w )?best': () => outcomeOf(move) === 'unknown',
		[`(?:only )?(wins|draws|loses)${BUT}`]: (verb, ...but) => outcomeOf(move) === OUTCOMES[verb] && isBetter(...but),
		'loses, as every edge does': () => legalEdges(position).every(each => outcomeOf(each) === 'loss'),
		'wins, as every safe edge does': () => safeEdges(position).every(each => outcomeOf(each) === 'win'),
		[`${IT} makes the (\\w+) triangle (\\d+)-(\\d+)-(\\d+)`]: (colour, ...corners) =>
			colour === own && String(dotsOf(position.rules.vertices, play(position, move).result.edges)) === String(corners),
		[`${IT} makes ${SOME} unsafe for ${C}, and takes (a safe edge|nothing) from (.*)`]: (some, who, what, whom) =>
			costs(move, some) &&
			named(who) === own &&
			String(rivals.filter(rival => isSafe(move, rival))) === (what === 'nothing' ? '' : named(whom)),
		[`${IT} (?:makes no threat|(?:blocks (${C}|both rivals))?(?: and )?(?:threatens ${SOME})?)`]: (whom, _, some) =>
			costs(move, some ?? 'no edge') && String(rivals.filter(rival => !isSafe(move, rival))) === named(whom),
		[`${E} makes ${SOME} unsafe for ${C}, and ${E} makes (none|only one|only \\d+)`]: (name, some, who, other, few) =>
			costs(at(name), some) &&
			named(who) === own &&
			cost(at(other)).length === count(few) &&
			count(few) < cost(move).length,
		[`it costs ${C} nothing`]: who => named(who) === own && cost(move).length === 0,
		[`no edge costs ${C} less than it does`]: who => named(who) === own && isCheapest(safeEdges(position)),
		[`it takes a safe edge from ${C}, and costs ${C} nothing`]: (whom, who) =>
			isSafe(move, whom) && named(whom) !== own && named(who) === own && cost(move).length === 0,
		[`it takes a safe edge from ${C}, as cheaply as any edge can`]: whom =>
			isSafe(move, whom) && named(whom) !== own && isCheapest(safeEdges(position).filter(each => isSafe(each, whom))),
		[`${C} could use ${E}, but ${E} is already unsafe for \\1`]: (who, other, name) =>
			isSafe(at(other), who) && !isSafe(at(name), who) && named(who) !== own,
		'(it|\\d+-\\d+) is the fourth side of (\\d+)-(\\d+)-(\\d+)-(\\d+)': (name, ...texts) => {
			const [a, b, c, d] = texts.map(Number);
			const isSquare = [colourAt(a, b), colourAt(b, c), colourAt(c, d)].every(colour => colour === rivals[0]);
			return isSquare && at(name) === edgeBetween(rules.vertices, a, d) && String(lit.vertices) === String(texts);
		},
		[`${C} has no edge at dot (\\d+) yet`]: (who, dot) =>
			allVertices(rules.vertices).every(other => colourAt(+dot, other) !== named(who)) &&
			endsOf(rules.vertices, lit.better ?? move).includes(+dot) &&
			String(lit.vertices) === dot,
		[`(it|\\d+-\\d+) touches (\\d+) (\\w+) edges?(?:, and ${E} touches (none|only one|only \\d+))?`]: (
			name,
			many,
			kind,
			other,
			few,
		) =>
			touches(at(name), kind) === +many && (!other || (touches(at(other), kind) === count(few) && count(few) < many)),
		[`${C} answers ${IT} with ${E}, and ${END}`]: (who, name, ...end) => answers(who, name) && runsOut(...end),
		[`(?:Then|With best play) ${END}`]: runsOut,
		[`${C} answers ${IT} with ${E}, and (?:has a triangle|${C} gets a triangle first)`]: (who, name, winner) =>
			answers(who, name) && named(winner ?? who) === maker && (winner !== undefined || line.length === 1),
	});
}

function isTrue(position, move, analysis) {
	const reason = reasonFor(position, move, analysis);
	const {habit, lit} = reason;
	const text = reasonText(reason);
	const label = habit ? `${habitName(position, habit)}: ` : '';
	const shape = new RegExp(`^${edgeName(position.rules.vertices, move)} ([^.]+)\\. ${label}([^.]+)\\.$`);
	const forms = claims(position, move, analysis, lit);
	const holds = sentence =>
		forms.some(([form, check]) => {
			const match = new RegExp(`^(?:${form})$`).exec(sentence);
			return match && check(...match.slice(1));
		});
	const wins = each => analysis?.verdicts.get(each).outcome === 'win';
	const stages = habitStages(position);
	const isEarned =
		!habit ||
		(habitEdges(position).every(wins) &&
			stages[habit - 1].includes(move) &&
			stages[habit].includes(move) === wins(move));
	const spokenOf = text.match(/(?<![\d-])\d+-\d+(?![\d-])/g).map(name => edge(name, position.rules.vertices));
	const isLit = spokenOf.every(each => lit.edges.includes(each));
	return shape.exec(text)?.slice(1).every(holds) && isEarned && isLit && text.length <= 116;
}

const untrue = (positions, analyse) =>
	positions.flatMap(position => {
		const analysis = analyse(position);
		const moves = legalEdges(position).filter(move => !isTrue(position, move, analysis));
		return moves.map(move => reasonText(reasonFor(position, move, analysis)));
	});

const samples = (rules, from, to, count = 12) =>
	Array.from({length: count}, (_, seed) => randomPosition(rules, from + (seed % (to - from + 1)), seed));

describe('every reason is true, short and lit', () => {
	test('in all positions of K6', () => {
		expect(K6).toHaveLength(2250);
		expect(untrue(K6, position => solver.analyse(position, {goal: 'lines'}))).toEqual([]);
	});

	test.each([
		[{vertices: 4}, 0, 5],
		[{vertices: 5}, 2, 9],
		[{vertices: 7}, 5, 16],
		[{vertices: 8}, 12, 22],
		[{graph: 'graham'}, 10, 20],
		[{graph: 'D~w'}, 0, 8],
		[{vertices: 5, players: 3}, 2, 9],
		[{vertices: 7, players: 3}, 13, 18],
		[{vertices: 6, rule: 'make'}, 0, 6],
		[{vertices: 5, players: 3, rule: 'make'}, 0, 7],
	])('under %o', (rules, from, to) => {
		for (const goal of ['lines', 'verdicts']) {
			expect(untrue(samples(rules, from, to, 24), position => solver.analyse(position, {goal}))).toEqual([]);
		}
	});

	test.each([{vertices: 12}, {vertices: 13, players: 3}, {vertices: 11, rule: 'make'}])(
		'by estimate under %o',
		rules => {
			expect(untrue(samples(rules, 30, 40, 2), position => solver.analyse(position, {seconds: 0}))).toEqual([]);
		},
	);

	test('with no analysis, when it gives no verdict away', () => {
		expect(untrue([...samples({}, 0, 11), ...samples({rule: 'make'}, 0, 5)], () => undefined)).toEqual([]);
	});
});

test.each([
	['1-4', 1, '1-4 loses, but 2-6 wins. Keep your lead: 1-4 makes 3-4 unsafe for Blue, and 2-6 makes none.'],
	['4-5', 4, '4-5 loses, but 2-6 wins. Join busy dots: 2-6 touches 4 coloured edges, and 4-5 touches only one.'],
	['2-6', 4, '2-6 wins. Join busy dots: it touches 4 coloured edges.'],
	['1-2', null, '1-2 loses at once, but 2-6 wins. 1-2 makes the blue triangle 1-2-3.'],
])('the reason for %s rests on habit %s', (name, habit, text) => {
	const position = positionOf('3-6 1-3 2-4 2-3 1-6');
	const reason = reasonFor(position, edge(name), solver.analyse(position));
	expect([reason.habit, reasonText(reason)]).toEqual([habit, text]);
});

test('why a try fails points at no winning edge, in any won position of K6', () => {
	const telling = K6.flatMap(position => {
		const analysis = solver.analyse(position, {goal: 'lines'});
		const winners = legalEdges(position).filter(each => analysis.verdicts.get(each).outcome === 'win');
		const tries = winners.length > 0 ? legalEdges(position).filter(each => !winners.includes(each)) : [];
		return tries
			.map(each => whyNot(position, each, analysis))
			.filter(reason => {
				const {lit} = reason;
				const spokenOf = reasonText(reason)
					.match(/(?<![\d-])\d-\d(?![\d-])/g)
					.map(name => edge(name));
				// An edge that the try spoils is marked as that, whether it wins or not.
				const shown = lit.edges.filter(each => !lit.unsafe?.includes(each));
				return [...spokenOf, ...shown, lit.better, lit.reply].some(each => winners.includes(each));
			});
	});
	expect(telling).toEqual([]);
});

test.each([
	[{shape: 'square'}, '12 35 23 46 34 56', '14', '1-4 loses at once. It makes the red square 1-2-3-4.'],
	[
		{shape: 'square'},
		'12 35 23 46',
		'34',
		'3-4 is safe. It makes 1-4 unsafe for Red, and takes a safe edge from Blue.',
	],
	[{shape: 'P4', rule: 'make'}, '12 56 23 46', '34', '3-4 wins at once. It makes the red shape 1-2 2-3 3-4.'],
	[{oneColour: true}, '12 23', '13', '1-3 loses at once. It makes the triangle 1-2-3.'],
	[{oneColour: true}, '12', '23', '2-3 is safe. It makes 1-3 unsafe for both players.'],
	[{oneColour: true, rule: 'make'}, '12', '23', '2-3 makes no triangle yet. It lets Red win with 1-3.'],
])('under %o after %s, the reason for %s fits the rules', (rules, moves, name, text) => {
	expect(reasonText(reasonFor(positionOf(moves, rules), edge(name)))).toBe(text);
});

describe('a hint', () => {
	test('gives the habit first, and then the edge', () => {
		const position = positionOf('3-6 1-3 2-4 2-3 1-6');
		expect(hintFor(position, solver.analyse(position))).toMatchObject({
			nudge: {habit: 4, text: 'Join busy dots: which of 2-6, 4-5, 4-6 and 5-6 touches the most coloured edges?'},
			edge: edge('2-6'),
			answer: {text: expect.stringMatching(/^2-6 wins/)},
		});
	});

	test('gives a dot where the habits do not win: the end of its edge that gives less away', () => {
		const position = positionOf('1-2 1-3 1-4 1-5');
		const verdicts = new Map(
			legalEdges(position).map(each => [each, {outcome: 'unknown', estimate: each === edge('1-6') ? 0.9 : 0.1}]),
		);
		expect(hintFor(position, {verdicts, lines: new Map()}).nudge).toMatchObject({text: 'Look at dot 6.', habit: null});
	});

	test('keeps every win on K6, and names a habit only if all that it keeps wins', () => {
		for (const position of K6) {
			const analysis = solver.analyse(position);
			const {edge: hinted, nudge} = hintFor(position, analysis);
			const outcomes = (nudge.habit ? [hinted, ...habitStages(position)[nudge.habit]] : []).map(
				each => analysis.verdicts.get(each).outcome,
			);
			if (nudge.habit) expect(new Set(outcomes)).toEqual(new Set(['win']));
			else expect(bestEdges(analysis)).toContain(hinted);
			expect(nudge.lit.edges).toContain(hinted);
		}
	});
});

test('no star goes to edges that are most of the list', () => {
	const positions = Array.from({length: 40}, (_, seed) => randomPosition({}, 4 + (seed % 4), seed));
	const starred = positions.map(position => {
		const analysis = solver.analyse(position);
		return [standouts(position, analysis).length, bestEdges(analysis).length, analysis.verdicts.size];
	});
	expect(starred.some(([stars]) => stars > 0)).toBe(true);
	expect(starred.some(([, best, edges]) => best > edges / 2 && best < edges)).toBe(true);
	expect(starred.filter(([stars, , edges]) => stars > edges / 2)).toEqual([]);
});
