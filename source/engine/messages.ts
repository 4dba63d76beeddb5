import type {Position} from '../game/position.js';
import type {Goal} from '../solver/solver.js';
import type {Analysis} from '../solver/verdict.js';

export type Job = {readonly position: Position; readonly goal: Goal; readonly seconds?: number};

export type WorkerSetup = {
	readonly memory: number | undefined;
	/** Holds the id of the one job that is still wanted. A busy worker reads no messages, but it can read this. */
	readonly wanted: Int32Array;
};

export type ToWorker = Job & {readonly id: number};

export type FromWorker = {readonly id: number; readonly analysis: Analysis; readonly isFinal: boolean};
