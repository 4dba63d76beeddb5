import type {Edge} from '../../../../game/edges.js';
import {has, lowest, rest, SLOTS, size} from '../../../search/bits.js';
import type {ShapeBoard} from '../../../search/shape-board.js';
import {type KeyWriter, MOVER_COLOURED, RIVAL_COLOURED} from '../../key.js';
import type {DuelBoard} from '../duel.js';
import {type GapList, Gaps} from './gaps.js';

const NO_SLOT = -1;

/** The duel for any shape. It lists each player's gaps, one for each copy that the player could still complete. */
export class ShapeDuelBoard implements DuelBoard {
	turn = 0;
	private depth = 0;
	/** At `2 * depth + player`. */
	private readonly gaps: Gaps[];
	private readonly edgeIn = new Uint8Array(SLOTS);
	private readonly slotOf: Int8Array;
	/** Each copy as a set of edges, 32 to a word. */
	private readonly words: number;
	private readonly copySets: Int32Array;
	/** Each player's coloured edges, as such a set. */
	private readonly coloured: Int32Array[];

	constructor(private readonly source: ShapeBoard) {
		const {copies, edges} = source;
		this.gaps = Array.from({length: 2 * (SLOTS + 1)}, () => new Gaps(copies.count));
		this.slotOf = new Int8Array(edges);
		this.words = Math.ceil(edges / 32);
		this.copySets = new Int32Array(copies.count * this.words);
		this.coloured = [new Int32Array(this.words), new Int32Array(this.words)];
		for (const [edge, through] of copies.through.entries()) {
			for (const copy of through) this.copySets[copy * this.words + (edge >> 5)] |= 1 << edge;
		}
	}

	gapsOf(player: number): Gaps {
		return this.gaps[2 * this.depth + player];
	}

	load(): [number, number] {
		const {source} = this;
		const safe = [0, 0];
		this.slotOf.fill(NO_SLOT);
		for (let edge = 0, slots = 0; edge < source.edges; edge++) {
			if (!source.isSafe(0, edge) && !source.isSafe(1, edge)) continue;
			for (const player of [0, 1]) if (source.isSafe(player, edge)) safe[player] |= 1 << slots;
			this.slotOf[edge] = slots;
			this.edgeIn[slots++] = edge;
		}
		this.turn = source.turn;
		this.depth = 0;
		for (const edges of this.coloured) edges.fill(0);
		for (let ply = 0; ply < source.ply; ply++) this.toggleColoured(ply % 2, source.played[ply]);
		for (const player of [0, 1]) this.loadGaps(player, safe[player]);
		return [safe[this.turn], safe[this.turn ^ 1]];
	}

	play(slot: number): number {
		const {turn} = this;
		const own = this.gapsOf(turn);
		const rival = this.gapsOf(turn ^ 1);
		this.toggleColoured(turn, this.edgeIn[slot]);
		this.depth++;
		this.gapsOf(turn).afterTaking(own, slot);
		this.gapsOf(turn ^ 1).afterLosing(rival, slot);
		this.turn = turn ^ 1;
		return this.gapsOf(turn).safe;
	}

	undo(slot: number): void {
		this.depth--;
		this.turn ^= 1;
		this.toggleColoured(this.turn, this.edgeIn[slot]);
	}

	conflictsOf(player: number): Int32Array {
		return this.gapsOf(player).conflicts;
	}

	survey(): void {
		// The gaps are always up to date.
	}

	isInLargerGap(player: number, slot: number): boolean {
		return has(this.gapsOf(player).inLargerGaps, slot) === 1;
	}

	/** The mover's lead in safe edges, with half an edge for having the move. */
	evaluate(mine: number, yours: number): number {
		return size(mine) - size(yours) + 0.5;
	}

	writeKey(mine: number, yours: number, writer: KeyWriter, key: Int32Array): void {
		const {from, to} = this.source;
		for (let live = mine | yours; live; live = rest(live)) {
			const slot = lowest(live);
			writer.add(from[this.edgeIn[slot]], to[this.edgeIn[slot]], has(mine, slot) + 2 * has(yours, slot));
		}
		this.addColoured(writer, this.turn, MOVER_COLOURED);
		this.addColoured(writer, this.turn ^ 1, RIVAL_COLOURED);
		writer.write(key, 1);
	}

	private loadGaps(player: number, safe: number): void {
		const {source, slotOf} = this;
		const {count, size: edgesEach, edges} = source.copies;
		const live = source.copiesFor(player);
		const gaps = this.gapsOf(player);
		gaps.start(safe);
		for (let copy = 0; copy < count; copy++) {
			if (!live.isLive(copy)) continue;
			let gap = 0;
			for (let at = copy * edgesEach; at < (copy + 1) * edgesEach; at++) {
				if (slotOf[edges[at]] !== NO_SLOT) gap |= 1 << slotOf[edges[at]];
			}
			gaps.add(gap, copy);
		}
		gaps.dropNeedless();
	}

	private toggleColoured(player: number, edge: Edge): void {
		this.coloured[player][edge >> 5] ^= 1 << edge;
	}

	/** Adds those of a player's coloured edges that cause a gap. */
	private addColoured(writer: KeyWriter, player: number, digit: number): void {
		const {from, to} = this.source;
		const {pairs, larger} = this.gapsOf(player);
		for (let word = 0; word < this.words; word++) {
			const inGaps = this.edgesOfCopies(pairs, word) | this.edgesOfCopies(larger, word);
			for (let edges = inGaps & this.coloured[player][word]; edges; edges = rest(edges)) {
				const edge = 32 * word + lowest(edges);
				writer.add(from[edge], to[edge], digit);
			}
		}
	}

	/** One word of the set of all edges in the gaps' copies. */
	private edgesOfCopies({copies, count}: GapList, word: number): number {
		const {words, copySets} = this;
		let edges = 0;
		for (let index = 0; index < count; index++) edges |= copySets[copies[index] * words + word];
		return edges;
	}
}
