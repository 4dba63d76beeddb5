// A thread of the solver's: the engine's, which takes jobs, or a helper in another thread's searches.
import {constants, setPriority} from 'node:os';
import {parentPort, workerData} from 'node:worker_threads';
import {releaseOldTables, threadedSolver} from './engine/helper-pool.js';
import {
	type FromWorker,
	type HelperReport,
	type HelperSetup,
	type HelpRequest,
	type ToHelper,
	type ToWorker,
	type WorkerSetup,
	waiting,
} from './engine/messages.js';
import {type Finding, Solver} from './solver/solver.js';
import type {Analysis} from './solver/verdict.js';

function takeJobs({workerFile, memory, threads, wanted}: WorkerSetup): void {
	const solver = threadedSolver({workerFile: new URL(workerFile), memory, threads, hasLowPriority: true});
	const send = (message: FromWorker): void => parentPort?.postMessage(message);
	parentPort?.on('message', ({id, position, goal, seconds}: ToWorker) => {
		const isCancelled = (): boolean => Atomics.load(wanted, 0) !== id;
		if (isCancelled()) return;
		const analysis = solver.analyse(position, {
			goal,
			seconds,
			isCancelled,
			onProgress: progress => send({id, analysis: progress, isFinal: false}),
		});
		send({id, analysis, isFinal: true});
	});
}

function takeHelpRequests({hasLowPriority}: HelperSetup): void {
	// Only on Linux does a thread have a priority of its own.
	if (hasLowPriority && process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
	parentPort?.on('message', (message: ToHelper) => (message === 'release' ? releaseOldTables() : help(message)));
}

function help({search, memory, port, cancelled}: HelpRequest): void {
	const {position, goal, findings, wantsFindings} = search;
	const tell = (report: HelperReport): void => port.postMessage(report);
	let nodesTold = 0;
	const tellNodes = ({nodes}: Analysis): void => {
		tell({nodes: nodes - nodesTold});
		nodesTold = nodes;
	};
	const isCancelled = (): boolean => {
		memory.segments.push(...waiting<Int32Array>(port));
		return Atomics.load(cancelled, 0) === 1;
	};
	if (isCancelled()) return;
	const onFinding = wantsFindings ? (finding: Finding): void => tell({finding}) : undefined;
	tellNodes(
		new Solver({shared: memory}).analyse(position, {goal, findings, onFinding, isCancelled, onProgress: tellNodes}),
	);
}

const setup = workerData as WorkerSetup | HelperSetup;
if ('wanted' in setup) takeJobs(setup);
else takeHelpRequests(setup);
