// How soon the game answers: at the start, and after a key.
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {buildSync} from 'esbuild';
import {CLI, freshHome, KEYS, VirtualTerminal} from '../virtual-terminal.js';
import {medians, report, timed} from './measure.js';

const ROUNDS = 41;
const KEY_PRESSES = 100;
/** As a held key repeats. */
const PAUSE_MS = 30;
const BURST = 500;
const SAVED_GAMES = 1000;

const node = (...args: string[]): number => timed(process.execPath, args).ms;
const against = (ms: number, base: number, digits = 0): string =>
	`${(ms / base).toFixed(2)}× (${ms.toFixed(digits)} ms against ${base.toFixed(digits)} ms)`;

async function timeUntil(text: string, args: string[], env = {}): Promise<number> {
	const start = performance.now();
	const terminal = new VirtualTerminal(args, {env});
	await terminal.waitFor(text);
	const ms = performance.now() - start;
	await terminal.close();
	return ms;
}

export async function start(): Promise<void> {
	const [bare, analyze, frame] = await medians(
		ROUNDS,
		() => node('-e', '0'),
		() => node(CLI, 'analyze'),
		() => timeUntil('loss in 15', ['play']),
	);
	report('sim analyze, against node -e 0', against(analyze, bare), '3.5×');
	report('First frame with verdicts, against the same', against(frame, bare), '8×');

	const script = join(freshHome(), 'cold-solve.mjs');
	const entry = fileURLToPath(new URL('cold-solve.ts', import.meta.url));
	buildSync({entryPoints: [entry], bundle: true, platform: 'node', format: 'esm', outfile: script});
	const solve = (...args: string[]): number => JSON.parse(timed(process.execPath, [script, ...args]).stdout).ms;
	const [plain, reduced] = await medians(9, () => solve('baseline'), solve);
	report('Base-3 memo table, against the cold solve', against(plain, reduced), 'at least 10×');

	const crowded = freshHome();
	const game = '[Sim "1"]\n1-2 4-5 1-3 4-6 2-3\n';
	mkdirSync(join(crowded, 'games'));
	for (let index = 0; index < SAVED_GAMES; index++) writeFileSync(join(crowded, 'games', `${index}.sim`), game);
	const [none, many] = await medians(
		9,
		() => timeUntil('Play second', []),
		() => timeUntil('Play second', [], {SIM_HOME: crowded}),
	);
	report(`Menu with ${SAVED_GAMES} saves, against none`, against(many, none));
}

const GAME = ['play', '--as', 'all', '--moves', '1-2 3-4 1-3 5-6'];
const arrow = (press: number): string => (press % 2 === 0 ? KEYS.right : KEYS.left);

/** `SIM_RELEASED` may give the `dist/cli.js` of another build, to compare with in the same run. */
export async function frames(): Promise<void> {
	const programs = [CLI, ...(process.env.SIM_RELEASED ? [process.env.SIM_RELEASED] : [])];
	for (const [columns, rows] of [
		[80, 24],
		[200, 50],
	]) {
		const terminals = programs.map(
			cli => new VirtualTerminal([cli, ...GAME], {columns, rows, program: process.execPath}),
		);
		for (const terminal of terminals) await terminal.waitFor('Verdicts');
		const [own, released] = await medians(KEY_PRESSES, ...terminals.map(keyTimer));
		const figure = released ? `${against(own, released, 1)} of the released build` : `${own.toFixed(1)} ms`;
		report(`Key to frame at ${columns}×${rows}`, figure, '2.5× of be470d2');
		const [burst] = await medians(5, () => timeBurst(terminals[0]));
		report(`${BURST} keys at once at ${columns}×${rows}`, `${burst.toFixed(0)} ms`, 'about 1 s');
		for (const terminal of terminals) await terminal.close();
	}
}

function keyTimer(terminal: VirtualTerminal): () => Promise<number> {
	let presses = 0;
	return async () => {
		await sleep(PAUSE_MS);
		const before = terminal.output.length;
		const pressedAt = performance.now();
		terminal.press(arrow(presses++));
		await terminal.waitFor(() => terminal.output.length > before && terminal.output.endsWith('?2026l'));
		return performance.now() - pressedAt;
	};
}

/** The last key opens the help, which shows that all before it are through. */
async function timeBurst(terminal: VirtualTerminal): Promise<number> {
	const pressedAt = performance.now();
	terminal.press(`${Array.from({length: BURST - 1}, (_, press) => arrow(press)).join('')}?`);
	await terminal.waitFor('Help');
	const ms = performance.now() - pressedAt;
	terminal.press('?');
	await terminal.waitFor('Verdicts');
	return ms;
}
