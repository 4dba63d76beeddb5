import {pick, seededRandom} from '../../game/choice.js';
import {isComplete, sizeOf} from '../../game/graph.js';
import {InputError} from '../../game/input-error.js';
import {requireOwnTriangles} from '../../game/kinds.js';
import type {Rules} from '../../game/rules.js';
import {boardFor} from '../search/context.js';
import {type Proof, proofOf} from '../verdict.js';
import {Exhaustive} from './exhaustive.js';

export type Census = {
	/** Positions with no triangle, up to the relabellings that keep the board. */
	readonly positions: number;
	readonly start: Proof;
	/** For each number of moves played, how many positions the mover wins, draws and loses. */
	readonly winDrawLossByPly: ReadonlyArray<readonly number[]>;
};

/** By number of players. On one more vertex the complete board has too many positions. */
const LARGEST_BOARD = {2: 8, 3: 6} as const;
/** A `Map` holds 2^24 at most, and the guess may be a little low. */
const MOST_POSITIONS = 14_000_000;
const GAMES_FOR_GUESS = 2000;
const POSITIONS_BETWEEN_REPORTS = 20_000;

export function takeCensus(rules: Rules, onProgress?: (positions: number) => void): Census {
	requireOwnTriangles(rules, 'The census is');
	const largest = LARGEST_BOARD[rules.players];
	if (rules.vertices > largest) {
		throw new InputError(
			isComplete(rules)
				? `A census of K${rules.vertices} cannot fit in memory: for ${rules.players} players it goes up to --vertices ${largest}.`
				: `A census for ${rules.players} players takes graphs of up to ${largest} vertices, not ${rules.vertices}.`,
		);
	}
	const winDrawLossByPly: number[][] = [];
	const solver: Exhaustive = new Exhaustive(rules, (ply, score) => {
		winDrawLossByPly[ply] ??= [0, 0, 0];
		winDrawLossByPly[ply][1 - Math.sign(score)]++;
		if (solver.size % POSITIONS_BETWEEN_REPORTS === 0) onProgress?.(solver.size);
	});
	const guess = guessColourings(rules) / solver.symmetry.count;
	if (guess > MOST_POSITIONS) {
		throw new InputError(
			`A census of this graph cannot fit in memory: it has about ${Math.round(guess / 1e6)} million positions, and ${MOST_POSITIONS / 1e6} million fit.`,
		);
	}
	const start = proofOf(solver.score(boardFor(rules), 0), sizeOf(rules));
	return {positions: solver.size, start, winDrawLossByPly};
}

/** How many positions have no triangle, by Knuth's estimate of a tree's size from random paths down it. */
function guessColourings(rules: Rules): number {
	const board = boardFor(rules);
	const random = seededRandom(1);
	let sum = 0;
	for (let game = 0; game < GAMES_FOR_GUESS; game++) {
		board.rewind(0);
		for (let standsFor = 1, safe = board.safeEdges(); safe.length > 0; safe = board.safeEdges()) {
			// Each player's edges can come in any order.
			standsFor *= safe.length / (1 + Math.floor(board.ply / rules.players));
			sum += standsFor;
			board.play(pick(safe, random));
		}
	}
	return sum / GAMES_FOR_GUESS;
}
