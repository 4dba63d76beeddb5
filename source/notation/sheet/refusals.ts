// Why a table is refused, and the change that will work. Advice never picks a column for a name, as that could be wrong.
import type {InputError} from '../../game/input-error.js';
import {quoted, shortened} from '../../game/quoting.js';
import type {Rules} from '../../game/rules.js';
import type {GivenColumn, Role} from '../column-roles.js';
import type {Row} from '../listed-game.js';
import {errorAt} from '../tokens.js';
import {holdsList, isEdge} from './cells.js';
import {type Column, cellsUnder, hasRoles, keyOf} from './headings.js';
import {gameMoves, saysWhoWasRed} from './layout.js';

const MOST_HEADINGS_SHOWN = 12;
/** A heading is shown whole, so that it can be copied into `--column`. */
const LONGEST_SHOWN = 200;
export const A_ROW_EACH =
	'give each game a row of its own, under the headings Red (for whoever moved first), Blue and Moves';
/** For a table with no column of edges, with one, and with more. */
const CURES_BY_EDGE_COLUMNS = [
	'If two columns hold the ends of each edge, give --column from=HEADING --column to=HEADING',
	'If each row is one move, give --column edge=HEADING',
	'If each row is one whole game, head its moves Move 1, Move 2 and so on. If each row is a round, head the players\' columns "Red: Ann" and "Blue: Bob"',
];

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

const flagsFor = (roles: readonly Role[]): string => roles.map(role => `--column ${role}=HEADING`).join(' ');

function listOf(columns: readonly Column[]): string {
	const more = columns.length > MOST_HEADINGS_SHOWN ? ' and more' : '';
	return columns.slice(0, MOST_HEADINGS_SHOWN).map(nameOf).join(', ') + more;
}

export function rivalsRefusal(table: Headed, rivals: readonly Column[]): InputError {
	const roles = [...new Set(rivals.flatMap(({role}) => role ?? []))];
	const cure = `If only one is right, choose it with ${flagsFor(roles)}, or rename the others`;
	return refusal(table, `more than one column could be ${roles.join(' or ')}`, cure, `Otherwise ${A_ROW_EACH}`);
}

/** All that the headings leave unsaid, so that one try mends it. The cells are looked at only to word the advice. */
export function lackRefusal(table: Headed, rules: Rules): InputError {
	const {columns, rows} = table;
	const otherwise = `Otherwise ${A_ROW_EACH}`;
	const lists = columns.filter(column => cellsUnder(rows, column).some(text => holdsList(text, rules)));
	const [first] = gameMoves(columns);
	if (lists.length > 1 && !first?.half) {
		return refusal(table, `several columns hold moves: ${listOf(lists)}`, `So ${A_ROW_EACH}`);
	}
	// Single edges under `Red moves` and `Blue moves` are a score sheet.
	const hasMoves = first?.half ? lists.length > 0 : first !== undefined;
	if (hasMoves && !saysWhoWasRed(columns)) {
		return refusal(table, 'nothing says who was Red', ...namingCures(columns), otherwise);
	}
	const [list] = lists;
	const edges = columns.filter(column => isEdge(cellsUnder(rows, column)[0] ?? '', rules));
	const change = list?.heading ? `give --column moves=${nameOf(list)}` : 'head it Moves';
	const cures = list
		? [`If ${nameOf(list)} holds both players' moves, ${change}`, ...namingCures(columns)]
		: [CURES_BY_EDGE_COLUMNS[Math.min(edges.length, 2)]];
	return refusal(table, 'no heading says where the moves are', ...cures, otherwise);
}

function namingCures(columns: readonly Column[]): string[] {
	if (saysWhoWasRed(columns)) return [];
	const pair = (['name', 'partner'] as const).filter(role => !hasRoles(columns, role));
	const tellers = `${flagsFor(['first'])} (a name) or ${flagsFor(['colour'])} (the colour of name)`;
	return [
		// A pupil who gives their own name has not always moved first, so Red and Blue are not offered for it.
		...(pair.length === 1
			? []
			: [`If one column always has whoever moved first, and one the other, give ${flagsFor(['red', 'blue'])}`]),
		`If a column tells who was Red, give ${pair.length > 0 ? `${flagsFor(pair)} for two whole names, with ` : ''}${tellers}`,
		...(hasRoles(columns, 'loser') ? [] : [`If a column says who lost, add ${flagsFor(['loser'])} to have it checked`]),
	];
}

/**
 * A mistyped `--column loser=…` would switch that check off in silence. Where a role is given several headings, as for
 * files in two languages, one is enough.
 */
export function requireGivenColumns(tables: readonly Headed[], given: readonly GivenColumn[]): void {
	const isFound = ({heading}: GivenColumn): boolean =>
		tables.some(({columns}) => columns.some(column => keyOf(column.heading) === keyOf(heading)));
	const unknown = given.find(({role}) => !given.some(each => each.role === role && isFound(each)));
	if (unknown && tables[0])
		throw refusal(tables[0], `no column is headed ${quoted(unknown.heading)}, as --column says`);
}
