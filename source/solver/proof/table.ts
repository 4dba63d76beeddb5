import {scramble} from '../../game/choice.js';
import {INFINITE} from '../search/score.js';
import {addSegment, type ProofMemory} from './memory.js';

const ENTRIES_PER_BUCKET = 4;
const FIRST_BUCKET_BITS = 10;
const MAX_BYTES = 2 ** 32;
const GROW_AT = 0.5;

// A bucket is a lock word and its entries. An entry is its key's words and one word of data: tag (9 bits), work (5),
// lower bound (9), upper bound (9). A used entry's data is never 0, as its work is at least 1.
const TAG_SHIFT = 23;
const WORK_SHIFT = 18;
const LOWER_SHIFT = 9;

const tagOf = (data: number): number => data >>> TAG_SHIFT;
const workOf = (data: number): number => (data >>> WORK_SHIFT) & 31;
const lowerOf = (data: number): number => ((data >>> LOWER_SHIFT) & 511) - INFINITE;
const upperOf = (data: number): number => (data & 511) - INFINITE;

/**
 * Proven bounds on the score of the side to move, by position. An entry holds its whole key, so it cannot answer for
 * another position. When a bucket is full the entry that took least work is dropped, and may have to be proven again.
 *
 * A tag (0 to 511) is part of the key, for what the digits do not say.
 *
 * It doubles by adding a segment as large as all the others, so it takes memory only as it needs it. Each thread has
 * its own `Table` on the same segments, and reads or writes a bucket only under its lock, so no entry is ever torn.
 * The thread that made the first segment adds the rest. One that has not heard of the newest yet looks in the wrong
 * bucket, and so may miss an answer but never gets a wrong one.
 */
export class Table {
	/** To be set before a second thread gets the memory. */
	isLocking: boolean;
	private readonly words: number;
	private readonly stride: number;
	private readonly bucketWords: number;
	private readonly segments: Int32Array[];
	private readonly firstBits: number;
	private readonly maxBuckets: number;
	/** Whether this is the thread that made the table. */
	readonly isOwner: boolean;

	constructor(
		keyWords: number,
		private readonly memory: ProofMemory,
	) {
		this.words = keyWords;
		this.stride = keyWords + 1;
		this.bucketWords = 1 + ENTRIES_PER_BUCKET * this.stride;
		this.segments = memory.segments;
		const fitting = Math.min(memory.tableBytes, MAX_BYTES) / (this.bucketWords * Int32Array.BYTES_PER_ELEMENT);
		const mostBits = Math.floor(Math.log2(Math.max(1, fitting))) | 0;
		this.maxBuckets = 1 << mostBits;
		this.firstBits = Math.min(FIRST_BUCKET_BITS, mostBits);
		this.isOwner = this.segments.length === 0;
		this.isLocking = !this.isOwner;
		if (this.isOwner) addSegment(memory, this.bucketWords << this.firstBits);
	}

	/** The share of the largest size that holds entries. */
	get use(): number {
		return Math.min(1, this.memory.used[0] / (this.maxBuckets * ENTRIES_PER_BUCKET));
	}

	/** Whether the score is at least the threshold, or `undefined` if the table does not know. */
	reaches(key: Int32Array, tag: number, threshold: number): boolean | undefined {
		const index = this.indexOf(key, 0, tag);
		const cells = this.segmentOf(index);
		const bucket = this.lock(cells, index);
		const at = this.find(cells, bucket, key, tag);
		const data = at < 0 ? 0 : cells[at + this.words];
		this.unlock(cells, bucket);
		if (data === 0) return undefined;
		if (lowerOf(data) >= threshold) return true;
		return upperOf(data) < threshold ? false : undefined;
	}

