export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Why a proof does not hold. */
export class Flaw extends Error {}

/** More than the first line, any step or the conclusion can take, even on K18. */
const LOOK_AHEAD = 2 ** 17;

/** Reads a stream of any length a byte at a time. Reading never waits, so `fill` must come before each part. */
export class Bytes {
	private readonly chunks: AsyncGenerator<Uint8Array>;
	private buffer = new Uint8Array(0);
	private at = 0;
	private dropped = 0;
	private isDrained = false;

	constructor(chunks: Chunks) {
		this.chunks = (async function* () {
			yield* chunks;
		})();
	}

	/** How many bytes have been read. */
	get count(): number {
		return this.dropped + this.at;
	}

	get isAtEnd(): boolean {
		return this.at === this.buffer.length;
	}

	async fill(): Promise<void> {
		if (this.isDrained || this.buffer.length - this.at >= LOOK_AHEAD) return;
		const parts: Uint8Array[] = [this.buffer.subarray(this.at)];
		for (let added = 0; added < 2 * LOOK_AHEAD; ) {
			const {done, value} = await this.chunks.next();
			this.isDrained = done === true;
			if (done) break;
			// The bytes are copied, since the source may reuse its chunk.
			parts.push(new Uint8Array(value));
			added += value.length;
		}
		this.dropped += this.at;
		this.buffer = Buffer.concat(parts);
		this.at = 0;
	}

	byte(): number {
		if (this.isAtEnd) throw new Flaw('the file ends too soon');
		return this.buffer[this.at++];
	}

	/** Four bytes, the lowest first. */
	word(): number {
		return (this.byte() | (this.byte() << 8) | (this.byte() << 16) | (this.byte() << 24)) >>> 0;
	}

	async close(): Promise<void> {
		await this.chunks.return(undefined);
	}
}
