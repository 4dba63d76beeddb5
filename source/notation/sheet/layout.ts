// Which of the two tables a row of headings makes: a row for each game, or a row for each move or round.
import {COLOURS} from '../../game/rules.js';
import {ROLES, type Role} from '../column-roles.js';
import {type Column, hasRoles, keyOf, SURENESS, withRole} from './headings.js';

export type Layout = {
	/** A row holds a game, or else one move, or else one round. */
	readonly row: 'game' | 'move' | 'round';
	/** The columns that hold moves, in the order of play. For `from` and `to`, they hold one move between them. */
	readonly moves: readonly Column[];
};

const PAIR_ROLES: readonly Role[] = ['name', 'partner', 'colour'];
const NAMELESS_ROLES: readonly Role[] = ['game', 'number', 'moves', 'notes', 'winner', 'loser'];

/** Nothing, for a row that is no attempt at headings. */
export function layoutOf(columns: readonly Column[]): Layout | undefined {
	return gameLayout(columns) ?? moveLayout(columns) ?? roundLayout(columns);
}

export const saysWhoWasRed = (columns: readonly Column[]): boolean =>
	hasRoles(columns, 'red', 'blue') ||
	hasRoles(columns, 'name', 'partner', 'colour') ||
	hasRoles(columns, 'name', 'partner', 'first');

function gameLayout(columns: readonly Column[]): Layout | undefined {
	const moves = gameMoves(columns);
	// Games may have labels in place of names, but not beside a column that could hold names.
	const mayHoldNames = ({heading, role, move, half}: Column): boolean =>
		role ? !NAMELESS_ROLES.includes(role) : Boolean(heading && !move && !half);
	const isNameless = hasRoles(columns, 'game') && !columns.some(mayHoldNames);
	const isNamed = hasRoles(columns, 'red', 'blue') || hasRoles(columns, 'name', 'partner');
	return moves.length > 0 && (isNamed || isNameless) ? {row: 'game', moves} : undefined;
}

/** A column for the whole game, or one for each move, or one for each player's half. */
export function gameMoves(columns: readonly Column[]): Column[] {
	const whole = withRole(columns, 'moves');
	if (whole[0]?.sureness === SURENESS.isGiven) return whole;
	const numbered = columns.filter(({move}) => move !== undefined).sort((a, b) => Number(a.move) - Number(b.move));
	if (numbered.length > 1) return numbered.every(({move}, at) => move === at + 1) ? numbered : [];
	const halves = COLOURS.flatMap(colour => columns.filter(({half}) => half === colour));
	const isOneEach = halves.length > 1 && halves.every(({half}, at) => half === COLOURS[at]);
	return isOneEach && whole[0]?.sureness !== SURENESS.isWord ? halves : whole;
}

function moveLayout(columns: readonly Column[]): Layout | undefined {
	const roles: Role[] = hasRoles(columns, 'from', 'to') ? ['from', 'to'] : ['edge'];
	const moves = roles.flatMap(role => withRole(columns, role));
	if (moves.length > 0) return {row: 'move', moves};
	// `Move` numbers the rows, unless no other column can hold the moves.
	const alone = columns.filter(({heading, sureness}) => keyOf(heading) === 'move' && sureness !== SURENESS.isGiven);
	return alone.length === 1 && !roundLayout(columns) ? {row: 'move', moves: alone} : undefined;
}

/** In a score sheet, `Red` or `Red: Ann` heads Red's moves. One that only has the word, as `Red player` does, heads a name. */
function roundLayout(columns: readonly Column[]): Layout | undefined {
	const moves = COLOURS.flatMap(role => withRole(columns, role)).filter(({sureness}) => sureness !== SURENESS.hasWord);
	return hasRoles(moves, 'red', 'blue') ? {row: 'round', moves} : undefined;
}

/** The columns that have a role which the table needs only one column to have. */
export function rivalsIn({row, moves}: Layout, others: readonly Column[]): Column[] {
	const naming = row === 'game' && !hasRoles(others, 'red', 'blue') ? PAIR_ROLES : COLOURS;
	const single: Role[] = [...naming, 'first', 'winner', 'loser'];
	const takers = [...ROLES.map(role => withRole(moves, role)), ...single.map(role => withRole(others, role))];
	return takers.filter(columns => columns.length > 1).flat();
}
