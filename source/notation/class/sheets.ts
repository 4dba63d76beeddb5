// Several games as score sheets: one below another, or in one table with a column that names the game.
import type {Rules} from '../../game/rules.js';
import {kindOfLine, MAX_TITLES, titleNote} from '../bare-list.js';
import {type Column, columnOf, namesMoves, withRole} from '../table/columns.js';
import {headingOn, isEdge, isSureHeading, mayBeHeading} from '../table/find-table.js';
import {delimiterOf, type Row, rowsOf} from '../table/rows.js';
import {isEmpty, plainName} from '../text.js';
import {unlessRefused} from '../tokens.js';
import {isRuleOrRepeat, type Line, type Piece, requireFewGames, textsOf} from './piece.js';

const GAME_KEY = /^(game|match|table|desk|class|group|team|pair)( ?(#|no\.?|nr|number|id|name))?$/i;
/** No heading starts with a digit or has a cell that does, and this is far quicker than reading the cells. */
export const HAS_NUMBER = /(^|[,;\t|])[\s"'=]*\d/;

/** A line as the heading of a sheet. Names alone could be anything, so they count only where `isApart`. */
function sheetHeading({text, number}: Line, rules: Rules, isApart: boolean): Row | undefined {
	const row = HAS_NUMBER.test(text) && !/^\W*round\W/i.test(text) ? undefined : headingOn(text, number);
	if (!row || isSureHeading(row)) return row;
	const columns = row.cells.map(columnOf);
	if (columns[0].role === 'number' && !row.places && columns.some(({colour, name}) => colour && name)) return row;
	if (row.places && /^# (?!red|blue)/i.test(text)) return undefined;
	const isKnown = hasSides(row) || columns.some(({role}) => /number|game/.test(role));
	return (isKnown || isApart) && mayBeHeading(row, columns, rules) ? row : undefined;
}

/** Cuts the lines above each heading, and above the titles that go with it. */
export function sheetsIn(lines: readonly Line[], rules: Rules): Piece[] {
	const sheets: Array<{start: number; heading: Row; firstRow?: Line}> = [];
	let titles = 0;
	for (const [at, line] of lines.entries()) {
		if (isEmpty(line.text)) continue;
		const last = sheets.at(-1);
		const heading = sheetHeading(line, rules, !last?.firstRow || isEmpty(lines[at - 1].text));
		if (!last?.firstRow && ++titles > MAX_TITLES) break;
		if (!heading) {
			if (last?.firstRow || !((last && HAS_NUMBER.test(line.text)) || kindOfLine(line.text, rules) === 'moves'))
				continue;
			// Moves with no heading above them are a list.
			if (!last) break;
			last.firstRow = line;
		} else if (last && !last.firstRow && !(hasSides(last.heading) && numberColumn(last.heading) >= 0)) {
			// What looked like a heading was a title.
			last.heading = heading;
		} else if (!last || !goesOn(heading, last.heading, last.firstRow, lines[at + 1])) {
			const start = last ? titlesStart(lines, at, last.heading.line, rules) : 0;
			requireFewGames(sheets.push({start, heading}));
			titles = 0;
		}
	}
	return sheets.flatMap(({start, heading}, at) =>
		gamesOfSheet(lines.slice(start, sheets[at + 1]?.start), heading, rules),
	);
}

function hasSides({cells}: Row): boolean {
	return cells.map(columnOf).filter(({colour}) => colour).length > 1;
}

function numberColumn({cells}: Row): number {
	return cells.map(columnOf).findIndex(({role}) => role === 'number' || role === 'move');
}

/** A heading may be repeated in the middle of a game, as at the top of a page. Only the rows' numbers can show that. */
function goesOn(heading: Row, before: Row, first: Line | undefined, next: Line | undefined): boolean {
	if (heading.cells.join() !== before.cells.join()) return false;
	const numberIn = (row?: Line): number => Number(row && headingOn(row.text, 0)?.cells[numberColumn(heading)]);
	return heading.line === before.line + 1 || (numberIn(first) <= 1 && numberIn(next) > numberIn(first));
}

/** A title is a row of one cell, or stands below an empty row. Any other line stays with the game above, to be checked. */
function titlesStart(lines: readonly Line[], headingAt: number, floor: number, rules: Rules): number {
	let start = headingAt;
	for (let at = headingAt - 1; lines[at].number > floor; at--) {
		const {text} = lines[at];
		if (kindOfLine(text, rules) === 'moves' || /^[\s"]*(\d+\.?\s*[,;\t|]|[,;\t|]+\s*[^\s,;|"])/.test(text)) break;
		if (/[,;\t|][\s"]*[^\s,;|"]/.test(text) && !isEmpty(lines[at - 1].text)) break;
		start = at;
	}
	return start;
}

/** Games go by their name, such as `Table` and `Game`, or else by their players. As in merged cells, the first row will do. */
function gamesOfSheet(lines: readonly Line[], heading: Row, rules: Rules): Piece[] {
	const columns = heading.cells.map(columnOf);
	const labels = columns.filter(({role, heading}) => role === 'game' || GAME_KEY.test(heading));
	const keys = labels.length > 0 ? labels : columns.filter(({holdsNames}) => holdsNames);
	const whole = [{line: heading.line, lines}];
	const unknown = withRole(columns, 'other').filter(column => !keys.includes(column) || heading.places);
	// `Game, Friday` is a title.
	if (keys.length === 0 || (unknown.length > 0 && (heading.places || columns.length < 3))) return whole;
	const at = lines.findIndex(({number}) => number === heading.line);
	const first = lines[0].number;
	const rows =
		unlessRefused(() => rowsOf(textsOf(lines.slice(at + 1)), heading.line + 1, delimiterOf(lines[at].text))) ?? [];
	const top = {...lines[at], text: withNamesMarked(lines[at].text, columns, rows[0])};
	const games = new Map<string, {line: number; lines: Line[]; label?: string}>();
	const isMove = (cell = ''): boolean => isEdge(cell, rules) && (cell.includes('-') || !namesMoves(columns));
	let parts: string[] = [];
	for (const [index, {line, cells}] of rows.entries()) {
		if (isRuleOrRepeat(cells, heading)) continue;
		// `Pair` may also stand over the moves.
		if (keys.some(key => key.role !== 'game' && isMove(cells[key.index]))) return whole;
		parts = keys.map((key, at) => cells[key.index] || parts[at]);
		const name = parts.join(' ').trim();
		const game = games.get(plainName(name)) ?? {line, lines: [top], label: keys === labels ? name : undefined};
		for (const each of lines.slice(line - first, (rows[index + 1]?.line ?? Infinity) - first)) game.lines.push(each);
		requireFewGames(games.set(plainName(name), game).size);
	}
	const notes = titleNotes(lines.slice(0, at), rules);
	return games.size < 2 || !notes ? whole : [...games.values()].map((game, index) => (index ? game : {...game, notes}));
}

/** In `Game,Red,Blue,Move` the colours stand over names, which the reader looks for under `Red player`. */
function withNamesMarked(heading: string, columns: readonly Column[], first: Row | undefined): string {
	const sides = columns.filter(column => /^(red|blue|green)$/i.test(column.heading));
	const hasMoves = columns.some(column => /move|edge|from/.test(column.role) && !sides.includes(column));
	const holdsWord = sides.some(({index}) => /^\p{L}{3}/u.test(first?.cells[index] ?? ''));
	return hasMoves && holdsWord ? heading.replace(/\b(red|blue|green)(?="?\s*([,;\t|]|$))/gi, '$1 player') : heading;
}

/** A note for each title above a heading. There are none to give if a move stands there, which must not be dropped. */
export function titleNotes(lines: readonly Line[], rules: Rules): string[] | undefined {
	const titles = lines.filter(({text}) => kindOfLine(text, rules) !== 'blank');
	if (titles.some(({text}) => kindOfLine(text, rules) === 'moves')) return undefined;
	return titles.map(({text, number}) => titleNote(text, number));
}
