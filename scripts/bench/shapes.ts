// Other shapes, and one colour: whole processes of the built command, from cold.
import {parseGraph} from '../../source/game/graph-text.js';
import {createRules, type Rules} from '../../source/game/rules.js';
import {TRIANGLE} from '../../source/game/shape.js';
import {CLI} from '../virtual-terminal.js';
import {medians, report, timed, timedWithMemory, timeText} from './measure.js';

/**
 * A native solver to race, called as `PROGRAM SHAPE avoid|make single|shared`, with the shape in graph6 and `shared`
 * for one colour. It reads the board in graph6, and ends its answer with the outcome.
 */
const BASELINE = process.env.SIM_SHAPE_BASELINE;

const RACED_GAMES: ReadonlyArray<Partial<Rules>> = [
	{vertices: 8, shape: 'C4'},
	{vertices: 8, shape: 'C5'},
	{vertices: 8, shape: 'K4', rule: 'make'},
	{vertices: 11, oneColour: true},
];
const LONG_GAMES: ReadonlyArray<Partial<Rules>> = [
	{vertices: 12, oneColour: true},
	{vertices: 9, shape: 'K4', rule: 'make'},
	{vertices: 9, shape: 'C4'},
];
/** The last has no symmetry, and so the most copies that six dots can hold. */
const SHAPES_ON_SIX_DOTS = ['C4', 'K4', 'P6', '1-2 2-3 3-4 4-5 2-4 5-6'];
const LONGEST_SECONDS = 600;

function flagsOf({vertices, shape, rule, oneColour}: Partial<Rules>): string[] {
	return [
		...['--vertices', String(vertices)],
		...(shape ? ['--shape', shape] : []),
		...(rule ? ['--rule', rule] : []),
		...(oneColour ? ['--one-colour'] : []),
	];
}

function solve(game: Partial<Rules>, ...moreFlags: string[]): {ms: number; outcome: string} {
	const flags = [...flagsOf(game), ...moreFlags];
	const {ms, stdout, mib} = timedWithMemory([CLI, 'solve', '--json', '--time', String(LONGEST_SECONDS), ...flags]);
	const {outcome, nodes} = JSON.parse(stdout);
	report(flags.join(' '), `${outcome} for Red, ${nodes} nodes, ${mib} MiB, ${timeText(ms)}`);
	return {ms, outcome};
}

function solveNatively(program: string, game: Partial<Rules>, expected: string): number {
	const {vertices, shape = TRIANGLE, rule, oneColour} = createRules(game);
	const board = parseGraph(`K${vertices}`, 'graph', () => undefined).graph;
	const {ms, stdout} = timed(program, [shape, rule, oneColour ? 'shared' : 'single'], `${board}\n`);
	if (!stdout.trim().endsWith(expected)) throw new Error(`The native baseline disagrees: ${stdout}`);
	return ms;
}

export async function shapes(): Promise<void> {
	const analyze = (flags: string[]) => (): number => timed(process.execPath, [CLI, 'analyze', ...flags]).ms;
	const [plain, ...others] = await medians(
		9,
		analyze([]),
		...SHAPES_ON_SIX_DOTS.map(shape => analyze(['--shape', shape])),
	);
	report('Every verdict of K6, slowest shape against Sim', `${(Math.max(...others) / plain).toFixed(2)}×`, '3×');

	let total = 0;
	let nativeTotal = 0;
	for (const game of RACED_GAMES) {
		const {ms, outcome} = solve(game);
		total += ms;
		if (BASELINE) nativeTotal += solveNatively(BASELINE, game, outcome);
	}
	report('The four together', timeText(total));
	if (!BASELINE) return;
	report('  against the native baseline', `${(total / nativeTotal).toFixed(2)}× (${timeText(nativeTotal)})`, '0.3×');
}

export function longShapes(): void {
	for (const game of LONG_GAMES) solve(game, '--threads', '1');
}
