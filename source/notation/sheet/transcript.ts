// One game as a table gives it, and the checks of what the table says about it.
import {InputError} from '../../game/input-error.js';
import {outcomeFor, type Position, resultText} from '../../game/position.js';
import {quoted} from '../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, type Colour, type Rules} from '../../game/rules.js';
import type {Row} from '../listed-game.js';
import {MAX_GAMES, plainName} from '../text.js';
import {errorAt, type Token} from '../tokens.js';
import {type Column, cellOf, colourIn, withRole} from './headings.js';
import {nameOf} from './refusals.js';

const DITTO = /^(?:["'“”„〃^]+|ditto|-do-)$/i;
const EXAMPLE = /^(?:e\.g\.|example\b)/i;
const EDGE = /^[1-9]-?[1-9]$/;
const NOBODY = /^(?:draw|tie|nobody|no one|none|neither)$/i;

export type Names = Partial<Record<Colour, string>>;

/** A cell that names the winner or the loser. */
export type Claim = {readonly line: number; readonly column: Column; readonly text: string; readonly colour?: Colour};

export type Transcript = {
	readonly rows: readonly Row[];
	/** What the table calls the game. */
	readonly label: string;
	readonly names: Names;
	readonly claims: readonly Claim[];
	readonly hasGreen: boolean;
	/** Whether a label, numbers or a single row show that all its moves are one game. */
	readonly isSurelyOne: boolean;
	/** Its moves. A fault is thrown where it stands, so that the moves before it are played. */
	readonly tokens: (rules: Rules) => Iterable<Token>;
	/** Why none of its moves can be trusted. */
	readonly fault?: InputError;
};

export function requireFewGames(count: number): void {
	if (count > MAX_GAMES) throw new InputError('It is over the limit of 2,000 games.');
}

export const isSameName = (a = '', b = ''): boolean => plainName(a) === plainName(b);

/** The cell of a row under a role, on one line. */
export function textFor(row: Row, columns: readonly Column[], role: NonNullable<Column['role']>): string {
	return cellOf(row, withRole(columns, role)[0]).replace(/\s+/g, ' ');
}

/** A colour may be written as its heading is, such as `Rouge` with `--column red=Rouge`. */
export function claimsIn(row: Row, columns: readonly Column[]): Claim[] {
	const headedBy = (text: string): Colour | undefined =>
		COLOURS.find(colour => withRole(columns, colour).some(({heading}) => isSameName(heading, text)));
	return [...withRole(columns, 'winner'), ...withRole(columns, 'loser')]
		.map(column => ({line: row.line, column, text: cellOf(row, column)}))
		.filter(({text}) => text)
		.map(claim => ({...claim, colour: headedBy(claim.text)}));
}

/** The colour of the player whom a cell gives, by name or by colour. */
export function colourNamed(text: string, names: Names): Colour | undefined {
	return COLOURS.find(colour => names[colour] && isSameName(names[colour], text)) ?? colourIn(text);
}

/** Why the names would give a mark to the wrong pupil, or to none. */
export function namesFault({names, rows: [{line}]}: Transcript): InputError | undefined {
	const written = Object.values(names).filter(Boolean);
	for (const [at, name] of written.entries()) {
		if (DITTO.test(name)) return errorAt(line, `${quoted(name)} is no name: write the names in every row.`);
		if (EDGE.test(name) && written.some(other => /\p{L}/u.test(other))) {
			return errorAt(line, `${quoted(name)} is a move where a name should be: write both names in every row.`);
		}
		if (EXAMPLE.test(name)) return errorAt(line, `${quoted(name)} marks an example: delete its row.`);
		if (written.slice(0, at).some(other => isSameName(other, name))) {
			return errorAt(line, `${quoted(name)} is on both sides: tell two pupils apart, as in "Sam K" and "Sam T".`);
		}
	}
	return undefined;
}

/** Why the moves do not give the winner or loser that the table names. One lost move is enough to swap them. */
export function claimFault(claim: Claim, names: Names, end: Position): InputError | undefined {
	const {line, column, text} = claim;
	const cell = `${quoted(text)} under ${nameOf(column)}`;
	const verb = column.role === 'winner' ? / w(on|ins)$/i : / los(t|es)$/i;
	const colour = colourNamed(text.replace(verb, ''), names) ?? claim.colour;
	if (!colour && !NOBODY.test(text)) {
		const cure = names.red || names.blue ? 'write the name as it is in this game' : 'put the names under Red and Blue';
		return errorAt(
			line,
			`${cell} is neither player: ${cure}, or write Red or Blue. If it is no result, rename its column.`,
		);
	}
	const outcome = end.result ? outcomeFor(end.rules, end.result, colour ?? 'red') : undefined;
	const claimed = column.role === 'winner' ? 'win' : 'loss';
	if (colour ? outcome === claimed : (outcome ?? 'draw') === 'draw') return undefined;
	const found = end.result ? `by the moves ${resultText(end)}` : 'the moves stop before the game ends';
	const cure = end.result ? 'for names the wrong way round' : 'empty that cell if the game was given up';
	const who = colour && isSameName(text, names[colour]) ? `, who was ${COLOUR_NAMES[colour]}` : '';
	return errorAt(line, `the sheet has ${cell}${who}, but ${found}: look for a lost move, or ${cure}.`);
}
