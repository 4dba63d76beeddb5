import {attempt} from '../../storage/files.js';
import {writeWhole} from '../../storage/write-text.js';
import type {Options} from '../args/options.js';
import {print} from './output.js';
import {type OutputKind, requireReplaceable} from './replacing.js';

/** Prints a document, or writes it to `--output` in UTF-8, which a shell's `>` does not do everywhere. */
export async function deliver(document: string | Uint8Array, kind: OutputKind, options: Options): Promise<void> {
	const {output = '-'} = options;
	// Only a file's name asks for a workbook, so bytes are never printed.
	if (output === '-') return print(String(document));
	await requireDeliverable(kind, options);
	attempt(`write ${output}`, () => writeWhole(output, document));
}

/** Refuses an `--output` that `deliver` would refuse. Long work should ask first. */
export async function requireDeliverable(kind: OutputKind, options: Options): Promise<void> {
	const {output = '-'} = options;
	if (output !== '-') await requireReplaceable(output, kind, options);
}
