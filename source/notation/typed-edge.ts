// An edge as it is typed, a key at a time.
import {allEnds, type Edge} from '../game/edges.js';
import {readEdge} from './edge-text.js';

const LONGEST = 6;

/** `before` is what was typed just ahead of `text`, if `text` may be a slip in it. */
export type Typing = {readonly text: string; readonly before: string};

export const NOTHING_TYPED: Typing = {text: '', before: ''};

/** After one more character. Full-width digits and letters count as plain ones. */
export function typeCharacter({text, before}: Typing, character: string, vertices: number): Typing {
	const plain = character.normalize('NFKC');
	const longer = text + plain;
	const isStray = text !== '' && !canBecomeEdge(text, vertices) && !/^[\d#]/.test(text);
	// After a whole edge or a stray key, a key that cannot go on with it starts the next edge.
	const startsAnew = (isStray || edgeTyped(text, vertices) !== undefined) && !canBecomeEdge(longer, vertices);
	if (!startsAnew) return {text: longer.slice(0, LONGEST), before};
	return isStray && !/[\d#]/.test(plain) ? {text: longer.slice(0, LONGEST), before} : {text: plain, before: text};
}

export function edgeTyped(text: string, vertices: number): Edge | undefined {
	const edge = readEdge(text, vertices);
	return typeof edge === 'number' ? edge : undefined;
}

/** The text that Enter takes: the last edge if it is whole, and otherwise all that may have been meant for it. */
export function textEntered({text, before}: Typing, vertices: number): string {
	return text === '' || edgeTyped(text, vertices) !== undefined ? text : before + text;
}

/** Whether one vertex is typed, so that a space stands between the two ends. */
export function isHalfTyped({text}: Typing, vertices: number): boolean {
	return /^\d+$/.test(text) && Number(text) <= vertices;
}

/** Whether a character is the letter of a vertex, as in `AB`. */
export function namesVertex(character: string, vertices: number): boolean {
	return /^[a-z]$/i.test(character) && Number.parseInt(character, 36) - 9 <= vertices;
}

/** Whether the text is an edge, or the start of one. */
function canBecomeEdge(text: string, vertices: number): boolean {
	return spellingsFrom(text, vertices).length > 0;
}

/** Whether more keys could still make the text an edge, as `1-1` may become `1-12`. */
export function canGoOn(text: string, vertices: number): boolean {
	return spellingsFrom(text, vertices).some(spelling => spelling.length > text.length);
}

/** Every way to type an edge that starts with this text. */
function spellingsFrom(text: string, vertices: number): string[] {
	const spellings = (u: number | string, v: number | string): string[] => [
		`${u}-${v}`,
		`${v}-${u}`,
		`${u}${v}`,
		`${v}${u}`,
	];
	const letter = (vertex: number): string => (vertex + 9).toString(36);
	return allEnds(vertices)
		.flatMap(([u, v], edge) => [...spellings(u, v), ...spellings(letter(u), letter(v)), `#${edge}`])
		.filter(spelling => spelling.startsWith(text.toLowerCase()));
}
