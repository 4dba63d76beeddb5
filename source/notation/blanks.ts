// What stands in a table where there is no move.
import type {Rules} from '../game/rules.js';
import {readsAsEdge} from './edge-text.js';
import {type Column, withRole} from './table/columns.js';
import type {Row} from './table/rows.js';
import {isEmpty} from './text.js';
import {tokenize} from './tokens.js';

export const NO_MOVES = 'The sheet has no moves.';

/** Empties the cells where a program such as R has written that there is no value. */
export function withBlanks(rows: readonly Row[], {vertices}: Rules): Row[] {
	// From K14 on NA is also an edge, where edges are written in letters.
	const isLettered = (cell: string): boolean => /^(?!NA)[A-R]{2}$/.test(cell);
	const isEdge = readsAsEdge('NA', vertices) && rows.some(({cells}) => cells.some(isLettered));
	const blank = isEdge ? /^(N\/A|NaN|NULL)$/ : /^(NA|N\/A|n\/a|NaN|NULL)$/;
	return rows.map(row => ({...row, cells: row.cells.map(cell => cell.replace(blank, ''))}));
}

/** A ruled line, the headings again, a remark or the result. */
export function isFiller({cells}: Row, heading: Row, columns: readonly Column[], rules: Rules): boolean {
	if (/^[-_*~:=+]*$/.test(cells.join('')) || cells.join() === heading.cells.join()) return true;
	if (/^(winner|loser|result):?$/i.test(cells[0]) && columns[0].role !== 'notes') return true;
	const mayBeNote = ['notes', 'other'].includes(columns[0].role) && cells.length > 1;
	return !mayBeNote && tokenize(cells.join(' '), rules).next().done === true;
}

/** Whether headings such as `Red: Ann` are a score sheet's, even if no good move stands below them to show it. */
export function isNamedSheet(columns: readonly Column[], below: readonly string[]): boolean {
	const named = columns.filter(({heading}) => /^(red|blue|green): *\p{L}/iu.test(heading));
	if (named.length < 2 || withRole(columns, 'edge').length > 0) return false;
	const areNames = named.every(({name = ''}) => /^\p{L}{3}/u.test(name));
	return withRole(columns, 'number').length > 0 || (areNames && below.every(isEmpty));
}
