import {kindOf, stagesOf} from '../../../estimate/learned.js';
import {has, lowest, ROW, rest, SLOTS, size} from '../../../search/bits.js';
import type {Board} from '../../../search/board.js';
import evaluationWeights from '../../../weights/evaluation.json' with {type: 'json'};
import {type KeyWriter, MOVER_COLOURED, RIVAL_COLOURED} from '../../key.js';
import type {DuelBoard} from '../duel.js';

const stageFor = stagesOf(evaluationWeights);

/** The triangle's duel. Its only gaps besides conflicts are *open triangles*, of three edges that are all safe. */
export class TriangleDuelBoard implements DuelBoard {
	readonly from = new Uint8Array(SLOTS);
	readonly to = new Uint8Array(SLOTS);
	/** The slots that lie in a triangle of slots with this one. */
	readonly mates = new Int32Array(SLOTS);
	/** At `a * SLOTS + b` for two mates, the set that holds their triangle's third slot. */
	readonly third = new Int32Array(SLOTS * SLOTS);
	/** At `player * ROW + vertex`, the neighbours along safe edges, as of the last `survey`. */
	readonly reach = new Int32Array(2 * ROW);
	readonly slotBetween = new Uint8Array(ROW * ROW);
	turn = 0;

	private readonly conflicts = [new Int32Array(SLOTS), new Int32Array(SLOTS)];
	/** The safe sets that `reach` shows. */
	private readonly surveyed = new Int32Array(2);
	/** Each player's coloured edges that may still cause a conflict, as `u * ROW + v`. */
	private readonly coloured = [new Uint16Array(128), new Uint16Array(128)];
	private readonly colouredCounts = new Int32Array(2);

	constructor(private readonly source: Board) {}

	load(): [number, number] {
		const board = this.source;
		const safe = [0, 0];
		const live = new Int32Array(board.vertices);
		let slots = 0;
		for (let edge = 0; edge < board.edges; edge++) {
			if (!board.isSafe(0, edge) && !board.isSafe(1, edge)) continue;
			const u = board.from[edge];
			const v = board.to[edge];
			for (const player of [0, 1]) if (board.isSafe(player, edge)) safe[player] |= 1 << slots;
			live[u] |= 1 << v;
			live[v] |= 1 << u;
			this.from[slots] = u;
			this.to[slots] = v;
			this.slotBetween[u * ROW + v] = this.slotBetween[v * ROW + u] = slots++;
		}
		this.reach.fill(0);
		this.surveyed.fill(0);
		this.turn = board.turn;
		for (let slot = 0; slot < slots; slot++) this.linkSlot(board, slot, live);
		this.colouredCounts.fill(0);
		for (let ply = 0; ply < board.ply; ply++) {
			const u = board.from[board.played[ply]];
			const v = board.to[board.played[ply]];
			if (live[u] & live[v]) this.coloured[ply % 2][this.colouredCounts[ply % 2]++] = u * ROW + v;
		}
		return [safe[board.turn], safe[board.turn ^ 1]];
	}

	play(slot: number, mine: number): number {
		const {turn} = this;
		const left = mine & ~(1 << slot) & ~this.conflicts[turn][slot];
		this.toggleConflicts(slot, left);
		this.coloured[turn][this.colouredCounts[turn]++] = this.from[slot] * ROW + this.to[slot];
		this.turn = turn ^ 1;
		return left;
	}

	undo(slot: number, left: number): void {
		this.turn ^= 1;
		this.colouredCounts[this.turn]--;
		this.toggleConflicts(slot, left);
	}

	conflictsOf(player: number): Int32Array {
		return this.conflicts[player];
	}

	/** Brings `reach` up to date. Few edges change from one survey to the next, so it flips only those. */
	survey(mine: number, yours: number): void {
		this.surveyFor(this.turn, mine);
		this.surveyFor(this.turn ^ 1, yours);
	}

