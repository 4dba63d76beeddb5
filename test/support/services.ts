import {freshHome} from '../../scripts/virtual-terminal.js';
import {createServices} from '../../source/match/services.js';
import {userFolders} from '../../source/storage/folders.js';
import {WORKER} from './command.js';

/** As one window has them. Two with the same home are two windows. */
export async function servicesIn(home = freshHome(), options = {}) {
	const quick = {memory: 16, threads: 1, seed: 1, time: 0.05, pace: {reply: 0, watch: 5}, ponders: false};
	return createServices(await userFolders(home), {workerFile: WORKER, ...quick, ...options});
}
