import {scramble} from '../../game/choice.js';
import {INFINITE} from '../search/score.js';

const BUCKET = 4;
const FIRST_BUCKETS = 1024;
const MAX_BYTES = 2 ** 32;
const GROW_AT = 0.5;

// An entry is its key's words and one word of data: tag (9 bits), work (5), lower bound (9), upper bound (9).
// A used entry's data is never 0, as its work is at least 1.
const TAG_SHIFT = 23;
const WORK_SHIFT = 18;
const LOWER_SHIFT = 9;

const tagOf = (data: number): number => data >>> TAG_SHIFT;
const workOf = (data: number): number => (data >>> WORK_SHIFT) & 31;
const lowerOf = (data: number): number => ((data >>> LOWER_SHIFT) & 511) - INFINITE;
const upperOf = (data: number): number => (data & 511) - INFINITE;

/**
 * Proven bounds on scores, by position. An entry holds its whole key, so it cannot answer for another position.
 * When the table is full the entry that cost least work makes way, which costs time alone.
 *
 * A tag (0 to 511) is part of the key, for what the digits do not say.
 */
export class Table {
	private readonly words: number;
	private readonly stride: number;
	private readonly cells: Int32Array;
	private readonly maxBuckets: number;
	/** The system lends memory only as it is touched, so the table starts in a corner of its array and doubles. */
	private buckets: number;
	private used = 0;

	constructor(keyWords: number, bytes: number) {
		this.words = keyWords;
		this.stride = keyWords + 1;
		const fitting = Math.min(bytes, MAX_BYTES) / (BUCKET * this.stride * Int32Array.BYTES_PER_ELEMENT);
		this.maxBuckets = 2 ** Math.max(0, Math.floor(Math.log2(fitting)));
		this.buckets = Math.min(FIRST_BUCKETS, this.maxBuckets) | 0;
		this.cells = new Int32Array(this.maxBuckets * BUCKET * this.stride);
	}

	/** The share of the largest size that holds entries. */
	get use(): number {
		return this.used / (this.maxBuckets * BUCKET);
	}

	/** Whether the score is at least the threshold, or `undefined` if the table does not know. */
	reaches(key: Int32Array, tag: number, threshold: number): boolean | undefined {
		const at = this.find(this.bucketOf(key, 0, tag), key, tag);
		if (at < 0) return undefined;
		const data = this.cells[at + this.words];
		if (lowerOf(data) >= threshold) return true;
		return upperOf(data) < threshold ? false : undefined;
	}

	/** Records whether the score is at least the threshold, and how many nodes it took to prove. */
	save(key: Int32Array, tag: number, threshold: number, reached: boolean, nodes: number): void {
		if (this.used > this.buckets * BUCKET * GROW_AT && this.buckets < this.maxBuckets) this.grow();
		const {cells, words} = this;
		let lower = reached ? threshold : -INFINITE;
		let upper = reached ? INFINITE : threshold - 1;
		let work = 32 - Math.clz32(Math.min(nodes + 1, 2 ** 30));
		const bucket = this.bucketOf(key, 0, tag);
		let at = this.find(bucket, key, tag);
		if (at >= 0) {
			const known = cells[at + words];
			lower = Math.max(lower, lowerOf(known));
			upper = Math.min(upper, upperOf(known));
			work = Math.max(work, workOf(known));
		} else {
			at = this.cheapest(bucket);
			if (cells[at + words] === 0) this.used++;
			for (let word = 0; word < words; word++) cells[at + word] = key[word];
		}
		cells[at + words] =
			(tag << TAG_SHIFT) | (work << WORK_SHIFT) | ((lower + INFINITE) << LOWER_SHIFT) | (upper + INFINITE);
	}

	/** Forgets everything, for measuring one proof apart from the last. */
	clear(): void {
		this.cells.fill(0, 0, this.buckets * BUCKET * this.stride);
		this.buckets = Math.min(FIRST_BUCKETS, this.maxBuckets) | 0;
		this.used = 0;
	}

	private bucketOf(source: Int32Array, start: number, tag: number): number {
		let hash = tag;
		for (let word = 0; word < this.words; word++) hash = scramble(hash ^ source[start + word]);
		return (hash & (this.buckets - 1)) * BUCKET * this.stride;
	}

	private find(bucket: number, key: Int32Array, tag: number): number {
		const {cells, words, stride} = this;
		for (let at = bucket; at < bucket + BUCKET * stride; at += stride) {
			let word = 0;
			while (word < words && cells[at + word] === key[word]) word++;
			if (word === words && cells[at + words] !== 0 && tagOf(cells[at + words]) === tag) return at;
		}
		return -1;
	}

	private cheapest(bucket: number): number {
		const {cells, words, stride} = this;
		let choice = bucket;
		for (let at = bucket + stride; at < bucket + BUCKET * stride; at += stride) {
			if (workOf(cells[at + words]) < workOf(cells[choice + words])) choice = at;
		}
		return choice;
	}

	/** One more bit of the hash counts, so each entry stays or moves to the same place in the new half. */
	private grow(): void {
		const {cells, words, stride} = this;
		const half = this.buckets * BUCKET * stride;
		this.buckets *= 2;
		for (let at = 0; at < half; at += stride) {
			const data = cells[at + words];
			if (data === 0 || this.bucketOf(cells, at, tagOf(data)) < half) continue;
			for (let word = 0; word < stride; word++) cells[half + at + word] = cells[at + word];
			cells[at + words] = 0;
		}
	}
}
