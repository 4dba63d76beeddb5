import type {Board} from '../../../search/board.js';
import graphOrder from '../../../weights/graph-order.json' with {type: 'json'};
import completeOrder from '../../../weights/order.json' with {type: 'json'};
import type {Duel} from '../duel-search.js';
import {TriangleDuelBoard} from './board.js';
import {LearnedOrder} from './move-order.js';
import {TrianglePlanner} from './planner.js';

/** The duel for the triangle, which loads its positions from this board. */
export function triangleDuel(source: Board): Duel {
	const board = new TriangleDuelBoard(source);
	// Where triangles are few, most edges stay safe for both and other moves are the quick ones to prove.
	const weights = Int32Array.from(source.missing.length > 0 ? graphOrder : completeOrder);
	return {board, planner: new TrianglePlanner(board), order: new LearnedOrder(board, weights)};
}
