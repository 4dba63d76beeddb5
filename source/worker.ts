// A thread of the solver's: the engine's, which takes jobs, or one more on a proof.
import {parentPort, workerData} from 'node:worker_threads';
import {type Briefing, joinProof} from './engine/crew.js';
import type {FromWorker, ToWorker, WorkerSetup} from './engine/messages.js';
import {Solver} from './solver/solver.js';

function send(message: FromWorker): void {
	parentPort?.postMessage(message);
}

function takeJobs({memory, wanted}: WorkerSetup): void {
	const solver = new Solver({memory});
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

const setup = workerData as WorkerSetup | Briefing;
if ('wanted' in setup) takeJobs(setup);
else joinProof(setup);
