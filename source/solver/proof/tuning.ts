/**
 * The limits within which each short cut saves time. None of them can change an answer. Unless it says otherwise, each
 * is a number of *live* edges, which are those that are safe for at least one player.
 */
export type Tuning = {
	/** With so many or fewer, `DuelSearch` takes over, as its nodes cost less. It must not exceed `SLOTS`. */
	readonly duelUpTo: number;
	/** With fewer, searching a position is cheaper than writing its key, so it stays out of the table. */
	readonly tableFrom: number;
	/** This replaces `tableFrom` for a mover who is expected to win, and so to search only one move. */
	readonly hopefulTableFrom: number;
	/** With so many edges that are safe for both, counting seldom decides, and any position is worth its key. */
	readonly sharedTableFrom: number;
	/** From here, a mover who is expected to win evaluates some moves and looks them up before searching any. */
	readonly lookAheadFrom: number;
	/** How many moves are looked up in that way. */
	readonly shortlist: number;
	/** From here every move is looked up. */
	readonly allMovesFrom: number;
	/** With more, counting almost never settles a position. */
	readonly countingUpTo: number;
	/** A result that took this many nodes is worth a line in a journal. */
	readonly costlyNodes: number;
};

export const TUNING: Tuning = {
	duelUpTo: 26,
	tableFrom: 8,
	hopefulTableFrom: 14,
	sharedTableFrom: 4,
	lookAheadFrom: 16,
	shortlist: 4,
	allMovesFrom: 20,
	countingUpTo: 22,
	costlyNodes: 20_000,
};

/** Threads share out only the search above the duel. With other shapes K8 is a long proof, so the duel starts later. */
export const SHAPE_TUNING: Tuning = {...TUNING, duelUpTo: 22};
