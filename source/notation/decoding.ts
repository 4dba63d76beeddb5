// Bytes to text. The tables of the encodings are large, so this file is a bundle of its own.
import {getBOMEncoding, TextDecoder} from '@exodus/bytes/encoding.js';
import {InputError} from '../game/input-error.js';
import {quoted} from '../game/quoting.js';
import {isBinary} from './text.js';

const SAVE_AGAIN = 'save it as CSV UTF-8 or .xlsx';
const CODE_PAGES = 'windows-1252 for Western Europe, windows-1250 for Central Europe or windows-1251 for Cyrillic';

/** For text that starts with these bytes. A byte-order mark overrules the label, as it does in a browser. */
export function decoderFor(start: Uint8Array, label = 'utf-8', {fatal = false} = {}): InstanceType<typeof TextDecoder> {
	try {
		return new TextDecoder(getBOMEncoding(start) ?? label, {fatal});
	} catch {
		throw new InputError(`There is no encoding ${quoted(label)}: give --encoding ${CODE_PAGES}.`);
	}
}

/** A file's text. Its encoding is never guessed, since a class's few names cannot tell one code page from another. */
export function decodeText(bytes: Uint8Array, label?: string): string {
	if (isBinary(decoderFor(bytes, label).decode(bytes))) {
		throw new InputError(`It is a binary file, or unmarked UTF-16: ${SAVE_AGAIN}, or give --encoding utf-16le.`);
	}
	const strict = decoderFor(bytes, label, {fatal: true});
	try {
		return strict.decode(bytes);
	} catch {
		throw new InputError(
			`It is not ${strict.encoding.toUpperCase()}: ${SAVE_AGAIN}, or give --encoding ${CODE_PAGES}.`,
		);
	}
}
