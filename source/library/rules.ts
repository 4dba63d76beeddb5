import type {Edge, Ends, Triangle, Vertex} from '../game/edges.js';
import * as edges from '../game/edges.js';
import {hasEdge} from '../game/graph.js';
import {isTriangleGame} from '../game/kinds.js';
import * as positions from '../game/position.js';
import {publishedRules} from '../game/published.js';
import {type Colour, coloursOf, MAX_VERTICES, MIN_VERTICES, type Outcome} from '../game/rules.js';
import {
	checkedChoice,
	checkedEdge,
	checkedList,
	checkedObject,
	checkedPosition,
	checkedRules,
	checkedWhole,
} from './checks.js';
import {type Position, publishedPosition, type Result, type Rules} from './published.js';

export function checkedVertices(vertices: number): number {
	return checkedWhole(vertices, 'vertices', MIN_VERTICES, MAX_VERTICES);
}

function checkedColour(colour: Colour, rules: Pick<Rules, 'players'>): Colour {
	return checkedChoice(colour, coloursOf(rules), 'A colour');
}

/** Checks rules and fills in what is left out: two players, `avoid`, the triangle, and the smallest board on which one must come. */
export function createRules(rules?: Partial<Rules>): Rules {
	return publishedRules(checkedRules(rules));
}

export function allEdges(vertices: number): Edge[] {
	return edges.allEdges(checkedVertices(vertices));
}

/** The edge between two different vertices, given in either order. */
export function edgeBetween(vertices: number, a: Vertex, b: Vertex): Edge {
	checkedVertices(vertices);
	return edges.edgeBetween(
		vertices,
		checkedWhole(a, 'A vertex', 1, vertices),
		checkedWhole(b, 'A vertex', 1, vertices),
	);
}

export function endsOf(vertices: number, edge: Edge): Ends {
	// The caller gets a copy, since changing the original would mislead the solver.
	return [...edges.endsOf(checkedVertices(vertices), checkedEdge(edge, vertices))];
}

/** An edge as it is written everywhere: `1-2`. */
export function edgeName(vertices: number, edge: Edge): string {
	return edges.edgeName(checkedVertices(vertices), checkedEdge(edge, vertices));
}

export function emptyPosition(rules?: Partial<Rules>): Position {
	return publishedPosition(positions.emptyPosition(checkedRules(rules)));
}

/** Completing the shape is legal, and ends the game. */
export function play(position: Position, edge: Edge): Position {
	return playAll(position, [edge]);
}

export function playAll(position: Position, line: readonly Edge[]): Position {
	const start = checkedPosition(position);
	const moves = checkedList(line, 'A line').map(edge => checkedEdge(edge, start.rules.vertices));
	return publishedPosition(positions.playAll(start, moves));
}

/** Whose turn it is, or would be if the game were not over. */
export function mover(position: Position): Colour {
	return positions.mover(checkedPosition(position));
}

/** The edges that can be played: none once the game is over. */
export function legalEdges(position: Position): Edge[] {
	return positions.legalEdges(checkedPosition(position));
}

/** The empty edges that do not complete the shape for a colour, the mover's unless given. */
export function safeEdges(position: Position, colour: Colour = mover(position)): Edge[] {
	const checked = checkedPosition(position);
	return positions.safeEdges(checked, checkedColour(colour, checked.rules));
}

/** The triangle that a colour would complete with this edge; of several, the one with the lowest third vertex. None under another shape. */
export function triangleClosedBy(position: Position, edge: Edge, colour: Colour = mover(position)): Triangle | null {
	const sides = shapeClosedBy(position, edge, colour);
	const rules = checkedRules(position.rules);
	return sides && isTriangleGame(rules) ? edges.cornersOf(rules.vertices, sides) : null;
}

/** Under any rules, the edges of the shape that a colour would complete with this edge; of several, the lowest. */
export function shapeClosedBy(position: Position, edge: Edge, colour: Colour = mover(position)): Edge[] | null {
	const checked = checkedPosition(position);
	const {rules} = checked;
	const copy = positions.shapeClosedBy(checked, checkedEdge(edge, rules.vertices), checkedColour(colour, rules));
	return hasEdge(rules, edge) ? copy : null;
}

export function outcomeFor(rules: Rules, result: Result, colour: Colour): Outcome {
	const checked = checkedRules(rules);
	checkedChoice(checkedObject(result, 'A result').kind, ['draw', 'triangle', 'shape'], "A result's kind");
	// The outcome rests on who completed the shape, and not on where.
	const ending: positions.Result =
		result.kind === 'draw' ? result : {kind: 'shape', colour: checkedColour(result.colour, checked), edges: []};
	return positions.outcomeFor(checked, ending, checkedColour(colour, checked));
}
