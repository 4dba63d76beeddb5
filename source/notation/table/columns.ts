// What each column of a table holds, from its heading.
import {COLOURS, type Colour} from '../../game/rules.js';

const HEADINGS = {
	number: /^(#|n|no|nr|num|number|id|index|ply|step|round|(move|round|turn) ?(#|no|nr|num|number))$/,
	/** A number, an edge or a player: its cells tell which. */
	move: /^(move|turn)$/,
	player: /^(colou?r|player|player ?name|side|name|who)$/,
	edge: /^(edge|line|reply)$/,
	from: /^(from|source|start|u|(from ?)?(vertex|dot|end|v) ?(1|a)|from ?(vertex|dot))$/,
	to: /^(to|target|end|v|(to ?)?(vertex|dot|end|v) ?(2|b)|to ?(vertex|dot))$/,
	notes: /^(note|comment|remark|annotation)s?$/,
	game: /^game ?(#|no|nr|number|id)?$/,
} as const;

export type Role = keyof typeof HEADINGS | 'other';

export type Column = {
	readonly index: number;
	readonly heading: string;
	readonly role: Role;
	/** Whose moves it holds, and that player's name. */
	readonly colour?: Colour;
	readonly name?: string;
	/** As under `Red player`. */
	readonly holdsNames?: boolean;
};

/** Reads headings such as `Move no.`, `Red`, `Blue's move`, `Red from` and `Ann (Red)`. */
export function columnOf(heading: string, index: number): Column {
	const words = heading
		.toLowerCase()
		.replace(/['’]s\b/, '')
		.replace(/[\s_.:'*()]+/g, ' ')
		.trim();
	// In `Blue: Will Red` the other colour is part of a name.
	const label = /^\w+(?=:)|(?<=\()\w+(?=\)$)/.exec(heading.toLowerCase())?.[0];
	const colour = COLOURS.find(each => each === label) ?? COLOURS.find(each => words.split(/\P{L}+/u).includes(each));
	const rest = colour ? words.replace(colour, '').trim() : words;
	const role = (Object.keys(HEADINGS) as Array<keyof typeof HEADINGS>).find(each => HEADINGS[each].test(rest));
	if (!colour) return {index, heading, role: role ?? 'other', name: role ? undefined : heading};
	if (rest === '' || role === 'move' || role === 'edge') return {index, heading, role: 'edge', colour};
	if (role === 'from' || role === 'to' || role === 'notes') return {index, heading, role, colour};
	// The colour may come with a remark, as in `Red (solid): Ann`, and the name with brackets of its own.
	const withRemark = new RegExp(String.raw`\(${colour}\)|\b${colour}\b(?: ?\([^()]*\)(?=:))?`, 'i');
	const name = heading
		.replace(withRemark, '')
		.replace(/^[\s:-]+|[\s:-]{1,9}$/g, '')
		.replace(/^\(([^()]*)\)$/, '$1');
	return {index, heading, role: 'other', colour, name: role ? undefined : name, holdsNames: role === 'player'};
}

export function withRole(columns: readonly Column[], role: Role): Column[] {
	return columns.filter(column => column.role === role);
}

/** Whether the headings alone say where the moves are. */
export function namesMoves(columns: readonly Column[]): boolean {
	const edges = withRole(columns, 'edge');
	const has = (role: Role): boolean => withRole(columns, role).length > 0;
	const isBeside = has('number') || has('move') || has('player') || has('notes');
	return (has('from') && has('to')) || edges.length > 1 || (isBeside && edges.some(({colour}) => !colour));
}
