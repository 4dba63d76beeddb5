import type {ShapeBoard} from '../../../search/shape-board.js';
import type {Duel} from '../duel-search.js';
import {ShapeDuelBoard} from './board.js';
import {styleFor, WorthOrder} from './move-order.js';
import {ShapePlanner} from './planner.js';

/** The duel for any shape, which loads its positions from this board. */
export function shapeDuel(source: ShapeBoard): Duel {
	const board = new ShapeDuelBoard(source);
	const style = styleFor(source.copies.count, source.edges - source.missing.length);
	return {board, planner: new ShapePlanner(board), order: new WorthOrder(board, style)};
}
