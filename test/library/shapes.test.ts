import {expect, test} from 'vitest';
import * as sim from '../../source/index.js';
import {edge} from '../support/games.js';

const squareGame = sim.parseGame('1-2 5-6 2-3 4-6 3-4 1-5 1-4', {shape: 'square'}).game;
const SQUARE = ['1-2', '1-4', '2-3', '3-4'].map(name => edge(name));

test('rules give the shape in graph6, and leave out what plain Sim has', () => {
	expect(sim.createRules({shape: 'C4', oneColour: true})).toEqual({...sim.createRules(), shape: 'Cl', oneColour: true});
	expect(sim.createRules({shape: 'K3', oneColour: false})).toStrictEqual(sim.createRules());
});

test.each([
	[{clique: 4}, 'it is called shape'],
	[{edges: ['1-2', '2-3']}, 'it is called graph'],
	[{oneColor: true}, 'it is called oneColour'],
	[{colours: 1}, 'it is called oneColour'],
	[{shape: 4}, 'shape must be a string'],
	[{oneColour: 'yes'}, 'oneColour must be a boolean'],
	[{vertices: 18, shape: 'P7'}, 'copies'],
])('the rules %o are refused', (rules, cause) => {
	expect(() => sim.createRules(rules)).toThrow(cause);
});

test('a finished square has its edges as indices, and survives JSON and text', () => {
	const end = sim.finalPosition(squareGame);
	expect(end.result).toEqual({kind: 'shape', colour: 'red', edges: SQUARE});
	expect(sim.outcomeFor(end.rules, end.result, 'blue')).toBe('win');
	expect(sim.parsePosition(sim.formatPosition(JSON.parse(JSON.stringify(end))), end.rules)).toEqual(end);
});

test('the edge that completes a square is unsafe, and one that completes a triangle is not', () => {
	const position = sim.playAll(squareGame.start, sim.mainLine(squareGame).slice(0, -1));
	expect(sim.shapeClosedBy(position, edge('1-4'))).toEqual(SQUARE);
	expect(sim.triangleClosedBy(position, edge('1-3'))).toBeNull();
	expect(sim.legalEdges(position).filter(each => !sim.safeEdges(position).includes(each))).toEqual([edge('1-4')]);
});

test('one solver serves each game its own outcome', () => {
	const solver = new sim.Solver();
	const outcomeOf = rules => sim.positionOutcome(solver.analyse(sim.emptyPosition(rules)));
	expect([{}, {oneColour: true}, {shape: 'K4'}, {}].map(outcomeOf)).toEqual(['loss', 'win', 'draw', 'loss']);
});

test.each([{shape: 'C4'}, {shape: 'P4', rule: 'make'}, {oneColour: true}, {shape: 'K1,3', players: 3, vertices: 5}])(
	'a review under %o marks just the moves that give up an outcome, and cites no habit',
	rules => {
		const solver = new sim.Solver();
		const computer = new sim.Computer('easy', {seed: 1});
		const start = sim.emptyPosition(rules);
		const line = [];
		const mistakes = [];
		for (let position = start; !position.result; position = sim.play(position, line.at(-1))) {
			const analysis = solver.analyse(position);
			line.push(computer.move(position));
			mistakes.push(analysis.verdicts.get(line.at(-1)).outcome !== sim.positionOutcome(analysis));
		}
		const review = sim.reviewGame(sim.withLine(sim.createGame(start), line));
		expect(review.moves.map(({mistake, habit}) => [mistake, habit])).toEqual(mistakes.map(each => [each, null]));
		if (rules.shape) expect(JSON.stringify(review)).not.toContain('triangle');
	},
);

test.each([{shape: 'square'}, {oneColour: true}])('what is for triangles says so under %o', rules => {
	expect(() => sim.habitEdges(sim.emptyPosition(rules))).toThrow('The habits are only for triangles');
	expect(() => sim.makePuzzle(rules)).toThrow('Puzzles are only for triangles');
	expect(() => sim.takeCensus(rules)).toThrow('The census is only for triangles');
});
