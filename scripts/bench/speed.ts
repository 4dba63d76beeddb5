// How soon the game answers: at the start, and after a key.
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {buildSync} from 'esbuild';
import {CLI, freshHome, KEYS, VirtualTerminal} from '../virtual-terminal.js';
import {againstRelease, BUILDS, medians, RELEASED, report, timed} from './measure.js';

const ROUNDS = 41;
const KEY_PRESSES = 100;
/** As a held key repeats. */
const PAUSE_MS = 30;
const BURST = 500;
const SAVED_GAMES = 1000;

const node = (...args: string[]): number => timed(process.execPath, args).ms;
const against = (ms: number, base: number): string =>
	`${(ms / base).toFixed(2)}× (${ms.toFixed(0)} ms against ${base.toFixed(0)} ms)`;

async function timeUntil(text: string, args: string[], env = {}, cli = CLI): Promise<number> {
	const start = performance.now();
	const terminal = new VirtualTerminal([cli, ...args], {env, program: process.execPath});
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
		() => timeUntil('loss in 15', ['play', '--as', 'red', '--level', 'perfect']),
	);
	report('sim analyze, against node -e 0', against(analyze, bare), '3×');
	report('First frame with verdicts, against the same', against(frame, bare), '7×');

	if (RELEASED) {
		report('sim analyze', await againstRelease(ROUNDS, cli => node(cli, 'analyze')));
		report(
			'First frame with verdicts',
			await againstRelease(ROUNDS, cli =>
				timeUntil('loss in 15', ['play', '--as', 'red', '--level', 'perfect'], {}, cli),
			),
		);
	}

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

/** Keys on six dots in two sizes of window, and on a board whose search keeps every core busy. */
export async function frames(): Promise<void> {
	for (const [columns, rows] of [
		[80, 24],
		[200, 50],
	]) {
		const terminals = new Map<string, VirtualTerminal>();
		for (const cli of BUILDS) terminals.set(cli, await openGame(cli, [], columns, rows));
		const timers = new Map([...terminals].map(([cli, terminal]) => [cli, keyTimer(terminal)]));
		report(`Key to frame at ${columns}×${rows}`, await againstRelease(KEY_PRESSES, cli => timers.get(cli)?.() ?? 0));
		const [own] = terminals.values();
		const [burst] = await medians(5, () => timeBurst(own));
		report(`${BURST} keys at once at ${columns}×${rows}`, `${burst.toFixed(0)} ms`, 'about 1 s');
		for (const terminal of terminals.values()) await terminal.close();
	}
	const whileSearching = async (cli: string): Promise<number> => {
		const terminal = await openGame(cli, ['--vertices', '10'], 80, 24);
		const [ms] = await medians(KEY_PRESSES, keyTimer(terminal));
		await terminal.close();
		return ms;
	};
	report('Key to frame during a search of K10', await againstRelease(3, whileSearching));
	await largestGames();
}

/** The games with the most edges, or the most copies of their shape, that the limits allow. */
const LARGEST_GAMES = [
	'--vertices 18',
	'--vertices 18 --players 3',
	'--vertices 18 --shape K7',
	'--vertices 15 --shape C5',
	'--vertices 18 --shape P4 --rule make',
	'--vertices 18 --shape K1,4 --one-colour',
];

/** A key in each of the largest games while its search runs, against the same key on six dots. */
async function largestGames(): Promise<void> {
	const sixDots = await openGame(CLI, [], 80, 24);
	for (const flags of LARGEST_GAMES) {
		const terminal = await openGame(CLI, flags.split(' '), 80, 24);
		const [small, large] = await medians(KEY_PRESSES, keyTimer(sixDots), keyTimer(terminal));
		await terminal.close();
		report(`Key, ${flags}`, against(large, small), '3× six dots');
	}
	await sixDots.close();
}

async function openGame(cli: string, flags: string[], columns: number, rows: number): Promise<VirtualTerminal> {
	const terminal = new VirtualTerminal([cli, ...GAME, ...flags], {columns, rows, program: process.execPath});
	await terminal.waitFor('Verdicts');
	return terminal;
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
