import {expect, test} from 'vitest';
import {countSettles} from '../../source/checker/counting.js';
import {Graph, LOSER, WINNER} from '../../source/checker/graph.js';
import {allEdges, allVertices, sidesOf} from '../../source/game/edges.js';
import {emptyPosition, mover, play, safeEdges} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {Solver} from '../../source/solver/solver.js';
import {positionOutcome} from '../../source/solver/verdict.js';

const graph = new Graph(6);
const solver = new Solver();
const TRIANGLES = allVertices(6).flatMap(c =>
	allVertices(c - 1).flatMap(b => allVertices(b - 1).map(a => sidesOf(6, [a, b, c]))),
);

/** One of each, up to relabelling. */
function everyPosition() {
	const found = new Map();
	const visit = position => {
		if (found.has(solver.classOf(position))) return;
		found.set(solver.classOf(position), position);
		for (const edge of safeEdges(position)) visit(play(position, edge));
	};
	visit(emptyPosition(createRules()));
	return [...found.values()];
}

/** Every list of some of the items, in their order, in which each one fits those before it. */
function selections(items, fits) {
	const found = [[]];
	for (const item of items) found.push(...found.filter(chosen => fits(chosen, item)).map(chosen => [...chosen, item]));
	return found;
}

/** The bytes of every plan and of every set of groups, found with the game's own rules. */
function everyCount(position) {
	const loser = mover(position);
	const winner = loser === 'red' ? 'blue' : 'red';
	const plans = selections(safeEdges(position, winner), (plan, edge) =>
		TRIANGLES.every(sides =>
			sides.some(side => side !== edge && !plan.includes(side) && position.colouring[side] !== winner),
		),
	);
	const safe = safeEdges(position);
	const groups = TRIANGLES.map(sides => sides.filter(side => position.colouring[side] !== loser)).filter(sides =>
		sides.every(side => safe.includes(side)),
	);
	const groupSets = selections(groups, (chosen, group) => !chosen.flat().some(side => group.includes(side)));
	return {
		plans: plans.map(plan => [plan.length, ...plan]),
		groupSets: groupSets.map(set => [set.length, ...set.flatMap(group => group.slice(0, 2))]),
	};
}

function someCountSettles(position) {
	const state = new Uint8Array(15).fill(LOSER + WINNER);
	for (const edge of allEdges(6).filter(each => position.colouring[each])) {
		graph.take(state, position.colouring[edge] === mover(position) ? LOSER : WINNER, edge);
	}
	const {plans, groupSets} = everyCount(position);
	return plans.some(plan =>
		groupSets.some(groups => {
			let at = 0;
			return countSettles(graph, state, {byte: () => (at < plan.length ? plan[at++] : groups[at++ - plan.length])});
		}),
	);
}

test('no plan and no groups settle a position of K6 that its mover wins', () => {
	const positions = everyPosition();
	const isWon = position => positionOutcome(solver.analyse(position)) === 'win';
	expect(positions).toHaveLength(2250);
	expect(positions.filter(isWon).filter(someCountSettles)).toEqual([]);

	const lateLosses = positions.filter(position => position.ply >= 8 && !isWon(position));
	expect(lateLosses.filter(someCountSettles).length).toBeGreaterThan(lateLosses.length / 2);
});
