import {scramble} from '../../../game/choice.js';
import type {Edge} from '../../../game/edges.js';
import {has, lowest, ROW, rest, size} from '../../search/bits.js';
import type {Board} from '../../search/board.js';

/** There are 2 ** (this × the board's edges) bits, which comes to about twenty for each step of K9's proof. */
const BITS_PER_EDGE = 0.62;
const FEWEST_BITS = 8;
const MOST_BITS = 28;

/**
 * One bit for the outline of each step so far: how many safe edges of each kind meet at each vertex. Relabelling
 * keeps an outline, so a board whose bit is clear is no earlier step, and is not worth a key.
 */
export class Outlines {
	private readonly bits: Int32Array;
	/** Each vertex's term in the outline that was last measured. */
	private readonly terms: Int32Array;

	constructor(private readonly board: Board) {
		const bits = Math.min(MOST_BITS, Math.max(FEWEST_BITS, Math.floor(BITS_PER_EDGE * board.edges)));
		this.bits = new Int32Array(2 ** bits / 32);
		this.terms = new Int32Array(board.vertices);
	}

	/** Notes the board, where the rival is to move. */
	add(): void {
		const outline = this.measure(this.board.turn ^ 1);
		this.bits[(outline >>> 5) & (this.bits.length - 1)] |= 1 << outline;
	}

	/** The hero's safe edges, in edge order, that lead to an outline of some step. */
	likelyMoves(): Edge[] {
		const {board, bits, terms} = this;
		const {vertices, safe, own} = board;
		const hero = board.turn * vertices;
		const rival = vertices - hero;
		const before = this.measure(board.turn);
		const moves: Edge[] = [];
		for (let edge = 0; edge < board.edges; edge++) {
			const u = board.from[edge];
			const v = board.to[edge];
			if (!has(safe[hero + u], v)) continue;
			const spoiledAtU = safe[hero + u] & own[hero + v];
			const spoiledAtV = safe[hero + v] & own[hero + u];
			let outline = before - terms[u] - terms[v];
			outline += termOf(safe[hero + u] & ~spoiledAtU & ~(1 << v), safe[rival + u] & ~(1 << v));
			outline += termOf(safe[hero + v] & ~spoiledAtV & ~(1 << u), safe[rival + v] & ~(1 << u));
			for (let ends = spoiledAtU | spoiledAtV; ends; ends = rest(ends)) {
				const w = lowest(ends);
				outline += termOf(safe[hero + w] & ~(1 << u) & ~(1 << v), safe[rival + w]) - terms[w];
			}
			if (has(bits[(outline >>> 5) & (bits.length - 1)], outline & 31)) moves.push(edge);
		}
		return moves;
	}

	private measure(hero: number): number {
		const {vertices, safe} = this.board;
		let outline = 0;
		for (let v = 0; v < vertices; v++) {
			this.terms[v] = termOf(safe[hero * vertices + v], safe[(hero ^ 1) * vertices + v]);
			outline = (outline + this.terms[v]) | 0;
		}
		return outline;
	}
}

function termOf(heros: number, rivals: number): number {
	return scramble((size(heros) * ROW + size(rivals)) * ROW + size(heros & rivals)) | 0;
}
