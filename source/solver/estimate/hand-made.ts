import {has, lowest, rest, size} from '../search/bits.js';
import type {Board} from '../search/board.js';

/** A guess at a player's prospects against all the others, as the log-odds of winning. */
export type Evaluation<OnBoard extends Board = Board> = (board: OnBoard, player: number) => number;

/** For `avoid`: who has more room left, by some measure of one player's room. */
export function byRoom<OnBoard extends Board>(room: (board: OnBoard, player: number) => number): Evaluation<OnBoard> {
	return (board, player) => {
		let tightest = Number.POSITIVE_INFINITY;
		for (let other = 0; other < board.players; other++) {
			if (other !== player) tightest = Math.min(tightest, room(board, other));
		}
		return (room(board, player) - tightest) / 2;
	};
}

/** For avoiding the triangle. */
export const evaluateRoom: Evaluation = byRoom(triangleRoom);

/** Each safe edge is worth 2 if no one else can take it, else 1, over 1 + half the safe edges it would spoil. */
function triangleRoom(board: Board, player: number): number {
	const {own, safe, vertices} = board;
	const base = player * vertices;
	let sum = 0;
	for (let u = 0; u < vertices; u++) {
		let shared = 0;
		for (let at = u; at < safe.length; at += vertices) if (at !== base + u) shared |= safe[at];
		for (let ends = safe[base + u] & (-1 << u); ends; ends = rest(ends)) {
			const v = lowest(ends);
			const spoiled = size((safe[base + u] & own[base + v]) | (safe[base + v] & own[base + u]));
			sum += (2 - has(shared, v)) / (1 + spoiled / 2);
		}
	}
	return sum;
}
