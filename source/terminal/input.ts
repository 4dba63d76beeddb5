import {type KeyName, keyOfCharacter, keyOfSequence} from './keys.js';

/** Cells count from 0. `answered` says that the terminal has replied to all that it was asked. */
export type Input =
	| {readonly kind: 'key'; readonly name: KeyName}
	| {readonly kind: 'text'; readonly text: string}
	| {readonly kind: 'paste'; readonly text: string}
	| {readonly kind: 'click'; readonly x: number; readonly y: number}
	| {readonly kind: 'background'; readonly isLight: boolean}
	| {readonly kind: 'answered'};

const ESC = '\u001b';
const BELL = '\u0007';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** A paste is cut at this length. Every screen's own limit is lower, so a paste that was cut is always refused. */
const LONGEST_PASTE = 2 ** 21;
/** How long an Esc waits to become the start of an arrow key. */
const ESCAPE_TIMEOUT_MS = 40;
/** How long to wait for the rest of a sequence that has surely begun, which a slow link may split. */
const SEQUENCE_TIMEOUT_MS = 500;
/** The wait for the rest of a paste or a reply is the longest, since text that came too late would act as keys. */
const TEXT_TIMEOUT_MS = 5000;

const WHEEL_KEYS: Readonly<Record<number, KeyName>> = {64: 'shift-tab', 65: 'tab'};
/** The Linux console's Shift-Tab, and Option with an arrow on macOS. */
const ALT_KEYS: Readonly<Record<string, KeyName>> = {'\t': 'shift-tab', b: 'left', f: 'right'};
/** In application mode the keypad adds this to each character's code, so that 1 arrives as Esc O q. */
const KEYPAD_SHIFT = 64;

