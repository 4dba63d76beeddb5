import {type Edge, edgeBetween, edgeCount, edgeName} from '../game/edges.js';
import {InputError} from '../game/input-error.js';
import {quoted} from '../game/quoting.js';
import {MAX_VERTICES} from '../game/rules.js';

/** Up to this board every vertex is one digit, so `12` can only be 1-2. */
export const LAST_ONE_DIGIT_BOARD = 9;

export const DASH = String.raw`[\p{Pd}\u2212]`;
const VERTEX = String.raw`(\d+|[a-r])`;
const LINK = String.raw`(?:${DASH}|[\s,;:|"'<>→↔])+(?:to\s+)?`;
const TWO_ENDS = new RegExp(String.raw`^[([{]?\s*${VERTEX}${LINK}${VERTEX}\s*[)\]}]?$`, 'iu');
/** `1245` or `12/45/13`. */
const RUN_TOGETHER = /^[1-9]{2}(?:\/?[1-9]{2})+$/;
const TWO_LETTERS = /^([a-r])([a-r])$/i;

/** Reads one edge: `1-2`, `2–1`, `(1,2)`, `AB`, `#0`, or `12` where that has one meaning. */
export function parseEdge(text: string, vertices: number): Edge {
	const found = readEdge(text.trim(), vertices);
	if (typeof found !== 'number') throw new InputError(`${quoted(text)} ${found.cause}.`, {advice: found.advice});
	return found;
}

export function formatEdges(vertices: number, edges: readonly Edge[]): string {
	return edges.map(edge => edgeName(vertices, edge)).join(' ');
}

/** Why a text is no edge, as the end of a sentence. */
export type NoEdge = {readonly cause: string; readonly advice?: string};

export function readEdge(text: string, vertices: number): Edge | NoEdge {
	if (/^\d-\d$/.test(text)) return readEnds(Number(text[0]), Number(text[2]), vertices);
	if (/^#\d+$/.test(text)) {
		const last = edgeCount(vertices) - 1;
		const index = Number(text.slice(1));
		return index <= last ? index : {cause: `is not an edge: the indices on K${vertices} run from #0 to #${last}`};
	}
	if (vertices <= LAST_ONE_DIGIT_BOARD && RUN_TOGETHER.test(text))
		return {cause: 'is not an edge: if it is several, put a space between them'};
	if (/^\d+$/.test(text)) return readDigits(text, vertices);
	const ends = TWO_ENDS.exec(text) ?? TWO_LETTERS.exec(text);
	return ends ? readEnds(vertexOf(ends[1]), vertexOf(ends[2]), vertices) : NOT_AN_EDGE;
}

export const readsAsEdge = (text: string, vertices: number): boolean => typeof readEdge(text, vertices) === 'number';

const NOT_AN_EDGE = {cause: 'is not an edge: write two different vertices, such as 1-2'};

function vertexOf(text: string): number {
	return /\d/.test(text) ? Number(text) : Number.parseInt(text, 36) - 9;
}

function readEnds(a: number, b: number, vertices: number): Edge | NoEdge {
	const highest = Math.max(a, b);
	if (a === 0 || b === 0) return {cause: 'is not an edge: vertices count from 1'};
	if (a === b) return NOT_AN_EDGE;
	if (highest <= vertices) return edgeBetween(vertices, a, b);
	const advice =
		highest <= MAX_VERTICES ? `for a larger board use --vertices ${highest}` : `the largest board is K${MAX_VERTICES}`;
	return {cause: `is off the board: there is no such vertex on K${vertices}`, advice};
}

function readDigits(digits: string, vertices: number): Edge | NoEdge {
	if (vertices <= LAST_ONE_DIGIT_BOARD) {
		return digits.length === 2 ? readEnds(Number(digits[0]), Number(digits[1]), vertices) : NOT_AN_EDGE;
	}
	const readings = [1, 2]
		.filter(cut => cut < digits.length && digits[0] !== '0' && digits[cut] !== '0')
		.map(cut => `${digits.slice(0, cut)}-${digits.slice(cut)}`)
		.filter(reading => readsAsEdge(reading, vertices));
	if (readings.length > 1) return {cause: `is ambiguous on K${vertices}: write ${readings.join(' or ')}`};
	return readings.length === 1 ? readEdge(readings[0], vertices) : NOT_AN_EDGE;
}
