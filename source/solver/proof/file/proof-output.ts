/** Takes bytes of a proof file, with the place where they belong. They are only valid during the call. */
export type ProofSink = (bytes: Uint8Array, offset: number) => void;

const CHUNK = 2 ** 20;
/** Room for the steps along one line of play on K18. */
const STACK = 2 ** 22;

/**
 * The bytes of a proof file. A step must follow those that it cites, which are found while it is being written. So
 * unfinished steps wait on a stack, and each goes out when it ends.
 */
export class ProofOutput {
	/** Where the next byte goes on the stack. */
	top = 0;
	private readonly stack = new Uint8Array(STACK);
	private chunk = new Uint8Array(CHUNK);
	private filled = 0;
	private flushed = 0;

	constructor(private readonly sink: ProofSink) {}

	/** The bytes of the file so far. */
	get size(): number {
		return this.flushed + this.filled;
	}

	byte(value: number): void {
		this.stack[this.top++] = value;
	}

	word(value: number): void {
		for (let shift = 0; shift < 32; shift += 8) this.byte(value >>> shift);
	}

	/** Sends out what has been stacked since `top` was `start`. */
	emit(start: number): void {
		if (this.filled + this.top - start > this.chunk.length) {
			const {chunk} = this;
			this.chunk = new Uint8Array(2 * chunk.length);
			this.chunk.set(chunk);
		}
		this.chunk.set(this.stack.subarray(start, this.top), this.filled);
		this.filled += this.top - start;
		this.top = start;
	}

	/** Says that nothing so far will be taken back, so the sink may have it. */
	commit(): void {
		if (this.filled >= CHUNK) this.flush();
	}

	/** Goes back to an earlier `top` and `size`, since the last `commit`. */
	rewind(top: number, size: number): void {
		this.top = top;
		this.filled = size - this.flushed;
	}

	/** Ends the file, and fills in a word that could not be known before. */
	finish(offset: number, value: number): void {
		this.flush();
		this.word(value);
		this.sink(this.stack.subarray(0, this.top), offset);
	}

	private flush(): void {
		this.sink(this.chunk.subarray(0, this.filled), this.flushed);
		this.flushed += this.filled;
		this.filled = 0;
	}
}
