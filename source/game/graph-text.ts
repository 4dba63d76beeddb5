// The three ways to write a board or a shape: a name, a list of edges, or graph6, which alone has no digits.
import {type Ends, endsOf, type Vertex} from './edges.js';
import {formatGraph6, parseGraph6} from './graph6.js';
import {InputError} from './input-error.js';
import {quoted} from './quoting.js';

export type GraphText = {readonly vertices: number; readonly graph: string};

type Outline = {readonly vertices: number; readonly joins: (ends: Ends) => boolean};

const WORDS = new Map([
	['triangle', 'K3'],
	['square', 'C4'],
]);
/** `K5`, `K3,3`, `C4` or `P4`. */
const NAME = /^(?:K\d+(?:, ?\d+)*|[CP]\d+)$/i;
/** Two dots in brackets, as a program prints a pair: `(1, 2)`, `[1,2]` or `{1, 2}`. */
const BRACKETED_PAIR = /[([{]\s*(\d+)[\s,]+(\d+)\s*[)\]}]/g;
/** Two dots that stand alone on a line or between commas, as in `1 2, 2 3`. */
const SPACED_PAIR = /(?<=^|[,;]) *(\d+)[ \t]+(\d+) *(?=[,;]|$)/gm;
/** The brackets round a whole list. */
const LIST_BRACKETS = /^[([{]|[)\]}]$/g;
const EDGE = /^(\d+)[-–](\d+)$/;
/** `>>graph6<<` and its kin are the only digits that nauty writes. */
const HEADER = /^>>\w+<</;
/** `k5.g6` or `graphs/k5`. None of the three forms has a dot or a slash. */
const FILE_NAME = /\w\.[a-z]\w*$|\/[a-z]/i;
/** A word such as `pentagon`. It is too short for graph6, where a small first letter means 34 vertices or more. */
const UNKNOWN_WORD = /^(?!graham$)[a-z]{1,40}$/;
const NO_FORM = 'is not graph6, a name such as K5, K3,3, C4 or P4, or a list of edges such as "1-2 2-3"';

/**
 * Reads any of the forms, and gives graph6. `noun` is what refusals call the text, and `checkSize` must throw for more
 * vertices than the caller takes, so that no huge graph is ever built.
 */
export function parseGraph(given: string, noun: 'graph' | 'shape', checkSize: (vertices: number) => void): GraphText {
	const text = WORDS.get(given.trim().toLowerCase()) ?? given.trim();
	const refuse = (cause: string, advice?: string): InputError =>
		new InputError(`The ${noun} ${quoted(text)} ${cause}.`, {advice});
	if (FILE_NAME.test(text)) {
		const advice = noun === 'graph' ? 'for a file of graph6, use --batch --graph - < FILE' : undefined;
		throw refuse('seems to be the name of a file: give the graph itself', advice);
	}
	if (UNKNOWN_WORD.test(text)) throw refuse(NO_FORM);
	if (isAdjacencyMatrix(text)) throw refuse('seems to be an adjacency matrix: give its edges, as in "1-2 2-3"');
	if (!/\d/.test(text.replace(HEADER, ''))) {
		const parsed = parseGraph6(text, noun);
		checkSize(parsed.vertices);
		return parsed;
	}
	const {vertices, joins} = NAME.test(text) ? named(text, refuse) : listed(text, refuse);
	checkSize(vertices);
	return {vertices, graph: formatGraph6(vertices, edge => joins(endsOf(vertices, edge)))};
}

/** Whether a text is a square of zeros and ones, however they are spaced or bracketed. */
export function isAdjacencyMatrix(text: string): boolean {
	const cells = text.replace(/[\s,;[\]{}]/g, '');
	return /^0[01]{8,}$/.test(cells) && Number.isInteger(Math.sqrt(cells.length));
}

/** Dots are numbered along a path or a cycle, and part by part. */
function named(name: string, refuse: (cause: string) => InputError): Outline {
	const letter = name[0].toUpperCase();
	const sizes = name.slice(1).split(',').map(Number);
	const vertices = sizes.reduce((sum, size) => sum + size);
	if (letter === 'P') return {vertices, joins: ([u, v]) => v === u + 1};
	if (letter === 'C') {
		if (vertices < 3) throw refuse('is no cycle, which has three dots or more');
		return {vertices, joins: ([u, v]) => v === u + 1 || v - u === vertices - 1};
	}
	if (sizes.length === 1) return {vertices, joins: () => true};
	if (sizes.includes(0)) throw refuse('has a part with no dots');
	const partOf = (vertex: Vertex): number => {
		let part = 0;
		for (let left = vertex; left > sizes[part]; part++) left -= sizes[part];
		return part;
	};
	return {vertices, joins: ([u, v]) => partOf(u) !== partOf(v)};
}

/** A list with each pair written as `1-2`. */
function withDashes(list: string): string {
	const unbracketed = list.replace(BRACKETED_PAIR, ' $1-$2 ').replace(LIST_BRACKETS, '');
	// Where every number has two digits, `12 13` may as well be two edges as two dots.
	const hasSingleDigit = /\b\d\b/.test(list);
	return hasSingleDigit ? unbracketed.replace(SPACED_PAIR, '$1-$2') : unbracketed;
}

/** The highest dot that is named gives the number of dots. */
function listed(list: string, refuse: (cause: string) => InputError): Outline {
	const edges = new Set<string>();
	let vertices = 0;
	for (const word of withDashes(list).match(/[^\s,;]+/g) ?? []) {
		const ends = EDGE.exec(word)?.slice(1).map(Number);
		if (!ends) throw refuse(NO_FORM);
		const [u, v] = ends.sort((a, b) => a - b);
		if (u === 0) throw refuse('has a dot 0, but dots count from 1');
		if (u === v) throw refuse(`joins dot ${u} to itself`);
		if (edges.has(`${u}-${v}`)) throw refuse(`has the edge ${u}-${v} twice`);
		edges.add(`${u}-${v}`);
		vertices = Math.max(vertices, v);
	}
	return {vertices, joins: ([u, v]) => edges.has(`${u}-${v}`)};
}
