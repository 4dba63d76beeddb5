import {InputError} from '../../game/input-error.js';
import {lossFilterBytes} from './loss-filter.js';

const CLAIMS = 4096;
const MIB = 2 ** 20;
/** What the program takes with no table, and the table's share of the rest: threads and proofs need room too. */
const PROGRAM_MIB = 128;
const TABLE_SHARE = 0.6;

/** All that the threads of one proof have in common. It is plain data, so it can be posted to a thread. */
export type ProofMemory = {
	/** The most that `segments` may take together. */
	readonly tableBytes: number;
	readonly isShared: boolean;
	readonly segments: Int32Array[];
	/** One number: how many entries the segments hold. */
	readonly used: Int32Array;
	/** The bits of a `LossFilter`. */
	readonly lossFilter: Int32Array;
	/** The slots of `Claims`. */
	readonly claims: Int32Array;
};

/** The MiB for a table that nobody has sized: as wanted, or less under a limit such as Docker's or Slurm's. */
export function defaultMemory(wanted: number): number {
	const limit = globalThis.process?.constrainedMemory?.() || Number.POSITIVE_INFINITY;
	return Math.min(wanted, Math.max(1, (limit / MIB - PROGRAM_MIB) * TABLE_SHARE));
}

export function createMemory(edges: number, bytes: number, isShared = false): ProofMemory {
	const forFilter = lossFilterBytes(edges, bytes);
	return {
		tableBytes: bytes - forFilter,
		isShared,
		segments: [],
		used: allocate(1, isShared, 0),
		lossFilter: allocate(forFilter / Int32Array.BYTES_PER_ELEMENT, isShared, 0),
		claims: allocate(CLAIMS, isShared, 0),
	};
}

/** Adds words to the table, and refuses in a sentence if the system has none to give. */
export function addSegment({segments, isShared, lossFilter}: ProofMemory, words: number): void {
	const held = segments.reduce((sum, {byteLength}) => sum + byteLength, lossFilter.byteLength);
	segments.push(allocate(words, isShared, held));
}

function allocate(words: number, isShared: boolean, heldBytes: number): Int32Array {
	const bytes = words * Int32Array.BYTES_PER_ELEMENT;
	try {
		return new Int32Array(isShared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		const held = Math.max(1, Math.ceil(heldBytes / MIB));
		throw new InputError(`There is no memory for the solver's table to grow past ${held} MiB.`, {
			advice: `keep it within that with --memory ${held}`,
		});
	}
}
