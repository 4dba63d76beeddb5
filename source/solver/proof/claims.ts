import {hashOf} from './key.js';

/**
 * Marks the positions that some thread is searching, so that the others can leave them for later (Weill's ABDADA).
 * A claim only changes the order of moves, so it does no harm when two keys share a slot.
 */
export class Claims {
	/** The length of `slots` is a power of two. */
	constructor(private readonly slots: Int32Array) {}

	has(key: Int32Array): boolean {
		const hash = hashOf(key);
		return this.slots[this.slotOf(hash)] === hash;
	}

	/** Holds a claim on the key for as long as the search runs. */
	holding<Answer>(key: Int32Array, search: () => Answer): Answer {
		const hash = hashOf(key);
		this.slots[this.slotOf(hash)] = hash;
		try {
			return search();
		} finally {
			Atomics.compareExchange(this.slots, this.slotOf(hash), hash, 0);
		}
	}

	private slotOf(hash: number): number {
		return hash & (this.slots.length - 1);
	}
}
