import {type MessagePort, receiveMessageOnPort} from 'node:worker_threads';
import type {Position} from '../game/position.js';
import type {ProofMemory, SharedSearch} from '../solver/helpers.js';
import type {Finding, Goal} from '../solver/solver.js';
import type {Analysis} from '../solver/verdict.js';

export type Job = {readonly position: Position; readonly goal: Goal; readonly seconds?: number};

export type WorkerSetup = {
	/** The worker's own file, as a URL. */
	readonly workerFile: string;
	readonly memory: number | undefined;
	readonly threads: number | undefined;
	/** Holds the id of the one job that is still wanted. A busy worker reads no messages, but it can read this. */
	readonly wanted: Int32Array;
};

export type ToWorker = Job & {readonly id: number};

export type FromWorker = {readonly id: number; readonly analysis: Analysis; readonly isFinal: boolean};

export type HelperSetup = {readonly hasLowPriority: boolean};

/** What calls a helper to a search. A busy thread hears no events, so both ends poll the port. */
export type HelpRequest = {
	readonly search: SharedSearch;
	readonly memory: ProofMemory;
	/** Carries the table's new segments one way, and `HelperReport` the other. */
	readonly port: MessagePort;
	/** One number, which turns 1 when the search is over. */
	readonly cancelled: Int32Array;
};

export type ToHelper = HelpRequest | 'release';

/** `nodes` are those since the last report. */
export type HelperReport = {readonly nodes: number} | {readonly finding: Finding};

export function waiting<Message>(port: MessagePort): Message[] {
	const messages: Message[] = [];
	for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) messages.push(next.message);
	return messages;
}
