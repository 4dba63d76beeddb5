import {InputError} from './input-error.js';

/** An edge is its index in the order 1-2, 1-3, … 1-n, 2-3, … */
export type Edge = number;

/** Vertices count from 1. */
export type Vertex = number;

/** Smaller vertex first. */
export type Ends = readonly [Vertex, Vertex];

export type Triangle = readonly [Vertex, Vertex, Vertex];

const endsByBoard: Ends[][] = [];

export function edgeCount(vertices: number): number {
	return (vertices * (vertices - 1)) / 2;
}

export function allVertices(vertices: number): Vertex[] {
	return Array.from({length: vertices}, (_, index) => index + 1);
}

export function allEdges(vertices: number): Edge[] {
	return allEnds(vertices).map((_, edge) => edge);
}

/** The ends of every edge, in edge order. */
export function allEnds(vertices: number): readonly Ends[] {
	endsByBoard[vertices] ??= allVertices(vertices).flatMap(u =>
		allVertices(vertices - u).map((step): Ends => [u, u + step]),
	);
	return endsByBoard[vertices];
}

export function endsOf(vertices: number, edge: Edge): Ends {
	const ends = allEnds(vertices)[edge];
	if (!ends) throw new InputError(`K${vertices} has no edge #${edge}.`);
	return ends;
}

/** The edge between two different vertices, given in either order. */
export function edgeBetween(vertices: number, a: Vertex, b: Vertex): Edge {
	const low = Math.min(a, b);
	const isEdge = Number.isInteger(a) && Number.isInteger(b) && a !== b && low >= 1 && Math.max(a, b) <= vertices;
	if (!isEdge) throw new InputError(`K${vertices} has no edge ${a}-${b}.`);
	return edgeCount(vertices) - edgeCount(vertices - low + 1) + Math.abs(a - b) - 1;
}

export function sidesOf(vertices: number, [a, b, c]: Triangle): Edge[] {
	return [edgeBetween(vertices, a, b), edgeBetween(vertices, a, c), edgeBetween(vertices, b, c)];
}

/** The triangle that has these three sides. */
export function cornersOf(vertices: number, sides: readonly Edge[]): Triangle {
	const [a, b, c] = dotsOf(vertices, sides);
	return [a, b, c];
}

export function triangleOf(a: Vertex, b: Vertex, c: Vertex): Triangle {
	const [low, middle, high] = [a, b, c].sort((x, y) => x - y);
	return [low, middle, high];
}

/** The dots that these edges touch, in rising order. */
export function dotsOf(vertices: number, edges: readonly Edge[]): Vertex[] {
	return allVertices(vertices).filter(dot => edges.some(edge => endsOf(vertices, edge).includes(dot)));
}

/** The dots in order round these edges, from the lowest towards its lower neighbour, if the edges are one cycle. */
export function cycleOf(vertices: number, edges: readonly Edge[]): Vertex[] | undefined {
	const ends = edges.map(edge => endsOf(vertices, edge));
	const dots = dotsOf(vertices, edges);
	const neighboursOf = (dot: Vertex): Vertex[] =>
		dots.filter(other => other !== dot && ends.some(pair => pair.includes(dot) && pair.includes(other)));
	if (dots.length === 0 || dots.some(dot => neighboursOf(dot).length !== 2)) return undefined;
	const cycle = [dots[0]];
	while (cycle.length < dots.length) {
		const next = neighboursOf(cycle[cycle.length - 1]).find(dot => !cycle.includes(dot));
		if (next === undefined) return undefined;
		cycle.push(next);
	}
	return cycle;
}

/** What each edge becomes when two vertices change places. */
export function swappedEdges(vertices: number, a: Vertex, b: Vertex): Edge[] {
	const swap = (vertex: Vertex): Vertex => (vertex === a ? b : vertex === b ? a : vertex);
	return allEnds(vertices).map(([u, v]) => edgeBetween(vertices, swap(u), swap(v)));
}

/** An edge as it is written everywhere: `1-2`. */
export function edgeName(vertices: number, edge: Edge): string {
	const [u, v] = endsOf(vertices, edge);
	return `${u}-${v}`;
}
