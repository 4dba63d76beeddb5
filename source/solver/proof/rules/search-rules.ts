import type {Edge} from '../../../game/edges.js';
import type {Budget} from '../../search/budget.js';
import type {KeyWriter} from '../key.js';
import type {LossFilter} from '../loss-filter.js';
import type {Table} from '../table.js';
import type {Tuning} from '../tuning.js';

/**
 * All that `ProofSearch` knows about a kind of game. Every method speaks of the position on the board, in a game that
 * is not over, and every threshold is for the score of the mover's side. `player` is the one who stands alone against
 * the others, which matters only among three.
 */
export type SearchRules = {
	/** Whether it pays to look every move up in the table before searching any. */
	readonly looksAhead: boolean;
	/** Whether a wrong move can take far longer to refute than the right one takes to prove. See `leeway.ts`. */
	readonly mayStall: boolean;
	/** Whether the score is at least the threshold, if counting alone can tell. */
	count(threshold: number): boolean | undefined;
	/** Safe edges, those likeliest to reach the threshold first. None that is left out does better than all of these. */
	moves(threshold: number, player: number): Edge[];
	/** Adds the edges that still matter to a key, and gives a tag for all else that does. Together they fix the score. */
	addToKey(writer: KeyWriter, player: number): number;
	/** A faster search that takes over from this position, if there is one. */
	endgame(): Endgame | undefined;
};

export type Endgame = {
	reaches(threshold: number): boolean;
	/** The same answer, if the table holds it. */
	lookUp(threshold: number): boolean | undefined;
};

/** What a search lends to its rules. */
export type SearchTools = {
	readonly table: Table;
	readonly losses: LossFilter;
	readonly writer: KeyWriter;
	readonly budget: Budget;
	readonly tuning: Tuning;
	/** The mover's safe edges by the evaluation of a player's prospects, the best for the mover's side first. */
	readonly rank: (player: number) => Edge[];
};
