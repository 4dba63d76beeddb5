import {highest} from '../../game/choice.js';
import type {Edge} from '../../game/edges.js';
import type {Position} from '../../game/position.js';
import type {SearchContext} from '../search/context.js';
import {DRAW} from '../search/score.js';
import type {Exhaustive} from './exhaustive.js';

/**
 * Traps are set for a rival who at each move is one of three players, this often. Traps for any one of them alone would
 * not catch the others: those for random edges lose nearly half their games to a Blue with two habits.
 */
const RIVALS = {random: 0.15, counting: 0.75, sharp: 0.1};

/** On a small board, the exact chance of beating opponents who play as `RIVALS` says. */
export class Traps {
	/** Each player's chances so far, by the position's `Exhaustive.code`. */
	private readonly chances = [0, 1, 2].map(() => new Map<number, number>());

	constructor(
		private readonly context: SearchContext,
		private readonly exhaustive: Exhaustive,
	) {}

	/** The mover's chance after a safe edge, going on to set the best traps that give no outcome away. */
	chanceAfter(position: Position, edge: Edge): number {
		const {turn} = this.context.board.load(position);
		return this.after(edge, () => this.chance(turn));
	}

	private chance(player: number): number {
		const final = this.context.finalScore(player);
		if (final !== undefined) return final > DRAW ? 1 : 0;
		const code = this.exhaustive.code(this.context.board);
		const chance = this.chances[player].get(code) ?? this.chanceOverMoves(player);
		this.chances[player].set(code, chance);
		return chance;
	}

	private chanceOverMoves(player: number): number {
		const {board} = this.context;
		const outcome = (): number => Math.sign(this.exhaustive.score(board, player));
		const now = outcome();
		if (now > 0) return 1;
		const isMover = board.turn === player;
		const chanceAfter = (edge: Edge): number =>
			this.after(edge, () => (isMover && outcome() < now ? 0 : this.chance(player)));
		const moves = board.safeEdges().map(edge => ({edge, chance: chanceAfter(edge)}));
		if (isMover) return Math.max(...moves.map(({chance}) => chance));
		const chanceBy = (appeal: (rival: number) => number): number => {
			const {turn} = board;
			const chosen = highest(moves, ({edge}) => this.after(edge, () => appeal(turn)));
			return chosen.reduce((sum, {chance}) => sum + chance, 0) / chosen.length;
		};
		return (
			RIVALS.random * chanceBy(() => 0) +
			RIVALS.counting * chanceBy(rival => this.lead(rival)) +
			RIVALS.sharp * chanceBy(rival => this.context.value(rival))
		);
	}

	/** How a counting player rates their own last move: by an end on the next move, or under `avoid` by the lead in safe edges. */
	private lead(player: number): number {
		const {board} = this.context;
		const lead = board.shapeWins ? 0 : board.safeCounts[player] - board.safeCounts[board.turn];
		return this.context.finalScore(player) ?? lead;
	}

	private after(edge: Edge, measure: () => number): number {
		this.context.board.play(edge);
		const value = measure();
		this.context.board.undo();
		return value;
	}
}
