import {has, lowest, rest, size} from '../search/bits.js';
import type {Board} from '../search/board.js';
import type {Evaluation} from './hand-made.js';

// The learned evaluation of a duel is a sum over both players' safe edges. An edge's worth depends on whose it is,
// whether it is shared, how many safe edges it conflicts with and how many open triangles it lies in. That worth is
// a blend of a few fixed curves, and the blend changes with the number of live edges.

const CURVES: ReadonlyArray<(conflicts: number, open: number) => number> = [
	() => 0.25,
	(conflicts, open) => (conflicts + open === 0 ? 1 : 0),
	conflicts => (conflicts === 0 ? 1 : 0),
	conflicts => 1 / (1 + conflicts),
	conflicts => 1 / (1 + conflicts / 3),
	(_, open) => 1 / (1 + open / 3),
	(conflicts, open) => 1 / (1 + conflicts + open),
	(conflicts, open) => 1 / (1 + conflicts / 2 + open / 4),
	(conflicts, open) => 1 / (1 + conflicts / 4 + open / 8),
	(conflicts, open) => 1 / ((1 + conflicts) * (1 + open / 4)),
];

/** The mover's private edges, the mover's shared ones, and the same for the rival. */
const GROUPS = 4;
/** An edge has at most 16 triangles, each a conflict, an open triangle or neither. */
const COUNTS = 17;
const KINDS = GROUPS * COUNTS * COUNTS;
/** The edges' terms, then one for having the move and one for an odd number of shared edges. */
export const TERMS = GROUPS * CURVES.length + 2;

/** The numbers of live edges that have weights of their own. Between them, weights are interpolated. */
export const STAGES = [0, 12, 22, 34, 50, 80, 153];

/** The stage at or below a number of live edges, and how far that number is toward the next, from 0 to 1. */
export function stageOf(live: number): [number, number] {
	const stage = Math.max(0, STAGES.findIndex(start => start >= live) - 1);
	return [stage, (live - STAGES[stage]) / (STAGES[stage + 1] - STAGES[stage])];
}

/** `side` is 0 for the mover and 1 for the rival, and `shared` is 1 if the edge is safe for both. */
export function kindOf(side: number, shared: number, conflicts: number, open: number): number {
	return ((2 * side + shared) * COUNTS + conflicts) * COUNTS + open;
}

const kinds = new Uint16Array(2 * 153);

/** Fills `kinds` with the kind of every safe edge of both players, and gives their number. */
function listKinds(board: Board): number {
	const {own, safe, vertices} = board;
	let count = 0;
	for (let side = 0; side < 2; side++) {
		const base = (board.turn ^ side) * vertices;
		for (let u = 0; u < vertices; u++) {
			const safeAtU = safe[base + u];
			const ownAtU = own[base + u];
			const shared = safe[vertices - base + u];
			for (let ends = safeAtU & (-1 << u); ends; ends = rest(ends)) {
				const v = lowest(ends);
				const conflicts = size((safeAtU & own[base + v]) | (safe[base + v] & ownAtU));
				kinds[count++] = kindOf(side, has(shared, v), conflicts, size(safeAtU & safe[base + v]));
			}
		}
	}
	return count;
}

const curveValues: Array<number[] | undefined> = new Array(COUNTS * COUNTS);

function curvesOf(kind: number): number[] {
	const shape = kind % COUNTS ** 2;
	curveValues[shape] ??= CURVES.map(curve => curve(Math.floor(shape / COUNTS), shape % COUNTS));
	return curveValues[shape];
}

const firstTermOf = (kind: number): number => Math.floor(kind / COUNTS ** 2) * CURVES.length;

/** What the weights multiply, for training. */
export function termsOf(board: Board): Float32Array {
	const terms = new Float32Array(TERMS);
	const count = listKinds(board);
	for (let index = 0; index < count; index++) {
		const values = curvesOf(kinds[index]);
		const first = firstTermOf(kinds[index]);
		for (let curve = 0; curve < values.length; curve++) terms[first + curve] += values[curve];
	}
	terms[TERMS - 2] = 1;
	terms[TERMS - 1] = (count - board.liveCount()) % 2;
	return terms;
}

/** What the weights come to with so many live edges. */
export type Stage = {
	/** By kind of edge. */
	readonly worths: Float32Array;
	/** For having the move, and for an odd number of shared edges. */
	readonly tempo: number;
	readonly parity: number;
};

/** The stages for `TERMS` weights each of `STAGES`. Each is worked out when it is first met. */
export function stagesOf(weights: readonly number[]): (live: number) => Stage {
	const stages: Array<Stage | undefined> = new Array(154);
	return live => {
		stages[live] ??= stageAt(weights, live);
		return stages[live];
	};
}

export function learnedEvaluation(weights: readonly number[]): Evaluation {
	const stageFor = stagesOf(weights);
	return (board, player) => {
		const live = board.liveCount();
		const {worths, tempo, parity} = stageFor(live);
		const count = listKinds(board);
		let sum = tempo + parity * ((count - live) % 2);
		for (let index = 0; index < count; index++) sum += worths[kinds[index]];
		return player === board.turn ? sum : -sum;
	};
}

function stageAt(weights: readonly number[], live: number): Stage {
	const blend = blendAt(weights, live);
	const worths = new Float32Array(KINDS);
	for (let kind = 0; kind < KINDS; kind++) worths[kind] = worthOf(blend, kind);
	return {worths, tempo: blend[TERMS - 2], parity: blend[TERMS - 1]};
}

function blendAt(weights: readonly number[], live: number): number[] {
	const [stage, along] = stageOf(live);
	return Array.from(
		{length: TERMS},
		(_, term) => (1 - along) * weights[stage * TERMS + term] + along * weights[(stage + 1) * TERMS + term],
	);
}

function worthOf(blend: readonly number[], kind: number): number {
	const values = curvesOf(kind);
	const first = firstTermOf(kind);
	let worth = 0;
	for (let curve = 0; curve < values.length; curve++) worth += values[curve] * blend[first + curve];
	return worth;
}
