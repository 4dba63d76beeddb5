import {allEdges, allEnds, type Edge, edgeBetween} from './edges.js';
import {graphWith, hasEdge} from './graph.js';
import type {Colouring} from './position.js';
import {type Colour, coloursOf, type Rules} from './rules.js';

/** A board being set up, in any colouring at all. */
export type Draft = {readonly rules: Rules; readonly colouring: Colouring};

export function blankDraft(rules: Rules): Draft {
	return {rules, colouring: allEdges(rules.vertices).map(() => null)};
}

/** An edge goes from empty through each player's colour, and back to empty. */
export function nextColour({rules, colouring}: Draft, edge: Edge): Colour | null {
	const colour = colouring[edge];
	return coloursOf(rules)[colour ? coloursOf(rules).indexOf(colour) + 1 : 0] ?? null;
}

/** With an edge coloured, emptied, or taken off the board. Any but the last puts a missing edge back. */
export function withEdge({rules, colouring}: Draft, edge: Edge, state: Colour | null | 'missing'): Draft {
	const board = graphWith(rules.vertices, each => (each === edge ? state !== 'missing' : hasEdge(rules, each)));
	return {
		rules: {...board, players: rules.players, rule: rules.rule},
		colouring: colouring.with(edge, state === 'missing' ? null : state),
	};
}

/**
 * With other vertices, players or rule. Every edge stays as it is, coloured or missing, as long as its dots and its
 * player are still there. A new dot is joined to all the others.
 */
export function redrafted({rules: old, colouring}: Draft, {vertices, players, rule}: Rules): Draft {
	const oldEdges = allEnds(vertices).map(([u, v]) => (v <= old.vertices ? edgeBetween(old.vertices, u, v) : null));
	const board = graphWith(vertices, edge => oldEdges[edge] === null || hasEdge(old, oldEdges[edge]));
	const rules = {...board, players, rule};
	const colourOf = (edge: Edge | null): Colour | null =>
		coloursOf(rules).find(colour => edge !== null && colouring[edge] === colour) ?? null;
	return {rules, colouring: oldEdges.map(colourOf)};
}
