import {
	decidingMove,
	type Judgement,
	judgeMove,
	judgementText,
	leaderAfter,
	notableMove,
	reviewSeconds,
	summaryText,
} from '../coach/review.js';
import {AGAINST_BOTH, edgesText} from '../coach/wording.js';
import {edgeName} from '../game/edges.js';
import {mainLine} from '../game/game.js';
import {type Position, positionsAlong} from '../game/position.js';
import {COLOUR_NAMES} from '../game/rules.js';
import {formatEdges} from '../notation/edge-text.js';
import {Solver} from '../solver/solver.js';
import {loadGame} from './game-source.js';
import type {Options} from './options.js';
import {Progress, printReport, table} from './output.js';
import {headline} from './position-report.js';

export async function review(options: Options): Promise<void> {
	const game = await loadGame(options);
	const {rules} = game.start;
	const line = mainLine(game);
	const positions = positionsAlong(game.start, line);
	const end = positions[line.length];
	const {time: seconds = reviewSeconds(line.length), memory} = options;
	const solver = new Solver({memory});

	const progress = new Progress();
	const judgements: Judgement[] = [];
	// From the end, since what is proven there shortens the proofs before it.
	for (let index = line.length - 1; index >= 0; index--) {
		progress.update(`Reviewing from the end: move ${index + 1} of ${line.length}`);
		judgements.unshift(judgeMove(positions[index], line[index], solver.analyse(positions[index], {seconds})));
	}
	progress.clear();

	const deciding = decidingMove(judgements, end);
	const notable = notableMove(judgements, end);
	const refutation = deciding && solver.analyse(deciding.position, {seconds, goal: 'lines'}).lines.get(deciding.edge);
	const moves = judgements.map(({edge, colour, outcome, missed, inaccuracy, best}) => ({
		edge: edgeName(rules.vertices, edge),
		colour,
		outcome,
		mistake: missed !== undefined,
		inaccuracy: inaccuracy !== undefined,
		best: edgeName(rules.vertices, best),
	}));
	const text = (): string[] => [
		headline(end),
		...judgementTable(judgements, end),
		summaryText(judgements, end),
		...(notable ? [judgementText(notable)] : []),
		...(refutation?.length ? [`Refutation: ${formatEdges(rules.vertices, refutation)}`] : []),
	];
	const decidedBy = deciding ? deciding.position.ply + 1 : null;
	await printReport({json: {moves, result: end.result, decidingMove: decidedBy}, text}, options.json);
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
