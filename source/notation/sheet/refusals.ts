// Why a table is refused, and the change that will work. Advice never picks a column for a name, as that could be wrong.
import type {InputError} from '../../game/input-error.js';
import {quoted, shortened} from '../../game/quoting.js';
import type {Rules} from '../../game/rules.js';
import type {Role} from '../column-roles.js';
import type {Row} from '../listed-game.js';
import {errorAt} from '../tokens.js';
import {holdsList, isEdge} from './cells.js';
import {type Column, cellsUnder, hasRoles, withRole} from './headings.js';
import {type Flaw, saysWhoWasRed} from './layout.js';

const MOST_HEADINGS_SHOWN = 12;
/** A heading is shown whole, so that it can be copied into `--column`. */
const LONGEST_SHOWN = 200;
export const A_ROW_EACH =
	'give each game a row of its own, with the names under Red and Blue and all its moves under Moves';

/** A row that is taken for headings, and the rows below it. */
export type Headed = {readonly line: number; readonly columns: readonly Column[]; readonly rows: readonly Row[]};

export function refusal({line, columns}: Headed, cause: string, ...cures: string[]): InputError {
	const found = `The headings are ${listOf(columns.filter(({heading}) => heading))}`;
	return errorAt(line, `${[cause, found, ...cures].join('. ')}.`);
}

/** Without the marks that a shell would act on, which `--column` does not need. */
export function nameOf({heading, index}: Column): string {
	return heading ? `"${shortened(heading.replace(/["!\\]/g, ''), LONGEST_SHOWN)}"` : `column ${index + 1}`;
}

const flag = (role: Role, column?: Column): string =>
	`--column ${role}=${column?.heading ? nameOf(column) : 'HEADING'}`;

function listOf(columns: readonly Column[]): string {
	const more = columns.length > MOST_HEADINGS_SHOWN ? ' and more' : '';
	return columns.slice(0, MOST_HEADINGS_SHOWN).map(nameOf).join(', ') + more;
}

export function flawRefusal(table: Headed, flaw: Flaw, rules: Rules): InputError {
	if (flaw.flaw === 'no Red') return refusal(table, 'nothing says who was Red', ...whoWasRedCures(table.columns));
	if (withLists(flaw.columns, table.rows, rules).length > 1) return noMovesRefusal(table, rules);
	const choice = `name the right one with ${flag(flaw.role)}, or rename the others`;
	const [cause, cure] = {
		twice: [`each of ${listOf(flaw.columns)} could be the column for ${flaw.role}`, choice],
		numbering: ['the headings do not number the moves once each, from 1', 'number them 1, 2, 3 and so on'],
		'lone half': [
			`it is not clear whose moves are under ${listOf(flaw.columns)}`,
			`make Red's move the first, and give ${flag('moves')}`,
		],
	}[flaw.flaw];
	return refusal(table, cause, `If a row holds one whole game, ${cure}`, `If not, ${A_ROW_EACH}`);
}

function whoWasRedCures(columns: readonly Column[]): string[] {
	const lacking = (...roles: Role[]): string =>
		roles.flatMap(role => (hasRoles(columns, role) ? [] : flag(role))).join(' ');
	const [[name], [partner]] = [withRole(columns, 'name'), withRole(columns, 'partner')];
	const teller = `${flag('first')} (who moved first, by name) or ${flag('colour')} (Red or Blue, for name)`;
	if (name && partner) {
		const ordered = `If ${nameOf(name)} always moved first, give ${flag('red', name)} ${flag('blue', partner)}`;
		return [`If a column tells who was Red, give ${teller}`, ordered, `Otherwise ${A_ROW_EACH}`];
	}
	const isTold = hasRoles(columns, 'colour') || hasRoles(columns, 'first');
	return [
		...(name || partner ? [] : [`If one column always has Red's name and one Blue's, give ${lacking('red', 'blue')}`]),
		`For two whole names in either order, give ${lacking('name', 'partner')}${isTold ? '' : `, with ${teller}`}`,
		`Otherwise ${A_ROW_EACH}`,
	];
}

const withLists = (columns: readonly Column[], rows: readonly Row[], rules: Rules): Column[] =>
	columns.filter(column => cellsUnder(rows, column).some(text => holdsList(text, rules)));

/** The cells are looked at only to word the advice. */
export function noMovesRefusal(table: Headed, rules: Rules): InputError {
	const {columns, rows} = table;
	const lists = withLists(columns, rows, rules);
	const edges = columns.filter(column => isEdge(cellsUnder(rows, column)[0] ?? '', rules));
	const cause = 'no heading says where the moves are';
	if (lists.length > 1)
		return refusal(table, `several columns hold moves: ${listOf(lists)}`, `To mend it, ${A_ROW_EACH}`);
	if (lists.length === 1) {
		const cure = lists[0].heading ? `Give ${flag('moves', lists[0])}` : `Head ${nameOf(lists[0])} Moves`;
		return refusal(table, cause, cure, ...(saysWhoWasRed(columns) ? [] : whoWasRedCures(columns)));
	}
	const ends = `If two columns hold the ends of each edge, give ${flag('from')} ${flag('to')}`;
	const cures = [
		[ends],
		[`If each row is one move, give ${flag('edge', edges[0])}`],
		[
			'If each row is a game, head its moves Move 1, Move 2 and so on',
			'If each row is a round, head the players\' columns "Red: Ann" and "Blue: Bob"',
		],
	][Math.min(edges.length, 2)];
	return refusal(table, cause, ...cures, `Otherwise ${A_ROW_EACH}`);
}

export function lostMovesRefusal(table: Headed, column: Column, example: string): InputError {
	const cause = `${quoted(example)} under ${nameOf(column)} looks like moves, which would be lost`;
	return refusal(table, cause, `If they are, ${A_ROW_EACH}`, 'If not, delete them');
}
