import {statSync} from 'node:fs';
import {InputError} from '../../game/input-error.js';
import {attempt, requireFolderOf} from '../../storage/files.js';
import {writeWhole} from '../../storage/write-text.js';
import type {Options} from '../args/options.js';
import {print} from './output.js';

/** Prints a document, or writes it to `--output` in UTF-8, which a shell's `>` does not do everywhere. */
export async function deliver(text: string, format: string, options: Options): Promise<void> {
	const {output = '-'} = options;
	requireDeliverable(format, options);
	return output === '-' ? print(text) : writeOutput(output, text, options);
}

/** Refuses an `--output` with no folder, or whose name promises another format. Long work should ask first. */
export function requireDeliverable(format: string, {output = '-'}: Options, alsoRefused?: RegExp): void {
	attempt(`write ${output}`, () => {
		const promised = (/\.(pdf|png|jpe?g)$/i.exec(output) ?? alsoRefused?.exec(output))?.[1];
		if (promised) throw new InputError(`The output is ${format.toUpperCase()}, not ${promised.toUpperCase()}.`);
		requireFolderOf(output);
	});
}

/** Writes a file that a flag names, but never over one that the command reads. */
export function writeOutput(
	path: string,
	content: Parameters<typeof writeWhole>[1],
	{operands, journal}: Options,
): void {
	attempt(`write ${path}`, () => {
		if (operands?.some(file => isSameFile(file, path))) throw new InputError('It is the game that was read.');
		if (journal !== undefined && isSameFile(journal, path)) throw new InputError('It is the journal.');
		const isOrdinary = !/^-?$/.test(path) && statSync(path, {throwIfNoEntry: false})?.isFile() !== false;
		if (typeof content !== 'string' && !isOrdinary) throw new InputError('A proof needs an ordinary file.');
		writeWhole(path, content);
	});
}

function isSameFile(...paths: [string, string]): boolean {
	const [a, b] = paths.map(path => statSync(path, {bigint: true, throwIfNoEntry: false}));
	return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
