import {habitEdges, hasHabits} from '../../coach/habits.js';
import {Opponent} from '../../coach/opponent.js';
import {threadedSolver} from '../../engine/helper-pool.js';
import {freshSeed, seededRandom} from '../../game/choice.js';
import {type Edge, edgeName} from '../../game/edges.js';
import {finalPosition, type Game} from '../../game/game.js';
import {type Position, shapeClosedBy} from '../../game/position.js';
import type {Solver} from '../../solver/solver.js';
import {type Analysis, bestEdges, edgesBestFirst, provenCount} from '../../solver/verdict.js';
import {copyText, estimateMeaning, verdictText} from '../../text/wording.js';
import {loadGame} from '../args/game-source.js';
import type {Options} from '../args/options.js';
import {printReport, type Report, StatusLine, table} from '../streams/output.js';
import {runBatch} from './batch.js';
import {bestName, headline, reportFields} from './position-report.js';

export const ANALYSIS_SECONDS = 10;

export async function analyze(options: Options, workerFile: URL): Promise<void> {
	const {time: seconds = ANALYSIS_SECONDS, memory, threads, batch, level, seed = freshSeed()} = options;
	const solver = threadedSolver({workerFile, memory, threads});
	const opponent = new Opponent(seededRandom(seed));
	const report = (game: Game): Report => {
		const position = finalPosition(game);
		const analysis = batch ? solver.analyse(position, {seconds}) : analyseAloud(solver, position, seconds);
		const nameOf = (edge: Edge): string => edgeName(position.rules.vertices, edge);
		const edges = Object.fromEntries([...analysis.verdicts].map(([edge, verdict]) => [nameOf(edge), verdict]));
		const move = level && (position.result ? null : nameOf(opponent.choose(position, level, () => analysis)));
		// The text shows no habits, so it is spared the time to find them.
		const habits = (batch || options.json) && hasHabits(position.rules) ? habitEdges(position).map(nameOf) : null;
		return {
			json: reportFields(game, position, {best: bestName(position, analysis), move, habits, edges}),
			text: () => [
				headline(position, options.givenGraph),
				...verdictTable(position, analysis),
				...(move ? ['', `The ${level} level plays ${move}.`] : []),
			],
		};
	};
	if (batch) await runBatch(options, game => report(game).json);
	else await printReport(report(await loadGame(options)), options.json);
}

/** Analyses with progress on standard error. */
export function analyseAloud(solver: Solver, position: Position, seconds: number): Analysis {
	let progress: StatusLine | undefined;
	const onProgress = (partial: Analysis): void => {
		progress ??= new StatusLine();
		progress.update(
			`Analysing for up to ${seconds} s: ${provenCount(partial)} of ${partial.verdicts.size} edges proven`,
		);
	};
	const analysis = solver.analyse(position, {seconds, onProgress});
	progress?.clear();
	return analysis;
}

export function verdictTable(position: Position, analysis: Analysis): string[] {
	if (position.result) return [];
	const best = bestEdges(analysis);
	const rows = edgesBestFirst(analysis).map(edge => {
		const copy = shapeClosedBy(position, edge);
		const notes = [best.includes(edge) ? 'best' : '', copy ? `completes ${copyText(position.rules, copy)}` : ''];
		return [
			edgeName(position.rules.vertices, edge),
			verdictText(position.rules, analysis, edge),
			notes.filter(Boolean).join(', '),
		];
	});
	const hasEstimates = provenCount(analysis) < analysis.verdicts.size;
	return [
		'',
		...table([['Edge', 'Verdict', ''], ...rows]),
		...(hasEstimates
			? ['', `~ marks the ${estimateMeaning(position.rules)}, which is no proof. Try a longer --time.`]
			: []),
	];
}
