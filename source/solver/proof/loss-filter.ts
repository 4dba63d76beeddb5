import {scramble} from '../../game/choice.js';

/** Enough of an evaluation's fraction to tell most positions apart. */
const RESOLUTION = 2 ** 28;
const MOST_BYTES = 2 ** 25;

/** How much of the table's memory goes to the filter: a power of two that grows as the board's proofs do. */
export function lossFilterBytes(edges: number, tableBytes: number): number {
	const wanted = Math.min(2 ** (0.6 * edges), tableBytes / 16, MOST_BYTES);
	return 2 ** Math.max(2, Math.floor(Math.log2(wanted)));
}

/**
 * Tells quickly that the table holds no loss for a position, which saves writing its key. It sets one bit for the
 * evaluation of each position that was proven lost, and relabelling keeps an evaluation. The bits are only hints:
 * answers come from the table, so threads need no lock here.
 */
export class LossFilter {
	constructor(private readonly bits: Int32Array) {}

	add(evaluation: number): void {
		const hash = scramble((evaluation * RESOLUTION) | 0);
		this.bits[(hash >>> 5) & (this.bits.length - 1)] |= 1 << hash;
	}

	mayHave(evaluation: number): boolean {
		const hash = scramble((evaluation * RESOLUTION) | 0);
		return (this.bits[(hash >>> 5) & (this.bits.length - 1)] & (1 << hash)) !== 0;
	}
}
