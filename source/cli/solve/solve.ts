import {helperPoolOf} from '../../engine/helper-pool.js';
import {finalPosition, type Game} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {mover, type Position} from '../../game/position.js';
import {COLOUR_NAMES} from '../../game/rules.js';
import {formatPosition} from '../../notation/position-text.js';
import {FalseOutcome, ProofSolver} from '../../solver/proof-solver.js';
import {defaultMemory, type Request} from '../../solver/solver.js';
import {type Analysis, bestEdges, positionOutcome} from '../../solver/verdict.js';
import {countText, numberText} from '../../text/wording.js';
import {loadGame} from '../args/game-source.js';
import type {Options} from '../args/options.js';
import {runBatch} from '../reports/batch.js';
import {bestName, headline, reportFields} from '../reports/position-report.js';
import {print, printReport, type Report, StatusLine} from '../streams/output.js';
import {type Journal, readJournal} from './journal.js';
import {ProofFile} from './proof-file.js';

const SOLVE_MEMORY = 2048;

/** The search keeps this thread busy, so no signal may get a handler: each must end the program at once. */
export async function solve(options: Options, workerFile: URL): Promise<void> {
	checkFlags(options);
	const {memory = defaultMemory(SOLVE_MEMORY), threads, time: seconds} = options;
	const solver = new ProofSolver({memory, pool: helperPoolOf({workerFile, threads})});
	const prove = (position: Position, request: Request = {}): Analysis =>
		solver.analyse(position, {goal: 'outcome', seconds, ...request});
	if (options.batch) return runBatch(options, game => reportOf(game, prove(finalPosition(game)), options).json);

	const game = await loadGame(options);
	const position = finalPosition(game);
	const journal = options.journal === undefined ? undefined : await readJournal(options.journal, position.rules);
	journal?.open();
	if (options.split !== undefined) {
		journal?.noteRules(position);
		const parts = solver.split(position, options.split, journal?.findings ?? []);
		return print(parts.map(part => `${formatPosition(part)}\n`).join(''));
	}

	const proof = options.proof === undefined ? undefined : new ProofFile(options.proof, position, options);
	await proof?.check();
	const progress = new StatusLine();
	const analysis = withJournal(journal, position, request => {
		try {
			return prove(position, {...request, onProgress: soFar => progress.update(statusOf(soFar, progress.seconds))});
		} finally {
			progress.clear();
		}
	});
	const report = (): Promise<void> => printReport(reportOf(game, analysis, options, journal), options.json);
	try {
		const outcome = positionOutcome(analysis);
		const secondsLeft = seconds === undefined ? undefined : seconds - progress.seconds;
		await proof?.write(solver, {outcome: outcome === 'unknown' ? undefined : outcome, seconds: secondsLeft});
	} catch (error) {
		if (error instanceof FalseOutcome) {
			throw journal?.findings.length ? new InputError('There is no proof: a result in the journal is false.') : error;
		}
		// The search may have taken hours, and its answer stands without the file.
		process.exitCode = 2;
		await report();
		throw error;
	}
	await report();
}

function checkFlags(options: Options): void {
	const refuseWith = (flag: 'batch' | 'split', others: ReadonlyArray<keyof Options>): void => {
		const clash = options[flag] && others.find(other => options[other] !== undefined && options[other] !== false);
		if (clash) throw new InputError(`--${clash} does not go with --${flag}.`);
	};
	refuseWith('batch', ['proof', 'journal', 'split']);
	refuseWith('split', ['proof', 'json', 'time']);
	if (options.split && options.journal === undefined) throw new InputError('--split needs --journal FILE.');
}

/** Runs a proof from what the journal holds, and adds its costly results and its outcome. */
function withJournal(
	journal: Journal | undefined,
	position: Position,
	prove: (request: Request) => Analysis,
): Analysis {
	if (!journal) return prove({});
	const analysis = prove({findings: journal.findings, onFinding: finding => journal.appendIfCostly(finding)});
	const outcome = positionOutcome(analysis);
	if (outcome !== 'unknown') {
		const [best] = bestEdges(analysis);
		journal.append({position, colour: mover(position), least: outcome, most: outcome, best, nodes: analysis.nodes});
	}
	return analysis;
}

function statusOf({proofShare = 0, nodes, tableUse}: Analysis, seconds: number): string {
	const percent = (share: number): string => `${(Math.floor(1000 * share) / 10).toFixed(1)}%`;
	const rate = numberText(Math.round(nodes / seconds));
	return `${percent(proofShare)} of the proof, ${countText(nodes, 'node')}, ${rate}/s, table ${percent(tableUse)}`;
}

function reportOf(game: Game, analysis: Analysis, {givenGraph}: Options, journal?: Journal): Report {
	const position = finalPosition(game);
	const outcome = position.result ? null : positionOutcome(analysis);
	const best = outcome === 'unknown' ? null : bestName(position, analysis);
	const {nodes} = analysis;
	const advice = outcome === 'loss' ? `whatever is played, ${best} included` : `with ${best}`;
	const isFromJournal = nodes === 0 && journal !== undefined && journal.findings.length > 0;
	const effort = isFromJournal ? 'read from the journal' : countText(nodes, 'node');
	const finding =
		outcome === 'unknown'
			? 'Not proven: the time ran out'
			: `Proven: a ${outcome} for ${COLOUR_NAMES[mover(position)]}, ${advice}`;
	return {
		json: reportFields(game, position, {outcome, best, nodes}),
		text: () => [headline(position, givenGraph), ...(outcome ? [`${finding} (${effort}).`] : [])],
	};
}
