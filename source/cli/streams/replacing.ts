// The one rule for `--output`, `--proof` and `--journal`: a command replaces only its own kind of output.
import {statSync} from 'node:fs';
import {extname} from 'node:path';
import {InputError} from '../../game/input-error.js';
import {cannot, readBytes, requireFolderOf} from '../../storage/files.js';
import type {Options} from '../args/options.js';

/** A kind of file that a command writes. */
export type OutputKind = {
	/** It ends the sentence "It is already there, and is not…", as `a proof` does. */
	readonly name: string;
	/** The format, as the extension that files of it usually have. */
	readonly format: string;
	/** Whether a file, which is not empty, is of this kind and holds none of the user's own work. */
	readonly isOwn: (path: string) => boolean | Promise<boolean>;
	/** How to get another format, where there is a way. */
	readonly adviceFor?: (format: string) => string | undefined;
};

/** Other programs take a file with one of these extensions to hold that format. Any other name promises nothing. */
const KNOWN_FORMATS = [
	'svg dot pdf ps eps png jpg jpeg gif webp bmp tif tiff',
	'html md rtf doc docx odt ppt pptx odp tex tikz pgf',
	'sim csv tsv xls xlsx ods json',
	'zip gz bz2 xz zst',
].flatMap(group => group.split(' '));
const SAME_FORMAT = new Map([
	['gv', 'dot'],
	['htm', 'html'],
]);
const OPENING_BYTES = 2 ** 16;

/** The format that a file's name promises, if any. */
export function formatNamed(path: string): string | undefined {
	const extension = extname(path).slice(1).toLowerCase();
	return SAME_FORMAT.get(extension) ?? KNOWN_FORMATS.find(format => format === extension);
}

/** The start of a file as text, which is enough to tell most kinds. */
export function openingOf(path: string): string {
	return new TextDecoder().decode(readBytes(path, OPENING_BYTES));
}

/** Refuses a path for `--output` or `--proof`. Long work asks before it starts, and again before it writes. */
export async function requireReplaceable(path: string, kind: OutputKind, options: Options): Promise<void> {
	try {
		requireFolderOf(path);
		requireNotRead(path, options);
		if (options.force && holdsSomething(path)) return;
		requireFittingName(path, kind);
		await requireOwn(path, kind, 'give another name, or --force to replace it');
	} catch (error) {
		throw cannot(`write ${path}`, error);
	}
}

/** Refuses a file that holds anything but this kind of output. */
export async function requireOwn(path: string, {name, isOwn}: OutputKind, remedy: string): Promise<void> {
	if (!holdsSomething(path) || (await isOwn(path))) return;
	throw new InputError(`It is already there, and is not ${name}: ${remedy}.`);
}

/** An empty file, a device and a pipe have nothing to lose. */
function holdsSomething(path: string): boolean {
	const found = statSync(path, {throwIfNoEntry: false});
	return found?.isFile() === true && found.size > 0;
}

function requireFittingName(path: string, {format, adviceFor}: OutputKind): void {
	const promised = formatNamed(path) ?? format;
	if (promised === format) return;
	throw new InputError(`The name asks for a .${promised} file, but the output is a .${format} file.`, {
		advice: adviceFor?.(promised),
	});
}

/** Not even `--force` replaces a file that the command itself reads. */
function requireNotRead(path: string, {operands, journal}: Options): void {
	if (operands?.some(file => isSameFile(file, path))) throw new InputError('It is the game that was read.');
	if (journal !== undefined && isSameFile(journal, path)) throw new InputError('It is the journal.');
}

function isSameFile(...paths: [string, string]): boolean {
	const [a, b] = paths.map(path => statSync(path, {bigint: true, throwIfNoEntry: false}));
	return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
