import {EventEmitter} from 'node:events';
import {writeSync} from 'node:fs';
import {type Capabilities, detectCapabilities} from './capabilities.js';
import {HeldKeyFilter} from './held-keys.js';
import {type Input, InputDecoder} from './input.js';
import {InputFeed} from './input-feed.js';
import {Painter, type Size} from './painter.js';
import {standInStdin, standInStdout} from './stand-ins.js';

const ESC = '\u001b';
/** The alternate screen, with no cursor and no wrapping, and pastes in brackets. */
const ENTER = `${ESC}[?1049h${ESC}[?25l${ESC}[?7l${ESC}[?2004h`;
const LEAVE = `${ESC}[?2004l${ESC}[?7h${ESC}[?25h${ESC}[?1049l`;
const MOUSE_ON = `${ESC}[?1000h${ESC}[?1006h`;
const MOUSE_OFF = `${ESC}[?1006l${ESC}[?1000l`;
/**
 * Asks for the background colour, and then for the terminal's model. Not every terminal answers the first, but all
 * answer the second, which shows that no other reply is coming.
 */
const ASK_BACKGROUND = `${ESC}]11;?${ESC}\\${ESC}[c`;
const REPLY_TIMEOUT_MS = 2000;

const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGALRM', 'SIGXCPU'] as const;

/** What the interface knows of the terminal, and may ask of it. `change` is for `size` and `capabilities`. */
export type Display = EventEmitter<{change: []}> & {
	readonly size: Size;
	readonly capabilities: Capabilities;
	readonly feed: InputFeed;
	setMouse(isOn: boolean): void;
	setPainting(options: {isAscii?: boolean; hasCaret?: boolean}): void;
	/** Lets a frame fill a window of any size. */
	setFullFrame(isFull: boolean): void;
	askBackground(): void;
	quit(): void;
};

/** Borrows the terminal for a full-screen program, and gives it back as it was, however the program ends. */
export class Terminal extends EventEmitter<{change: []}> implements Display {
	size: Size = {columns: 0, rows: 0};
	capabilities = detectCapabilities(process.env);
	readonly feed = new InputFeed();
	private readonly keyboard = standInStdin();
	/** The streams that Ink reads and writes in place of the real ones. */
	readonly stdin = this.keyboard.stdin;
	readonly stdout = standInStdout(rows => this.painter.paint(rows));
	private readonly painter = new Painter(text => this.send(text));
	private readonly decoder = new InputDecoder(input => this.receive(input));
	private readonly heldKeys = new HeldKeyFilter(input => this.feed.push(input));
	private state: 'closed' | 'open' | 'suspended' = 'closed';
	private wantsMouse = false;
	/** Settles when the terminal has answered the question about its background, or the wait has timed out. */
	private answer: Promise<void> | undefined;
	private onAnswered: (() => void) | undefined;

	/** `onClose` is called once the terminal is restored, just before the process ends. */
	constructor(private readonly onClose: (cause?: NodeJS.Signals | Error) => void) {
		super();
	}

	open(): void {
		const {stdin, stdout} = process;
		for (const signal of ENDING_SIGNALS) process.on(signal, () => this.close(signal));
		// A write past `ulimit -f` should fail like any other. With no listener of ours, Ink's would end the program.
		process.on('SIGXFSZ', () => {});
		process.on('uncaughtException', error => this.close(error));
		process.on('exit', () => this.leave('closed'));
		process.on('SIGTSTP', () => this.suspend());
		process.on('SIGCONT', () => this.resume());
		stdout.on('resize', () => this.repaint());
		// A window that was closed fails reads and writes.
		for (const stream of [stdin, stdout]) stream.on('error', () => this.close('SIGHUP'));
		stdin.on('end', () => this.close('SIGHUP'));
		stdin.setEncoding('utf8').on('data', (chunk: string) => this.decoder.feed(chunk));
		this.feed.on('key', this.keyboard.type).on('control', name => {
			if (name === 'ctrl-c') this.quit('SIGINT');
			else if (name === 'ctrl-z') this.onceAnswered(() => this.suspend());
			else this.repaint();
		});
		this.enter();
		this.repaint();
	}

