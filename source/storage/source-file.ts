// A file that holds games: text, or a workbook.
import {InputError} from '../game/input-error.js';
import type {Source} from '../notation/source.js';
import {MAX_BYTES, MAX_WORKBOOK_BYTES, tooLarge} from '../notation/text.js';
import {readBytes} from './files.js';

/** How every zip archive starts, as a workbook is one. */
const ZIP_MARK = [0x50, 0x4b, 0x03, 0x04];
/** How Microsoft's older container starts, which holds an .xls workbook or an encrypted .xlsx one. */
const COMPOUND_FILE_MARK = [0xd0, 0xcf, 0x11, 0xe0];

export function readSource(path: string, encoding?: string): Promise<Source> {
	return sourceIn(readBytes(path, MAX_WORKBOOK_BYTES), encoding);
}

export async function sourceIn(bytes: Uint8Array, encoding?: string): Promise<Source> {
	const startsWith = (mark: readonly number[]): boolean => mark.every((byte, at) => bytes[at] === byte);
	if (startsWith(ZIP_MARK)) return (await import('./workbook.js')).readWorkbook(bytes);
	if (!startsWith(COMPOUND_FILE_MARK)) return textIn(bytes, encoding);
	throw new InputError(
		Buffer.from(bytes).includes('EncryptedPackage', 0, 'utf16le')
			? 'It has a password: save a copy without one.'
			: 'It is in an older format, such as .xls: save the sheet as CSV UTF-8, or as .xlsx.',
	);
}

async function textIn(bytes: Uint8Array, encoding?: string): Promise<string> {
	if (bytes.length > MAX_BYTES) throw tooLarge();
	return (await import('../notation/decoding.js')).decodeText(bytes, encoding);
}
