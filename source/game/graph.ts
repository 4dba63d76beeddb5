import {allEdges, allEnds, type Edge, edgeCount, endsOf} from './edges.js';
import {formatGraph6, graph6Joins} from './graph6.js';

/** The board. Edges keep the indices of the complete graph, whichever of them it lacks. */
export type Graph = {
	readonly vertices: number;
	/** The board in graph6. Without it the board is complete; with it, `isComplete` tells. */
	readonly graph?: string;
};

/** The board with just these edges. A complete one gets no `graph`. */
export function graphWith(vertices: number, has: (edge: Edge) => boolean): Graph {
	return allEdges(vertices).every(has) ? {vertices} : {vertices, graph: formatGraph6(vertices, has)};
}

export function hasEdge({vertices, graph}: Graph, edge: Edge): boolean {
	return graph === undefined || graph6Joins(graph, endsOf(vertices, edge));
}

export function edgesOf(board: Graph): Edge[] {
	const edges = allEdges(board.vertices);
	return board.graph === undefined ? edges : edges.filter(edge => hasEdge(board, edge));
}

export function missingEdges(board: Graph): Edge[] {
	return board.graph === undefined ? [] : allEdges(board.vertices).filter(edge => !hasEdge(board, edge));
}

/** How many edges the board has. */
export function sizeOf({vertices, graph}: Graph): number {
	if (graph === undefined) return edgeCount(vertices);
	return allEnds(vertices).reduce((count, ends) => count + Number(graph6Joins(graph, ends)), 0);
}

export function isComplete(board: Graph): boolean {
	return sizeOf(board) === edgeCount(board.vertices);
}

export function sameGraph(a: Graph, b: Graph): boolean {
	return a.vertices === b.vertices && (a.graph === b.graph || (isComplete(a) && isComplete(b)));
}

/** Bit w of the entry for v is set when v-w is one of the edges. */
export function neighboursBy(vertices: number, edges: readonly Edge[]): number[] {
	const neighbours = new Array<number>(vertices + 1).fill(0);
	for (const edge of edges) {
		const [u, v] = allEnds(vertices)[edge];
		neighbours[u] |= 1 << v;
		neighbours[v] |= 1 << u;
	}
	return neighbours;
}