	/** Ends the program at the user's request. Keys that still wait are dropped. */
	quit(signal?: NodeJS.Signals): void {
		this.feed.removeAllListeners();
		this.onceAnswered(() => this.close(signal));
	}

	/** Ends the process now. After a signal it ends by that signal, which is how a shell knows what happened. */
	close(cause?: NodeJS.Signals | Error): void {
		if (this.state === 'closed') return;
		this.leave('closed');
		this.onClose(cause);
		if (typeof cause === 'string' && process.platform !== 'win32') {
			process.removeAllListeners(cause);
			process.kill(process.pid, cause);
		}
		process.exit(cause ? 1 : 0);
	}

	setMouse(isOn: boolean): void {
		if (isOn !== this.wantsMouse) this.send(isOn ? MOUSE_ON : MOUSE_OFF);
		this.wantsMouse = isOn;
	}

	setPainting(options: {isAscii?: boolean; hasCaret?: boolean}): void {
		Object.assign(this.painter, options).paint();
	}

	setFullFrame(isFull: boolean): void {
		this.painter.isFull = isFull;
		this.repaint();
	}

	askBackground(): void {
		// The Linux console would print the question.
		if (this.answer || process.env.TERM === 'linux') return;
		this.send(ASK_BACKGROUND);
		this.decoder.expectReply(true);
		this.answer = new Promise<void>(resolve => {
			this.onAnswered = resolve;
			setTimeout(resolve, REPLY_TIMEOUT_MS);
		}).then(() => this.decoder.expectReply(false));
	}

	/** A reply that came after the terminal was given back would land in the shell. */
	private async onceAnswered(giveBack: () => void): Promise<void> {
		await this.answer;
		giveBack();
	}

	private receive(input: Input): void {
		const {x, y} = this.painter.origin;
		if (input.kind === 'answered') {
			this.onAnswered?.();
		} else if (input.kind === 'background') {
			this.capabilities = {...this.capabilities, isLight: input.isLight};
			this.emit('change');
		} else {
			this.heldKeys.push(input.kind === 'click' ? {...input, x: input.x - x, y: input.y - y} : input);
		}
	}

	private send(text: string): void {
		if (this.state === 'open') process.stdout.write(text);
	}

	private enter(): void {
		this.state = 'open';
		process.stdin.setRawMode(true);
		this.send(ENTER + (this.wantsMouse ? MOUSE_ON : ''));
	}

	private leave(state: 'closed' | 'suspended'): void {
		const wasOpen = this.state === 'open';
		this.state = state;
		this.decoder.stop();
		if (!wasOpen) return;
		try {
			writeSync(process.stdout.fd, `${MOUSE_OFF}${ESC}[0m${this.painter.blanking}${LEAVE}`);
			process.stdin.setRawMode(false);
		} catch {
			// The terminal is gone, and needs no restoring.
		}
	}

	private suspend(): void {
		if (process.platform === 'win32' || this.state !== 'open') return;
		this.leave('suspended');
		// The signal stops a process only while nothing listens for it. It goes to the whole group, as a terminal's own
		// would, so that the shell gets its prompt back when a launcher such as npm stands between.
		process.removeAllListeners('SIGTSTP');
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', () => this.suspend());
		// Reached after `fg`, or at once where no shell is there to stop it.
		this.resume();
	}

	private resume(): void {
		if (this.state === 'closed') return;
		// SIGSTOP gives no warning, so Node may still believe in the raw mode that the shell has since switched off.
		process.stdin.setRawMode(false);
		this.enter();
		// Node hears of no resize while the process is stopped.
		process.kill(process.pid, 'SIGWINCH');
		this.repaint();
	}

	private repaint(): void {
		this.painter.repaint({columns: process.stdout.columns || 80, rows: process.stdout.rows || 24});
		this.size = this.painter.frame;
		this.stdout.columns = this.size.columns;
		this.emit('change');
	}
}
