import {scramble} from '../../game/choice.js';
import {edgeCount} from '../../game/edges.js';
import {ROW} from '../search/bits.js';
import type {Board} from '../search/board.js';

/** A key gives each edge one digit. Twelve base-6 digits fill a 32-bit word. */
const BASE = 6;
const DIGITS_PER_WORD = 12;
/** In the key of a whole colouring, the digits 1 to 3 are the players', and these two follow. */
const MISSING = 4;
const SPARE_GONE = 5;
/**
 * In a key from the mover's side, an empty edge has the digit 1 if it matters only to the mover, 2 if only to the rival,
 * and 3 if to both. A coloured edge that still matters has one of these two.
 */
export const MOVER_COLOURED = 4;
export const RIVAL_COLOURED = 5;

const DIGIT_SALTS = Int32Array.from({length: BASE}, (_, digit) => scramble(digit + 1) | 1);

export function keyWords(vertices: number): number {
	return Math.ceil(edgeCount(vertices) / DIGITS_PER_WORD);
}

export function hashOf(key: Int32Array): number {
	let hash = 1;
	for (let word = 0; word < key.length; word++) hash = scramble(hash ^ key[word]);
	return hash;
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

	/**
	 * Adds every coloured edge, with a digit for its player, and the missing ones. Spare edges are all alike, so it marks
	 * the first so many of them as gone, whichever were taken and by whom.
	 */
	addColouring(board: Board): void {
		const {from, to, played, players, ply, spares} = board;
		let sparesGone = 0;
		for (let index = 0; index < ply; index++) {
			const isSpare = board.isSpare(played[index]);
			const edge = isSpare ? spares[sparesGone++] : played[index];
			this.add(from[edge], to[edge], isSpare ? SPARE_GONE : 1 + (index % players));
		}
		for (const edge of board.missing) this.add(from[edge], to[edge], MISSING);
	}

	/** A key for which ties are broken too, by singling out one tied vertex at a time. It is many times slower. */
	writeThoroughly(): Int32Array {
		const {signatures} = this;
		for (let round = 1; round < this.vertices; round++) {
			this.refine();
			this.refine();
			const tied = signatures.filter((signature, v) => signatures.indexOf(signature) < v);
			if (tied.length === 0) break;
			signatures[signatures.indexOf(Math.min(...tied))] += scramble(round);
		}
		const key = new Int32Array(this.words);
		this.write(key, 0);
		return key;
	}

	/** Writes the key of the edges added since the last call. Each refinement tells more vertices apart. */
	write(key: Int32Array, refinements = 2): void {
		const {edges, ranks, count, wordAt, placeAt} = this;
		for (let round = 0; round < refinements; round++) this.refine();
		this.rank();
		for (let word = 0; word < this.words; word++) key[word] = 0;
		for (let index = 0; index < count; index++) {
			const edge = edges[index];
			const pair = ranks[(edge >> 5) & 31] * ROW + ranks[edge & 31];
			key[wordAt[pair]] += Math.imul(edge >> 10, placeAt[pair]);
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

	/** Ranks the vertices by signature, with no branch to mispredict. */
	private rank(): void {
		const {signatures, ranks, vertices} = this;
		for (let v = 0; v < vertices; v++) {
			const signature = signatures[v] >> 2;
			let rank = v;
			for (let w = 0; w < v; w++) {
				const difference = signature - (signatures[w] >> 2);
				const isLower = difference >>> 31;
				ranks[w] += isLower;
				rank -= isLower;
			}
			ranks[v] = rank;
		}
	}
}
