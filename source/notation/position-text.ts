import {positionWith} from '../game/colouring.js';
import {allVertices, edgeCount} from '../game/edges.js';
import {InputError} from '../game/input-error.js';
import type {Position} from '../game/position.js';
import {COLOURS, type Colour, createRules, MAX_VERTICES, MIN_VERTICES, type Rules} from '../game/rules.js';
import {quoted} from './text.js';

export function letterOf(colour: Colour | null): string {
	return colour?.[0].toUpperCase() ?? '.';
}

/** One of `R B G .` an edge, in edge order. */
export function formatPosition(position: Position): string {
	return position.colouring.map(letterOf).join('');
}

/** Reads any position that can arise in play. Its length gives the board. */
export function parsePosition(text: string, given: Partial<Rules> = {}): Position {
	const refuse = (cause: string): InputError => new InputError(`The position ${quoted(text)} ${cause}.`);
	const letters = [...text.replace(/\s/g, '').replaceAll('…', '...').toUpperCase()];
	const stray = letters.find(letter => !'RBG.'.includes(letter));
	if (stray) throw refuse(`holds ${quoted(stray)}: each edge is R, B, G or a dot`);

	const vertices = allVertices(MAX_VERTICES).find(count => edgeCount(count) === letters.length) ?? 0;
	if (vertices < MIN_VERTICES) throw refuse(`has ${letters.length} edges, which fits no board (K6 has 15)`);
	if ((given.vertices ?? vertices) !== vertices) throw refuse(`is on K${vertices}, not K${given.vertices}`);
	const rules = createRules({...given, vertices});
	if (rules.players === 2 && letters.includes('G')) throw refuse('holds Green, which needs --players 3');

	const colouring = letters.map(letter => COLOURS.find(colour => letterOf(colour) === letter) ?? null);
	const position = positionWith(rules, colouring);
	if (typeof position === 'string') throw refuse(position);
	return position;
}
