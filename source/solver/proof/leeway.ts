// Where a wrong move takes far longer to refute than the right one takes to prove, one bad guess would stall a search.
// So the side that must win is first held to its likeliest moves, and gets more *leeway* in each round. To take the move
// in the nth place divides the leeway by n, and a line is left open once less than 1 remains. The other side is never
// held back, so every answer is a proof. This is a form of Harvey and Ginsberg's limited discrepancy search.
import {hashOf} from './key.js';

export const FULL_LEEWAY = Number.POSITIVE_INFINITY;
/** The leeway of each round. The last leaves nothing open. */
export const GROWING_LEEWAY: readonly number[] = [1, 2, 4, 8, 16, 32, 64, 256, 1024, FULL_LEEWAY];

const SLOTS = 2 ** 18;

/** What is left of the leeway after the move at this place, counted from 1. With 0 the move is not searched. */
export function leewayAfter(leeway: number, place: number): number {
	return Math.floor(leeway / place);
}

/**
 * Remembers the questions that some leeway did not settle, so that they are not asked again with as little. Two that
 * share a hash may be mixed up, which only leaves one of them for a later round.
 */
export class OpenQuestions {
	private readonly hashes = new Int32Array(SLOTS);
	private readonly leeways = new Uint16Array(SLOTS);

	has(key: Int32Array, threshold: number, leeway: number): boolean {
		const hash = hashOf(key) ^ threshold;
		const slot = hash & (SLOTS - 1);
		return this.hashes[slot] === hash && this.leeways[slot] >= leeway;
	}

	add(key: Int32Array, threshold: number, leeway: number): void {
		const hash = hashOf(key) ^ threshold;
		const slot = hash & (SLOTS - 1);
		this.hashes[slot] = hash;
		this.leeways[slot] = leeway;
	}
}
