// Which of the two tables a row of headings makes: a row for each game, or a row for each move or round.
import {COLOURS, type Colour} from '../../game/rules.js';
import type {Role} from '../column-roles.js';
import {type Column, hasRoles, keyOf, SURENESS, withRole} from './headings.js';

export type Layout = {
	/** A row holds a game, or else one move, or else one round. */
	readonly row: 'game' | 'move' | 'round';
	/** The columns that hold moves, in the order of play. For `from` and `to`, they hold one move between them. */
	readonly moves: readonly Column[];
	/** The other columns, which say who played and the like. */
	readonly others: readonly Column[];
};

/** What keeps headings that were meant for a table from making one. */
export type Flaw =
	| {readonly flaw: 'no Red'}
	| {readonly flaw: 'twice' | 'numbering' | 'lone half'; readonly role: Role; readonly columns: readonly Column[]};

const PAIR_ROLES: readonly Role[] = ['name', 'partner', 'colour'];
const NAMELESS_ROLES: readonly Role[] = ['game', 'number', 'moves', 'notes', 'winner', 'loser'];

/** Nothing, for a row that is no attempt at headings. */
export function layoutOf(columns: readonly Column[]): Layout | Flaw | undefined {
	const layout = gameLayout(columns) ?? moveLayout(columns) ?? roundLayout(columns);
	if (!layout || 'flaw' in layout) return layout;
	const others = columns.filter(column => !layout.moves.includes(column));
	const naming = layout.row !== 'game' ? [] : hasRoles(columns, 'red', 'blue') ? COLOURS : PAIR_ROLES;
	return takenTwice(others, [...naming, 'first', 'winner', 'loser']) ?? {...layout, others};
}

type Found = Omit<Layout, 'others'> | Flaw | undefined;

export const saysWhoWasRed = (columns: readonly Column[]): boolean =>
	hasRoles(columns, 'red', 'blue') ||
	hasRoles(columns, 'name', 'partner', 'colour') ||
	hasRoles(columns, 'name', 'partner', 'first');

function gameLayout(columns: readonly Column[]): Found {
	const moves = gameMoves(columns);
	if (!moves) return undefined;
	// Games may have labels in place of names, but not beside a column that could hold names.
	const mayHoldNames = ({heading, role, move, half}: Column): boolean =>
		role ? !NAMELESS_ROLES.includes(role) : Boolean(heading && !move && !half);
	const isNameless = hasRoles(columns, 'game') && !columns.some(mayHoldNames);
	if (saysWhoWasRed(columns) || isNameless) return 'flaw' in moves ? moves : {row: 'game', moves};
	return hasRoles(columns, 'name', 'partner') ? {flaw: 'no Red'} : undefined;
}

/** A column for the whole game, or one for each move, or one for each player's half. */
export function gameMoves(columns: readonly Column[]): Column[] | Flaw | undefined {
	const whole = withRole(columns, 'moves');
	const numbered = columns.filter(({move}) => move !== undefined).sort((a, b) => Number(a.move) - Number(b.move));
	const halves = COLOURS.flatMap(colour => columns.filter(({half}) => half === colour));
	if (whole[0]?.sureness !== SURENESS.isGiven) {
		const countsFromOne = numbered.every(({move}, at) => move === at + 1);
		if (numbered.length > 1) return countsFromOne ? numbered : {flaw: 'numbering', role: 'moves', columns: numbered};
		const isOneEach = halves.every(({half}, at) => half === COLOURS[at]);
		if (halves.length > 1 && isOneEach && whole[0]?.sureness !== SURENESS.isWord) return halves;
	}
	if (whole.length > 0) return takenTwice(whole, ['moves']) ?? whole;
	return halves.length > 0 ? {flaw: 'lone half', role: 'moves', columns: halves} : undefined;
}

function moveLayout(columns: readonly Column[]): Found {
	const roles: Role[] = hasRoles(columns, 'from', 'to') ? ['from', 'to'] : ['edge'];
	const moves = roles.flatMap(role => withRole(columns, role));
	if (moves.length > 0) return takenTwice(moves, roles) ?? {row: 'move', moves};
	// `Move` numbers the rows, unless no other column can hold the moves.
	const alone = columns.filter(({heading, sureness}) => keyOf(heading) === 'move' && sureness !== SURENESS.isGiven);
	return alone.length === 1 && !roundLayout(columns) ? {row: 'move', moves: alone} : undefined;
}

/** In a score sheet, `Red` or `Red: Ann` heads Red's moves. One that only has the word, as `Red player` does, heads a name. */
function roundLayout(columns: readonly Column[]): Found {
	const sidesOf = (colour: Colour): Column[] =>
		withRole(columns, colour).filter(({sureness}) => sureness !== SURENESS.hasWord);
	const moves = COLOURS.flatMap(sidesOf);
	return hasRoles(moves, 'red', 'blue') ? (takenTwice(moves, COLOURS) ?? {row: 'round', moves}) : undefined;
}

function takenTwice(columns: readonly Column[], roles: readonly Role[]): Flaw | undefined {
	const role = roles.find(each => withRole(columns, each).length > 1);
	return role && {flaw: 'twice', role, columns: withRole(columns, role)};
}
