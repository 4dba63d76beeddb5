// Cuts rows into tables, each under its headings, and refuses one that would lose moves.
import {quoted} from '../../game/quoting.js';
import type {Rules} from '../../game/rules.js';
import type {GivenColumn} from '../column-roles.js';
import type {Row} from '../listed-game.js';
import {MAX_CELLS, tooManyCells} from '../text.js';
import {errorAt} from '../tokens.js';
import {filledCells, holdsList, holdsMoves, isEdge, isList, mayBeMove} from './cells.js';
import {type Column, cellsOf, cellsUnder, columnsOf, hasRoles, isResultBox, withRole} from './headings.js';
import {type Layout, layoutOf, rivalsIn, saysWhoWasRed} from './layout.js';
import {A_ROW_EACH, type Headed, lackRefusal, nameOf, refusal, rivalsRefusal} from './refusals.js';

const MAX_COLUMNS = 1000;

/** A table as it was found, which may yet be refused. */
export type FoundTable = Headed & Layout & {readonly titles: readonly Row[]};
/** `others` are the columns that hold no moves, but say who played and the like. */
export type Table = FoundTable & {readonly others: readonly Column[]};

/** Headings with no move below them are a title. If there are no other headings, they are one table with no rows. */
export function tablesIn(rows: readonly Row[], given: readonly GivenColumn[], rules: Rules): FoundTable[] {
	const headings = rows.flatMap((row, at) => {
		const columns = mayBeHeadings(row, rules) ? columnsOf(row, given) : undefined;
		const layout = columns && layoutOf(columns);
		return columns && layout ? {at, line: row.line, columns, ...layout} : [];
	});
	const tables: FoundTable[] = [];
	let titlesFrom = 0;
	for (const [index, {at, ...heading}] of headings.entries()) {
		const isLast = index === headings.length - 1;
		const below = rows.slice(at + 1, headings[index + 1]?.at);
		// The next table's titles stand between the two.
		const own = isLast ? below : below.slice(0, below.findLastIndex(row => !mayBeTitle(row, rules)) + 1);
		if (own.length === 0 && !(isLast && tables.length === 0)) continue;
		if (endsInRoundZero(tables.at(-1))) {
			throw errorAt(heading.line, 'these headings would start another game after round 0: delete them, or that round.');
		}
		tables.push({...heading, titles: rows.slice(titlesFrom, at), rows: own});
		titlesFrom = at + 1 + own.length;
	}
	return tables;
}

/** Round 1 below would pass for the start of a game, where any later round shows that the game was cut in two. */
const endsInRoundZero = (table?: FoundTable): boolean =>
	table !== undefined && cellsOf(table.rows[table.rows.length - 1], withRole(table.columns, 'number')).includes('0');

/** A pupil's row may say `Red` and `Blue` too, but it also has moves. In `1, 2, … 12` the 12 is no move. */
function mayBeHeadings(row: Row, rules: Rules): boolean {
	const cells = filledCells(row);
	const countsOn = (at: number): boolean => Number(cells[at]) === Number(cells[at - 1]) + 1;
	const isMove = (text: string, at: number): boolean =>
		mayBeMove(text) && !countsOn(at) && (isEdge(text, rules) || isList(text, rules));
	return cells.length > 1 && cells.some(text => /\p{L}/u.test(text)) && !cells.some(isMove);
}

function mayBeTitle(row: Row, rules: Rules): boolean {
	return !row.cells.some(text => mayBeMove(text) || holdsList(text, rules)) && !columnsOf(row, []).some(isResultBox);
}

/** Whether a table has only words where its moves should be, as a list of who is to play whom has under `Red` and `Blue`. */
export function hasOnlyWords({row, moves, rows}: FoundTable): boolean {
	const cells = row === 'game' ? [] : moves.flatMap(column => cellsUnder(rows, column));
	return cells.length > 0 && !cells.some(mayBeMove);
}

/** Throws, unless the table can be read with no move lost. */
export function soundTable(found: FoundTable, rules: Rules): Table {
	const {line, titles, rows} = found;
	const width = rows.reduce((most, {cells}) => Math.max(most, cells.length), found.columns.length);
	if (width > MAX_COLUMNS) throw errorAt(line, 'the table is over the limit of 1,000 columns.');
	if (width * rows.length > MAX_CELLS) throw tooManyCells();
	const stray = titles.find(row => holdsMoves(row.cells, rules));
	if (stray) throw errorAt(stray.line, `these moves are above the headings on line ${line}: move them or delete them.`);

	const columns = Array.from({length: width}, (_, index): Column => found.columns[index] ?? {index, heading: ''});
	const moves = found.row === 'game' ? [...found.moves, ...runOn(columns, found.moves)] : found.moves;
	const others = columns.filter(column => !moves.includes(column));
	const table = {...found, columns, moves, others};
	const isUntoldPair = found.row === 'game' && hasRoles(others, 'name') && !saysWhoWasRed(others);
	if (isUntoldPair || hasOnlyWords(table)) throw lackRefusal(table, rules);
	const rivals = rivalsIn(table, others);
	if (rivals.length > 0) throw rivalsRefusal(table, rivals);
	for (const column of others) {
		const lost = lostMovesUnder(column, table, rules);
		if (lost === undefined) continue;
		if (moves.length === 1 && !holdsMoves(cellsOf(rows[0], moves), rules, 1)) throw lackRefusal(table, rules);
		const cause = `${quoted(lost)} under ${nameOf(column)} looks like moves, which would be lost`;
		throw refusal(table, cause, `If they are, ${A_ROW_EACH}`, 'If not, delete them');
	}
	return table;
}

/** A game may run on into the columns after it that have no heading. */
function runOn(columns: readonly Column[], moves: readonly Column[]): Column[] {
	const last = moves[moves.length - 1];
	const after = last.half ? [] : columns.slice(last.index + 1);
	const end = after.findIndex(({heading}) => heading);
	return end < 0 ? after : after.slice(0, end);
}

/** A cell of moves in a column that holds none. Where a row is a move or a round, a column of single edges counts too. */
function lostMovesUnder(column: Column, {rows, row}: Table, rules: Rules): string | undefined {
	const cells = cellsUnder(rows, column);
	// Beside a move, a note is kept as its comment.
	if (column.role === 'notes' && row !== 'game') return undefined;
	const list = cells.find(text => holdsList(text, rules));
	if (list || row === 'game' || column.role) return list;
	// A column that says 12 all the way down is a year or a room, since no game has an edge twice.
	const isConstant = cells.length > 1 && new Set(cells).size === 1;
	return !isConstant && cells.every(text => isEdge(text, rules)) ? cells[0] : undefined;
}
