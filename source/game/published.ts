// Rules and results as other programs see them, in JSON and through the library. Only here is the triangle set apart:
// the rules leave it out, and a result gives its corners.
import {cornersOf, type Edge, type Triangle} from './edges.js';
import {isTriangleGame} from './kinds.js';
import type {Position} from './position.js';
import {type Colour, type Rules, rulesIn} from './rules.js';

export type PublishedRules = Omit<Rules, 'shape'> & {
	/** What ends the game, in graph6. Without it, that is the triangle. */
	readonly shape?: string;
};

/** `colour` is the player who completed it. The kind `shape` is for every shape but the triangle. */
export type PublishedResult =
	| {readonly kind: 'draw'}
	| {readonly kind: 'triangle'; readonly colour: Colour; readonly vertices: Triangle}
	| {readonly kind: 'shape'; readonly colour: Colour; readonly edges: readonly Edge[]};

export function publishedRules(rules: Rules): PublishedRules {
	return rulesIn({...rules, shape: isTriangleGame(rules) ? undefined : rules.shape});
}

export function publishedResult({rules, result}: Position): PublishedResult | null {
	if (result?.kind !== 'shape' || !isTriangleGame(rules)) return result;
	return {kind: 'triangle', colour: result.colour, vertices: cornersOf(rules.vertices, result.edges)};
}
