import type {Edge} from '../../game/edges.js';

/** The most edges that a shape on seven dots can have. */
const MOST_EDGES = 21;

/** By how many edges a copy lacks, its weight: it doubles with each edge that the copy gains. Sums of them are exact. */
const WEIGHTS = Float64Array.from({length: MOST_EDGES + 1}, (_, lacking) => 2 ** -lacking);
/** Its urgency grows far faster, since a maker who presses on with the nearest copies leaves the rival few replies. */
const URGENCIES = WEIGHTS.map((_, lacking) => 16 ** -lacking);
/** A copy that lacks more than this many edges beyond what the nearest lacks is not urgent enough to count. */
const URGENT_SPAN = 2;

/** The copies of a shape on a board, laid out for speed. A copy is known by its index. */
export class CopyIndex {
	readonly count: number;
	/** How many edges each has. */
	readonly size: number;
	/** From `copy * size`, the edges of that copy. */
	readonly edges: Uint8Array;
	/** For each edge, the copies that hold it. */
	readonly through: readonly Int32Array[];

	constructor(copies: ReadonlyArray<readonly Edge[]>, edgeCount: number) {
		this.count = copies.length;
		this.size = copies[0]?.length ?? 0;
		this.edges = new Uint8Array(this.count * this.size);
		const through = Array.from({length: edgeCount}, (): number[] => []);
		for (const [index, copy] of copies.entries()) {
			this.edges.set(copy, index * this.size);
			for (const edge of copy) through[edge].push(index);
		}
		this.through = through.map(indices => Int32Array.from(indices));
	}
}

/**
 * Follows the copies for one colour. A copy is *live* while none of its edges is barred to that colour. Each change is
 * taken back by the same call with the opposite sign.
 */
export class LiveCopies {
	/** For each edge, coloured or not, the weight of the live copies that hold it. */
	readonly weights: Float64Array;
	/** For each copy, how many of its edges the colour lacks, and how many bars there are on them. */
	private readonly lacking: Uint8Array;
	private readonly bars: Uint8Array;
	/** How many live copies lack each number of edges. */
	private readonly counts = new Int32Array(MOST_EDGES + 1);

	constructor(private readonly index: CopyIndex) {
		this.weights = Float64Array.from(index.through, copies => copies.length * WEIGHTS[index.size]);
		this.lacking = new Uint8Array(index.count).fill(index.size);
		this.bars = new Uint8Array(index.count);
		this.counts[index.size] = index.count;
	}

	isLive(copy: number): boolean {
		return this.bars[copy] === 0;
	}

	isOneShort(copy: number): boolean {
		return this.lacking[copy] === 1 && this.isLive(copy);
	}

	/** The live copies that lack two edges. */
	twoShort(): number[] {
		const copies: number[] = [];
		for (let copy = 0; copies.length < this.counts[2]; copy++) {
			if (this.lacking[copy] === 2 && this.isLive(copy)) copies.push(copy);
		}
		return copies;
	}

	/** Adds to each edge's merit so many times the urgency of the live copies that hold it. */
	addUrgency(merits: Float64Array, times: number): void {
		const {edges, size, count} = this.index;
		const mostLacking = this.counts.findIndex(copies => copies > 0) + URGENT_SPAN;
		for (let copy = 0; copy < count; copy++) {
			if (this.lacking[copy] > mostLacking || !this.isLive(copy)) continue;
			const urgency = times * URGENCIES[this.lacking[copy]];
			for (let at = copy * size, end = at + size; at < end; at++) merits[edges[at]] += urgency;
		}
	}

	/** How many live copies lack only this empty edge and one other. */
	countTwoShort(edge: Edge): number {
		const copies = this.index.through[edge];
		let count = 0;
		for (let at = 0; at < copies.length; at++) if (this.lacking[copies[at]] === 2 && this.isLive(copies[at])) count++;
		return count;
	}

	/** The weight of the live copies that lack at most so many edges. */
	weightWithin(edges = MOST_EDGES): number {
		let weight = 0;
		for (let lacking = Math.min(edges, this.index.size); lacking > 0; lacking--) {
			weight += this.counts[lacking] * WEIGHTS[lacking];
		}
		return weight;
	}

	/** Gives an edge to the colour. */
	gain(edge: Edge, sign: 1 | -1): void {
		const {lacking, bars, counts} = this;
		const copies = this.index.through[edge];
		for (let at = 0; at < copies.length; at++) {
			const copy = copies[at];
			const before = lacking[copy];
			lacking[copy] = before - sign;
			if (bars[copy] !== 0) continue;
			counts[before]--;
			counts[before - sign]++;
			this.addWeight(copy, WEIGHTS[before - sign] - WEIGHTS[before]);
		}
	}

	/** Puts an edge out of the colour's reach. */
	bar(edge: Edge, sign: 1 | -1): void {
		const {lacking, bars, counts} = this;
		const copies = this.index.through[edge];
		for (let at = 0; at < copies.length; at++) {
			const copy = copies[at];
			const before = bars[copy];
			bars[copy] = before + sign;
			if (before !== 0 && before + sign !== 0) continue;
			counts[lacking[copy]] -= sign;
			this.addWeight(copy, -sign * WEIGHTS[lacking[copy]]);
		}
	}

	private addWeight(copy: number, weight: number): void {
		const {edges, size} = this.index;
		for (let at = copy * size, end = at + size; at < end; at++) this.weights[edges[at]] += weight;
	}
}
