import {has, lowest, ROW, rest} from '../../search/bits.js';
import type {Board} from '../../search/board.js';
import {KeyWriter} from '../key.js';
import type {ProofOutput} from './proof-output.js';

/** A key's digits 0 to 3 are the marks of empty edges. These two follow, for the owned edges that are remembered. */
const RIVALS_OWN = 4;
const HEROS_OWN = 5;
const MARK_OF_DIGIT = [0, 1, 2, 3, 4, 8];
const MARK_OF_DIGIT_IN_ONE_COLOUR = [0, 1, 2, 3, 12];

/** Whether an edge of the player's lies in a copy that is live for its colour. If not, it can be forgotten. */
export type IsRemembered = (player: number, u: number, v: number) => boolean;

/** Under `avoid`, an empty edge that is safe for nobody rules out a full board. */
export function canBeFilled(board: Board): boolean {
	return board.shapeWins || board.liveCount() === board.emptyCount;
}

/** At `u * ROW + v`, the edge between two vertices, in either order. */
export function edgesByEnds({edges, from, to}: Board): Uint8Array {
	const edgeAt = new Uint8Array(ROW * ROW);
	for (let edge = 0; edge < edges; edge++)
		edgeAt[from[edge] * ROW + to[edge]] = edgeAt[to[edge] * ROW + from[edge]] = edge;
	return edgeAt;
}

/** Gives the board as a state of docs/proofs.md, in which all that can be forgotten is. The rival is to move. */
export class States {
	/** The last key: a digit for each edge, and then a word for the state's last byte. */
	readonly key: Int32Array;
	private readonly keys: KeyWriter;

	constructor(
		private readonly board: Board,
		private readonly hasOneColour: boolean,
		private readonly isRemembered: IsRemembered,
	) {
		this.keys = new KeyWriter(board.vertices);
		this.key = new Int32Array(this.keys.words + 1);
	}

	/** Each vertex's place in the last key. */
	get ranks(): Int32Array {
		return this.keys.ranks;
	}

	/** States with equal keys are relabellings of each other. */
	makeKey(): Int32Array {
		const {board, keys, key} = this;
		const {vertices, safe, own, empty, shapeWins} = board;
		for (let u = 0; u < vertices; u++) {
			const open = shapeWins ? empty[u] : safe[u] | safe[vertices + u];
			for (let ends = (open | own[u] | own[vertices + u]) & (-1 << u); ends; ends = rest(ends)) {
				const digit = this.digitOf(u, lowest(ends));
				if (digit !== 0) keys.add(u, lowest(ends), digit);
			}
		}
		keys.write(key);
		key[keys.words] = canBeFilled(board) ? 0 : 1;
		return key;
	}

	write(output: ProofOutput): void {
		const {board} = this;
		const marks = this.hasOneColour ? MARK_OF_DIGIT_IN_ONE_COLOUR : MARK_OF_DIGIT;
		for (let edge = 0; edge < board.edges; edge++) output.byte(marks[this.digitOf(board.from[edge], board.to[edge])]);
		output.byte(canBeFilled(board) ? 0 : 1);
	}

	private digitOf(u: number, v: number): number {
		const {vertices, safe, own, empty, turn, shapeWins} = this.board;
		const rival = turn * vertices + u;
		const hero = (turn ^ 1) * vertices + u;
		if (has(own[rival], v)) return this.isRemembered(turn, u, v) ? RIVALS_OWN : 0;
		if (has(own[hero], v)) {
			if (!this.isRemembered(turn ^ 1, u, v)) return 0;
			return this.hasOneColour ? RIVALS_OWN : HEROS_OWN;
		}
		return shapeWins ? 3 * has(empty[u], v) : has(safe[rival], v) + 2 * has(safe[hero], v);
	}
}
