import fc from 'fast-check';
import {expect, test} from 'vitest';
import * as sim from '../../source/index.js';
import {publishedPosition} from '../../source/library/published.js';
import {anyRules, anyRulesOnGraph, randomLine, randomPosition} from '../support/games.js';

const {InputError, Solver} = sim;
const {game} = sim.parseGame('1-2 3-4 1-3');
const position = sim.finalPosition(game);
const analysis = new Solver().analyse(position);
const analyse = (...values) => new Solver().analyse(...values);

test('rules that are left out take their defaults', () => {
	const proof = analyse(sim.emptyPosition({vertices: 7}));
	expect(proof.verdicts).toEqual(analyse(sim.emptyPosition(sim.createRules({vertices: 7}))).verdicts);
	expect(proof.verdicts.get(0).plies).toBeGreaterThan(10);
	expect(sim.takeCensus({vertices: 4}).start).toEqual({outcome: 'draw', plies: 6});
});

test("a caller's own fields in the rules are let be", () => {
	const own = {vertices: 7, vertex: 2, player: 'Ann', rules: ['be kind'], title: 'Club'};
	expect(sim.createRules(own)).toStrictEqual({vertices: 7, players: 2, rule: 'avoid'});
});

test('a position is read from its rules and colouring alone', () => {
	fc.assert(
		fc.property(anyRules(), fc.nat(153), fc.nat(), (rules, plies, seed) => {
			const played = randomPosition(rules, plies, seed);
			expect(sim.playAll({rules, colouring: played.colouring}, [])).toEqual(publishedPosition(played));
		}),
	);
	expect(analyse({...position, result: {kind: 'draw'}}).verdicts).toEqual(analysis.verdicts);
});

test('a game on any graph comes back from its file, and its position from its string and from JSON', () => {
	fc.assert(
		fc.property(anyRulesOnGraph(), fc.nat(153), fc.nat(), (rules, plies, seed) => {
			const {line, position: reached} = randomLine(rules, plies, seed);
			const played = publishedPosition(reached);
			const file = sim.formatGame(sim.withLine(sim.createGame(sim.emptyPosition(rules)), line));
			expect(sim.finalPosition(sim.parseGame(file).game)).toEqual(played);
			expect(sim.parsePosition(sim.formatPosition(played), {players: rules.players, rule: rules.rule})).toEqual(played);
			expect(sim.playAll(JSON.parse(JSON.stringify(played)), [])).toEqual(played);
		}),
	);
});

test('changing what a call gave changes no later answer', () => {
	sim.endsOf(6, 0)[1] = 6;
	expect(sim.edgeName(6, 0)).toBe('1-2');
});

