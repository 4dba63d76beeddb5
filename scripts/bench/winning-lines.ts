// Whether a proven win can be played out: what its positions cost to solve, each from cold, against its start.
import {pick, type Random, seededRandom} from '../../source/game/choice.js';
import type {Edge} from '../../source/game/edges.js';
import {emptyPosition, legalEdges, type Position, play, safeEdges} from '../../source/game/position.js';
import {createRules, type Rules} from '../../source/game/rules.js';
import {Solver} from '../../source/solver/solver.js';
import {bestEdges, positionOutcome} from '../../source/solver/verdict.js';
import {report} from './measure.js';

const SHAPES = ['K3', 'C4', 'C5', 'C6', 'P5', 'P6', 'P7', 'K1,4', 'K1,5', 'K2,3'];
const VERTICES = 8;
const LINES = 20;

export function winningLines(): void {
	for (const shape of SHAPES) {
		const {start, worst} = costsOfWin(createRules({vertices: VERTICES, rule: 'make', shape}), LINES);
		const figure = `${start} nodes; the costliest later position ${(worst / start).toFixed(1)}×`;
		report(`Making ${shape} on K${VERTICES}`, figure, '5×');
	}
}

/** The nodes for an empty board that Red wins, and the most for any later position of so many seeded games. */
export function costsOfWin(rules: Rules, lines: number): {start: number; worst: number} {
	const empty = emptyPosition(rules);
	const start = solve(empty);
	let worst = 0;
	for (let seed = 0; seed < lines; seed++) {
		const random = seededRandom(seed);
		for (let position = play(empty, start.best); !position.result; ) {
			const {nodes, best} = solve(position);
			worst = Math.max(worst, nodes);
			position = play(position, isRedsTurn(position) ? best : defence(position, random));
		}
	}
	return {start: start.nodes, worst};
}

function isRedsTurn({ply}: Position): boolean {
	return ply % 2 === 0;
}

function solve(position: Position): {nodes: number; best: Edge} {
	const analysis = new Solver().analyse(position, {goal: 'outcome'});
	if (positionOutcome(analysis) !== (isRedsTurn(position) ? 'win' : 'loss')) throw new Error('Red does not win.');
	return {nodes: analysis.nodes, best: bestEdges(analysis)[0]};
}

/** Blue blocks a threat, and otherwise plays any edge. */
function defence(position: Position, random: Random): Edge {
	const harmless = safeEdges(position, 'red');
	const edges = legalEdges(position);
	return edges.find(edge => !harmless.includes(edge)) ?? pick(edges, random);
}
