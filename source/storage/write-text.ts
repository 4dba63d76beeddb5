import {
	chmodSync,
	existsSync,
	mkdirSync,
	readdirSync,
	realpathSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import {codeOf} from './files.js';

/** A virus scanner or an indexer holds a new file for a moment, and the rename fails with one of these. */
const PASSING_FAULTS = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_PAUSES_MS = [5, 20, 75];

/** With the id of the process that made it. The second form is that of release 1.0. */
const TEMPORARY = /^\.sim-(\d+)-\w+\.tmp$|(?:\.sim|^settings\.json)\.tmp-[\da-f]{16}$/;
const sweptFolders = new Set<string>();

/** Writes a file whole or not at all. A link is followed, and the file keeps its permissions. */
export function writeText(path: string, text: string): void {
	const old = statSync(path, {throwIfNoEntry: false});
	if (old && !old.isFile()) {
		// A device or a pipe must not be replaced.
		writeFileSync(path, text);
		return;
	}
	const target = old ? realpathSync(path) : path;
	const folder = dirname(target);
	// Windows refuses to make a drive's root, even though it is there.
	if (!existsSync(folder)) mkdirSync(folder, {recursive: true});
	const temporary = join(folder, `.sim-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
	try {
		writeFileSync(temporary, text, {flag: 'wx', mode: old?.mode, flush: true});
		if (old && statSync(temporary).mode !== old.mode) chmodSync(temporary, old.mode);
		renamePatiently(temporary, target);
	} finally {
		tidily(() => rmSync(temporary, {force: true}));
		sweep(folder);
	}
}

function renamePatiently(from: string, to: string, [pause, ...laterPauses] = RETRY_PAUSES_MS): void {
	try {
		renameSync(from, to);
	} catch (error) {
		if (pause === undefined || !PASSING_FAULTS.includes(codeOf(error) ?? '')) throw error;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
		renamePatiently(from, to, laterPauses);
	}
}

/** Once a run, removes what killed programs have left in a folder. */
function sweep(folder: string): void {
	if (sweptFolders.has(folder)) return;
	sweptFolders.add(folder);
	tidily(() => {
		for (const name of readdirSync(folder)) {
			const found = TEMPORARY.exec(name);
			if (found && !(found[1] && isRunning(Number(found[1])))) rmSync(join(folder, name), {force: true});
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

function tidily(tidy: () => void): void {
	try {
		tidy();
	} catch {
		// Litter is no reason to fail a save, or to hide why one failed.
	}
}
