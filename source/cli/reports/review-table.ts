// A row for each of many games.
import type {JudgedGame} from '../../coach/game-review.js';
import {levelName} from '../../coach/opponent.js';
import {decidingMove} from '../../coach/review.js';
import {edgeName} from '../../game/edges.js';
import {type Game, nameTag} from '../../game/game.js';
import {resultText} from '../../game/result-text.js';
import {COLOUR_NAMES, COLOURS, type Colour, coloursOf} from '../../game/rules.js';
import {printable} from '../../notation/text.js';
import {table} from '../streams/output.js';

const LONGEST_NAME = 24;
const COLUMNS = [
	'File',
	'Red',
	'Blue',
	'Green',
	'Result',
	'Moves',
	'Deciding move',
	'Mistakes',
	'Inaccuracies',
	'Unproven',
] as const;

export type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

export function gameRow(file: string, game: Game, {judgements, end}: JudgedGame): Row {
	const colours = coloursOf(end.rules);
	const tally = (kind: 'missed' | 'inaccuracy'): string =>
		colours
			.map(
				colour => `${COLOUR_NAMES[colour]} ${judgements.filter(each => each.colour === colour && each[kind]).length}`,
			)
			.join(', ');
	const deciding = decidingMove(judgements, end);
	const unproven = judgements.filter(({outcome}) => outcome === 'unknown').length;
	return {
		File: printable(file),
		...Object.fromEntries(colours.map(colour => [COLOUR_NAMES[colour], playerText(game, colour)])),
		Result: end.result ? resultText(end) : 'Unfinished',
		Moves: end.ply,
		'Deciding move': deciding
			? `${deciding.position.ply + 1}. ${COLOUR_NAMES[deciding.colour]} ${edgeName(end.rules.vertices, deciding.edge)}`
			: '-',
		Mistakes: tally('missed'),
		...(unproven > 0 && {Inaccuracies: tally('inaccuracy'), Unproven: unproven}),
	};
}

export function errorRow(file: string): Row {
	return {File: printable(file), Result: 'error'};
}

/** A column that no game fills is left out. */
export function rowsText(rows: readonly Row[]): string[] {
	const columns = COLUMNS.filter(column => rows.some(row => column in row));
	const caveat =
		'Mistakes are proven, and inaccuracies estimated. An unproven move may hide a mistake: try a longer --time.';
	return [
		...table([columns, ...rows.map(row => columns.map(column => row[column] ?? ''))]),
		...(columns.includes('Unproven') ? ['', caveat] : []),
	];
}

function playerText({tags, seats, start}: Game, colour: Colour): string {
	const seat = seats[COLOURS.indexOf(colour)];
	const name = tags[nameTag(colour)] || (seat === 'human' ? '-' : `computer (${levelName(seat, start.rules)})`);
	return printable(name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 3)}...` : name);
}
