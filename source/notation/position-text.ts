import {positionWith} from '../game/colouring.js';
import {allVertices, edgeCount} from '../game/edges.js';
import {InputError} from '../game/input-error.js';
import type {Colouring, Position} from '../game/position.js';
import {COLOURS, type Colour, createRules, MAX_VERTICES, MIN_VERTICES, type Rules} from '../game/rules.js';
import {quoted} from './text.js';

export function letterOf(colour: Colour | null): string {
	return colour?.[0].toUpperCase() ?? '.';
}

/** One of `R B G .` an edge, in edge order. */
export function formatColouring(colouring: Colouring): string {
	return colouring.map(letterOf).join('');
}

export function formatPosition(position: Position): string {
	return formatColouring(position.colouring);
}

/** Reads any colouring, whether or not it can arise in play. Its length gives the board, which must match one given. */
export function parseColouring(text: string, givenVertices?: number): {vertices: number; colouring: Colouring} {
	const refuse = (cause: string): InputError => refusal(text, cause);
	const letters = [...text.replace(/\s/g, '').replaceAll('…', '...').toUpperCase()];
	const stray = letters.find(letter => !'RBG.'.includes(letter));
	if (stray) throw refuse(`holds ${quoted(stray)}: each edge is R, B, G or a dot`);

	const vertices = allVertices(MAX_VERTICES).find(count => edgeCount(count) === letters.length) ?? 0;
	if (vertices < MIN_VERTICES) throw refuse(`has ${letters.length} edges, which fits no board (K6 has 15)`);
	if ((givenVertices ?? vertices) !== vertices) throw refuse(`is on K${vertices}, not K${givenVertices}`);
	return {vertices, colouring: letters.map(letter => COLOURS.find(colour => letterOf(colour) === letter) ?? null)};
}

/** Reads any position that can arise in play. Its length gives the board. */
export function parsePosition(text: string, given: Partial<Rules> = {}): Position {
	const refuse = (cause: string): InputError => refusal(text, cause);
	const {vertices, colouring} = parseColouring(text, given.vertices);
	const rules = createRules({...given, vertices});
	if (rules.players === 2 && colouring.includes('green')) throw refuse('holds Green, which needs --players 3');

	const position = positionWith(rules, colouring);
	if (typeof position === 'string') throw refuse(position);
	return position;
}

function refusal(text: string, cause: string): InputError {
	return new InputError(`The position ${quoted(text)} ${cause}.`);
}
