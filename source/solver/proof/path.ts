import type {Edge} from '../../game/edges.js';
import {FULL_LEEWAY} from './leeway.js';

/** A position whose moves are being searched. */
export type Step = {
	/** It has none where the move itself is wanted, since then an answer in the table is not enough. */
	readonly key: Int32Array | undefined;
	/** What the mover's side must reach. */
	readonly threshold: number;
	/** Whether the player whose score is in question is to move. */
	readonly isPlayersTurn: boolean;
	readonly moves: number;
	readonly leeway: number;
	refuted: number;
	/** The move that reaches the threshold, once it is found. */
	best: Edge | undefined;
	/** Another thread has the answer, here or further up the path. */
	isAbandoned: boolean;
};

/** Whether a move has succeeded or all have failed. */
export function isSettled({best, refuted, moves}: Step): boolean {
	return best !== undefined || refuted === moves;
}

/** The line from the root of a proof to the position that is being searched. */
export class Path {
	readonly steps: Step[] = [];
	/** How many more of the player's moves have been refuted than of the others'. */
	private balance = 0;

	restart(): void {
		this.steps.length = 0;
		this.balance = 0;
	}

	refute(step: Step): void {
		step.refuted++;
		this.balance += step.isPlayersTurn ? 1 : -1;
	}

	/** Whether the mover's side seems to be the one that fails, so that every move of it must be searched. */
	needsEveryMove({isPlayersTurn}: Pick<Step, 'isPlayersTurn'>): boolean {
		return isPlayersTurn ? this.balance > 0 : this.balance < 0;
	}

	/** How much of the proof is done, from 0 to 1, judged by how many of the failing side's moves are refuted. */
	share(): number {
		// A round that leaves moves out says nothing of how long the last will take.
		if (this.steps[0]?.leeway !== FULL_LEEWAY) return 0;
		return this.steps
			.filter(step => this.needsEveryMove(step))
			.reduceRight(
				(below, {refuted, moves}) => (weightOfFirst(refuted) + below * weightOf(refuted)) / weightOfFirst(moves),
				0,
			);
	}
}

/** Roughly what the move at this place costs to refute. The hardest come first, and fill the table for the rest. */
function weightOf(index: number): number {
	return 1 / (index + 1) ** 1.5;
}

function weightOfFirst(moves: number): number {
	return moves === 0 ? 0 : weightOfFirst(moves - 1) + weightOf(moves - 1);
}
