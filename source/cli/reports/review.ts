import {type JudgedGame, judgeGame, reviewOf} from '../../coach/game-review.js';
import {
	decidingMove,
	type Judgement,
	judgementText,
	leaderAfter,
	notableMove,
	reviewSeconds,
	summaryText,
} from '../../coach/review.js';
import {edgeName} from '../../game/edges.js';
import {type Game, nameTag} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import type {Position} from '../../game/position.js';
import {COLOUR_NAMES, coloursOf} from '../../game/rules.js';
import {formatEdges} from '../../notation/edge-text.js';
import {printable} from '../../notation/text.js';
import {Solver} from '../../solver/solver.js';
import {AGAINST_BOTH, edgesText} from '../../text/wording.js';
import {loadGame} from '../args/game-source.js';
import type {Options} from '../args/options.js';
import {note, Progress, print, printReport, table} from '../streams/output.js';
import {headline} from './position-report.js';
import {errorRow, gameRow, type Row, rowsText} from './review-table.js';

export async function review(options: Options, _workerFile: URL): Promise<void> {
	const {operands: files = [], memory} = options;
	const solver = new Solver({memory});
	return files.length > 1 ? reviewMany(files, solver, options) : reviewOne(solver, options);
}

async function reviewOne(solver: Solver, options: Options): Promise<void> {
	const game = await loadGame(options);
	const judged = judgeAloud(game, solver, options.time, 'Reviewing');
	const {judgements, end} = judged;
	const text = (): string[] => {
		const {time: seconds = reviewSeconds(judgements.length)} = options;
		const deciding = decidingMove(judgements, end);
		const notable = notableMove(judgements, end);
		const refutation = deciding && solver.analyse(deciding.position, {seconds, goal: 'lines'}).lines.get(deciding.edge);
		return [
			headline(end),
			...judgementTable(judgements, end),
			summaryText(judgements, end),
			...(notable ? [judgementText(notable)] : []),
			...(refutation?.length ? [`Refutation: ${formatEdges(end.rules.vertices, refutation)}`] : []),
		];
	};
	await printReport({json: reviewFields(game, judged), text}, options.json);
}

/** A bad file gets an error, and the rest go on. */
async function reviewMany(files: readonly string[], solver: Solver, options: Options): Promise<void> {
	const rows: Row[] = [];
	for (const file of files) {
		let fields: object;
		try {
			const game = await loadGame({...options, file}, text => note(`${printable(file)}: ${text}`));
			const judged = judgeAloud(game, solver, options.time, `Reviewing ${printable(file)}`);
			fields = reviewFields(game, judged);
			rows.push(gameRow(file, game, judged));
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			note(printable(error.message));
			process.exitCode = 2;
			fields = {error: error.message};
			rows.push(errorRow(file));
		}
		if (options.json) await print(`${JSON.stringify({file, ...fields})}\n`);
	}
	if (!options.json) await print(`${rowsText(rows).join('\n')}\n`);
}

function judgeAloud(game: Game, solver: Solver, seconds: number | undefined, doing: string): JudgedGame {
	const progress = new Progress();
	const judged = judgeGame(game, solver, seconds, (number, count) =>
		progress.update(`${doing} from the end: move ${number} of ${count}`),
	);
	progress.clear();
	return judged;
}

function reviewFields({tags, start: {rules}}: Game, judged: JudgedGame): object {
	const {moves, ...rest} = reviewOf(judged);
	return {
		moves: moves.map(move => ({
			...move,
			edge: edgeName(rules.vertices, move.edge),
			best: edgeName(rules.vertices, move.best),
		})),
		...rest,
		names: Object.fromEntries(coloursOf(rules).map(colour => [colour, tags[nameTag(colour)] ?? null])),
	};
}

function judgementTable(judgements: readonly Judgement[], end: Position): string[] {
	const {rules} = end;
	if (judgements.length === 0) return [];
	const rows = judgements.map(judgement => {
		const {position, colour, edge, outcome, missed, inaccuracy, best} = judgement;
		const estimated = inaccuracy ? `inaccuracy, by estimate: ${edgeName(rules.vertices, best)} looks better` : '';
		const leader = leaderAfter(judgement);
		const isShared = leader === 'nobody' && position.ply + 1 === end.ply && end.result?.kind === 'triangle';
		return [
			position.ply + 1,
			COLOUR_NAMES[colour],
			edgeName(rules.vertices, edge),
			outcome,
			isShared ? 'the others' : leader === 'nobody' || leader === 'unknown' ? leader : COLOUR_NAMES[leader],
			missed ? `mistake: ${edgesText(rules.vertices, missed.edges, 'or')} kept the ${missed.outcome}` : estimated,
		];
	});
	const scope = rules.players > 2 ? [`Each outcome is the mover's ${AGAINST_BOTH}.`] : [];
	return ['', ...table([['Move', 'Colour', 'Edge', 'Outcome', 'Winning', ''], ...rows]), '', ...scope];
}