test.each([
	[() => sim.withLine(game, [0, 0]), 'The edge 1-2 is already coloured.'],
	[() => sim.withComment(game, [15], 'x'), 'An edge must be a whole number from 0 to 14, not 15.'],
	[() => sim.play(position, '5'), 'An edge must be a whole number from 0 to 14, not "5".'],
	[() => sim.emptyPosition({vertices: '7'}), 'vertices must be a number, not "7".'],
	[() => sim.createRules({vertex: 8}), 'no field "vertex": it is called vertices.'],
	[() => sim.createRules({rules: 'make'}), 'no field "rules": it is called rule.'],
	[() => sim.parseGame('1-2', {Players: 3}), 'no field "Players": it is called players.'],
	[() => sim.emptyPosition({graph6: 'DQc'}), 'no field "graph6": it is called graph.'],
	[() => sim.createRules({graph: [[1, 2]]}), 'graph must be a string, not a list of 1.'],
	[() => sim.createRules({graph: 'graham', vertices: 6}), 'The graph has 8 vertices, not 6.'],
	[() => sim.play(sim.emptyPosition({graph: 'graham'}), 0), 'This board has no edge 1-2.'],
	[() => analyse({...position, rules: {graph: 'E^~w'}}), 'colours 1-2, which the graph lacks'],
	[() => sim.createRules(7), 'The rules must be an object, not 7.'],
	[() => analyse(position, {seconds: Number.NaN}), 'seconds must be a number from 0 up, not NaN.'],
	[() => analyse(position, {goal: 'best'}), 'goal must be one of'],
	[() => analyse({...position, ply: 4}), 'the number of its coloured edges, 3'],
	[() => analyse({...position, rules: {vertices: 7}}), 'A colouring of K7 must be a list of 21'],
	[() => analyse({...position, colouring: position.colouring.with(14, 'red')}), 'cannot arise in play'],
	[() => new Solver({memory: 0}), 'memory must be a number above 0'],
	[() => sim.createGame(position, ['human']), 'The seats must be a list of 2'],
	[() => sim.formatGame({...game, root: {next: [{edge: 0, next: [{edge: 0, next: []}]}]}}), 'already coloured'],
	[() => sim.formatGame({...game, resume: {line: [3], seats: game.seats}}), 'a line of the game'],
	[() => sim.formatGame({...game, tags: {'a b': ''}}), 'cannot be the name of a tag'],
	[() => sim.formatGame(sim.withComment(game, [], 'é'.repeat(2 ** 19))), 'over the limit of 1 MiB'],
])('refusal %#', (call, message) => {
	expect(call).toThrow(InputError);
	expect(call).toThrow(message);
});

const GOOD_CALLS = {
	allEdges: [6],
	bestEdges: [analysis],
	canonicalForm: [position],
	habitEdges: [position],
	createGame: [position, ['human', 'easy']],
	createRules: [{}],
	edgeBetween: [6, 1, 2],
	edgeName: [6, 0],
	emptyPosition: [{}],
	endsOf: [6, 0],
	finalPosition: [game],
	formatGame: [game],
	formatPosition: [position],
	legalEdges: [position],
	mainLine: [game],
	makePuzzle: [{vertices: 6}],
	mover: [position],
	outcomeFor: [position.rules, {kind: 'draw'}, 'red'],
	parseEdge: ['1-2', 6],
	parseGame: ['1-2', {}],
	parsePosition: ['...', {}],
	play: [position, 5],
	playAll: [position, [5]],
	positionOutcome: [analysis],
	reviewGame: [game, {}],
	safeEdges: [position, 'red'],
	takeCensus: [{vertices: 3}, () => {}],
	triangleClosedBy: [position, 5, 'red'],
	withComment: [game, [0], 'x'],
	withLine: [game, [1]],
};

test.each(Object.entries(GOOD_CALLS))('%s refuses a wrong type in any place', (name, good) => {
	const {[name]: call} = sim;
	expect(call(...good)).toBeDefined();
	for (const place of good.keys()) {
		for (const bad of [null, Number.NaN, -1, 1.5, true, Symbol('x'), [undefined]]) {
			expect(() => call(...good.with(place, bad)), `${String(bad)} at ${place}`).toThrow(InputError);
		}
	}
});

test('a solver refuses a call from its own callback, and works afterwards', () => {
	const solver = new Solver();
	const large = sim.finalPosition(sim.parseGame('1-2 3-4 1-3 5-6 2-7 4-6 4-5 1-7 3-6 2-5', {vertices: 7}).game);
	const {verdicts} = analyse(large);
	expect(() => solver.analyse(large, {onProgress: () => solver.analyse(large)})).toThrow('use a second Solver');
	expect(solver.analyse(large, {onProgress: () => analyse(large)}).verdicts).toEqual(verdicts);
});

test('an error has its line and advice as fields', () => {
	expect(() => sim.parseGame('1-2\n1-7')).toThrow(
		expect.objectContaining({
			line: 2,
			reason: '"1-7" is off the board: there is no such vertex on K6.',
			advice: 'for a larger board use --vertices 7',
			message: 'Line 2: "1-7" is off the board: there is no such vertex on K6 (for a larger board use --vertices 7).',
		}),
	);
});
