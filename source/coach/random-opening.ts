import {pick, type Random} from '../game/choice.js';
import {emptyPosition, type Position, play, shapeClosedBy} from '../game/position.js';
import type {Rules} from '../game/rules.js';
import {sensibleEdges} from './sensible-edges.js';

/**
 * The empty board, and then the position after each of so many random sensible moves. It stops sooner where the next
 * move would complete the shape. Every numbered puzzle depends on the order in which it draws its random numbers.
 */
export function randomOpening(rules: Rules, random: Random, moves = Number.POSITIVE_INFINITY): Position[] {
	const positions = [emptyPosition(rules)];
	while (positions.length <= moves) {
		const position = positions[positions.length - 1];
		const edges = sensibleEdges(position);
		if (edges.length === 0 || shapeClosedBy(position, edges[0])) break;
		positions.push(play(position, pick(edges, random)));
	}
	return positions;
}
