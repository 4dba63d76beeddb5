import {highest} from '../game/choice.js';
import {type Edge, endsOf, type Vertex} from '../game/edges.js';
import {legalEdges, type Position} from '../game/position.js';

/** The first half of a hint: the end of an edge that leaves the most to find out. */
export function hintedVertex(position: Position, edge: Edge): Vertex {
	const {vertices} = position.rules;
	const choicesAt = (vertex: Vertex): number =>
		legalEdges(position).filter(each => endsOf(vertices, each).includes(vertex)).length;
	return highest(endsOf(vertices, edge), choicesAt)[0];
}
