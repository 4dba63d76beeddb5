import {existsSync, statSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {InputError} from '../../game/input-error.js';
import {printable} from '../../notation/text.js';
import {causeOf, isExpected} from '../../storage/files.js';
import type {Options} from '../args/options.js';
import {print} from './output.js';

/** Prints a document, or writes it to `--output` in UTF-8, which a shell's `>` does not do everywhere. */
export async function deliver(text: string, format: string, {output, file}: Options): Promise<void> {
	if (output === undefined || output === '-') return print(text);
	try {
		const promised = /\.(pdf|png|jpe?g)$/i.exec(output)?.[1];
		if (promised) throw new InputError(`The output is ${format.toUpperCase()}, not ${promised.toUpperCase()}.`);
		if (file !== undefined && isSameFile(file, output)) throw new InputError('It is the game that was read.');
		requireFolderOf(output);
		writeFileSync(output, text);
	} catch (error) {
		throw isExpected(error) ? new InputError(`Cannot write ${printable(output)}: ${causeOf(error)}.`) : error;
	}
}

export function requireFolderOf(path: string): void {
	if (!existsSync(dirname(path))) throw new InputError('There is no such folder.');
}

export function isSameFile(...paths: [string, string]): boolean {
	const [a, b] = paths.map(path => statSync(path, {bigint: true, throwIfNoEntry: false}));
	return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
