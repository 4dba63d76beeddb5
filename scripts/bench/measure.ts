import {spawnSync} from 'node:child_process';
import {CLI} from '../virtual-terminal.js';

/** Only what a program needs, since variables such as NODE_OPTIONS slow Node's start and would flatter every ratio. */
const BARE_ENV = {PATH: process.env.PATH ?? ''};

/** The `dist/cli.js` of another build, such as a worktree of the last release, to compare with in the same run. */
export const RELEASED = process.env.SIM_RELEASED;
export const BUILDS = RELEASED ? [CLI, RELEASED] : [CLI];

export function median(values: readonly number[]): number {
	return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs a program to its end, and gives the whole process's time in milliseconds with its output. */
export function timed(
	program: string,
	args: readonly string[],
	input = '',
): {ms: number; stdout: string; stderr: string} {
	const start = performance.now();
	const {stdout, stderr, status} = spawnSync(program, args, {
		env: BARE_ENV,
		input,
		encoding: 'utf8',
		maxBuffer: 2 ** 30,
	});
	if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
	return {ms: performance.now() - start, stdout, stderr};
}

/** The median of each measure. They take turns, so that a slow spell of the machine falls on all alike. */
export async function medians(rounds: number, ...measures: Array<() => number | Promise<number>>): Promise<number[]> {
	const samples = measures.map((): number[] => []);
	for (let round = 0; round < rounds; round++) {
		for (const [index, measure] of measures.entries()) samples[index].push(await measure());
	}
	return samples.map(median);
}

const REPORT_USAGE =
	'data:text/javascript,process.on("exit",()=>console.error("\\n"+JSON.stringify(process.resourceUsage())))';

/** `timed` for a Node program, with its peak memory in MiB and the processor time of all its threads. */
export function timedWithMemory(
	args: readonly string[],
	input = '',
): {ms: number; stdout: string; mib: number; processorMs: number} {
	const {ms, stdout, stderr} = timed(process.execPath, ['--import', REPORT_USAGE, ...args], input);
	const {maxRSS, userCPUTime, systemCPUTime}: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('{')));
	return {ms, stdout, mib: Math.round(maxRSS / 1024), processorMs: (userCPUTime + systemCPUTime) / 1000};
}

/** The median time of this build and, if there is one, its ratio to the released build's. */
export async function againstRelease(
	rounds: number,
	measure: (cli: string) => number | Promise<number>,
): Promise<string> {
	const [own, released] = await medians(rounds, ...BUILDS.map(cli => () => measure(cli)));
	return released
		? `${timeText(own)}, ${(own / released).toFixed(2)}× the release's ${timeText(released)}`
		: timeText(own);
}

export function timeText(ms: number): string {
	return ms < 1000 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toPrecision(3)} s`;
}

export function report(name: string, figure: string, target?: string): void {
	console.log(`  ${name.padEnd(48)}${figure}${target ? `  [target: ${target}]` : ''}`);
}
