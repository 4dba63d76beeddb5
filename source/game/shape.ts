// What ends a game. A shape is held as graph6, and a copy of it is a set of a board's edges, induced or not.
import {allEdges, allEnds, allVertices, type Edge, edgeBetween, edgeName, swappedEdges, type Vertex} from './edges.js';
import {edgesOf, type Graph, hasEdge, neighboursBy} from './graph.js';
import {parseGraph} from './graph-text.js';
import {parseGraph6} from './graph6.js';
import {InputError} from './input-error.js';
import {quoted} from './quoting.js';
import {remembering} from './remembering.js';

export const TRIANGLE = 'Bw';
export const SQUARE = 'Cl';

const MOST_DOTS = 7;
/** On one board. Every move looks through them, so with more the computer would keep a player waiting. */
export const MOST_COPIES = 50_000;

/** Each copy has its edges in order. `through` lists for each edge the copies that hold it, lowest edges first. */
export type Copies = {
	readonly all: ReadonlyArray<readonly Edge[]>;
	readonly through: ReadonlyArray<ReadonlyArray<readonly Edge[]>>;
};

/** Reads a name, a list of edges or graph6, and gives graph6. */
export function parseShape(text: string): string {
	const refuse = (cause: string): InputError => new InputError(`The shape ${quoted(text)} ${cause}.`);
	const shape = parseGraph(text, 'shape', vertices => {
		if (vertices > MOST_DOTS) throw refuse(`has ${vertices} dots, and a shape has ${MOST_DOTS} at most`);
	});
	const edges = edgesOf(shape);
	if (edges.length < 2) throw refuse('needs two edges or more');
	const loneDot = neighboursBy(shape.vertices, edges).indexOf(0, 1);
	if (loneDot > 0) throw refuse(`has no edge at dot ${loneDot}, and every dot of a shape needs one`);
	return shape.graph;
}

/** Equal for two shapes exactly when one is a relabelling of the other. */
export function shapeId(shape: string): string {
	return `${shape[0]}${labellingsOf(shape)[0]}`;
}

/** The shape as `--shape` takes it: `K4`, `C5`, `P4`, `K1,3`, or else its list of edges. */
export function shapeText(shape: string): string {
	const graph = parseGraph6(shape);
	const {vertices} = graph;
	const edges = edgesOf(graph);
	const twoParts = allVertices(vertices >> 1).map(part => `K${part},${vertices - part}`);
	const name = [`K${vertices}`, `C${vertices}`, `P${vertices}`, ...twoParts].find(each => {
		const named = parseShape(each);
		return edgesOf({vertices, graph: named}).length === edges.length && shapeId(named) === shapeId(shape);
	});
	return name ?? edges.map(edge => edgeName(vertices, edge)).join(' ');
}

/** Whether a board holds no more than `MOST_COPIES`. */
export function isWithinLimit(board: Graph, shape: string): boolean {
	const dots = parseGraph6(shape).vertices;
	const choicesOfDots = allVertices(dots).reduce((count, each) => (count * (board.vertices - each + 1)) / each, 1);
	if (choicesOfDots * labellingsOf(shape).length <= MOST_COPIES) return true;
	return board.graph !== undefined && copiesOf(board, shape).all.length <= MOST_COPIES;
}

const knownCopies = remembering<Copies>(8);

/** The copies on a board. Past `MOST_COPIES` it stops looking, and `createRules` refuses such a game. */
export function copiesOf(board: Graph, shape: string): Copies {
	return knownCopies(`${shape} ${board.graph ?? board.vertices}`, () => {
		const all = findCopies(board, shape).sort(lowestFirst);
		const through = allEdges(board.vertices).map((): Edge[][] => []);
		for (const copy of all) for (const edge of copy) through[edge].push(copy);
		return {all, through};
	});
}

function lowestFirst(a: readonly Edge[], b: readonly Edge[]): number {
	const place = a.findIndex((edge, index) => edge !== b[index]);
	return a[place] - b[place];
}

/** Tries every labelling of the shape on every choice of as many dots. */
function findCopies(board: Graph, shape: string): Edge[][] {
	const dots = parseGraph6(shape).vertices;
	const labellings = labellingsOf(shape);
	const isPresent = allEdges(board.vertices).map(edge => hasEdge(board, edge));
	const copies: Edge[][] = [];
	for (const chosen of choicesOf(dots, board.vertices)) {
		const edges = allEnds(dots).map(([u, v]) => edgeBetween(board.vertices, chosen[u - 1], chosen[v - 1]));
		const lacking = edges.reduce((set, edge, place) => (isPresent[edge] ? set : set | (1 << place)), 0);
		for (let index = 0; index < labellings.length; index++) {
			const labelling = labellings[index];
			if ((labelling & lacking) === 0) copies.push(edges.filter((_, place) => labelling & (1 << place)));
		}
		if (copies.length > MOST_COPIES) break;
	}
	return copies;
}

/** Every way to choose so many of the first vertices, each in rising order. */
function* choicesOf(count: number, vertices: number): Generator<Vertex[]> {
	if (count === 0) yield [];
	for (let last = count; count > 0 && last <= vertices; last++) {
		for (const others of choicesOf(count - 1, last - 1)) yield [...others, last];
	}
}

const knownLabellings = remembering<Int32Array>(64);

/** Every different graph that relabelling the shape's own dots gives, one bit an edge, least first. */
function labellingsOf(shape: string): Int32Array {
	return knownLabellings(shape, () => {
		const graph = parseGraph6(shape);
		const swaps = allVertices(graph.vertices - 1).map(dot => swappedEdges(graph.vertices, dot, dot + 1));
		const found = new Set([edgesOf(graph).reduce((set, edge) => set | (1 << edge), 0)]);
		// Swaps of neighbouring dots make up every relabelling, and the loop also visits what it adds to the set.
		for (const labelling of found) {
			for (const swap of swaps) found.add(moved(labelling, swap));
		}
		return Int32Array.from(found).sort();
	});
}

function moved(edges: number, images: readonly Edge[]): number {
	let image = 0;
	for (let edge = 0; edge < images.length; edge++) image |= ((edges >> edge) & 1) << images[edge];
	return image;
}
