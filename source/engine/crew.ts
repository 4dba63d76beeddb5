import {availableParallelism} from 'node:os';
import {MessageChannel, type MessagePort, Worker} from 'node:worker_threads';
import {safeEdges} from '../game/position.js';
import type {Crew, ProofMemory, Shift, Task} from '../solver/crew.js';
import {type Finding, Solver} from '../solver/solver.js';
import {threadsThatFit} from './address-space.js';
import {type HelperSetup, type News, type ToHelper, waiting} from './messages.js';
import {releaseOldTables} from './release.js';

/** How long a search goes on alone. A short one only loses by another thread's start, unless that is behind it. */
const SOLO_SECONDS = {short: 0.4, long: 0.05, started: 0.005};
const MOST_EDGES_OF_SHORT = 30;
/** V8 would reserve 128 MiB of addresses for each thread's code, which a `ulimit -v` may not have. */
const CODE_MIB = 16;

export type CrewOptions = {
	/** `worker.ts`, built or not. */
	readonly workerFile: URL;
	/** In all, the caller's included. One for each core unless given. */
	readonly threads?: number;
	/** Whether they give way to the program's other threads, such as one that answers keys. */
	readonly givesWay?: boolean;
	readonly soloSeconds?: number;
};

/** A solver whose long searches use several threads. They sleep between searches, and keep no program alive. */
export function threadedSolver(options: CrewOptions & {readonly memory?: number}): Solver {
	return new Solver({memory: options.memory, crew: crewOf(options)});
}

/** None for one thread. No thread starts until a search has need of it. */
export function crewOf(options: CrewOptions): Crew | undefined {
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
		shiftFor(task, share, onFinding) {
			const length = safeEdges(task.position).length > MOST_EDGES_OF_SHORT ? 'long' : 'short';
			const {soloSeconds = SOLO_SECONDS[workers ? 'started' : length]} = options;
			return new ThreadShift(task, share, performance.now() + 1000 * soloSeconds, callIn, onFinding);
		},
	};
}

function startWorkers({workerFile, threads = availableParallelism(), givesWay = false}: CrewOptions): Worker[] {
	return Array.from({length: Math.min(threads, threadsThatFit()) - 1}, () => {
		const workerData: HelperSetup = {givesWay};
		const worker = new Worker(workerFile, {workerData, resourceLimits: {codeRangeSizeMb: CODE_MIB}});
		worker.on('error', error => process.emitWarning(`A thread of the search failed: ${error.message}`));
		worker.unref();
		return worker;
	});
}

class ThreadShift implements Shift {
	nodes = 0;
	private ports: MessagePort[] | undefined;
	private segmentsSent = 0;
	private readonly dismissed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

	constructor(
		private readonly task: Task,
		private readonly share: () => ProofMemory,
		private readonly beginsAt: number,
		private readonly callIn: (memory: ProofMemory) => readonly Worker[],
		private readonly onFinding?: (finding: Finding) => void,
	) {}

	keepUp(): void {
		if (performance.now() < this.beginsAt) return;
		this.ports ??= this.callIn(this.share()).map(worker => this.brief(worker));
		if (this.ports.length === 0) return;
		for (const segment of this.share().segments.slice(this.segmentsSent)) {
			for (const port of this.ports) port.postMessage(segment);
			this.segmentsSent++;
		}
		for (const news of this.ports.flatMap(port => waiting<News>(port))) {
			if ('nodes' in news) this.nodes += news.nodes;
			else this.onFinding?.(news.finding);
		}
	}

	/** The threads leave by themselves, since one that was terminated might still hold a lock of the table's. */
	end(): void {
		Atomics.store(this.dismissed, 0, 1);
		for (const port of this.ports ?? []) port.close();
	}

	private brief(worker: Worker): MessagePort {
		const {task, dismissed} = this;
		const {port1, port2: port} = new MessageChannel();
		const memory = this.share();
		this.segmentsSent = memory.segments.length;
		worker.postMessage({task, memory, port, dismissed} satisfies ToHelper, [port]);
		return port1;
	}
}
