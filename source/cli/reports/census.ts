import {createRules} from '../../game/rules.js';
import {takeCensus} from '../../solver/solver.js';
import {capitalised, countText, proofText, rulesText} from '../../text/wording.js';
import type {Options} from '../args/options.js';
import {printReport, StatusLine, table} from '../streams/output.js';

export async function census(options: Options): Promise<void> {
	const rules = createRules(options.rules);
	const progress = new StatusLine();
	const counts = takeCensus(rules, found => progress.update(`${countText(found, 'position')} so far`));
	progress.clear();

	const {positions, start, winDrawLossByPly} = counts;
	const rows = winDrawLossByPly.map(([win, draw, loss], ply) => [ply, win + draw + loss, win, draw, loss]);
	const text = (): string[] => [
		`${capitalised(rulesText(rules, options.givenGraph))}: ${countText(positions, 'position')} with no triangle, up to relabelling.`,
		`Outcomes are for the player to move. The empty board is a ${proofText(start).replace('  ', ' ')}.`,
		'',
		...table([['Moves', 'Positions', 'Win', 'Draw', 'Loss'], ...rows]),
	];
	const {vertices, graph, rule, players} = rules;
	await printReport({json: {vertices, graph, rule, ...(players > 2 && {players}), ...counts}, text}, options.json);
}
