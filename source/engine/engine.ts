import {Worker} from 'node:worker_threads';
import type {Position} from '../game/position.js';
import {Solver} from '../solver/solver.js';
import type {Analysis} from '../solver/verdict.js';
import {THREAD_LIMITS} from './helper-pool.js';
import type {FromWorker, Job, ToWorker, WorkerSetup} from './messages.js';

export type JobListener = {
	onAnalysis(analysis: Analysis, isFinal: boolean): void;
	onFailure(error: Error): void;
};

export type EngineOptions = {
	/** `worker.ts`, built or not. */
	readonly workerFile: URL;
	/** For the solver's table, in MiB. */
	readonly memory?: number;
	/** One for each core unless given. */
	readonly threads?: number;
};

/** The threaded solver off the main thread, one job at a time. Boards that are solved at once need no thread. */
export class Engine {
	private readonly solver = new Solver();
	private readonly wanted = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
	private worker: Worker | undefined;
	private listener: JobListener | undefined;
	private id = 0;

	constructor(private readonly options: EngineOptions) {}

	/** The full analysis now, if the board is small enough or the game is over. */
	atOnce(position: Position): Analysis | undefined {
		return this.solver.atOnce(position);
	}

	/** Starts a job in place of the last, whose listener hears no more. */
	start(job: Job, listener: JobListener): void {
		this.cancel();
		this.listener = listener;
		this.worker ??= this.spawn();
		this.worker.postMessage({...job, id: this.id} satisfies ToWorker);
	}

	cancel(): void {
		this.listener = undefined;
		Atomics.store(this.wanted, 0, ++this.id);
	}

	close(): void {
		this.cancel();
		this.worker?.terminate();
		this.worker = undefined;
	}

	private spawn(): Worker {
		const {workerFile, memory, threads} = this.options;
		const workerData: WorkerSetup = {workerFile: workerFile.href, memory, threads, wanted: this.wanted};
		const worker = new Worker(workerFile, {workerData, resourceLimits: THREAD_LIMITS});
		const fail = (error: Error): void => {
			if (this.worker !== worker) return;
			const {listener} = this;
			this.worker = undefined;
			this.cancel();
			listener?.onFailure(error);
		};
		worker.on('message', ({id, analysis, isFinal}: FromWorker) => {
			if (id === this.id) this.listener?.onAnalysis(analysis, isFinal);
		});
		worker.on('error', fail);
		worker.on('exit', code => fail(new Error(`it ended with code ${code}`)));
		return worker;
	}
}
