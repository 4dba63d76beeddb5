// Apart from `files.ts`, since importing `atomically` takes over the signals, and a search must still stop at Ctrl-C.
import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {writeFileSync as replaceAtomically} from 'atomically';

/** Writes a file whole or not at all. */
export function writeText(path: string, text: string): void {
	mkdirSync(dirname(path), {recursive: true});
	// `atomically` takes a short write on a full disk for a whole one, so Node fills its temporary file instead.
	const fill = (temporary: string): void => {
		try {
			writeFileSync(temporary, text);
		} catch (error) {
			rmSync(temporary, {force: true});
			throw error;
		}
	};
	// With no time for retries, a read-only disk fails at once and does not hold up a move.
	replaceAtomically(path, undefined, {timeout: 0, tmpCreated: fill});
}
