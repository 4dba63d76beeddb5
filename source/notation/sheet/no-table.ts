// Rows with no headings that are known are a plain list, unless they were meant as a table.
import {highest} from '../../game/choice.js';
import type {Rules} from '../../game/rules.js';
import type {GivenColumn} from '../column-roles.js';
import {plainGame, type Setting} from '../game-file.js';
import type {ListedGame, Row} from '../listed-game.js';
import {errorAt} from '../tokens.js';
import {filledCells, holdsMoves, isEdge, movesIn} from './cells.js';
import {columnsOf} from './headings.js';
import {A_ROW_EACH, lackRefusal, requireGivenColumns} from './refusals.js';

const MOST_ROWS_SEARCHED = 50;
/** Three words or more, as in `Ann Bob 12 45` or `Round Red Blue`. */
const WORDS_IN_COLUMNS = /^\p{L}\S*\s+\S+\s+\S/u;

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
	const nameless = {line: 1, names: {}, notes: []};
	if (headings) {
		const {line} = headings;
		const table = {line, columns: columnsOf(headings, given), rows: top.filter(row => row.line > line)};
		requireGivenColumns([table], given);
		return {...nameless, error: lackRefusal(table, rules)};
	}
	const mayBeTable = top.length > 1 && top.some(({cells}) => WORDS_IN_COLUMNS.test(cells.join(' ')));
	if (isList || !mayBeTable) return listed;
	const {line = 1, reason} = listed.error;
	const cure = `If this is a table, part its cells with commas, and ${A_ROW_EACH}.`;
	return {...nameless, error: errorAt(line, `${reason} ${cure}`)};
}

/** As a list, the moves under `Ann,Bob` or `Game 1,Game 2` would be run together. */
function titleOverColumns(rows: readonly Row[], {notes}: ListedGame): Row | undefined {
	const line = notes.findLast(note => note.kind === 'title')?.line;
	const at = rows.findIndex(row => row.line === line);
	const width = Math.max(...rows.slice(at + 1).map(({cells}) => cells.length));
	return at >= 0 && width > 1 && width <= rows[at].cells.length ? rows[at] : undefined;
}

/** The first of the rows that have the most cells of words. */
function likeliestHeadings(rows: readonly Row[], rules: Rules): Row | undefined {
	const isWords = (text: string): boolean =>
		/\p{L}/u.test(text) && !isEdge(movesIn(text, rules).next().value?.text ?? '', rules);
	const wordsIn = (row: Row): number => filledCells(row).filter(isWords).length;
	return highest(
		rows.slice(0, -1).filter(row => !holdsMoves(row.cells, rules)),
		wordsIn,
	).find(row => wordsIn(row) > 1);
}