	/** The third vertices of a player's open triangles on a safe slot. Needs `survey`. */
	apexes(player: number, slot: number): number {
		return this.reach[player * ROW + this.from[slot]] & this.reach[player * ROW + this.to[slot]];
	}

	isInLargerGap(player: number, slot: number): boolean {
		return this.apexes(player, slot) !== 0;
	}

	/** The learned evaluation: a sum of worths over both players' safe edges. */
	evaluate(mine: number, yours: number): number {
		const {worths, tempo, parity} = stageFor(size(mine | yours));
		const {reach, from, to} = this;
		let sum = tempo + parity * (size(mine & yours) & 1);
		for (let side = 0, own = mine, other = yours; side < 2; side++, own = yours, other = mine) {
			const conflicts = this.conflicts[this.turn ^ side];
			const row = (this.turn ^ side) * ROW;
			for (let slots = own; slots; slots = rest(slots)) {
				const slot = lowest(slots);
				const open = size(reach[row + from[slot]] & reach[row + to[slot]]);
				sum += worths[kindOf(side, has(other, slot), size(conflicts[slot] & own), open)];
			}
		}
		return sum;
	}

	writeKey(mine: number, yours: number, writer: KeyWriter, key: Int32Array): void {
		for (let live = mine | yours; live; live = rest(live)) {
			const slot = lowest(live);
			writer.add(this.from[slot], this.to[slot], has(mine, slot) + 2 * has(yours, slot));
		}
		this.addColoured(writer, this.turn, MOVER_COLOURED);
		this.addColoured(writer, this.turn ^ 1, RIVAL_COLOURED);
		// So many edges of so many kinds seldom leave a tie after one refinement.
		writer.write(key, 1);
	}

	private surveyFor(player: number, safe: number): void {
		const {reach, from, to} = this;
		const row = player * ROW;
		for (let changed = this.surveyed[player] ^ safe; changed; changed = rest(changed)) {
			const slot = lowest(changed);
			reach[row + from[slot]] ^= 1 << to[slot];
			reach[row + to[slot]] ^= 1 << from[slot];
		}
		this.surveyed[player] = safe;
	}

	private addColoured(writer: KeyWriter, player: number, digit: number): void {
		const coloured = this.coloured[player];
		for (let index = this.colouredCounts[player] - 1; index >= 0; index--) {
			const u = coloured[index] >> 5;
			const v = coloured[index] & 31;
			if (this.reach[player * ROW + u] & this.reach[player * ROW + v]) writer.add(u, v, digit);
		}
	}

	/** The other two sides of each triangle on a coloured edge conflict. No other edge links the same two. */
	private toggleConflicts(slot: number, safe: number): void {
		const conflicts = this.conflicts[this.turn];
		for (let mates = this.mates[slot] & safe; mates; mates = rest(mates)) {
			const mate = lowest(mates);
			conflicts[mate] ^= this.third[slot * SLOTS + mate];
		}
	}

	private linkSlot(board: Board, slot: number, live: Int32Array): void {
		this.mates[slot] = this.conflicts[0][slot] = this.conflicts[1][slot] = 0;
		this.linkEnd(board, slot, this.from[slot], this.to[slot], live);
		this.linkEnd(board, slot, this.to[slot], this.from[slot], live);
	}

	private linkEnd(board: Board, slot: number, near: number, far: number, live: Int32Array): void {
		for (let ends = live[near]; ends; ends = rest(ends)) {
			const apex = lowest(ends);
			const side = this.slotBetween[near * ROW + apex];
			this.conflicts[0][slot] |= has(board.own[far], apex) << side;
			this.conflicts[1][slot] |= has(board.own[board.vertices + far], apex) << side;
			if (!has(live[far], apex)) continue;
			this.mates[slot] |= 1 << side;
			this.third[slot * SLOTS + side] = 1 << this.slotBetween[far * ROW + apex];
		}
	}
}
