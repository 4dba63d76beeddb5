import type {Edge} from '../../../../game/edges.js';
import {has} from '../../../search/bits.js';
import type {Board} from '../../../search/board.js';

/** A list of different edges, which is filled again for each count so that counting makes no garbage. */
export class EdgeList {
	length = 0;
	readonly edges: Uint8Array;
	/** For each vertex, the neighbours along the list's edges. */
	readonly neighbours: Int32Array;

	constructor(private readonly board: Board) {
		this.edges = new Uint8Array(board.edges);
		this.neighbours = new Int32Array(board.vertices);
	}

	clear(): void {
		this.length = 0;
		for (let v = 0; v < this.neighbours.length; v++) this.neighbours[v] = 0;
	}

	add(edge: Edge): void {
		this.edges[this.length++] = edge;
		this.flip(edge);
	}

	/** 1 for an edge of the list, else 0. */
	has(edge: Edge): number {
		return has(this.neighbours[this.board.from[edge]], this.board.to[edge]);
	}

	/** Takes out the edges from one place up to another, and keeps the order of the rest. */
	remove(start: number, end: number): void {
		for (let at = start; at < end; at++) this.flip(this.edges[at]);
		this.edges.copyWithin(start, end, this.length);
		this.length -= end - start;
	}

	private flip(edge: Edge): void {
		const u = this.board.from[edge];
		const v = this.board.to[edge];
		this.neighbours[u] ^= 1 << v;
		this.neighbours[v] ^= 1 << u;
	}
}

/** Groups of edges, one after another. */
export class Groups extends EdgeList {
	count = 0;
	/** Where each group starts, and where the last one ends. */
	private readonly starts = new Uint8Array(this.edges.length + 1);

	override clear(): void {
		super.clear();
		this.count = 0;
	}

	/** Makes a group of the edges that were added since the last. */
	endGroup(): void {
		this.starts[++this.count] = this.length;
	}

	removeGroupOf(edge: Edge): void {
		if (!this.has(edge)) return;
		const {starts} = this;
		const at = this.edges.indexOf(edge);
		let group = 0;
		while (starts[group + 1] <= at) group++;
		const size = starts[group + 1] - starts[group];
		this.remove(starts[group], starts[group + 1]);
		for (this.count--; group <= this.count; group++) starts[group] = starts[group + 1] - size;
	}
}
