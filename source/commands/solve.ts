import {countText, numberText} from '../coach/wording.js';
import {Engine} from '../engine/engine.js';
import {finalPosition, type Game} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {mover, type Position} from '../game/position.js';
import {COLOUR_NAMES} from '../game/rules.js';
import {ProofSolver} from '../solver/proof-solver.js';
import {type Analysis, positionOutcome, provenCount} from '../solver/verdict.js';
import {runBatch} from './batch.js';
import {loadGame} from './game-source.js';
import type {Options} from './options.js';
import {note, Progress, printReport, type Report} from './output.js';
import {bestName, headline, positionFields} from './position-report.js';
import {ProofFile} from './proof-file.js';

const SOLVE_MEMORY = 2048;

export async function solve(options: Options, workerFile: URL): Promise<void> {
	const {memory = SOLVE_MEMORY} = options;
	const solver = new ProofSolver({memory});
	const proveHere = (game: Game): Analysis => solver.analyse(finalPosition(game), {goal: 'outcome'});
	if (options.batch) {
		if (options.proof !== undefined)
			throw new InputError('--proof is for one position, so it does not go with --batch.');
		await runBatch(options.rules, game => reportOf(game, proveHere(game)).json);
		return;
	}
	const game = await loadGame(options);
	const position = finalPosition(game);
	const proof = options.proof === undefined ? undefined : new ProofFile(options.proof, position, options);
	proof?.write(solver);
	const analysis = proof
		? proveHere(game)
		: (solver.atOnce(position, 'outcome') ?? (await proveAloud(new Engine({workerFile, memory}), position)));
	await printReport(reportOf(game, analysis), options.json);
}

function reportOf(game: Game, analysis: Analysis): Report {
	const position = finalPosition(game);
	const outcome = position.result ? null : positionOutcome(analysis);
	const best = bestName(position, analysis);
	const {nodes} = analysis;
	const finding = `Proven: a ${outcome} for ${COLOUR_NAMES[mover(position)]}`;
	const advice = outcome === 'loss' ? `whatever is played, ${best} included` : `with ${best}`;
	return {
		json: {...positionFields(game), outcome, best, nodes},
		text: () => [headline(position), ...(outcome ? [`${finding}, ${advice} (${countText(nodes, 'node')}).`] : [])],
	};
}

/** The proof runs on the worker, which leaves this thread free to show progress and to hear Ctrl-C. */
function proveAloud(engine: Engine, position: Position): Promise<Analysis> {
	const progress = new Progress();
	let status = 'no nodes yet';
	const interrupt = (): void => {
		progress.clear();
		note(`Stopped with no proof, at ${status}.`);
		process.kill(process.pid, 'SIGINT');
	};
	process.once('SIGINT', interrupt);
	return new Promise<Analysis>((resolve, reject) => {
		const onAnalysis = (analysis: Analysis, isFinal: boolean): void => {
			const {nodes, tableUse, verdicts} = analysis;
			const rate = numberText(Math.round(nodes / progress.seconds));
			const settled = `${provenCount(analysis)} of ${verdicts.size} moves settled`;
			status = `${countText(nodes, 'node')}, ${rate}/s, table ${(100 * tableUse).toFixed(1)}%, ${settled}`;
			if (isFinal) resolve(analysis);
			else progress.update(status);
		};
		engine.start({position, goal: 'outcome'}, {onAnalysis, onFailure: reject});
	}).finally(() => {
		process.off('SIGINT', interrupt);
		progress.clear();
		engine.close();
	});
}
