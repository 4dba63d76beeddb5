import {scramble} from '../../game/choice.js';
import {edgeCount} from '../../game/edges.js';
import {ROW} from '../search/bits.js';

/** A key gives each edge one digit. Twelve base-6 digits fill a 32-bit word. */
const BASE = 6;
const DIGITS_PER_WORD = 12;
const REFINEMENTS = 2;

const DIGIT_SALTS = Int32Array.from({length: BASE}, (_, digit) => scramble(digit + 1) | 1);

export function keyWords(vertices: number): number {
	return Math.ceil(edgeCount(vertices) / DIGITS_PER_WORD);
}

/**
 * Writes table keys: a whole graph, one digit an edge, with its vertices sorted by how they are connected.
 *
 * Any order of vertices is a relabelling, so equal keys always mean equal games. Vertices that the sort cannot
 * tell apart stay in their own order; that can cost a repeated search, never a wrong answer.
 */
export class KeyWriter {
	readonly words: number;
	private readonly vertices: number;
	/** Each added edge as `digit << 10 | u << 5 | v`. */
	private readonly edges: Int32Array;
	private count = 0;
	private readonly signatures: Int32Array;
	private readonly scrambled: Int32Array;
	/** Each vertex's place in the last key. */
	readonly ranks: Int32Array;
	/** For a pair of ranks, the word that holds its digit and the digit's place value there. */
	private readonly wordAt = new Uint8Array(ROW * ROW);
	private readonly placeAt = new Int32Array(ROW * ROW);

	constructor(vertices: number) {
		this.vertices = vertices;
		this.words = keyWords(vertices);
		this.edges = new Int32Array(edgeCount(vertices));
		this.signatures = new Int32Array(vertices);
		this.scrambled = new Int32Array(vertices);
		this.ranks = new Int32Array(vertices);
		for (let high = 1, index = 0; high < vertices; high++) {
			for (let low = 0; low < high; low++, index++) {
				for (const pair of [high * ROW + low, low * ROW + high]) {
					this.wordAt[pair] = Math.floor(index / DIGITS_PER_WORD);
					this.placeAt[pair] = BASE ** (index % DIGITS_PER_WORD);
				}
			}
		}
	}

	/** Gives an edge a digit from 1 to 5. Edges that are not added have digit 0. */
	add(u: number, v: number, digit: number): void {
		this.edges[this.count++] = (digit << 10) | (u << 5) | v;
		this.signatures[u] += DIGIT_SALTS[digit];
		this.signatures[v] += DIGIT_SALTS[digit];
	}

	/** Writes the key of the edges added since the last call. */
	write(key: Int32Array): void {
		const {edges, ranks, count} = this;
		for (let round = 0; round < REFINEMENTS; round++) {
			this.refine();
			if (this.rank()) break;
		}
		for (let word = 0; word < this.words; word++) key[word] = 0;
		for (let index = 0; index < count; index++) {
			const edge = edges[index];
			const pair = ranks[(edge >> 5) & 31] * ROW + ranks[edge & 31];
			key[this.wordAt[pair]] += Math.imul(edge >> 10, this.placeAt[pair]);
		}
		for (let v = 0; v < this.vertices; v++) this.signatures[v] = 0;
		this.count = 0;
	}

	/** Mixes into each vertex's signature those of its neighbours. */
	private refine(): void {
		const {edges, signatures, scrambled, count} = this;
		for (let v = 0; v < this.vertices; v++) scrambled[v] = scramble(signatures[v]);
		for (let index = 0; index < count; index++) {
			const edge = edges[index];
			const u = (edge >> 5) & 31;
			const v = edge & 31;
			const salt = DIGIT_SALTS[edge >> 10];
			signatures[u] += Math.imul(scrambled[v], salt);
			signatures[v] += Math.imul(scrambled[u], salt);
		}
	}

	/** Ranks the vertices by signature, with no branch to mispredict, and says whether all signatures differed. */
	private rank(): boolean {
		const {signatures, ranks, vertices} = this;
		let ties = 0;
		for (let v = 0; v < vertices; v++) {
			const signature = signatures[v] >> 2;
			let rank = v;
			for (let w = 0; w < v; w++) {
				const difference = signature - (signatures[w] >> 2);
				const isLower = difference >>> 31;
				ranks[w] += isLower;
				rank -= isLower;
				ties |= ~(difference | -difference);
			}
			ranks[v] = rank;
		}
		return ties >= 0;
	}
}
