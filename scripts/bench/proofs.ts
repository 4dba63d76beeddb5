// Whole processes of the built command, from cold.
import {rmSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {Engine} from '../../source/engine/engine.js';
import {allEdges} from '../../source/game/edges.js';
import {emptyPosition, play, playAll} from '../../source/game/position.js';
import {createRules, type Rules} from '../../source/game/rules.js';
import {formatEdges} from '../../source/notation/edge-text.js';
import {Solver} from '../../source/solver/solver.js';
import {type Analysis, bestEdges, positionOutcome} from '../../source/solver/verdict.js';
import {CLI, freshHome} from '../virtual-terminal.js';
import {againstRelease, median, medians, report, timed, timedWithMemory, timeText} from './measure.js';
import {randomMoves} from './players.js';

/** A native solver to race, called as `PROGRAM VERTICES TABLE_BITS solve` with an empty line for the empty board. */
const BASELINE = process.env.SIM_BASELINE;
/** A native solver of any graph, which reads lines of graph6 and ends each line of its answer with the outcome. */
const GRAPH_BASELINE = process.env.SIM_GRAPH_BASELINE;
/** nauty's generator of graphs, by Debian's name for it. */
const GENG = process.env.SIM_GENG ?? 'nauty-geng';
const REACH_GAMES = 5;
const BASELINE_TABLE_BITS: Readonly<Record<number, number>> = {8: 22, 9: 27};

export async function proofs(): Promise<void> {
	for (let vertices = 3; vertices <= 9; vertices++) {
		let figure = '';
		const own = (): number => {
			const {ms, stdout, mib} = timedWithMemory([
				CLI,
				'solve',
				'--json',
				'--threads',
				'1',
				'--vertices',
				String(vertices),
			]);
			const {outcome, nodes} = JSON.parse(stdout);
			figure = `${outcome} for Red, ${nodes} nodes, ${mib} MiB`;
			return ms;
		};
		const bits = BASELINE_TABLE_BITS[vertices];
		const native = (): number =>
			BASELINE && bits ? timed(BASELINE, [String(vertices), String(bits), 'solve'], '\n').ms : 0;
		const [ms, nativeMs] = await medians(vertices < 9 ? 7 : 1, own, native);
		report(`sim solve --vertices ${vertices}`, `${figure}, ${(ms / 1000).toFixed(2)} s`);
		if (nativeMs > 0)
			report(
				'  against the native baseline',
				`${(ms / nativeMs).toFixed(2)}× (${(nativeMs / 1000).toFixed(2)} s)`,
				vertices < 9 ? '3×' : '2×',
			);
	}
}

/** The long searches on every core, and the first of them on one. */
export async function threads(): Promise<void> {
	const proof = join(freshHome(), 'proof');
	const jobs = [
		['Solve K9 on one thread', 3, ['solve', '--threads', '1']],
		['Solve K9', 3, ['solve']],
		['Every verdict of K9 after eight moves', 1, ['analyze', '--moves', '12 34 13 56 27 48 59 16', '--time', '200']],
		['Solve K9 and write its proof', 1, ['solve', '--proof', proof]],
	] as const;
	for (const [name, rounds, args] of jobs) {
		report(name, await againstRelease(rounds, cli => timed(process.execPath, [cli, ...args, '--vertices', '9']).ms));
	}
	rmSync(proof);
}

/** Every graph on seven vertices, through one process. */
export function graphs(): void {
	const all = timed(GENG, ['-q', '7']).stdout;
	const own = timed(process.execPath, [CLI, 'solve', '--batch', '--graph', '-'], all);
	// The graph with no edges is drawn before it starts, and has no mover.
	const outcomes = linesOf(own.stdout).map(line => JSON.parse(line).outcome ?? 'draw');
	const counts = ['win', 'draw', 'loss'].map(outcome => outcomes.filter(each => each === outcome).length);
	report(`${outcomes.length} graphs: Red wins, draws, loses`, `${counts.join(', ')}; ${timeText(own.ms)}`);
	if (!GRAPH_BASELINE) return;
	const native = timed(GRAPH_BASELINE, [], all);
	const differences = linesOf(native.stdout).filter((line, index) => !line.endsWith(outcomes[index])).length;
	const ratio = `${(own.ms / native.ms).toFixed(2)}× (${timeText(native.ms)})`;
	report('  against the native baseline', `${ratio}, ${differences} outcomes differ`, '1×');
}

function linesOf(text: string): string[] {
	return text.trim().split('\n');
}

/** The empty K10 on two threads, once. */
export function longProof(): void {
	const solving = ['solve', '--vertices', '10', '--memory', '4096', '--json'];
	const minutes = (ms: number): string => `${(ms / 60_000).toFixed(1)} min`;
	const {ms, stdout, mib} = timedWithMemory([CLI, ...solving, '--threads', '2']);
	const {outcome, nodes} = JSON.parse(stdout);
	report('K10 on two threads', `${outcome} for Red, ${nodes} nodes, ${mib} MiB, ${minutes(ms)}`, '12 min');
}

/** In the computer's games against itself from random openings, the move from which its every move is proven. */
export async function reach(): Promise<void> {
	for (const vertices of [9, 10]) {
		const firsts: number[] = [];
		for (let seed = 0; seed < REACH_GAMES; seed++) firsts.push(await firstProvenMove(createRules({vertices}), seed));
		report(`K${vertices}: every move is proven in 1 s from move`, `${median(firsts)} (${firsts.join(', ')})`);
	}
}

/** Through the built engine, as the game plays, and from a cold start. */
async function firstProvenMove(rules: Rules, seed: number): Promise<number> {
	const engine = new Engine({workerFile: new URL('worker.js', pathToFileURL(CLI))});
	let position = playAll(emptyPosition(rules), randomMoves(rules, 2, seed));
	let provenFrom = position.ply + 1;
	while (!position.result) {
		const start = performance.now();
		const analysis = await new Promise<Analysis>((resolve, onFailure) => {
			const onAnalysis = (soFar: Analysis, isFinal: boolean): void => (isFinal ? resolve(soFar) : undefined);
			engine.start({position, goal: 'move', seconds: 1}, {onAnalysis, onFailure});
		});
		// A search ends early with no proof only where there is no choice.
		if (positionOutcome(analysis) === 'unknown' && performance.now() - start >= 1000) provenFrom = position.ply + 2;
		position = play(position, bestEdges(analysis)[0]);
	}
	engine.close();
	return provenFrom;
}

export async function analyses(): Promise<void> {
	const [k7] = await medians(7, () => timed(process.execPath, [CLI, 'analyze', '--vertices', '7']).ms);
	report('Every edge of K7, with distances', `${(k7 / 1000).toFixed(2)} s`, '1 s');

	const empty = emptyPosition(createRules({vertices: 8}));
	const times = Array.from({length: 45}, (_, seed) => {
		const position = playAll(empty, randomMoves(empty.rules, seed % 9, seed));
		const start = performance.now();
		let isProven = false;
		new Solver().analyse(position, {
			onProgress({verdicts}) {
				isProven = [...verdicts.values()].every(({outcome}) => outcome !== 'unknown');
			},
			isCancelled: () => isProven,
		});
		return (performance.now() - start) / 1000;
	});
	report('Every outcome on K8, 45 openings, cold table', `at most ${Math.max(...times).toFixed(1)} s`, 'about 5 s');
}

export function census(): void {
	for (const vertices of [7, 8]) {
		const {ms, stdout, mib} = timedWithMemory([CLI, 'census', '--json', '--vertices', String(vertices)]);
		report(
			`sim census --vertices ${vertices}`,
			`${JSON.parse(stdout).positions} positions, ${(ms / 1000).toFixed(1)} s, ${mib} MiB`,
		);
	}
}

export function batch(): void {
	for (const count of [10_000, 100_000]) {
		const lines = Array.from({length: count}, (_, seed) =>
			formatEdges(6, randomMoves(createRules(), seed % allEdges(6).length, seed)),
		);
		const {ms, mib} = timedWithMemory([CLI, 'analyze', '--batch'], `${lines.join('\n')}\n`);
		report(`sim analyze --batch, ${count} lines`, `${Math.round((1000 * count) / ms)} lines a second, ${mib} MiB`);
	}
}
