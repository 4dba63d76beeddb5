import {ROW, SLOTS} from '../../search/bits.js';
import type {Board} from '../../search/board.js';
import {DuelBoard} from '../duel/duel-board.js';

/** Beyond any game's length. */
const NEVER_LOADED = 255;

/** A `DuelBoard` that follows a `Board` by playing and taking back the same moves, which is far cheaper than to load it. */
export class DuelMirror {
	readonly duel = new DuelBoard();
	/** Each player's safe set. */
	readonly safe = new Int32Array(2);
	readonly edgeOf = new Uint8Array(SLOTS);
	/** The slots that meet a slot at its lower vertex. */
	readonly atFirstEnd = new Int32Array(SLOTS);

	/** The moves that it has followed, of which the first `loadedPly` cannot be taken back. */
	private readonly played: Uint8Array;
	private ply = 0;
	private loadedPly = NEVER_LOADED;
	/** Both safe sets before each of those moves. */
	private readonly safeBefore: Int32Array;

	constructor(private readonly board: Board) {
		this.played = new Uint8Array(board.edges);
		this.safeBefore = new Int32Array(2 * board.edges);
	}

	/** Whether it now shows the board. It cannot where there are more live edges than slots. */
	catchUp(): boolean {
		const {board, played} = this;
		const shorter = Math.min(this.ply, board.ply);
		let common = 0;
		while (common < shorter && played[common] === board.played[common]) common++;
		if (common < this.loadedPly) return this.load();
		while (this.ply > common) this.undo();
		while (this.ply < board.ply) this.play(board.played[this.ply]);
		return true;
	}

	private load(): boolean {
		const {board, duel, safe} = this;
		if (board.liveCount() > SLOTS) return false;
		[safe[board.turn], safe[board.turn ^ 1]] = duel.load(board);
		this.played.set(board.played);
		this.ply = this.loadedPly = board.ply;
		const atVertex = new Int32Array(board.vertices);
		for (let edge = 0, slot = 0; edge < board.edges; edge++) {
			if (!board.isSafe(0, edge) && !board.isSafe(1, edge)) continue;
			atVertex[board.from[edge]] |= 1 << slot;
			atVertex[board.to[edge]] |= 1 << slot;
			this.edgeOf[slot++] = edge;
		}
		for (let slot = 0; slot < SLOTS; slot++) this.atFirstEnd[slot] = atVertex[duel.from[slot]];
		return true;
	}

	play(edge: number): void {
		const {safe, safeBefore, duel} = this;
		const {turn} = duel;
		const slot = this.slotOf(edge);
		safeBefore[2 * this.ply] = safe[0];
		safeBefore[2 * this.ply + 1] = safe[1];
		this.played[this.ply++] = edge;
		safe[turn] = duel.play(slot, safe[turn]);
		safe[turn ^ 1] &= ~(1 << slot);
	}

	undo(): void {
		const {safe, safeBefore, duel} = this;
		duel.undo(this.slotOf(this.played[--this.ply]), safe[duel.turn ^ 1]);
		safe[0] = safeBefore[2 * this.ply];
		safe[1] = safeBefore[2 * this.ply + 1];
	}

	private slotOf(edge: number): number {
		return this.duel.slotBetween[this.board.from[edge] * ROW + this.board.to[edge]];
	}
}
