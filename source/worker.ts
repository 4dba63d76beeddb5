import {parentPort, workerData} from 'node:worker_threads';
import type {FromWorker, ToWorker, WorkerSetup} from './engine/messages.js';
import {Solver} from './solver/solver.js';

const {memory, wanted} = workerData as WorkerSetup;
const solver = new Solver({memory});

function send(message: FromWorker): void {
	parentPort?.postMessage(message);
}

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
