// What stands in a table where there is no move.
import type {Rules} from '../game/rules.js';
import {readEdge} from './edge-text.js';
import {type Column, withRole} from './table/columns.js';
import type {Row} from './table/rows.js';

/** Empties the cells where a program such as R has written that there is no value. */
export function withBlanks(rows: readonly Row[], {vertices}: Rules): Row[] {
	// From K14 on NA is also an edge, where edges are written in letters.
	const isLettered = (cell: string): boolean => /^(?!NA)[A-R]{2}$/.test(cell);
	const isEdge = typeof readEdge('NA', vertices) === 'number' && rows.some(({cells}) => cells.some(isLettered));
	const blank = isEdge ? /^(N\/A|NaN|NULL)$/ : /^(NA|N\/A|n\/a|NaN|NULL)$/;
	return rows.map(row => ({...row, cells: row.cells.map(cell => cell.replace(blank, ''))}));
}

/** A score sheet with the players' names, and below them no more than its printed numbers. */
export function isBlankSheet(columns: readonly Column[], below: readonly string[]): boolean {
	const isNamed =
		withRole(columns, 'number').length > 0 || columns.every(({heading}) => /^\w+: *\p{L}{3}/u.test(heading));
	return (
		isNamed && columns.filter(({colour}) => colour).length > 1 && below.every(line => /^("?\d)?[\s,;|"]*$/.test(line))
	);
}
