// A table with a row for each game.
import {InputError} from '../../game/input-error.js';
import {printable, quoted} from '../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, type Rules} from '../../game/rules.js';
import {readEdge, readsAsEdge} from '../edge-text.js';
import type {Row} from '../listed-game.js';
import {plainName} from '../text.js';
import {errorAt, orRefusal, type Token, tokenize} from '../tokens.js';
import {filledCells, isEdge, movesIn, tokensOfOneMove} from './cells.js';
import {type Column, cellOf, colourIn, hasRoles, withRole} from './headings.js';
import {type Layout, saysWhoWasRed} from './layout.js';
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
const TOTAL = /^(?:totals?|average)\b/i;
/** Words in brackets after the last move, as in `(Ann left)`. */
const CLOSING_REMARK = /\((?!(?:red|blue|green)\))(\p{L}{3}[\p{L} .,!']{0,200})\)$/iu;

/** A row with no moves, such as an absence or a subheading, is no game. */
export function gameRows({layout, rows}: Table, rules: Rules): Transcript[] {
	const isGame = (row: Row): boolean =>
		layout.moves.some(column => cellOf(row, column)) && !TOTAL.test(filledCells(row)[0]);
	const games = rows.filter(isGame);
	requireFewGames(games.length);
	return withSplitsRefused(
		games.map(row => transcriptOf(row, layout, rules)),
		layout,
		rules,
	);
}

function transcriptOf(row: Row, {moves, others}: Layout, rules: Rules): Transcript {
	const names = orRefusal(() => namesIn(row, others));
	const isRefused = names instanceof InputError;
	const [first] = moves;
	const tokensOf = first.half ? tokensOfHalves : first.move ? tokensOfCells : tokensOfList;
	return {
		rows: [row],
		label: withRole(others, 'game')
			.map(column => cellOf(row, column))
			.filter(Boolean)
			.join(' '),
		names: isRefused ? {} : names,
		claims: claimsIn(row, others),
		hasGreen: Boolean(textFor(row, others, 'green') || moves.some(each => each.half === 'green' && cellOf(row, each))),
		isSurelyOne: true,
		tokens: ownRules => tokensOf(row, moves, ownRules),
		fault: isRefused ? names : undefined,
		faultIfUnfinished: overflowIn(row, moves, others, rules),
	};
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
	const text = columns
		.map(column => cellOf(row, column))
		.filter(Boolean)
		.join(' ');
	const tokens = tokenize(text.replace(CLOSING_REMARK, '{$1}'), rules);
	if (/[({]/.test(text)) refuseAsides(text, row.line, rules);
	if (!/\p{Nd}/u.test(text) && ![...movesIn(text, rules)].some(token => readsAsEdge(token.text, rules.vertices))) {
		throw errorAt(row.line, `${quoted(text)} is no list of moves: if there was no game, leave the cell empty.`);
	}
	for (const token of tokens) yield {...token, line: row.line};
}

/** Pupils put Blue's moves in brackets, which a list takes for a side line or a comment. */
function refuseAsides(text: string, line: number, rules: Rules): void {
	const tokens = [...tokenize(text.replace(CLOSING_REMARK, ''), rules)];
	const isAside = ({kind, text: own}: Token, at: number): boolean =>
		kind === 'open' ? tokens[at + 1]?.kind !== 'number' : kind === 'comment' && isEdge(own.slice(1, -1), rules);
	// Brackets round the first move only group.
	if (tokens[0]?.kind === 'open' || !tokens.some(isAside)) return;
	throw errorAt(
		line,
		`the brackets in ${quoted(text)} could hold Blue's moves or asides: write the moves without them.`,
	);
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

/** A game with a cell for each move may have run on into the next column that has a heading. */
function overflowIn(
	row: Row,
	moves: readonly Column[],
	others: readonly Column[],
	rules: Rules,
): InputError | undefined {
	const last = moves[moves.length - 1];
	const next = others.find(({index}) => index === last.index + 1);
	if (!next || !isEdge(cellOf(row, next), rules) || !isEdge(cellOf(row, last), rules)) return undefined;
	const cure = 'head a column for each move Move 1, Move 2 and so on, or put all the moves in one cell';
	return errorAt(row.line, `${quoted(cellOf(row, next))} under ${nameOf(next)} could be the next move: ${cure}.`);
}

/**
 * Two rows of one pair that share no edge are parts of one game if each partner wrote one, or if they are numbered
 * rounds. Read as games, both would be wrong.
 */
function withSplitsRefused(games: Transcript[], {moves, others}: Layout, rules: Rules): Transcript[] {
	const edgesOf = ({rows: [row]}: Transcript): unknown[] =>
		moves.flatMap(column => [...movesIn(cellOf(row, column), rules)].map(({text}) => readEdge(text, rules.vertices)));
	const writerOf = ({rows: [row]}: Transcript): string => textFor(row, others, 'name');
	const mayBeParts = (a: Transcript, b: Transcript): boolean =>
		!isSameName(writerOf(a), writerOf(b)) || (hasRoles(others, 'number') && edgesOf(a).length <= rules.players);
	const latest = new Map<string, Transcript>();
	const parts = new Set<Transcript>();
	for (const game of games) {
		const key = [game.label, ...Object.values(game.names)].map(plainName).join('\n');
		const earlier = latest.get(key);
		latest.set(key, game);
		if (!earlier || game.fault || !mayBeParts(earlier, game)) continue;
		const edges = new Set(edgesOf(earlier));
		if (!edgesOf(game).some(edge => edges.has(edge))) parts.add(earlier).add(game);
	}
	const reason =
		"it shares no edge with this pair's other row, so it is only part of a game: put both players' moves in one row.";
	return games.map(game => (parts.has(game) ? {...game, fault: errorAt(game.rows[0].line, reason)} : game));
}
