import type {Random} from '../game/choice.js';
import {positionWith} from '../game/colouring.js';
import {allEnds, allVertices, edgeBetween} from '../game/edges.js';
import type {Position} from '../game/position.js';

/** The same position on a complete board, with its dots shuffled so that the answer cannot be learned by its name. */
export function relabelled(position: Position, random: Random): Position {
	const {rules} = position;
	const order = allVertices(rules.vertices)
		.map(vertex => ({vertex, place: random()}))
		.sort((a, b) => a.place - b.place);
	const colouring = allEnds(rules.vertices).map(
		([u, v]) => position.colouring[edgeBetween(rules.vertices, order[u - 1].vertex, order[v - 1].vertex)],
	);
	const shuffled = positionWith(rules, colouring);
	if (typeof shuffled === 'string') throw new Error(`A relabelled position ${shuffled}.`);
	return shuffled;
}
