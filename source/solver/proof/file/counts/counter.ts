import type {Edge} from '../../../../game/edges.js';
import type {ProofOutput} from '../proof-output.js';

/** The player whose strategy is being written, and what that player has to achieve. The other is the *rival*. */
export type Hero = {readonly player: number; readonly isDrawEnough: boolean};

/** Looks for the count that settles the board, in one kind of game. docs/proofs.md defines each count. */
export type Counter = {
	/** With the rival to move: whether a count settles the board. */
	settles(): boolean;
	/** With the hero to move: a move after which a count settles the board, if one can be told with no trial. */
	obviousMove(): Edge | undefined;
	/** The same by trying each move, once `obviousMove` has found none. */
	tryMoves?(): Edge | undefined;
	/** Writes the bytes of the count that was last found, if it has any. */
	write?(output: ProofOutput): void;
};
