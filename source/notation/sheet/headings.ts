// What a heading says that its column is. docs/teaching.md shows the same table.
import {COLOURS, type Colour} from '../../game/rules.js';
import {type GivenColumn, ROLES, type Role} from '../column-roles.js';
import type {Row} from '../listed-game.js';
import {plainName} from '../text.js';

/** A heading gives a role if it `is` one of these, or else if it `has` the word. */
export const HEADINGS: Record<Role, {readonly is: readonly string[]; readonly has?: string}> = {
	moves: {is: ['Moves'], has: 'moves'},
	red: {is: ['Red', 'Red move', "Red's move", 'Red edge'], has: 'red'},
	blue: {is: ['Blue', 'Blue move', "Blue's move", 'Blue edge'], has: 'blue'},
	green: {is: ['Green', 'Green move', "Green's move", 'Green edge'], has: 'green'},
	name: {is: ['Name', 'Your name', 'Player 1']},
	partner: {is: ['Partner', 'Your partner', 'Opponent', 'Player 2']},
	colour: {is: ['Colour', 'Color', 'Your colour', 'Your color']},
	first: {is: ['Who went first', 'Who started']},
	winner: {is: ['Winner', 'Who won'], has: 'winner'},
	loser: {is: ['Loser', 'Who lost'], has: 'loser'},
	game: {is: ['Game', 'Table', 'Class', 'Group', 'Pair', 'Desk']},
	number: {is: ['#', 'No', 'Move', 'Turn', 'Round']},
	player: {is: ['Player']},
	edge: {is: ['Edge']},
	from: {is: ['From', 'u', 'Source']},
	to: {is: ['To', 'v', 'Target']},
	notes: {is: ['Notes', 'Note', 'Comment', 'Comments']},
};

/** `3`, `Move 3` or `Move 3 (Red)`; or a form's grid, such as `Moves [3]` or `Your game [Move 3]`. */
const ONE_MOVE =
	/^(?:(\d+)|move ?(\d+)(?:\W+(?:red|blue|green)\)?)?|(?!red|blue|green).*[[(](?:move ?)?(\d+)[\])])[?:]?$/i;
/** `Red: Ann`, `Red (solid): Ann` or `Red - Ann`. */
const COLOUR_THEN_NAME = /^(red|blue|green)(?:(?: ?\([^()]*\))?:(.*)| [-–] (.*))$/i;
/** `Ann (Red)`. */
const NAME_THEN_COLOUR = /^(.*)\((red|blue|green)\)$/i;
/** `Red player`, `Who played Red?` and `Loser (if any)` ask for a name, but `Red's mood` and `Winner's plan` do not. */
const ASKS_FOR_A_NAME = /player|pupil|student|team|side|name|who|^\w+ ?\(/i;
/** No question is this long, so a longer cell is not searched. */
const LONGEST_HEADING = 1000;

/** How surely a heading gives its role. Of the columns that have one role, the surest takes it. */
export const SURENESS = {hasWord: 1, isWord: 2, isGiven: 3} as const;

type Meaning = {
	readonly role?: Role;
	readonly sureness?: number;
	/** The 3 of `Move 3`. */
	readonly move?: number;
	/** The colour of `Red moves`. */
	readonly half?: Colour;
	/** The Ann of `Red: Ann`. */
	readonly player?: string;
};

export type Column = Meaning & {readonly index: number; readonly heading: string};

/** The same text for all the ways to type a heading. */
export const keyOf = (heading: string): string => plainName(heading).replace(/(?!#)\p{P}/gu, '');

const ROLES_BY_KEY = new Map(ROLES.flatMap(role => HEADINGS[role].is.map(heading => [keyOf(heading), role] as const)));

/** The columns that a row would give, if it were the headings. */
export function columnsOf({cells}: Row, given: readonly GivenColumn[]): Column[] {
	return cells.map((cell, index) => {
		const heading = cell.slice(0, LONGEST_HEADING).replace(/\s+/g, ' ');
		const role = given.find(each => heading && keyOf(each.heading) === keyOf(heading))?.role;
		return {index, heading, ...(role ? {role, sureness: SURENESS.isGiven} : meaningOf(heading))};
	});
}

function meaningOf(heading: string): Meaning {
	const role = ROLES_BY_KEY.get(keyOf(heading));
	if (role) return {role, sureness: SURENESS.isWord};
	const move = ONE_MOVE.exec(heading)?.slice(1).join('');
	if (move) return {move: Number(move)};

	const words: string[] =
		heading
			.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
			.toLowerCase()
			.match(/\p{L}+/gu) ?? [];
	const roles = ROLES.filter(each => words.includes(HEADINGS[each].has ?? ''));
	const colours = COLOURS.filter(colour => roles.includes(colour));
	// A heading with two colours, such as `Red or Blue?`, is about neither.
	const colour = colours.length === 1 ? colours[0] : undefined;
	if (roles.includes('moves')) return colour ? {half: colour} : {role: 'moves', sureness: SURENESS.hasWord};
	const side = sideIn(heading);
	if (side) return {role: side.colour, sureness: SURENESS.isWord, player: side.name};
	const named = roles.find(each => each === 'winner' || each === 'loser') ?? colour;
	return named && ASKS_FOR_A_NAME.test(heading) ? {role: named, sureness: SURENESS.hasWord} : {};
}

/** The parts of `Red: Ann` or `Ann (Red)`. The name is empty where it is only a line to write on. */
export function sideIn(text: string): {colour: Colour; name: string} | undefined {
	const [, before, ...names] = COLOUR_THEN_NAME.exec(text) ?? [];
	const [, name = '', after] = before ? [] : (NAME_THEN_COLOUR.exec(text) ?? []);
	const colour = colourIn(before ?? after ?? '');
	return colour && {colour, name: (names.join('') || name).replace(/^[\s_.]*$/, '').trim()};
}

/** The colour that a cell gives by itself: `Red`, `red` or `R`. */
export function colourIn(text: string): Colour | undefined {
	const word = text.toLowerCase();
	return COLOURS.find(colour => word === colour || word === colour[0]);
}

/** The surest of the columns that have a role. */
export function withRole(columns: readonly Column[], role: Role): Column[] {
	const all = columns.filter(column => column.role === role);
	const surest = all.reduce((most, {sureness = 0}) => Math.max(most, sureness), 0);
	return all.filter(({sureness}) => sureness === surest);
}

/** Whether a cell is a heading such as `Who lost?`, which a score sheet has below its moves. */
export const isResultBox = ({role, sureness}: Column): boolean =>
	(role === 'winner' || role === 'loser') && sureness === SURENESS.isWord;

export const cellOf = ({cells}: Row, column: Column | undefined): string => (column && cells[column.index]) ?? '';

/** The cells of a row that are filled, under some columns. */
export const cellsOf = (row: Row, columns: readonly Column[]): string[] =>
	columns.map(column => cellOf(row, column)).filter(Boolean);

export const cellsUnder = (rows: readonly Row[], column: Column): string[] =>
	rows.map(row => cellOf(row, column)).filter(Boolean);

export const hasRoles = (columns: readonly Column[], ...roles: Role[]): boolean =>
	roles.every(role => columns.some(column => column.role === role));
