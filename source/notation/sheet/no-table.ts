// Rows with no headings that are known are a plain list, unless they were meant as a table.
import {highest} from '../../game/choice.js';
import type {InputError} from '../../game/input-error.js';
import {quoted} from '../../game/quoting.js';
import type {Rules} from '../../game/rules.js';
import type {GivenColumn} from '../column-roles.js';
import {plainGame, type Setting} from '../game-file.js';
import type {ListedGame, Row} from '../listed-game.js';
import {errorAt} from '../tokens.js';
import {filledCells, holdsList, holdsMoves, isEdge, mayBeMove, movesIn} from './cells.js';
import {columnsOf, keyOf} from './headings.js';
import {gameMoves, layoutOf} from './layout.js';
import {A_ROW_EACH, flawRefusal, type Headed, noMovesRefusal, refusal} from './refusals.js';

const MOST_ROWS_SEARCHED = 50;

/** `rows` and `lines` are the same text, with and without cells. */
export function listOrRefusal(
	rows: readonly Row[],
	lines: readonly string[],
	given: readonly GivenColumn[],
	setting: Setting,
): ListedGame {
	const {rules} = setting.start;
	const listed = plainGame(lines, setting);
	const top = rows.slice(0, MOST_ROWS_SEARCHED);
	const isList = !('error' in listed) || Boolean(listed.partial?.game.root.next.length);
	const headings = isList ? titleOverColumns(top, listed) : likeliestHeadings(top, rules);
	const below = top.filter(({line}) => line > (headings?.line ?? 0));
	const table = headings && {line: headings.line, columns: columnsOf(headings, given), rows: below};
	const lack = table && whatIsLacking(table, given, rules);
	const error = isList ? lack : (spacedColumns(top) ?? lack ?? gamesWithoutHeadings(top, rules));
	return error ? {line: 1, names: {}, notes: [], error} : listed;
}

/** As a list, the moves under `Ann,Bob` or `Game 1,Game 2` would be run together. */
function titleOverColumns(rows: readonly Row[], {notes}: ListedGame): Row | undefined {
	const line = notes.findLast(note => note.kind === 'title')?.line;
	const at = rows.findIndex(row => row.line === line);
	const width = Math.max(...rows.slice(at + 1).map(({cells}) => cells.length));
	return at >= 0 && width > 1 && width <= rows[at].cells.length ? rows[at] : undefined;
}

const firstMoveIn = (text: string, rules: Rules): string => movesIn(text, rules).next().value?.text ?? '';

/** The first of the rows that have the most cells of words. */
function likeliestHeadings(rows: readonly Row[], rules: Rules): Row | undefined {
	const isWords = (text: string): boolean => /\p{L}/u.test(text) && !isEdge(firstMoveIn(text, rules), rules);
	const wordsIn = (row: Row): number => filledCells(row).filter(isWords).length;
	return highest(
		rows.slice(0, -1).filter(row => !holdsMoves(row.cells, rules)),
		wordsIn,
	).find(row => wordsIn(row) > 1);
}

function spacedColumns(rows: readonly Row[]): InputError | undefined {
	const row = rows.find(
		({line, cells}) => cells.length === 1 && layoutOf(columnsOf({line, cells: cells[0].split(/\s+/, 99)}, [])),
	);
	return row && rows.length > 1
		? errorAt(row.line, 'these columns are lined up with spaces: put commas between the cells.')
		: undefined;
}

function gamesWithoutHeadings(rows: readonly Row[], rules: Rules): InputError | undefined {
	const isNamedGame = (text: string): boolean => !mayBeMove(firstMoveIn(text, rules)) && holdsList(text, rules);
	const [first, second] = rows.filter(({cells}) => isNamedGame(cells.join(' ')));
	return second && errorAt(first.line, `these seem to be games, but they have no headings: ${A_ROW_EACH}.`);
}

function whatIsLacking(table: Headed, given: readonly GivenColumn[], rules: Rules): InputError {
	const lack = gameMoves(table.columns) ? flawRefusal(table, {flaw: 'no Red'}, rules) : noMovesRefusal(table, rules);
	return unknownColumn([table], given) ?? lack;
}

/**
 * A mistyped `--column loser=…` would switch that check off in silence. Where a role is given several headings, as for
 * files in two languages, one is enough.
 */
export function unknownColumn(tables: readonly Headed[], given: readonly GivenColumn[]): InputError | undefined {
	const found = new Set(
		given.length > 0 ? tables.flatMap(({columns}) => columns.map(({heading}) => keyOf(heading))) : [],
	);
	const unknown = given.find(({role}) => !given.some(each => each.role === role && found.has(keyOf(each.heading))));
	return unknown && tables[0] && refusal(tables[0], `no column is headed ${quoted(unknown.heading)}, as --column says`);
}
