import {availableParallelism} from 'node:os';
import {MessageChannel, type MessagePort, type ResourceLimits, Worker} from 'node:worker_threads';
import {safeEdges} from '../game/position.js';
import type {HelperPool, Helpers, ProofMemory, SharedSearch} from '../solver/helpers.js';
import {type Finding, Solver} from '../solver/solver.js';
import {threadsThatFit} from './address-space.js';
import {type HelperReport, type HelperSetup, type ToHelper, waiting} from './messages.js';

/**
 * How long a search runs before other threads are called in. Starting them costs more than a short search gains, so
 * one with few safe edges waits longer. Once they have been started, they cost next to nothing.
 */
const SOLO_SECONDS = {short: 0.4, long: 0.05, started: 0.005};
const MOST_EDGES_OF_SHORT = 30;

/** For every thread. V8 would reserve 128 MiB of addresses for its code, which a `ulimit -v` may not have. */
export const THREAD_LIMITS: ResourceLimits = {codeRangeSizeMb: 16};

export type PoolOptions = {
	/** `worker.ts`, built or not. */
	readonly workerFile: URL;
	/** How many search, the caller's included. One for each core unless given. */
	readonly threads?: number;
	/** Whether the helpers run at a low priority, so that the thread that answers keys comes first. */
	readonly hasLowPriority?: boolean;
	readonly soloSeconds?: number;
};

/** A solver whose long searches use several threads. They sleep between searches, and keep no program alive. */
export function threadedSolver(options: PoolOptions & {readonly memory?: number}): Solver {
	return new Solver({memory: options.memory, pool: helperPoolOf(options)});
}

/** There is no pool for one thread. No thread starts until a search has need of it. */
export function helperPoolOf(options: PoolOptions): HelperPool | undefined {
	if (options.threads === 1) return undefined;
	let workers: Worker[] | undefined;
	let lastMemory: ProofMemory | undefined;
	const callIn = (memory: ProofMemory): Worker[] => {
		const isAnotherTable = memory !== lastMemory;
		lastMemory = memory;
		if (workers && isAnotherTable) {
			releaseOldTables();
			for (const worker of workers) worker.postMessage('release' satisfies ToHelper);
		}
		workers ??= startWorkers(options);
		return workers;
	};
	return {
		helpersFor(search, share, onFinding) {
			const length = safeEdges(search.position).length > MOST_EDGES_OF_SHORT ? 'long' : 'short';
			const {soloSeconds = SOLO_SECONDS[workers ? 'started' : length]} = options;
			return new HelperThreads(search, share, performance.now() + 1000 * soloSeconds, callIn, onFinding);
		},
	};
}

/**
 * Frees the tables that this thread has let go of. V8 leaves shared memory out when it decides whether to collect, so
 * they would pile up, one for each change of board. Node has no plainer way to ask for a collection.
 */
export function releaseOldTables(): void {
	process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
	process.getBuiltinModule('node:vm').runInNewContext('gc')();
}

function startWorkers({workerFile, threads = availableParallelism(), hasLowPriority = false}: PoolOptions): Worker[] {
	return Array.from({length: Math.min(threads, threadsThatFit()) - 1}, () => {
		const workerData: HelperSetup = {hasLowPriority};
		const worker = new Worker(workerFile, {workerData, resourceLimits: THREAD_LIMITS});
		worker.on('error', error => process.emitWarning(`A thread of the search failed: ${error.message}`));
		worker.unref();
		return worker;
	});
}

class HelperThreads implements Helpers {
	nodes = 0;
	private ports: MessagePort[] | undefined;
	private segmentsSent = 0;
	private readonly cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

	constructor(
		private readonly search: SharedSearch,
		private readonly share: () => ProofMemory,
		private readonly beginsAt: number,
		private readonly callIn: (memory: ProofMemory) => readonly Worker[],
		private readonly onFinding?: (finding: Finding) => void,
	) {}

	poll(): void {
		if (performance.now() < this.beginsAt) return;
		this.ports ??= this.callIn(this.share()).map(worker => this.askToHelp(worker));
		if (this.ports.length === 0) return;
		for (const segment of this.share().segments.slice(this.segmentsSent)) {
			for (const port of this.ports) port.postMessage(segment);
			this.segmentsSent++;
		}
		for (const report of this.ports.flatMap(port => waiting<HelperReport>(port))) {
			if ('nodes' in report) this.nodes += report.nodes;
			else this.onFinding?.(report.finding);
		}
	}

	/** The threads leave by themselves, since one that was terminated might still hold a lock of the table's. */
	cancel(): void {
		Atomics.store(this.cancelled, 0, 1);
		for (const port of this.ports ?? []) port.close();
	}

	private askToHelp(worker: Worker): MessagePort {
		const {search, cancelled} = this;
		const {port1, port2: port} = new MessageChannel();
		const memory = this.share();
		this.segmentsSent = memory.segments.length;
		worker.postMessage({search, memory, port, cancelled} satisfies ToHelper, [port]);
		return port1;
	}
}
