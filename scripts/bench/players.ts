// The players that strength is measured with and against.
import {habitStages} from '../../source/coach/habits.js';
import {Opponent} from '../../source/coach/opponent.js';
import {highest, pick, type Random, seededRandom} from '../../source/game/choice.js';
import type {Edge} from '../../source/game/edges.js';
import {emptyPosition, legalEdges, type Position, play, safeEdges} from '../../source/game/position.js';
import type {Rules} from '../../source/game/rules.js';
import type {Level} from '../../source/game/seats.js';
import {type Evaluation, evaluateRoom} from '../../source/solver/estimate/hand-made.js';
import type {Board} from '../../source/solver/search/board.js';
import {boardFor, contextFor} from '../../source/solver/search/context.js';
import {Solver} from '../../source/solver/solver.js';

export type Player = (position: Position) => Edge;
export type Entrant = (rules: Rules, random: Random) => Player;

const SECONDS_A_MOVE = 0.1;
const UNBOUNDED = Number.POSITIVE_INFINITY;

export const randomSafe: Entrant = (_, random) => position => {
	const safe = safeEdges(position);
	return pick(safe.length > 0 ? safe : legalEdges(position), random);
};

/** Keeps to the first so many of the five habits, and breaks ties at random. With none it plays random safe edges. */
export function withHabits(count: number): Entrant {
	return (_, random) => position => {
		const kept = habitStages(position)[count];
		return pick(kept.length > 0 ? kept : legalEdges(position), random);
	};
}

/** The start of a game of random safe edges. */
export function randomMoves(rules: Rules, plies: number, seed: number): Edge[] {
	const choose = randomSafe(rules, seededRandom(seed));
	const moves: Edge[] = [];
	for (let position = emptyPosition(rules); moves.length < plies && !position.result; ) {
		moves.push(choose(position));
		position = play(position, moves[moves.length - 1]);
	}
	return moves;
}

/** Plays a safe edge that scores highest on the board after it, with ties broken at random. */
function maximising(board: Board, random: Random, score: (player: number, bestSoFar: number) => number): Player {
	return position => {
		const {turn} = board.load(position);
		let bestSoFar = -UNBOUNDED;
		const best = highest(safeEdges(position), edge => {
			board.play(edge);
			const value = score(turn, bestSoFar);
			board.undo();
			bestSoFar = Math.max(bestSoFar, value);
			return value;
		});
		return pick(best.length > 0 ? best : legalEdges(position), random);
	};
}

/** Maximises its own safe edges less the opponent's. */
export const greedy: Entrant = (rules, random) => {
	const board = boardFor(rules);
	return maximising(board, random, player => board.safeCounts[player] - board.safeCounts[1 - player]);
};

/** Three plies of full-width alpha-beta on the hand-made score. */
export const lookahead: Entrant = (rules, random) => {
	const context = contextFor(rules, evaluateRoom);
	const {board} = context;
	const bestReply = (player: number, ceiling: number): number => {
		let best = context.finalScore(player) ?? -UNBOUNDED;
		for (let edge = 0; edge < board.edges && best < ceiling; edge++) {
			if (!board.isSafe(player, edge)) continue;
			board.play(edge);
			best = Math.max(best, context.value(player));
			board.undo();
		}
		return best;
	};
	return maximising(board, random, (player, bestSoFar) => {
		let worst = context.finalScore(player) ?? UNBOUNDED;
		for (const {edge} of context.rank(player)) {
			board.play(edge);
			worst = Math.min(worst, bestReply(player, worst));
			board.undo();
			if (worst < bestSoFar - 1e-6) break;
		}
		return worst;
	});
};

/** The game's own computer. `evaluate` replaces the top level's evaluation. */
export function computer(
	level: Level,
	{evaluate, seconds = SECONDS_A_MOVE}: {evaluate?: Evaluation; seconds?: number} = {},
): Entrant {
	return (_, random) => {
		const opponent = new Opponent(random);
		const solver = new Solver({memory: 64, evaluate});
		return level === 'perfect'
			? position => opponent.byAnalysis(position, solver.analyse(position, {goal: 'move', seconds}))
			: position => opponent.byEstimate(position, level);
	};
}
