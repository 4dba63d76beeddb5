import type {Edge} from '../../game/edges.js';
import type {Position} from '../../game/position.js';
import type {SearchContext} from '../search/context.js';
import {DRAW} from '../search/score.js';
import type {Exhaustive} from './exhaustive.js';

/** On a small board, the exact chance of beating opponents who play safe edges at random. */
export class Traps {
	/** For each player, by canonical code. */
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
		const chances = board
			.safeEdges()
			.map(edge => this.after(edge, () => (isMover && outcome() < now ? 0 : this.chance(player))));
		return isMover ? Math.max(...chances) : chances.reduce((sum, chance) => sum + chance) / chances.length;
	}

	private after(edge: Edge, measure: () => number): number {
		this.context.board.play(edge);
		const value = measure();
		this.context.board.undo();
		return value;
	}
}
