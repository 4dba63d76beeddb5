import {MAX_BYTES} from '../../notation/text.js';
import {note} from './output.js';

/** How much of an overlong line is skipped in search of its end, before it is taken to have none. */
const MOST_MIB_SKIPPED = 16;

/**
 * A stream's lines as they arrive. A line is handed on as soon as it passes the size limit, so that its reader can
 * refuse it, and the rest of it is skipped. A line with no end ends the input.
 */
export async function* inputLines(stream: AsyncIterable<Uint8Array>, encoding?: string): AsyncGenerator<string> {
	/** The text since the last line end. */
	let line = '';
	/** How much of an overlong line has been dropped. If any has, its start has already been handed on. */
	let skipped = 0;
	let followsReturn = false;
	for await (const text of decoded(stream, encoding)) {
		// The line feed of a CRLF ends no second line.
		const [first, ...others] = (followsReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
		followsReturn = text.endsWith('\r');
		line += first;
		for (const next of others) {
			if (skipped === 0) yield line;
			line = next;
			skipped = 0;
		}
		if (skipped + line.length > MAX_BYTES) {
			if (skipped === 0) yield line.slice(0, MAX_BYTES + 1);
			skipped += line.length;
			line = '';
		}
		if (skipped > MOST_MIB_SKIPPED * 2 ** 20) {
			note(`A line of the input has not ended after ${MOST_MIB_SKIPPED} MiB, so no more is read.`);
			process.exitCode = 2;
			return;
		}
	}
	if (line !== '') yield line;
}

/** Bytes that are not valid become U+FFFD, so their line is refused and the next is read. */
async function* decoded(stream: AsyncIterable<Uint8Array>, encoding?: string): AsyncGenerator<string> {
	const {decoderFor} = await import('../../notation/decoding.js');
	let decoder: ReturnType<typeof decoderFor> | undefined;
	for await (const chunk of stream) {
		decoder ??= decoderFor(chunk, encoding);
		const text = decoder.decode(chunk, {stream: true});
		if (text) yield text;
	}
	if (decoder) yield decoder.decode();
}
