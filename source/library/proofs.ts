import type {Chunks} from '../checker/bytes.js';
import * as checker from '../checker/verify.js';
import {checkedCallback, demand} from './checks.js';

/** Checks a proof file, given whole or as chunks of bytes, such as a stream. */
export async function verifyProof(
	proof: Uint8Array | Chunks,
	onProgress?: (steps: number, total: number) => void,
): Promise<checker.Verification> {
	const chunks = proof instanceof Uint8Array ? [proof] : proof;
	const isIterable =
		typeof chunks === 'object' && chunks && (Symbol.asyncIterator in chunks || Symbol.iterator in chunks);
	demand(isIterable === true, 'A proof', 'bytes, or chunks of bytes', proof);
	return checker.verifyProof(checkedChunks(chunks), checkedCallback(onProgress, 'onProgress'));
}

async function* checkedChunks(chunks: Chunks): AsyncGenerator<Uint8Array> {
	for await (const chunk of chunks) {
		demand(chunk instanceof Uint8Array, 'A chunk of a proof', 'a Uint8Array', chunk);
		yield chunk;
	}
}
