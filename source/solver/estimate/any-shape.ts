// Hand-made guesses for the games that are played on a `ShapeBoard`. They are not fitted to outcomes.
import type {ShapeBoard} from '../search/shape-board.js';
import {byRoom, type Evaluation} from './hand-made.js';

/** With more safe edges than this, one game played out says little about who will run out of them. */
const MOST_EDGES_TO_PLAY_OUT = 6;
/** The log-odds of a game played out are this, over one more than its number of moves. */
const TRUST_IN_PLAYING_OUT = 8;

export const evaluateShapeRoom: Evaluation<ShapeBoard> = byRoom(shapeRoom);

/** For `avoid`: each safe edge is worth 2 if no one else can take it, else 1, and less the heavier its copies are. */
function shapeRoom(board: ShapeBoard, player: number): number {
	const {weights} = board.copiesFor(player);
	const next = (player + 1) % board.players;
	const previous = (player + board.players - 1) % board.players;
	let sum = 0;
	for (let edge = 0; edge < board.edges; edge++) {
		if (!board.isSafe(player, edge)) continue;
		const isShared = board.isSafe(next, edge) || board.isSafe(previous, edge);
		sum += (isShared ? 1 : 2) / (1 + weights[edge]);
	}
	return sum;
}

/** For `make`: who has the greater weight of copies that they could still complete. */
export function evaluateThreats(board: ShapeBoard, player: number): number {
	let strongest = 0;
	for (let other = 0; other < board.players; other++) {
		if (other !== player) strongest = Math.max(strongest, board.copiesFor(other).weightWithin());
	}
	return board.copiesFor(player).weightWithin() - strongest;
}

/**
 * For one colour, where whoever makes the last harmless move wins. It plays the harmless edges in order, and trusts
 * the winner of that game the more the shorter it was. Under `make`, a move that leaves a copy one edge short is harmful.
 */
export function evaluateLastMove(board: ShapeBoard, player: number): number {
	const {ply, turn} = board;
	if (board.safeCounts[turn] > MOST_EDGES_TO_PLAY_OUT) return 0;
	for (let edge = 0; edge < board.edges; edge++) {
		if (!board.isSafe(turn, edge)) continue;
		const isHarmful = board.shapeWins && board.copiesFor(turn).countTwoShort(edge) > 0;
		if (!isHarmful) board.play(edge);
	}
	const moves = board.ply - ply;
	board.rewind(ply);
	const moverWins = moves % 2 === 1;
	return ((moverWins === (player === turn) ? 1 : -1) * TRUST_IN_PLAYING_OUT) / (1 + moves);
}
