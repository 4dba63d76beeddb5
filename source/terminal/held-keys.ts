import type {Input} from './input.js';

/** The longest that a keyboard waits before a held key starts to repeat. */
const FIRST_REPEAT_MS = 2000;
/** Repeats follow each other sooner than this, and a finger's taps do not. macOS, the slowest by default, takes 90 ms. */
const REPEAT_GAP_MS = 110;

/** `isFirst` says that it does not follow the same key. */
type Press = {readonly key: string; readonly time: number; readonly isFirst: boolean};

/** Enter and Space play edges and pass screens, so each must be pressed every time. Any other key may be held. */
function choosingKeyOf(input: Input): 'enter' | 'space' | undefined {
	if (input.kind === 'key' && input.name === 'enter') return 'enter';
	return input.kind === 'text' && input.text === ' ' ? 'space' : undefined;
}

/**
 * Drops the repeats of a held Enter or Space. A terminal does not say when a key is let go, so the first repeat looks
 * just like a second press. It differs only in what comes next, so a second press waits to see whether more follow.
 */
export class HeldKeyFilter {
	/** At the start it is the Enter that ran the command, which may still be down. */
	private last: Press | undefined = {key: 'enter', time: performance.now(), isFirst: true};
	private waiting: Input | undefined;

	constructor(private readonly onInput: (input: Input) => void) {}

	push(input: Input): void {
		const key = choosingKeyOf(input);
		const time = performance.now();
		const {last} = this;
		const isFirst = !last || last.key !== key || time - last.time > FIRST_REPEAT_MS;
		this.last = key && {key, time, isFirst};
		if (isFirst) {
			this.release();
			this.onInput(input);
		} else if (this.waiting || (!last.isFirst && time - last.time < REPEAT_GAP_MS)) {
			this.waiting = undefined;
		} else {
			this.waiting = input;
			// After a slow frame the timer is due before the keyboard is read. `setImmediate` lets that be read first.
			setTimeout(() => setImmediate(() => this.waiting === input && this.release()), REPEAT_GAP_MS);
		}
	}

	private release(): void {
		const {waiting} = this;
		this.waiting = undefined;
		if (waiting) this.onInput(waiting);
	}
}
