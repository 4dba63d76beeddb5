// A table with a row for each game.
import {edgeCount} from '../../game/edges.js';
import {InputError} from '../../game/input-error.js';
import {printable, quoted} from '../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, type Rules} from '../../game/rules.js';
import {readEdge, readsAsEdge} from '../edge-text.js';
import type {Row} from '../listed-game.js';
import {plainName} from '../text.js';
import {errorAt, orRefusal, type Token, tokenize, unlessRefused} from '../tokens.js';
import {filledCells, holdsList, holdsMoves, isEdge, mayBeMove, movesIn, tokensOfOneMove} from './cells.js';
import {type Column, cellOf, cellsOf, colourIn, hasRoles, withRole} from './headings.js';
import {saysWhoWasRed} from './layout.js';
import {nameOf} from './refusals.js';
import type {Table} from './tables.js';
import {
	claimsIn,
	colourNamed,
	isSameName,
	type Names,
	requireFewGames,
	type Transcript,
	textFor,
} from './transcript.js';

const NAMING_ROLES = ['red', 'blue', 'green', 'name', 'partner', 'colour', 'first'] as const;
/** The fewest moves that can end in a triangle. */
const SHORTEST_GAME = 5;
const TOTAL = /^(?:totals?|average)\b/i;
const ONLY_A_PART =
	"it shares no edge with this pair's other row, so it is only part of a game: put all its moves in one row.";
const BOTH_RED = 'both partners give these moves, but disagree on who was Red: delete the row that is wrong.';

/** A row with no moves, such as an absence or a subheading, is no game. */
export function gameRows(table: Table, rules: Rules): Transcript[] {
	const {moves, rows} = table;
	const hasMoves = (row: Row): boolean =>
		moves.some(column => column.heading && cellOf(row, column)) || holdsMoves(cellsOf(row, moves), rules);
	// A count such as 14 reads as an edge. But a team may be called Average Joes, so the word alone is not enough.
	const isTotal = (row: Row): boolean =>
		TOTAL.test(filledCells(row)[0]) && !holdsMoves(cellsOf(row, moves), rules, SHORTEST_GAME);
	const games = rows.filter(row => hasMoves(row) && !isTotal(row));
	requireFewGames(games.length);
	const clashes = clashesIn(games, table, rules);
	return games.map(row => transcriptOf(row, table, rules, clashes.get(row)));
}

function transcriptOf(row: Row, {columns, moves, others}: Table, rules: Rules, clash?: string): Transcript {
	const names = orRefusal(() => namesIn(row, others));
	const isRefused = names instanceof InputError;
	const [first] = moves;
	const tokensOf = first.half ? tokensOfHalves : first.move ? tokensOfCells : tokensOfList;
	// Under no heading, the game runs on only as far as an empty cell or a remark.
	const end = moves.findIndex(column => !column.heading && !mayBeMove(cellOf(row, column)));
	const used = end < 0 ? moves : moves.slice(0, end);
	return {
		rows: [row],
		label: labelOf(row, others),
		names: isRefused ? {} : names,
		claims: claimsIn(row, others),
		hasGreen: Boolean(textFor(row, others, 'green') || moves.some(each => each.half === 'green' && cellOf(row, each))),
		isSurelyOne: true,
		tokens: ownRules => tokensOf(row, used, ownRules),
		fault: isRefused ? names : clash ? errorAt(row.line, clash) : strayIn(row, used, columns, rules),
	};
}

const labelOf = (row: Row, columns: readonly Column[]): string => cellsOf(row, withRole(columns, 'game')).join(' ');

/** Moves to the right of a game: under no heading, or in the next cell where a cell for each move has run out. */
function strayIn(row: Row, used: readonly Column[], columns: readonly Column[], rules: Rules): InputError | undefined {
	const last = used[used.length - 1];
	const mayGoOn = used.length < edgeCount(rules.vertices) && isEdge(cellOf(row, last), rules);
	const stray = columns
		.slice(last.index + 1)
		.filter((column, at) => !used.includes(column) && (!column.heading || (at === 0 && mayGoOn)))
		.find(column => isEdge(cellOf(row, column), rules) || holdsList(cellOf(row, column), rules));
	const cure = 'put all the moves of a game in one cell, or else delete it';
	return (
		stray && errorAt(row.line, `${quoted(cellOf(row, stray))} under ${nameOf(stray)} could be more moves: ${cure}.`)
	);
}

