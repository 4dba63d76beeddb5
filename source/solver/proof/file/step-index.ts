import {scramble} from '../../../game/choice.js';

const FIRST_CAPACITY = 256;

/** The steps written so far, by their whole keys. Unlike the search's table it forgets nothing. */
export class StepIndex {
	count = 0;
	/** In the order of the steps. */
	private keys: Int32Array;
	/** For each step, its vertices in the order that its key gives them. */
	private orders: Uint8Array;
	/** Each holds a step's number plus 1, or 0 if it is free. At most half are in use. */
	private slots = new Uint32Array(2 * FIRST_CAPACITY);

	constructor(
		private readonly words: number,
		private readonly vertices: number,
	) {
		this.keys = new Int32Array(FIRST_CAPACITY * words);
		this.orders = new Uint8Array(FIRST_CAPACITY * vertices);
	}

	/** The number of the step with this key, or -1. */
	find(key: Int32Array): number {
		return this.slots[this.slotOf(key, 0)] - 1;
	}

	/** The vertex of a step that has this place in its key. */
	vertexAt(step: number, rank: number): number {
		return this.orders[step * this.vertices + rank];
	}

	/** Gives a new key the next number. `ranks` holds each vertex's place in the key. */
	add(key: Int32Array, ranks: Int32Array): number {
		if (2 * this.count === this.slots.length) this.grow();
		this.keys.set(key, this.count * this.words);
		for (let v = 0; v < this.vertices; v++) this.orders[this.count * this.vertices + ranks[v]] = v;
		this.slots[this.slotOf(key, 0)] = this.count + 1;
		return this.count++;
	}

	/** Takes back steps until this many are left. No other key was placed past the newest, so its slot can be freed. */
	rewind(count: number): void {
		while (this.count > count) this.slots[this.slotOf(this.keys, --this.count * this.words)] = 0;
	}

	/** The slot that holds a key, or the free one where it belongs. */
	private slotOf(source: Int32Array, start: number): number {
		const {keys, slots, words} = this;
		let hash = 0;
		for (let word = 0; word < words; word++) hash = scramble(hash ^ source[start + word]);
		for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
			if (slots[slot] === 0) return slot;
			const at = (slots[slot] - 1) * words;
			let word = 0;
			while (word < words && keys[at + word] === source[start + word]) word++;
			if (word === words) return slot;
		}
	}

	private grow(): void {
		const keys = new Int32Array(2 * this.keys.length);
		keys.set(this.keys);
		this.keys = keys;
		const orders = new Uint8Array(2 * this.orders.length);
		orders.set(this.orders);
		this.orders = orders;
		this.slots = new Uint32Array(2 * this.slots.length);
		for (let step = 0; step < this.count; step++) this.slots[this.slotOf(keys, step * this.words)] = step + 1;
	}
}
