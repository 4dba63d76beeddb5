import {allEdges, allEnds, type Edge, edgeBetween} from './edges.js';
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

/** Under other rules. Every edge keeps its colour, as long as its dots and its player are still there. */
export function redrafted({rules: old, colouring}: Draft, rules: Rules): Draft {
	const colourOf = (u: number, v: number): Colour | null => {
		const colour = v <= old.vertices ? colouring[edgeBetween(old.vertices, u, v)] : null;
		return colour && coloursOf(rules).includes(colour) ? colour : null;
	};
	return {rules, colouring: allEnds(rules.vertices).map(([u, v]) => colourOf(u, v))};
}
