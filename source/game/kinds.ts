// The kinds of game that other parts of the program tell apart, each by one name.
import {isComplete} from './graph.js';
import {InputError} from './input-error.js';
import {canDraw, type Rules} from './rules.js';
import {TRIANGLE} from './shape.js';

/** The shape is the triangle, whoever's edges make it. */
export function isTriangleGame({shape}: Pick<Rules, 'shape'>): boolean {
	return shape === TRIANGLE;
}

/** A triangle in a player's own colour ends the game, on any board, for two or three, and under either rule. */
export function endsOnOwnTriangle(rules: Pick<Rules, 'shape' | 'oneColour'>): boolean {
	return isTriangleGame(rules) && !rules.oneColour;
}

/** Two players each avoid the shape in a colour of their own, so whoever runs out of safe edges first loses. */
export function isDuel({players, rule, oneColour}: Rules): boolean {
	return players === 2 && rule === 'avoid' && !oneColour;
}

/** The rules of Sim, on any board. */
export function isTriangleDuel(rules: Rules): boolean {
	return isDuel(rules) && isTriangleGame(rules);
}

/** Sim itself: on six dots or more, all joined, so that someone must lose. */
export function isPlainSim(rules: Rules): boolean {
	return isTriangleDuel(rules) && isComplete(rules) && !canDraw(rules);
}

/** `feature` comes with its verb: `Puzzles are`, `The lesson is`. */
export function ownTrianglesOnly(feature: string): string {
	return `${feature} only for triangles, with a colour for each player.`;
}

/** Refuses another shape, or one colour, for a feature that knows neither. */
export function requireOwnTriangles({shape = TRIANGLE, oneColour}: Partial<Rules>, feature: string): void {
	if (!endsOnOwnTriangle({shape, oneColour})) throw new InputError(ownTrianglesOnly(feature));
}
