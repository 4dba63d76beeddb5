import {allEdges, type Edge} from '../../game/edges.js';
import type {SearchContext} from './context.js';
import {later} from './score.js';

/**
 * Best play from the context's board to the end of the game, given a player's exact score there. It plays the line
 * on the board. `reaches` proves that player's score on the board as it then stands, and `movesToTry` lists its
 * safe edges.
 */
export function bestLine(
	context: SearchContext,
	player: number,
	exactScore: number,
	reaches: (threshold: number) => boolean,
	movesToTry: () => readonly Edge[],
): Edge[] {
	const {board} = context;
	const line: Edge[] = [];
	for (let score = later(exactScore); context.finalScore(player) === undefined; score = later(score)) {
		const isMover = board.turn === player;
		const keeping = movesToTry().find(edge => {
			board.play(edge);
			if (isMover ? reaches(score) : !reaches(score + 1)) return true;
			board.undo();
			return false;
		});
		if (keeping === undefined) throw new Error('No move keeps a proven score.');
		line.push(keeping);
	}
	const closing = allEdges(board.vertices).find(edge => board.isEmpty(edge) && !board.isSafe(board.turn, edge));
	return closing === undefined ? line : [...line, closing];
}
