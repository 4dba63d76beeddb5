import {Flaw} from './bytes.js';

const MOST_COPIES = 50_000;

export type Pair = readonly [number, number];

const upTo = (count: number): number[] => Array.from({length: count}, (_, index) => index);

/** The edges of a complete graph, in the order 0-1, 0-2, … 1-2, … */
export const pairsOf = (vertices: number): Pair[] =>
	upTo(vertices).flatMap(u => upTo(vertices).flatMap((v): Pair[] => (u < v ? [[u, v]] : [])));

/** At `[u][v]`, the number of the edge between two different vertices. */
export function edgeNumbers(vertices: number): Uint8Array[] {
	const between = upTo(vertices).map(() => new Uint8Array(vertices));
	for (const [edge, [u, v]] of pairsOf(vertices).entries()) between[u][v] = between[v][u] = edge;
	return between;
}

/** A graph's size, and for each edge of the complete graph whether this one has it. */
export type Graph = {readonly vertices: number; readonly has: readonly boolean[]};

/** Every set of the board's edges that forms the shape: each way to draw it, on each choice of as many vertices. */
export function copiesOf(shape: Graph, board: Graph): number[][] {
	const pairs = pairsOf(shape.vertices);
	const drawings = drawingsOf(shape);
	const between = edgeNumbers(board.vertices);
	const copies: number[][] = [];
	for (const chosen of choicesOf(shape.vertices, board.vertices)) {
		const edges = pairs.map(([u, v]) => between[chosen[u]][chosen[v]]);
		const missing = bitsOf(upTo(edges.length).filter(place => !board.has[edges[place]]));
		for (const drawing of drawings) {
			if ((drawing & missing) === 0) copies.push(edges.filter((_, place) => drawing & (1 << place)));
		}
		if (copies.length > MOST_COPIES) throw new Flaw(`the board holds more than ${MOST_COPIES} copies of the shape`);
	}
	return copies;
}

/** The different graphs that come of renaming the shape's vertices, with one bit for each edge. */
function drawingsOf({vertices, has}: Graph): number[] {
	const between = edgeNumbers(vertices);
	const edges = pairsOf(vertices).filter((_, edge) => has[edge]);
	return [...new Set(ordersOf(upTo(vertices)).map(to => bitsOf(edges.map(([u, v]) => between[to[u]][to[v]]))))];
}

function bitsOf(places: readonly number[]): number {
	return places.reduce((bits, place) => bits | (1 << place), 0);
}

function ordersOf(items: readonly number[]): number[][] {
	if (items.length === 0) return [[]];
	return items.flatMap(first => ordersOf(items.filter(item => item !== first)).map(others => [first, ...others]));
}

/** Every way to choose so many of the first vertices. */
function choicesOf(count: number, vertices: number): number[][] {
	if (count === 0) return [[]];
	return upTo(vertices).flatMap(last => choicesOf(count - 1, last).map(others => [...others, last]));
}
