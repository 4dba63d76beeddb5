// A real pty with a terminal emulator behind it, for the tests, the benchmark and the readme's pictures.
import {mkdtempSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {type IPty, spawn} from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {KEY_BYTES} from '../source/terminal/keys.js';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const PATIENCE_MS = 20_000;

/** As a terminal sends them, where Esc is a bare byte. */
export const KEYS = {...KEY_BYTES, escape: '\u001b'} as const;

export type Launch = {
	readonly columns?: number;
	readonly rows?: number;
	readonly env?: Readonly<Record<string, string>>;
	/** In place of the built game. */
	readonly program?: string;
	/** Whether the emulator replies to the program's questions. */
	readonly answers?: boolean;
};

export function freshHome(): string {
	return mkdtempSync(join(tmpdir(), 'sim-'));
}

export class VirtualTerminal {
	readonly emulator: xterm.Terminal;
	readonly pty: IPty;
	readonly home: string;
	readonly exit: Promise<{exitCode: number; signal?: number}>;
	/** Every byte that the program wrote. */
	output = '';
	private onUpdate: (() => void) | undefined;

	constructor(args: readonly string[], {columns = 80, rows = 24, env = {}, program, answers = true}: Launch = {}) {
		this.home = env.SIM_HOME ?? freshHome();
		this.emulator = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
		this.pty = spawn(program ?? process.execPath, program ? [...args] : [CLI, ...args], {
			cols: columns,
			rows,
			env: {PATH: process.env.PATH, LANG: 'C.UTF-8', TERM: 'xterm-256color', SIM_HOME: this.home, ...env},
		});
		this.pty.onData(data => {
			this.output += data;
			this.emulator.write(data, () => this.onUpdate?.());
		});
		if (answers) this.emulator.onData(reply => this.pty.write(reply));
		this.exit = new Promise(resolve => this.pty.onExit(status => this.emulator.write('', () => resolve(status))));
	}

	get lines(): string[] {
		const {active} = this.emulator.buffer;
		return Array.from(
			{length: this.emulator.rows},
			(_, row) => active.getLine(active.baseY + row)?.translateToString(true) ?? '',
		);
	}

	get text(): string {
		return this.lines.join('\n');
	}

	press(keys: string): void {
		this.pty.write(keys);
	}

	/** Clicks the first cell of some text on screen. */
	click(text: string): void {
		const row = this.lines.findIndex(line => line.includes(text));
		const place = `${this.lines[row].indexOf(text) + 1};${row + 1}`;
		this.press(`\u001b[<0;${place}M\u001b[<0;${place}m`);
	}

	resize(columns: number, rows: number): void {
		this.emulator.resize(columns, rows);
		this.pty.resize(columns, rows);
	}

	waitFor(wanted: string | RegExp | (() => boolean)): Promise<void> {
		const isMet = (): boolean =>
			typeof wanted === 'function'
				? wanted()
				: typeof wanted === 'string'
					? this.text.includes(wanted)
					: wanted.test(this.text);
		return new Promise((resolve, reject) => {
			const timer = setTimeout(() => reject(new Error(`Never saw ${wanted} in:\n${this.text}`)), PATIENCE_MS);
			this.onUpdate = () => {
				if (!isMet()) return;
				clearTimeout(timer);
				this.onUpdate = undefined;
				resolve();
			};
			this.onUpdate();
		});
	}

	async close(): Promise<void> {
		this.pty.kill('SIGKILL');
		await this.exit;
	}
}
