import {homedir} from 'node:os';
import {join, resolve} from 'node:path';
import {InputError} from '../game/input-error.js';

export type Folders = {readonly games: string; readonly settings: string};

/** The platform's folders for user data, or all under `SIM_HOME` where that is set. */
export async function userFolders(home = process.env.SIM_HOME): Promise<Folders> {
	const {data, config} = home ? {data: resolve(home), config: resolve(home)} : await platformFolders();
	return {games: join(data, 'games'), settings: config};
}

async function platformFolders(): Promise<{data: string; config: string}> {
	// `env-paths` asks for the home folder as it loads, and throws where there is none.
	const {default: envPaths} = await import('env-paths').catch(() => {
		throw new InputError('There is no home folder for saves and settings: set SIM_HOME to a folder.');
	});
	return envPaths('ramsey-sim', {suffix: ''});
}

/** A path as a person types or drops it where no shell reads it first: perhaps in quotes, perhaps from `~`. */
export function expandPath(typed: string): string {
	const path = typed.trim().replace(/^"(.*)"$|^'(.*)'$|^“(.*)”$/, '$1$2$3');
	if (/(^|[\\/])\.{0,2}$|^~$/.test(path)) throw new InputError('Add a file name.');
	return resolve(path.replace(/^~(?=[\\/])/, () => homedir()));
}
