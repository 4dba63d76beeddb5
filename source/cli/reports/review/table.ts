// A row for each of many games or for each move of one, and the words for its players.
import {levelName} from '../../../coach/opponent.js';
import {decidingMove, leaderAfter} from '../../../coach/review.js';
import {edgeName} from '../../../game/edges.js';
import {type Game, nameTag} from '../../../game/game.js';
import {finishedShape, mover, resultText} from '../../../game/position.js';
import {printable} from '../../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, type Colour, coloursOf, shapeName, shapeWins} from '../../../game/rules.js';
import {AGAINST_BOTH, copyText, countText, edgesText} from '../../../text/wording.js';
import {type Entry, isReviewed, playersIn, type Reviewed, shortName} from './entries.js';

const COLUMNS = [
	'File',
	'Sheet',
	'No',
	'Game',
	'Red',
	'Blue',
	'Green',
	'Result',
	'Moves',
	'Deciding move',
	'Mistakes',
	'Inaccuracies',
	'Unproven',
	'Notes',
] as const;

type Cell = string | number;
type Row = Partial<Record<(typeof COLUMNS)[number], Cell>>;

/** The headings, and then a row for each game. A column that no game fills is left out. */
export function gameTable(entries: readonly Entry[]): Cell[][] {
	// A sheet's own labels, such as 1 and 2 for each pair, are not the numbers that --game takes.
	const hasOwnLabels = entries.some(({label, number}) => label && label !== String(number));
	const rows = entries.map(
		(entry): Row => ({
			...(entry.file !== undefined && {File: printable(entry.file)}),
			...(entry.sheet !== undefined && {Sheet: shortName(entry.sheet)}),
			...(hasOwnLabels && {No: entry.number}),
			...(!entry.isAlone && {Game: entry.label ? shortName(entry.label) : String(entry.number)}),
			...(isReviewed(entry) && (entry.judgements.length > 0 || !entry.error) ? gameRow(entry) : playersIn(entry.names)),
			...(entry.error && {Result: 'error'}),
			...(entry.repeats && {Notes: 'entered twice, and not counted again'}),
		}),
	);
	const columns = COLUMNS.filter(column => rows.some(row => column in row));
	return [columns, ...rows.map(row => columns.map(column => row[column] ?? ''))];
}

function gameRow(reviewed: Reviewed): Row {
	const {judgements, end} = reviewed;
	const {game, ignoredMoves} = reviewed.read;
	const shape = shapeName(end.rules);
	const colours = coloursOf(end.rules);
	const tally = (kind: 'missed' | 'inaccuracy'): string =>
		colours
			.map(
				colour => `${COLOUR_NAMES[colour]} ${judgements.filter(each => each.colour === colour && each[kind]).length}`,
			)
			.join(', ');
	const deciding = decidingMove(judgements, end);
	const unproven = judgements.filter(({outcome}) => outcome === 'unknown').length;
	const last = judgements.at(-1);
	const notes = [
		...(last?.isRash ? [`needless ${shape} by ${nameOf(game, last.colour)}`] : []),
		...(ignoredMoves > 0
			? [`${nameOf(game, whoMissed(reviewed))} missed the ${shape}; ${countText(ignoredMoves, 'move')} ignored`]
			: []),
	];
	return {
		...Object.fromEntries(colours.map(colour => [COLOUR_NAMES[colour], playerText(game, colour) ?? '-'])),
		Result: end.result ? resultText(end) : end.ply > 0 ? 'Unfinished' : 'No moves',
		Moves: end.ply,
		'Deciding move': deciding
			? `${deciding.position.ply + 1}. ${COLOUR_NAMES[deciding.colour]} ${edgeName(end.rules.vertices, deciding.edge)}`
			: '-',
		Mistakes: tally('missed'),
		...(unproven > 0 && {Inaccuracies: tally('inaccuracy'), Unproven: unproven}),
		...(notes.length > 0 && {Notes: notes.join('; ')}),
	};
}

/** The headings, and then a row for each move. */
export function moveTable({judgements, end}: Reviewed): Cell[][] {
	const {rules} = end;
	const rows = judgements.map(judgement => {
		const {position, colour, edge, outcome, missed, inaccuracy, best} = judgement;
		const estimated = inaccuracy ? `inaccuracy, by estimate: ${edgeName(rules.vertices, best)} looks better` : '';
		const leader = leaderAfter(judgement);
		const isShared = leader === 'nobody' && position.ply + 1 === end.ply && finishedShape(end);
		return [
			position.ply + 1,
			COLOUR_NAMES[colour],
			edgeName(rules.vertices, edge),
			outcome,
			isShared ? 'the others' : leader === 'nobody' || leader === 'unknown' ? leader : COLOUR_NAMES[leader],
			missed ? `mistake: ${edgesText(rules.vertices, missed.edges, 'or')} kept the ${missed.outcome}` : estimated,
		];
	});
	return [['Move', 'Colour', 'Edge', 'Outcome', 'Winning', ''], ...rows];
}

/** A sentence to go under the moves, if three play. */
export function outcomeScope({end}: Reviewed): string[] {
	return end.rules.players > 2 ? [`Each outcome is the mover's ${AGAINST_BOTH}.`] : [];
}

/** The winner of a shape that went unnoticed: under `avoid`, the player who moved next instead of calling it. */
function whoMissed({end}: Reviewed): Colour {
	const finished = finishedShape(end);
	return finished && shapeWins(end.rules) ? finished.colour : mover(end);
}

/** A sentence, if play went on past the end. */
export function playedOnText(reviewed: Reviewed): string[] {
	const {end} = reviewed;
	const {game, ignoredMoves} = reviewed.read;
	const finished = finishedShape(end);
	if (ignoredMoves === 0 || !finished) return [];
	const who = (colour: Colour): string => {
		const name = playerText(game, colour);
		return name ? `${name} (${COLOUR_NAMES[colour]})` : COLOUR_NAMES[colour];
	};
	const shape = `${shapeName(end.rules)} ${copyText(end.rules, finished.edges)}`;
	const other = whoMissed(reviewed) === finished.colour ? '' : `${who(whoMissed(reviewed))} `;
	const rest = `Play went on for ${countText(ignoredMoves, 'move')}, which the review ignores.`;
	return [`${who(finished.colour)} made the ${shape} on move ${end.ply}, and ${other}missed it. ${rest}`];
}

export function playerText({tags, seats, start}: Game, colour: Colour): string | undefined {
	const seat = seats[COLOURS.indexOf(colour)];
	const name = tags[nameTag(colour)] || (seat === 'human' ? '' : `computer (${levelName(seat, start.rules)})`);
	return name ? shortName(name) : undefined;
}

function nameOf(game: Game, colour: Colour): string {
	return playerText(game, colour) ?? COLOUR_NAMES[colour];
}
