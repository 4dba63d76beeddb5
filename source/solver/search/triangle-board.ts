import type {Edge} from '../../game/edges.js';
import {has, lowest, rest, size} from './bits.js';
import {Board} from './board.js';

/** The board for avoiding a triangle. The edges that a move makes unsafe come straight from its ends' neighbours. */
export class TriangleBoard extends Board {
	/** For each ply, the far ends of the edges that it made unsafe at each end of its own edge. */
	private readonly spoiledAtFrom = new Int32Array(this.edges);
	private readonly spoiledAtTo = new Int32Array(this.edges);

	protected spoil(edge: Edge): void {
		const {own, safe, ply} = this;
		const base = this.turn * this.vertices;
		const u = this.from[edge];
		const v = this.to[edge];
		this.spoiledAtFrom[ply] = safe[base + u] & own[base + v];
		this.spoiledAtTo[ply] = safe[base + v] & own[base + u];
		this.toggleSpoiled(edge, -1);
	}

	protected unspoil(edge: Edge): void {
		this.toggleSpoiled(edge, 1);
	}

	private toggleSpoiled(edge: Edge, countChange: number): void {
		const {safe, ply, turn} = this;
		const base = turn * this.vertices;
		const u = this.from[edge];
		const v = this.to[edge];
		const atFrom = this.spoiledAtFrom[ply];
		const atTo = this.spoiledAtTo[ply];
		safe[base + u] ^= atFrom;
		safe[base + v] ^= atTo;
		for (let ends = atFrom | atTo; ends; ends = rest(ends)) {
			const w = lowest(ends);
			safe[base + w] ^= (has(atFrom, w) << u) | (has(atTo, w) << v);
		}
		this.safeCounts[turn] += countChange * size(atFrom | atTo);
	}
}
