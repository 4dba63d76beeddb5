// The games of a text or a workbook that may hold tables. Headings say what a column is, and its cells never do.

import {finalPosition, nameTag} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import type {Position} from '../../game/position.js';
import {quoted} from '../../game/quoting.js';
import {COLOURS, type Rules} from '../../game/rules.js';
import type {GivenColumn} from '../column-roles.js';
import {listedOf, openText, plainGame, type Setting} from '../game-file.js';
import {type ListedGame, type NamedSheet, type Row, requireOneGame} from '../listed-game.js';
import {parseMoveText} from '../move-reader.js';
import type {Note} from '../notes.js';
import {startOf} from '../rule-tags.js';
import {hasSeparator} from '../text.js';
import {errorAt, orRefusal} from '../tokens.js';
import {filledCells, filledRows, isEdge, isList, movesIn} from './cells.js';
import {parseCsv} from './csv.js';
import {gameRows} from './game-rows.js';
import {cellOf} from './headings.js';
import {moveRows} from './move-rows.js';
import {listOrRefusal} from './no-table.js';
import {requireGivenColumns} from './refusals.js';
import {type FoundTable, hasOnlyWords, soundTable, tablesIn} from './tables.js';
import {claimFault, namesFault, requireFewGames, type Transcript} from './transcript.js';

const noMoves = (): InputError => new InputError('It has headings, but no moves under them.');

/** Every game, good or bad. It throws only for a fault of the whole text. With `isOne`, no move may follow a game's end. */
export function gamesInText(
	text: string,
	rules: Partial<Rules>,
	given: readonly GivenColumn[] = [],
	isOne = false,
): ListedGame[] {
	const {lines, setting} = openText(text, rules, isOne);
	if (setting.tags.has('sim')) return [plainGame(lines, setting)];
	const csv = parseCsv(lines);
	const rows = filledRows(csv.rows);
	const tables = tablesIn(rows, given, setting.start.rules);
	// Over lines that have no separator, even `Red: Ann, Blue: Bob` is only a title.
	const hasColumns = tables.some(table => table.rows.some(({line}) => hasSeparator(lines[line - 1])));
	if (!hasColumns) {
		const listed = listOrRefusal(rows, lines, given, setting);
		if (tables.length === 0 || !('error' in listed)) return [listed];
	}
	if (csv.looseQuote)
		throw errorAt(csv.looseQuote, 'a quote opens a cell, but none closes it at its end: remove the quote.');
	requireGivenColumns(tables, given);
	const games = gamesInTables(tables, setting);
	if (games.length === 0) throw noMoves();
	if (isOne) requireOneGame(games.length);
	return withoutOddAdvice(games);
}

/** The same for a workbook. A sheet that cannot be read is one bad game, and stops no other. */
export function gamesInWorkbook(
	sheets: readonly NamedSheet[],
	rules: Partial<Rules>,
	given: readonly GivenColumn[] = [],
): ListedGame[] {
	const {setting} = openText('', rules, false);
	const filled = sheets
		.map(({name, rows}) => ({name, rows: filledRows(rows)}))
		.filter(({rows}) => rows.length > 0)
		.map(sheet => ({...sheet, tables: tablesIn(sheet.rows, given, setting.start.rules)}));
	if (filled.length === 0) throw new InputError('The workbook is empty.');
	requireGivenColumns(
		filled.flatMap(({tables}) => tables),
		given,
	);
	const holding = filled.filter(
		({rows, tables}) => !tables.every(hasOnlyWords) || isMostlyMoves(rows, setting.start.rules),
	);
	const used = holding.length > 0 ? holding : filled.slice(0, 1);
	const games: ListedGame[] = [];
	for (const {name, rows, tables} of used) {
		const own =
			tables.length > 0 ? gamesInTables(tables, setting) : [listOrRefusal(rows, linesOf(rows), given, setting)];
		refuseHidden(name, rows, tables, own);
		requireFewGames(games.push(...own.map(game => (used.length > 1 ? {...game, sheet: name} : game))));
	}
	if (games.length === 0) throw noMoves();
	const skipped = filled.filter(sheet => !used.includes(sheet)).map(({name}): Note => ({kind: 'sheet', name}));
	return withoutOddAdvice(games.with(0, {...games[0], notes: [...skipped, ...games[0].notes]}));
}

/** Whether a sheet holds games under unknown headings, or none. A register has fewer figures that read as edges. */
function isMostlyMoves(rows: readonly Row[], rules: Rules): boolean {
	const cells = rows.flatMap(filledCells);
	return cells.some(text => isList(text, rules)) || 2 * cells.filter(text => isEdge(text, rules)).length > cells.length;
}

