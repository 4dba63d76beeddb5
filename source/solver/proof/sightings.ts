import {scramble} from '../../game/choice.js';

/** Enough of an evaluation's fraction to tell most positions apart. */
const RESOLUTION = 2 ** 28;
const MOST_BYTES = 2 ** 25;

/** How much of the table's memory goes to sightings: a power of two that grows as the board's proofs do. */
export function sightingBytes(edges: number, tableBytes: number): number {
	const wanted = Math.min(2 ** (0.6 * edges), tableBytes / 16, MOST_BYTES);
	return 2 ** Math.max(2, Math.floor(Math.log2(wanted)));
}

/**
 * One bit for each evaluation of a position that was proven lost. Relabelling keeps an evaluation, so a position
 * whose bit is clear is not worth a key. The bits are hints: only the table gives answers, and threads need no lock.
 */
export class Sightings {
	constructor(private readonly bits: Int32Array) {}

	add(evaluation: number): void {
		const hash = scramble((evaluation * RESOLUTION) | 0);
		this.bits[(hash >>> 5) & (this.bits.length - 1)] |= 1 << hash;
	}

	has(evaluation: number): boolean {
		const hash = scramble((evaluation * RESOLUTION) | 0);
		return (this.bits[(hash >>> 5) & (this.bits.length - 1)] & (1 << hash)) !== 0;
	}
}
