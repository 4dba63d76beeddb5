import * as fs from 'node:fs';
import {dirname, join} from 'node:path';
import {codeOf, isWindowsNull, orNothing, requireFolderOf} from './files.js';

/** Windows fails a rename with one of these while another program, if only a virus scanner, has either file open. */
const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_PAUSES_MS = [5, 20, 75];

/** The name of a temporary file, which holds the id of the process that made it: `.sim-4711-9f3a02bc.tmp`. */
const TEMPORARY = /^\.sim-(\d+)-[\da-f]+\.tmp$/;
const sweptFolders = new Set<string>();

/** Writes one of the program's own files, and makes its folder if need be. */
export function writeText(path: string, text: string): void {
	// Windows refuses to make a drive's root, even though it is there.
	if (!fs.existsSync(dirname(path))) fs.mkdirSync(dirname(path), {recursive: true});
	writeWhole(path, text);
}

/**
 * Writes a file whole or not at all. A link is followed, and the file keeps its permissions. Long content comes from
 * a function, which says whether it finished. Its partial file is in plain sight and is never swept, since a run on
 * another machine may be filling it.
 *
 * No library does this for us, since `atomically` takes a short write on a nearly full disk for a whole one.
 */
export function writeWhole(path: string, content: string | Uint8Array | ((file: number) => boolean)): void {
	if (isWindowsNull(path)) return;
	requireFolderOf(path);
	const isReady = typeof content !== 'function';
	const old = fs.statSync(path, {throwIfNoEntry: false});
	// A device or a pipe must not be replaced.
	if (isReady && old?.isFile() === false) {
		fs.writeFileSync(path, content);
		return;
	}
	if (old) fs.accessSync(path, fs.constants.W_OK);
	const target = old ? fs.realpathSync(path) : path;
	const id = Math.random().toString(16).slice(2, 10);
	const partial = isReady ? join(dirname(target), `.sim-${process.pid}-${id}.tmp`) : `${target}.${id}.partial`;
	const file = fs.openSync(partial, 'wx', old?.mode);
	try {
		try {
			if (isReady) fs.writeFileSync(file, content);
			else if (!content(file)) return;
			if (old && fs.fstatSync(file).mode !== old.mode) fs.fchmodSync(file, old.mode);
			fs.fsyncSync(file);
		} finally {
			fs.closeSync(file);
		}
		renamePatiently(partial, target);
	} finally {
		// Litter is no reason to fail a save, or to hide why one failed.
		orNothing(() => fs.rmSync(partial, {force: true}));
		sweep(dirname(target));
	}
}

function renamePatiently(from: string, to: string, [pause, ...laterPauses] = RETRY_PAUSES_MS): void {
	try {
		fs.renameSync(from, to);
	} catch (error) {
		if (!IN_USE.includes(codeOf(error) ?? '')) throw error;
		// The file and its folder are known to be writable, so on Windows it is not a matter of permission.
		if (pause === undefined)
			throw process.platform === 'win32' ? Object.assign(error as Error, {code: 'EBUSY'}) : error;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
		renamePatiently(from, to, laterPauses);
	}
}

/** Once a run, removes what killed programs have left in a folder. */
function sweep(folder: string): void {
	if (sweptFolders.has(folder)) return;
	sweptFolders.add(folder);
	orNothing(() => {
		for (const name of fs.readdirSync(folder)) {
			const found = TEMPORARY.exec(name);
			if (found && !isRunning(Number(found[1]))) fs.rmSync(join(folder, name), {force: true});
		}
	});
}

function isRunning(id: number): boolean {
	try {
		// Signal 0 only asks.
		return process.kill(id, 0);
	} catch (error) {
		return codeOf(error) === 'EPERM';
	}
}