// Each of these patterns matches what follows an Esc.
/** The Linux console's function keys, such as `[[A`. */
const CONSOLE_KEY = /^\[\[./s;
/** A mouse report in the old style, which Sim does not ask for. */
const OLD_MOUSE = /^\[M.../s;
/** A key, a click or a report, such as `[A`, `[<0;3;4M` or `Oq`. */
const SEQUENCE = /^(?:\[(?![[M])([0-?]*)[ -#%-/]*([$@-~])|O[\d;]*([@-~]))/;
/** The answer to a question, such as `]11;rgb:ffff/ffff/ffff` and a bell. */
const REPLY = new RegExp(`^\\]([^${BELL}${ESC}]*)(?:${BELL}|${ESC}\\\\)`);
/** The start of any of the above. */
const UNFINISHED = new RegExp(
	`^(?:|${ESC}|O[\\d;]*|\\[\\[|\\[M.{0,2}|\\[[0-?]*[ -/]*|\\][^${BELL}${ESC}]{0,99}${ESC}?)$`,
	's',
);
const BEGUN_REPLY = /^(?:\]1|\[\?)/;

/** Turns a terminal's bytes into inputs, however they are split or run together. An unknown key is one `other`. */
export class InputDecoder {
	/** While the terminal owes a reply, a lone Esc may be its first byte, and is held until more comes. */
	private isReplyDue = false;
	private isEscapeHeld = false;
	private pending = '';
	private pasted: string | undefined;
	private followsReturn = false;
	private timer: NodeJS.Timeout | undefined;

	constructor(private readonly onInput: (input: Input) => void) {}

	feed(chunk: string): void {
		if (this.isEscapeHeld && !/^(?:\]|\[(?:\?|$))/.test(chunk)) this.giveUp();
		this.stop();
		this.pending += chunk;
		while (this.pasted === undefined ? this.takeInput() : this.takePaste(this.pasted));
		if (this.pending !== '' || this.pasted !== undefined) this.timer = setTimeout(() => this.timeOut(), this.patience);
	}

	expectReply(isDue: boolean): void {
		this.isReplyDue = isDue;
		if (!isDue && this.isEscapeHeld) this.giveUp();
	}

	stop(): void {
		clearTimeout(this.timer);
		this.isEscapeHeld = false;
	}

	private get patience(): number {
		const body = this.pending.slice(1);
		if (this.pasted !== undefined || BEGUN_REPLY.test(body) || (this.isReplyDue && /^[[\]]$/.test(body))) {
			return TEXT_TIMEOUT_MS;
		}
		return body === '' || body === ESC ? ESCAPE_TIMEOUT_MS : SEQUENCE_TIMEOUT_MS;
	}

	private timeOut(): void {
		if (this.isReplyDue && this.pending === ESC && this.pasted === undefined) this.isEscapeHeld = true;
		else this.giveUp();
	}

	private giveUp(): void {
		const {pending, pasted} = this;
		this.pending = '';
		this.pasted = undefined;
		this.isEscapeHeld = false;
		if (pasted !== undefined) this.onInput({kind: 'paste', text: pasted + pending});
		else if (pending.replaceAll(ESC, '') === '') for (const _ of pending) this.onInput({kind: 'key', name: 'escape'});
	}

	private takeInput(): boolean {
		const {pending} = this;
		const decoded = pending === '' ? undefined : decode(pending);
		if (!decoded) return false;
		// CRLF is one Enter.
		const isSecondHalf = this.followsReturn && pending[0] === '\n';
		this.followsReturn = pending[0] === '\r';
		this.pending = pending.slice(decoded.length);
		if (pending.startsWith(PASTE_START)) this.pasted = '';
		else if (decoded.input && !isSecondHalf) this.onInput(decoded.input);
		return true;
	}

	private takePaste(before: string): boolean {
		const end = this.pending.indexOf(PASTE_END);
		// The last few characters may be the start of the end mark.
		const length = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
		const text = (before + this.pending.slice(0, length)).slice(0, LONGEST_PASTE);
		this.pending = this.pending.slice(end >= 0 ? end + PASTE_END.length : length);
		this.pasted = end >= 0 ? undefined : text;
		if (end >= 0) this.onInput({kind: 'paste', text});
		return end >= 0;
	}
}

type Decoded = {readonly length: number; readonly input?: Input};

const key = (name: KeyName | undefined): Input | undefined => name && {kind: 'key', name};

/** Gives `undefined` if the text stops partway through a sequence. */
function decode(text: string): Decoded | undefined {
	const [first] = text;
	if (first !== ESC) {
		const input = /\p{Cc}/u.test(first) ? key(keyOfCharacter(first)) : ({kind: 'text', text: first} as const);
		return {length: first.length, input};
	}
	const body = text.slice(1, 128);
	const consoleKey = CONSOLE_KEY.exec(body);
	if (consoleKey) return {length: 1 + consoleKey[0].length, input: key('other')};
	const oldMouse = OLD_MOUSE.exec(body);
	if (oldMouse) return {length: 1 + oldMouse[0].length};
	const sequence = SEQUENCE.exec(body);
	if (sequence) return {length: 1 + sequence[0].length, input: inputOfSequence(sequence)};
	const reply = REPLY.exec(body);
	if (reply) return {length: 1 + reply[0].length, input: backgroundOf(reply[1])};
	if (UNFINISHED.test(body)) return undefined;
	const [second] = body;
	// Anything else is Alt with a key, which is no command. Some terminals send Alt-arrow as Esc and the arrow.
	if (second !== ESC) return {length: 1 + second.length, input: key(ALT_KEYS[second] ?? 'other')};
	if (/^.[[O]$/.test(body)) return undefined;
	return {length: 1, input: /^.[[O][A-D]/.test(body) ? undefined : key('escape')};
}

function inputOfSequence([, parameters = '', final, keypadFinal]: RegExpExecArray): Input | undefined {
	if (/^[j-y]$/.test(keypadFinal)) {
		return {kind: 'text', text: String.fromCharCode(keypadFinal.charCodeAt(0) - KEYPAD_SHIFT)};
	}
	if (keypadFinal) return key(keypadFinal === 'M' ? 'enter' : keyOfSequence(keypadFinal));
	const isReport = /^[=>?]/.test(parameters);
	if (isReport) return final === 'c' && parameters.startsWith('?') ? {kind: 'answered'} : undefined;
	if (!parameters.startsWith('<')) return key(keyOfSequence(final === '~' ? parameters.split(';')[0] : final));
	const [button, column, row] = parameters.slice(1).split(';').map(Number);
	if (final !== 'M') return undefined;
	return button === 0 && column > 0 && row > 0 ? {kind: 'click', x: column - 1, y: row - 1} : key(WHEEL_KEYS[button]);
}

function backgroundOf(reply: string): Input | undefined {
	const channels = /^11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(reply)?.slice(1);
	if (!channels) return undefined;
	const [red, green, blue] = channels.map(channel => Number.parseInt(channel, 16));
	return {kind: 'background', isLight: 0.299 * red + 0.587 * green + 0.114 * blue > 140};
}
