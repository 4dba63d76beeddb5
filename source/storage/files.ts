import {isUtf8} from 'node:buffer';
import {closeSync, existsSync, openSync, readSync, statSync} from 'node:fs';
import {devNull} from 'node:os';
import {dirname} from 'node:path';
import {getSystemErrorMap} from 'node:util';
import {InputError} from '../game/input-error.js';
import {printable} from '../game/quoting.js';
import {asClause, MAX_BYTES, tooLarge} from '../notation/text.js';

const CAUSES: Readonly<Record<string, string>> = {
	ENOENT: 'there is no such file',
	EISDIR: 'it is a folder, not a file',
	ENOTDIR: 'a part of the path is not a folder',
	EEXIST: 'a part of the path is not a folder',
	ENAMETOOLONG: 'the name is too long',
	EACCES: 'permission is denied',
	EPERM: 'permission is denied',
	EBUSY: 'another program has it open, so close it there first',
	EROFS: 'the disk is read-only',
	ENOSPC: 'the disk is full',
	EFBIG: 'the file is too large for the disk',
	EDQUOT: 'the disk is full',
};

export function codeOf(error: unknown): string | undefined {
	return (error as NodeJS.ErrnoException).code;
}

/** Why a file could not be read or written, as the end of a sentence. */
export function causeOf(error: unknown): string {
	const {code = '', errno = 0, message} = error as NodeJS.ErrnoException;
	const [, systemCause] = getSystemErrorMap().get(errno) ?? [];
	return CAUSES[code] ?? systemCause ?? asClause(message);
}

/** It reads one byte past the limit at most, so that a huge or endless file is refused at once. */
export function readBytes(path: string, limit: number): Uint8Array {
	const bytes = Buffer.allocUnsafe(limit + 1);
	const file = openSync(path, 'r');
	try {
		let length = 0;
		for (let count = -1; count !== 0 && length < bytes.length; length += count) {
			count = readSync(file, bytes, length, bytes.length - length, null);
		}
		return bytes.subarray(0, length);
	} finally {
		closeSync(file);
	}
}

/** One of the program's own files, which it writes in UTF-8. */
export function readText(path: string): string {
	const bytes = readBytes(path, MAX_BYTES);
	if (bytes.length > MAX_BYTES) throw tooLarge();
	if (!isUtf8(bytes)) throw new InputError('It is not UTF-8 text.');
	return new TextDecoder().decode(bytes);
}

/** Whether an error is the user's or the disk's, and not a fault in the program. */
export function isExpected(error: unknown): boolean {
	return error instanceof InputError || (error as NodeJS.ErrnoException).syscall !== undefined;
}

/** An error that is expected, as `Cannot write a.svg: the disk is full.` Any other stays as it is. */
export function cannot(deed: string, error: unknown): unknown {
	return isExpected(error) ? new InputError(`Cannot ${printable(deed)}: ${causeOf(error)}.`) : error;
}

/** Runs a deed, and names it in an error that is expected. */
export function attempt<Result>(deed: string, act: () => Result): Result {
	try {
		return act();
	} catch (error) {
		throw cannot(deed, error);
	}
}

/** For work that may fail in any way with no harm done. */
export function orNothing<Value>(work: () => Value): Value | undefined {
	try {
		return work();
	} catch {
		return undefined;
	}
}

/** Whether a path is the device that Windows has for `/dev/null`. Node would make a file called `NUL`. */
export function isWindowsNull(path: string): boolean {
	return process.platform === 'win32' && ['nul', devNull].includes(path.toLowerCase());
}

/** Whether a path names a file on a disk, or could. `-` means a standard stream. */
export function isOrdinaryFile(path: string): boolean {
	if (path === '-' || isWindowsNull(path)) return false;
	return statSync(path, {throwIfNoEntry: false})?.isFile() !== false;
}

export function requireFolderOf(path: string): void {
	if (!existsSync(dirname(path)) && !isWindowsNull(path)) throw new InputError('There is no such folder.');
}
