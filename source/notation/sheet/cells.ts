// What a cell holds. That never decides what its column is, and only shows where moves would be lost.
import {quoted} from '../../game/quoting.js';
import type {Rules} from '../../game/rules.js';
import {readsAsEdge} from '../edge-text.js';
import type {Row} from '../listed-game.js';
import {edgeOf} from '../move-reader.js';
import {errorAt, halfWidth, type Token, tokenize} from '../tokens.js';

/** What people and programs write where there is no value, and the ruled line of a table in Markdown. */
const NO_VALUE = /^(?:NA|N\/A|n\/a|NaN|NULL|[\p{Pd}_=:]+)$/u;
/** Programs write text as `="1-2"` or `'1-2`, and a whole number as `12.0`. */
const WRAPPED = /^="(.*)"$|^'(\d[^']*)'?$|^(\d+)\.0+$/;
const REMARK = /^(?:#+ |\/\/|```)/;
const HAS_DIGIT = /\p{Nd}/u;
/** A remark may mention a few edges, but this many in a row are a game. */
const SHORTEST_GAME_AMONG_WORDS = 4;
const STARTS_AS_A_GAME = /^([1-9]-?[1-9],? ){4}/;
/** A cell with fewer digits than four edges have need not be searched. */
const DIGITS_OF_A_GAME = /^(\P{Nd}*\p{Nd}){8}/u;

/** The rows that hold something, with their cells tidied and no empty cell at the end. */
export function filledRows(rows: readonly Row[]): Row[] {
	return rows.flatMap(row => {
		const cells = row.cells.map(cell => cell && tidied(cell.trim()));
		cells.length = cells.findLastIndex(Boolean) + 1;
		const isRemark = cells.length === 1 && REMARK.test(cells[0]);
		return cells.length === 0 || isRemark ? [] : {...row, cells};
	});
}

function tidied(text: string): string {
	return NO_VALUE.test(text) ? '' : text.replace(WRAPPED, '$1$2$3');
}

export const filledCells = ({cells}: Row): string[] => cells.filter(Boolean);

/** Letters alone do not count, since `Ed` may be a name. */
export function isEdge(text: string, {vertices}: Rules): boolean {
	return HAS_DIGIT.test(text) && readsAsEdge(halfWidth(text), vertices);
}

/** Whether a cell starts with a figure, an edge in capitals or an error such as `#REF!`, as no name or title does. */
export const mayBeMove = (text: string): boolean =>
	/^(\W?\p{Nd}|#\w|[A-R]\W?[A-R]\b|[a-r]\W?[a-r]?$)|^[A-R]$/u.test(text);

/** Whether some cells have a list of moves among them, or at least so many edges. */
export function holdsMoves(cells: readonly string[], rules: Rules, least = 2): boolean {
	return cells.some(text => isList(text, rules)) || cells.filter(text => isEdge(text, rules)).length >= least;
}

/** Whether a cell is two edges or more and nothing else, or starts as a game does. */
export function isList(text: string, rules: Rules): boolean {
	if (STARTS_AS_A_GAME.test(text)) return true;
	if (!HAS_DIGIT.test(text) && text !== text.toUpperCase()) return false;
	let count = 0;
	for (const token of movesIn(text, rules)) {
		if (!readsAsEdge(token.text, rules.vertices)) return false;
		if (++count === SHORTEST_GAME_AMONG_WORDS) break;
	}
	return count > 1;
}

/** Whether a cell is a list of moves, or has a game among its words. */
export function holdsList(text: string, rules: Rules): boolean {
	if (mayBeMove(text) && isList(text, rules)) return true;
	if (!DIGITS_OF_A_GAME.test(text)) return false;
	let run = 0;
	for (const token of movesIn(text, rules)) {
		run = isEdge(token.text, rules) ? run + 1 : 0;
		if (run === SHORTEST_GAME_AMONG_WORDS) return true;
	}
	return false;
}

/** The tokens that stand in the place of moves: all but numbers, colours, brackets and comments. */
export function* movesIn(text: string, rules: Rules): Generator<Token> {
	for (const token of tokenize(text, rules)) if (['edge', 'word', 'date'].includes(token.kind)) yield token;
}

/** The move in a cell, and any comment on it. */
export function tokensOfOneMove(text: string, line: number, rules: Rules): Token[] {
	const tokens = [...tokenize(text, rules)].map(token => ({...token, line}));
	const [move, extra] = tokens.filter(({kind}) => kind !== 'comment');
	if (!move || move.kind === 'open') throw errorAt(line, `${quoted(text)} is not a move: write an edge as 12 or 1-2.`);
	// `12.` would number a move in a list.
	const edge: Token = move.kind === 'date' ? move : {...move, kind: 'edge'};
	edgeOf(edge, rules);
	if (extra) throw errorAt(line, `${quoted(text)} is more than one move.`);
	return tokens.map(token => (token === move ? edge : token));
}
