import {MessageChannel, type MessagePort, receiveMessageOnPort, Worker} from 'node:worker_threads';
import {type Position, safeEdges} from '../game/position.js';
import {type Finding, type ProofMemory, type Request, Solver} from '../solver/solver.js';
import type {Analysis} from '../solver/verdict.js';
import {threadsThatFit} from './address-space.js';

/** A short proof only loses by another thread's start, so one with few safe edges is tried alone for longer. */
const SOLO_SECONDS = {short: 1, long: 0.05};
const MOST_EDGES_OF_SHORT = 32;
/** V8 would reserve 128 MiB of addresses for each thread's code, which a `ulimit -v` may not have. */
const CODE_MIB = 16;

export type CrewOptions = {
	/** `worker.ts`, built or not. */
	readonly workerFile: URL;
	/** In all, the caller's included. */
	readonly threads: number;
	readonly soloSeconds?: number;
};

/** What a thread that joins a proof is given. A busy thread hears no events, so both ends poll the port. */
export type Briefing = {
	readonly position: Position;
	readonly memory: ProofMemory;
	readonly findings: readonly Finding[] | undefined;
	readonly wantsFindings: boolean;
	/** Carries the table's new segments one way, and `News` the other. */
	readonly port: MessagePort;
	/** One number, which turns 1 when the proof is over. */
	readonly dismissed: Int32Array;
};

/** `nodes` are those since the last news. */
type News = {readonly nodes: number} | {readonly finding: Finding};

/**
 * Proves an outcome on several threads. The solver, which must be shareable, searches on the caller's thread and alone
 * gives the answer. The others only fill its table, so one that is slow to start, or fails, costs time alone.
 */
export function proveTogether(solver: Solver, position: Position, request: Request, options: CrewOptions): Analysis {
	const length = safeEdges(position).length > MOST_EDGES_OF_SHORT ? 'long' : 'short';
	const {threads, soloSeconds = SOLO_SECONDS[length]} = options;
	const callAt = performance.now() + 1000 * soloSeconds;
	let crew: Crew | undefined;
	const withAllNodes = (analysis: Analysis): Analysis => ({...analysis, nodes: analysis.nodes + (crew?.nodes ?? 0)});
	const isCancelled = (): boolean => {
		if (threads > 1 && performance.now() >= callAt) {
			crew ??= new Crew(solver.share(position.rules), position, request, options);
			crew.exchange();
		}
		return request.isCancelled?.() === true;
	};
	const onProgress = (analysis: Analysis): void => request.onProgress?.(withAllNodes(analysis));
	try {
		const analysis = solver.analyse(position, {...request, goal: 'outcome', isCancelled, onProgress});
		crew?.exchange();
		return withAllNodes(analysis);
	} finally {
		crew?.dismiss();
	}
}

/** The other threads of one proof, as the first sees them. */
class Crew {
	nodes = 0;
	private readonly dismissed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
	private readonly ports: MessagePort[] = [];
	private segmentsSent: number;

	constructor(
		private readonly memory: ProofMemory,
		position: Position,
		private readonly request: Request,
		{workerFile, threads}: CrewOptions,
	) {
		const {findings, onFinding} = request;
		this.segmentsSent = memory.segments.length;
		for (let others = Math.min(threads, threadsThatFit()) - 1; others > 0; others--) {
			const {port1, port2: port} = new MessageChannel();
			const workerData: Briefing = {
				position,
				memory,
				findings,
				wantsFindings: onFinding !== undefined,
				port,
				dismissed: this.dismissed,
			};
			const worker = new Worker(workerFile, {
				workerData,
				transferList: [port],
				resourceLimits: {codeRangeSizeMb: CODE_MIB},
			});
			worker.on('error', error => process.emitWarning(`A thread of the proof failed: ${error.message}`));
			worker.unref();
			this.ports.push(port1);
		}
	}

	exchange(): void {
		for (const segment of this.memory.segments.slice(this.segmentsSent)) {
			for (const port of this.ports) port.postMessage(segment);
			this.segmentsSent++;
		}
		for (const news of this.ports.flatMap(port => waiting<News>(port))) {
			if ('nodes' in news) this.nodes += news.nodes;
			else this.request.onFinding?.(news.finding);
		}
	}

	/** The threads leave by themselves, since one that was terminated might still hold a lock of the table's. */
	dismiss(): void {
		Atomics.store(this.dismissed, 0, 1);
		for (const port of this.ports) port.close();
	}
}

/** The whole life of one of the other threads. */
export function joinProof({position, memory, findings, wantsFindings, port, dismissed}: Briefing): void {
	const tell = (news: News): void => port.postMessage(news);
	let nodesTold = 0;
	const tellNodes = ({nodes}: Analysis): void => {
		tell({nodes: nodes - nodesTold});
		nodesTold = nodes;
	};
	const isCancelled = (): boolean => {
		memory.segments.push(...waiting<Int32Array>(port));
		return Atomics.load(dismissed, 0) === 1;
	};
	const onFinding = wantsFindings ? (finding: Finding): void => tell({finding}) : undefined;
	const request: Request = {goal: 'outcome', findings, onFinding, isCancelled, onProgress: tellNodes};
	tellNodes(new Solver({shared: memory}).analyse(position, request));
}

function waiting<Message>(port: MessagePort): Message[] {
	const messages: Message[] = [];
	for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) messages.push(next.message);
	return messages;
}
