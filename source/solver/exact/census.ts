import {edgeCount} from '../../game/edges.js';
import {InputError} from '../../game/input-error.js';
import type {Rules} from '../../game/rules.js';
import {Board} from '../search/board.js';
import {type Proof, proofOf} from '../verdict.js';
import {Exhaustive} from './exhaustive.js';

export type Census = {
	/** Positions with no triangle, up to relabelling. */
	readonly positions: number;
	readonly start: Proof;
	/** For each number of moves played, how many positions the mover wins, draws and loses. */
	readonly winDrawLossByPly: ReadonlyArray<readonly number[]>;
};

/** By number of players. One more vertex has too many positions for a `Map`, which holds 2^24 at most. */
const LARGEST_BOARD = {2: 8, 3: 6} as const;
const POSITIONS_BETWEEN_REPORTS = 20_000;

export function takeCensus(rules: Rules, onProgress?: (positions: number) => void): Census {
	const largest = LARGEST_BOARD[rules.players];
	if (rules.vertices > largest) {
		throw new InputError(
			`A census of K${rules.vertices} cannot fit in memory: for ${rules.players} players it goes up to --vertices ${largest}.`,
		);
	}
	const winDrawLossByPly: number[][] = [];
	const solver: Exhaustive = new Exhaustive(rules, (ply, score) => {
		winDrawLossByPly[ply] ??= [0, 0, 0];
		winDrawLossByPly[ply][1 - Math.sign(score)]++;
		if (solver.size % POSITIONS_BETWEEN_REPORTS === 0) onProgress?.(solver.size);
	});
	const start = proofOf(solver.score(new Board(rules), 0), edgeCount(rules.vertices));
	return {positions: solver.size, start, winDrawLossByPly};
}