function linesOf(rows: readonly Row[]): string[] {
	const lines = new Array<string>(rows[rows.length - 1].line).fill('');
	for (const {line, cells} of rows) lines[line - 1] = cells.join('\t').replaceAll('\n', ' ');
	return lines;
}

/** Whoever hid a game may have meant to drop it, or only to filter the view. */
function refuseHidden(
	name: string,
	rows: readonly Row[],
	tables: readonly FoundTable[],
	games: readonly ListedGame[],
): void {
	const hasMoves = ({moves}: FoundTable, row: Row): boolean => moves.some(column => cellOf(row, column));
	const played = tables.length > 0 ? tables.flatMap(table => table.rows.filter(row => hasMoves(table, row))) : rows;
	const hidden = games.length > 0 && played.find(({isHidden}) => isHidden);
	if (!hidden) return;
	const what = `${rows.every(({isHidden}) => isHidden) ? 'The' : `Row ${hidden.line} of the`} sheet ${quoted(name)}`;
	throw new InputError(`${what} holds moves, but is hidden: unhide it or delete it.`);
}

/** A table that is refused is one bad game, and stops no other. */
function gamesInTables(tables: readonly FoundTable[], setting: Setting): ListedGame[] {
	const games: ListedGame[] = [];
	for (const table of tables) {
		const transcripts = orRefusal(() => transcriptsOf(table, setting.start.rules));
		if (transcripts instanceof InputError) games.push({line: table.line, names: {}, notes: [], error: transcripts});
		else for (const transcript of transcripts) games.push(gameOf(transcript, setting));
		requireFewGames(games.length);
	}
	return games;
}

function transcriptsOf(found: FoundTable, rules: Rules): Transcript[] {
	const table = soundTable(found, rules);
	const transcripts = (table.row === 'game' ? gameRows : moveRows)(table, rules);
	const firstMoves = transcripts.map(({rows: [row]}) => movesIn(cellOf(row, table.moves[0]), rules).next().value);
	const dates = firstMoves.filter(token => token?.kind === 'date');
	if (dates.length > Math.max(1, transcripts.length / 2)) {
		const cause = `the spreadsheet has turned edges such as 1-2 into dates such as ${quoted(dates[0].text)}`;
		throw errorAt(table.line, `${cause}, which cannot be turned back: type them again as 12.`);
	}
	return transcripts;
}

function gameOf(transcript: Transcript, setting: Setting): ListedGame {
	const {rows, label, names, claims, isSurelyOne} = transcript;
	const tags = Object.fromEntries(COLOURS.flatMap(colour => (names[colour] ? [[nameTag(colour), names[colour]]] : [])));
	const place = {line: rows[0].line, label: label || undefined};
	const misnamed = namesFault(transcript);
	if (misnamed) return {...place, names: {}, notes: [], error: misnamed};
	const listed = orRefusal(() => {
		if (transcript.fault) throw transcript.fault;
		const start = startFor(transcript, setting);
		const afterwards = setting.isOne ? 'nothing' : isSurelyOne ? 'any edges' : 'empty edges';
		const moves = parseMoveText(transcript.tokens(start.rules), start, afterwards);
		const notes: Note[] = start === setting.start ? [] : [{kind: 'three', rules: start.rules}];
		const read = listedOf({...moves, start, notes}, tags, setting.tags);
		if ('error' in read || claims.length === 0) return read;
		const end = finalPosition(read.game);
		const contradiction = claims.map(claim => claimFault(claim, names, end)).find(Boolean);
		if (contradiction) throw contradiction;
		return read;
	});
	return {...place, names: tags, ...(listed instanceof InputError ? {error: listed, notes: []} : listed)};
}

/** Green's name or move makes a game one for three, where nothing has said how many play. */
function startFor({hasGreen, rows}: Transcript, {tags, given, start}: Setting): Position {
	if (!hasGreen || start.rules.players === 3) return start;
	if (given.players === undefined && !tags.has('players')) return startOf(tags, {...given, players: 3});
	throw errorAt(rows[0].line, 'Green needs a third player.', 'use --players 3');
}

/** A flag such as `--vertices 7` holds for the whole file, so it is no cure for a typo that most games are free of. */
function withoutOddAdvice(games: ListedGame[]): ListedGame[] {
	const hasAdvice = (listed: ListedGame): boolean =>
		'error' in listed && Boolean(listed.partial && listed.error.advice);
	if (games.filter(hasAdvice).length > games.filter(listed => 'game' in listed).length) return games;
	return games.map(listed => {
		if (!('error' in listed) || !hasAdvice(listed)) return listed;
		return {...listed, error: new InputError(listed.error.reason, {line: listed.error.line})};
	});
}
