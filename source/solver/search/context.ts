import type {Edge} from '../../game/edges.js';
import type {Rules} from '../../game/rules.js';
import type {Evaluation} from '../estimate/hand-made.js';
import type {Board} from './board.js';
import {Budget} from './budget.js';
import {DRAW, lossIn, winIn} from './score.js';
import {type Tactics, tacticsFor} from './tactics.js';

/** A move with the player's prospects after it, in log-odds. */
export type RankedMove = {edge: Edge; value: number};

export function boardFor(rules: Rules): Board {
	return tacticsFor(rules).board;
}

/** A context with a board and a budget of its own, and the rules' evaluation unless another is given. */
export function contextFor(rules: Rules, evaluate?: Evaluation): SearchContext {
	const tactics = tacticsFor(rules);
	return new SearchContext(evaluate ? {...tactics, evaluate: player => evaluate(tactics.board, player)} : tactics);
}

/** What the searches that work under any rules share: one board, its tactics and a budget. It ranks moves for them. */
export class SearchContext {
	readonly board: Board;
	readonly budget = new Budget();

	constructor(readonly tactics: Tactics) {
		this.board = tactics.board;
	}

	/**
	 * A player's score if the game needs no more search: the board is full, or the mover is going to complete the
	 * shape. Doing so now is the best or the worst there is for the mover's side, so under `make` it is always
	 * taken, and under `avoid` only when nothing is safe.
	 */
	finalScore(player: number): number | undefined {
		const {emptyCount, safeCounts, turn, shapeWins} = this.board;
		if (emptyCount === 0) return DRAW;
		if (shapeWins ? safeCounts[turn] === emptyCount : safeCounts[turn] > 0) return undefined;
		return (turn === player) === shapeWins ? winIn(1) : lossIn(1);
	}

	/** A player's prospects with no search. A final score is far beyond any evaluation. */
	value(player: number): number {
		this.budget.spend();
		return this.finalScore(player) ?? this.tactics.evaluate(player);
	}

	/** The board's `unlikeSafeEdges`, with the player's prospects after each. The best for the mover's side come first. */
	rank(player: number): RankedMove[] {
		const {board} = this;
		const sign = board.turn === player ? 1 : -1;
		const moves: RankedMove[] = [];
		for (const edge of board.unlikeSafeEdges()) {
			board.play(edge);
			const move = {edge, value: this.value(player)};
			board.undo();
			let at = moves.length;
			for (; at > 0 && sign * moves[at - 1].value < sign * move.value; at--) moves[at] = moves[at - 1];
			moves[at] = move;
		}
		return moves;
	}
}
