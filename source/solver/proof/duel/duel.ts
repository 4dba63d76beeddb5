// A duel is `avoid` for two players in two colours: whoever first has no safe edge loses. Only live edges matter, those
// that are safe for someone. Each gets a slot, and any set of them is one word, whatever the size of the board.
//
// A player's *gap* is a set of that player's safe edges that together would complete the shape. Two edges that are a
// gap *conflict*. These types and `Planner` are all that the search knows of the shape. `triangle/` fills them in for
// the triangle, and `shape/` for any shape.
import type {KeyWriter} from '../key.js';

/** In every method, `mine` is the mover's safe set and `yours` is the other player's. */
export type DuelBoard = {
	readonly turn: number;
	/** Takes on the position of the search's board, which has at most `SLOTS` live edges. Gives `mine` and `yours`. */
	load(): [number, number];
	/** Colours a slot for the mover, and gives what is left of `mine`. */
	play(slot: number, mine: number): number;
	/** Takes back a move, given the set that `play` returned. */
	undo(slot: number, left: number): void;
	/** For each slot, the slots that conflict with it. Only what lies within the player's safe set has a meaning. */
	conflictsOf(player: number): Int32Array;
	/** Prepares a position for the methods below and for `MoveOrder`, so it must be called before any of them. */
	survey(mine: number, yours: number): void;
	/** Whether a safe slot is in a gap of three edges or more. A gap that holds a conflict need not count. */
	isInLargerGap(player: number, slot: number): boolean;
	/** A guess that is above 0 if the mover seems to win. Relabelling the board keeps it. */
	evaluate(mine: number, yours: number): number;
	/**
	 * Writes the key, from the mover's side. The game is fixed by the safe sets and the gaps, so a coloured edge that
	 * causes no gap is left out, and positions that differ in such edges alone share an entry.
	 */
	writeKey(mine: number, yours: number, writer: KeyWriter, key: Int32Array): void;
};

export type MoveOrder = {
	/** Fills `sorted` with the slots of `moves`, likeliest quick win first, and gives their number. */
	sort(moves: number, mine: number, yours: number, sorted: Uint8Array): number;
};
