// Whole processes of the built command, from cold.
import {allEdges} from '../../source/game/edges.js';
import {emptyPosition, play, playAll} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {formatEdges} from '../../source/notation/edge-text.js';
import {Solver} from '../../source/solver/solver.js';
import {bestEdges} from '../../source/solver/verdict.js';
import {CLI} from '../virtual-terminal.js';
import {median, medians, report, timed, timedWithMemory} from './measure.js';
import {randomMoves} from './players.js';

/** A native solver to race, called as `PROGRAM VERTICES TABLE_BITS solve` with an empty line for the empty board. */
const BASELINE = process.env.SIM_BASELINE;
const RELEASED = process.env.SIM_RELEASED;
const REACH_GAMES = 3;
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

/** The empty K8 and K9 on one thread and on two, against a released build if `SIM_RELEASED` names its `cli.js`. */
export async function threads(): Promise<void> {
	for (const [vertices, rounds, targets] of [
		[8, 7, ['1×', '1×']],
		[9, 3, ['0.5×', '0.3×']],
	] as const) {
		const solve = (cli: string, ...flags: string[]): number =>
			timed(process.execPath, [cli, 'solve', '--vertices', String(vertices), ...flags]).ms;
		const [releasedMs, ...times] = await medians(
			rounds,
			() => (RELEASED ? solve(RELEASED) : 0),
			() => solve(CLI, '--threads', '1'),
			() => solve(CLI, '--threads', '2'),
		);
		const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
		for (const [index, ms] of times.entries()) {
			const ratio = RELEASED ? `, ${(ms / releasedMs).toFixed(2)}× the release's ${seconds(releasedMs)}` : '';
			report(`sim solve --vertices ${vertices} --threads ${index + 1}`, seconds(ms) + ratio, targets[index]);
		}
	}
}

/** The empty K10 on two threads, once. */
export function longProof(): void {
	const solving = ['solve', '--vertices', '10', '--memory', '4096', '--json'];
	const minutes = (ms: number): string => `${(ms / 60_000).toFixed(1)} min`;
	const {ms, stdout, mib} = timedWithMemory([CLI, ...solving, '--threads', '2']);
	const {outcome, nodes} = JSON.parse(stdout);
	report('K10 on two threads', `${outcome} for Red, ${nodes} nodes, ${mib} MiB, ${minutes(ms)}`, '12 min');
	if (!RELEASED) return;
	const releasedMs = timed(process.execPath, [RELEASED, ...solving]).ms;
	report('  against the release', `${(ms / releasedMs).toFixed(2)}× (${minutes(releasedMs)})`);
}

/** In the computer's games against itself from random openings, the move from which its every move is proven. */
export function reach(): void {
	for (const vertices of [9, 10]) {
		const rules = createRules({vertices});
		const firsts = Array.from({length: REACH_GAMES}, (_, seed) => {
			const solver = new Solver();
			let position = playAll(emptyPosition(rules), randomMoves(rules, 2, seed));
			let provenFrom = position.ply + 1;
			while (!position.result) {
				const start = performance.now();
				const analysis = solver.analyse(position, {goal: 'move', seconds: 1});
				// The search stops early only once it has proven that no move is better.
				if (performance.now() - start >= 1000) provenFrom = position.ply + 2;
				position = play(position, bestEdges(analysis)[0]);
			}
			return provenFrom;
		});
		const range = `${Math.min(...firsts)} to ${Math.max(...firsts)}`;
		report(
			`K${vertices}: every move is proven in 1 s from move`,
			`${median(firsts)} (${range} in ${REACH_GAMES} games)`,
		);
	}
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