/** The players by colour. Every column that says who was Red must agree. */
function namesIn(row: Row, columns: readonly Column[]): Names {
	const [red, blue, green, name, partner, colour, first] = NAMING_ROLES.map(role => textFor(row, columns, role));
	const refusal = (reason: string): InputError => errorAt(row.line, reason);
	if (!saysWhoWasRed(columns)) return {};
	if (!(red || blue || name || partner)) throw refusal('the row has moves, but no names: write both in every row.');

	let names: Names = {red, blue, green};
	if (!hasRoles(columns, 'red', 'blue')) {
		const byFirst = first && isSameName(first, name) ? 'red' : first && isSameName(first, partner) ? 'blue' : undefined;
		const own = colour ? colourIn(colour) : byFirst;
		if (own !== 'red' && own !== 'blue') {
			const cure = hasRoles(columns, 'colour') ? `${name}'s colour, Red or Blue` : 'the name of whoever moved first';
			throw refusal(`${quoted(colour || first)} does not say who was Red: write ${printable(cure)}.`);
		}
		names = own === 'red' ? {red: name, blue: partner} : {red: partner, blue: name};
	} else if (name && partner && !isSameName(name, red) && !isSameName(partner, red)) {
		throw refusal(`Red is ${quoted(red)}, who is neither ${quoted(name)} nor ${quoted(partner)}: write the name.`);
	}
	const starter = [first, red].find(
		text => text && colourNamed(text, names) === 'blue' && !isSameName(text, names.red),
	);
	if (starter)
		throw refusal(`${quoted(starter)} is given as Blue, and as the first to move: whoever moves first is Red.`);
	return names;
}

function* tokensOfList(row: Row, columns: readonly Column[], rules: Rules): Generator<Token> {
	const text = cellsOf(row, columns).join(' ');
	if (/[({]/.test(text)) refuseAsides(text, row.line, rules);
	const isOnlyWords =
		/^\P{Nd}+$/u.test(text) && ![...movesIn(text, rules)].some(each => readsAsEdge(each.text, rules.vertices));
	if (isOnlyWords)
		throw errorAt(row.line, `${quoted(text)} is no list of moves: if there was no game, leave the cell empty.`);
	for (const token of tokenize(text, rules)) yield {...token, line: row.line};
}

/** Pupils put Blue's moves in brackets, which a list takes for a side line or a comment. */
function refuseAsides(text: string, line: number, rules: Rules): void {
	const tokens = [...tokenize(text, rules)];
	const isAside = ({kind, text: own}: Token, at: number): boolean =>
		kind === 'open' ? tokens[at + 1]?.kind !== 'number' : kind === 'comment' && isEdge(own.slice(1, -1), rules);
	// Brackets round the first move only group.
	if (tokens[0]?.kind === 'open' || !tokens.some(isAside)) return;
	throw errorAt(line, `the brackets in ${quoted(text)} could hold Blue's moves: leave only the moves.`);
}

function* tokensOfCells(row: Row, columns: readonly Column[], rules: Rules): Generator<Token> {
	const used = columns.slice(0, columns.findLastIndex(column => cellOf(row, column)) + 1);
	for (const column of used) {
		const text = cellOf(row, column);
		if (!text) throw errorAt(row.line, `a move is missing: the cell under ${nameOf(column)} is empty.`);
		yield* tokensOfOneMove(text, row.line, rules);
	}
}

function* tokensOfHalves(row: Row, columns: readonly Column[], rules: Rules): Generator<Token> {
	const halves = COLOURS.slice(0, rules.players).map((_, turn) => [...movesIn(cellOf(row, columns[turn]), rules)]);
	const count = halves.flat().length;
	for (let ply = 0; ply < count; ply++) {
		const turn = ply % rules.players;
		const token = halves[turn][Math.floor(ply / rules.players)];
		if (!token) throw errorAt(row.line, `a move is missing: ${COLOUR_NAMES[COLOURS[turn]]} has too few.`);
		yield {...token, line: row.line};
	}
}

/**
 * The rows of one pair that cannot both be games, with the reason. They are parts of one game if they share no edge, and each
 * partner wrote one or they are numbered rounds. If each partner wrote the same moves, they must agree on who was Red.
 */
function clashesIn(rows: readonly Row[], {moves, others}: Table, rules: Rules): Map<Row, string> {
	const clashes = new Map<Row, string>();
	const earlier = new Map<string, {row: Row; writer: string; edges: unknown[]}>();
	for (const row of hasRoles(others, 'name') || hasRoles(others, 'number') ? rows : []) {
		const {red = '', blue = ''} = unlessRefused(() => namesIn(row, others)) ?? {};
		const writer = plainName(textFor(row, others, 'name'));
		const edges = [...movesIn(cellsOf(row, moves).join(' '), rules)].map(({text}) => readEdge(text, rules.vertices));
		const keyFor = (...names: string[]): string => [labelOf(row, others), ...names].map(plainName).join('\n');
		const [alike, swapped] = [earlier.get(keyFor(red, blue)), earlier.get(keyFor(blue, red))];
		earlier.set(keyFor(red, blue), {row, writer, edges});
		const isRound = hasRoles(others, 'number') && edges.length <= rules.players;
		const isPart = alike && (alike.writer !== writer || isRound) && !edges.some(edge => alike.edges.includes(edge));
		const isEcho = swapped && swapped.writer !== writer && String(swapped.edges) === String(edges);
		if (isPart) clashes.set(alike.row, ONLY_A_PART).set(row, ONLY_A_PART);
		else if (isEcho && red && !hasRoles(others, 'red')) clashes.set(swapped.row, BOTH_RED).set(row, BOTH_RED);
	}
	return clashes;
}
