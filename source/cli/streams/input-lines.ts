import {encodingOf, MAX_BYTES, textIn} from '../../notation/text.js';

const [LINE_FEED, RETURN] = [10, 13];

/** A stream's lines as they arrive, each decoded as a file would be. One over the size limit is cut just past it. */
export async function* inputLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
	let encoding = '';
	/** The bytes since the last line end, of which `scanned` are known to hold none. */
	let bytes = Buffer.alloc(0);
	let scanned = 0;
	let followsReturn = false;
	const textOf = (line: Buffer): string =>
		line.length > MAX_BYTES ? line.toString('latin1', 0, MAX_BYTES + 1) : textIn(line, encoding);

	for await (const chunk of stream) {
		encoding ||= encodingOf(chunk);
		const width = encoding === 'utf-8' ? 1 : 2;
		bytes = Buffer.concat([bytes, chunk]);
		while (scanned + width <= bytes.length) {
			const unit = encoding === 'utf-16be' ? bytes.readUInt16BE(scanned) : bytes.readUIntLE(scanned, width);
			if (unit === RETURN || unit === LINE_FEED) {
				if (unit === RETURN || !followsReturn) yield textOf(bytes.subarray(0, scanned));
				bytes = bytes.subarray(scanned + width);
				scanned = 0;
			} else {
				scanned += width;
			}
			followsReturn = unit === RETURN;
		}
		if (scanned > MAX_BYTES + width) {
			bytes = Buffer.concat([bytes.subarray(0, MAX_BYTES + width), bytes.subarray(scanned)]);
			scanned = MAX_BYTES + width;
		}
	}
	const last = bytes.length > 0 ? textOf(bytes) : '';
	if (last !== '') yield last;
}