	/** Records whether the score is at least the threshold, and how many nodes it took to prove. */
	save(key: Int32Array, tag: number, threshold: number, reached: boolean, nodes: number): void {
		const {words, buckets, memory} = this;
		if (this.isOwner && buckets < this.maxBuckets && memory.used[0] > buckets * ENTRIES_PER_BUCKET * GROW_AT)
			this.grow();
		let lower = reached ? threshold : -INFINITE;
		let upper = reached ? INFINITE : threshold - 1;
		let work = 32 - Math.clz32(Math.min(nodes + 1, 2 ** 30));
		const index = this.indexOf(key, 0, tag);
		const cells = this.segmentOf(index);
		const bucket = this.lock(cells, index);
		let at = this.find(cells, bucket, key, tag);
		if (at >= 0) {
			const known = cells[at + words];
			lower = Math.max(lower, lowerOf(known));
			upper = Math.min(upper, upperOf(known));
			work = Math.max(work, workOf(known));
		} else {
			at = this.cheapest(cells, bucket);
			if (cells[at + words] === 0) Atomics.add(memory.used, 0, 1);
			for (let word = 0; word < words; word++) cells[at + word] = key[word];
		}
		cells[at + words] =
			(tag << TAG_SHIFT) | (work << WORK_SHIFT) | ((lower + INFINITE) << LOWER_SHIFT) | (upper + INFINITE);
		this.unlock(cells, bucket);
	}

	/** Forgets everything, for measuring one proof apart from the last. For one thread only. */
	clear(): void {
		this.segments.length = 1;
		this.segments[0].fill(0);
		this.memory.used[0] = 0;
		this.memory.lossFilter.fill(0);
	}

	private get buckets(): number {
		return 1 << (this.firstBits + this.segments.length - 1);
	}

	private indexOf(source: Int32Array, start: number, tag: number): number {
		let hash = tag;
		for (let word = 0; word < this.words; word++) hash = scramble(hash ^ source[start + word]);
		return hash & (this.buckets - 1);
	}

	private segmentOf(index: number): Int32Array {
		return this.segments[32 - Math.clz32(index >> this.firstBits)];
	}

	/** Waits for a bucket, and gives its place in its segment. Each segment but the first starts at a power of two. */
	private lock(cells: Int32Array, index: number): number {
		const first = index >> this.firstBits === 0 ? 0 : 1 << (31 - Math.clz32(index));
		const bucket = (index - first) * this.bucketWords;
		if (this.isLocking) while (Atomics.exchange(cells, bucket, 1) !== 0);
		return bucket;
	}

	private unlock(cells: Int32Array, bucket: number): void {
		if (this.isLocking) Atomics.store(cells, bucket, 0);
	}

	private find(cells: Int32Array, bucket: number, key: Int32Array, tag: number): number {
		const {words, stride} = this;
		for (let at = bucket + 1; at < bucket + this.bucketWords; at += stride) {
			let word = 0;
			while (word < words && cells[at + word] === key[word]) word++;
			if (word === words && cells[at + words] !== 0 && tagOf(cells[at + words]) === tag) return at;
		}
		return -1;
	}

	private cheapest(cells: Int32Array, bucket: number): number {
		const {words, stride} = this;
		let choice = bucket + 1;
		for (let at = choice + stride; at < bucket + this.bucketWords; at += stride) {
			if (workOf(cells[at + words]) < workOf(cells[choice + words])) choice = at;
		}
		return choice;
	}

	/** One more bit of the hash counts, so each entry stays or moves to the new segment, which no other thread has yet. */
	private grow(): void {
		const {words, stride, bucketWords, buckets: half} = this;
		addSegment(this.memory, half * bucketWords);
		const added = this.segmentOf(half);
		for (let index = 0; index < half; index++) {
			const cells = this.segmentOf(index);
			const bucket = this.lock(cells, index);
			for (let at = bucket + 1, to = index * bucketWords + 1; at < bucket + bucketWords; at += stride) {
				const data = cells[at + words];
				if (data === 0 || this.indexOf(cells, at, tagOf(data)) < half) continue;
				for (let word = 0; word < stride; word++) added[to++] = cells[at + word];
				cells[at + words] = 0;
			}
			this.unlock(cells, bucket);
		}
	}
}
