// A table with a row for each move or round.
import {edgeCount} from '../../game/edges.js';
import {quoted} from '../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, type Colour, type Rules} from '../../game/rules.js';
import {escapeText} from '../escapes.js';
import type {Row} from '../listed-game.js';
import {plainName} from '../text.js';
import {errorAt, type Token, tokenize} from '../tokens.js';
import {filledCells, tokensOfOneMove} from './cells.js';
import {type Column, cellOf, cellsOf, colourIn, columnsOf, isResultBox, sideIn, withRole} from './headings.js';
import {nameOf} from './refusals.js';
import type {Table} from './tables.js';
import {
	type Claim,
	claimsIn,
	colourNamed,
	isSameName,
	type Names,
	requireFewGames,
	type Transcript,
	textFor,
} from './transcript.js';

const MAX_ROWS_OF_A_GAME = 2000;
/** A player may be given as 0 or 1, or as 1 or 2. */
const PLAYER_NUMBER = /^[0-3]$/;
const NEW_GAME = 'to start another game, repeat the headings, or give --column game=HEADING';

type Group = {readonly label: string; readonly names: Names; readonly rows: Row[]; readonly claims: Claim[]};

export function moveRows(table: Table, rules: Rules): Transcript[] {
	const {moves, others, titles} = table;
	const headed = moves.flatMap(({role, player}) => (player ? [[role, player]] : []));
	const named: Names = {...namesInTitles(titles), ...Object.fromEntries(headed)};
	const playerColumns = others.filter(({role}) => role === 'player' || role === 'name' || role === 'colour');
	return groupsOf(table).flatMap(({label, rows: all, claims, names: beside}) => {
		const hasMove = (row: Row): boolean => moves.some(column => isMoveCell(cellOf(row, column), rules));
		// The rounds that were left blank, and any remark, may follow the last move.
		const rows = all.slice(0, all.findLastIndex(hasMove) + 1);
		if (rows.length === 0) return [];
		const isGreen = (row: Row): boolean =>
			moves.some(column => column.role === 'green' && cellOf(row, column)) ||
			playerColumns.some(column => colourIn(cellOf(row, column)) === 'green');
		const hasGreen = Boolean(named.green || beside.green) || rows.some(isGreen);
		const movers = table.row === 'move' ? rows.filter(hasMove).slice(0, hasGreen ? 3 : rules.players) : [];
		const names = {...namesOfMovers(movers, playerColumns), ...named, ...beside};
		return {
			rows,
			label,
			names,
			claims,
			hasGreen,
			isSurelyOne: label !== '' || withRole(others, 'number').length > 0,
			tokens: ownRules => tokensOf(rows, table, playerColumns, names, ownRules),
		};
	});
}

/** A cell that only gives the result, such as `Blue wins`, holds no token. */
const isMoveCell = (text: string, rules: Rules): boolean => text !== '' && !tokenize(text, rules).next().done;

/** Rows belong to one game while they agree on its label and names, which need be written only in its first row. */
function groupsOf({rows, others}: Table): Group[] {
	const labelColumns = withRole(others, 'game');
	const groups = new Map<string, Group>();
	let labels: string[] = [];
	let names: Names = {};
	let group: Group | undefined;
	for (const row of rows) {
		const claim = claimRow(row);
		if (claim) {
			group?.claims.push(...claim);
			continue;
		}
		const before = labels;
		labels = labelColumns.map((column, at) => cellOf(row, column) || before[at]);
		const label = labels.filter(Boolean).join(' ');
		const written = COLOURS.map(colour => [colour, textFor(row, others, colour)]).filter(([, name]) => name);
		const isSameLabel = plainName(label) === plainName(group?.label ?? '');
		names = {...(isSameLabel && names), ...Object.fromEntries(written)};
		const key = [label, ...COLOURS.map(colour => names[colour] ?? '')].map(plainName).join('\n');
		group = groups.get(key) ?? {label, names, rows: [], claims: []};
		requireFewGames(groups.set(key, group).size);
		group.claims.push(...claimsIn(row, others));
		if (group.rows.push(row) > MAX_ROWS_OF_A_GAME) throw errorAt(row.line, 'a game is over the limit of 2,000 lines.');
	}
	return [...groups.values()];
}

/** The worksheet's box, typed under the moves as `Who lost?,Ann`. */
function claimRow(row: Row): Claim[] | undefined {
	const [heading, text] = filledCells(row);
	const [column] = /^\d/.test(heading) ? [] : columnsOf({...row, cells: [heading]}, []);
	if (!column || !isResultBox(column)) return undefined;
	return text ? [{line: row.line, column, text}] : [];
}

/** From titles such as `Red,Ann` or `Red: Ann,Blue: Bob`. */
function namesInTitles(titles: readonly Row[]): Names {
	const names: Names = {};
	for (const cells of titles.map(filledCells)) {
		if (cells.length > 2 * COLOURS.length) continue;
		const parts = cells.join('\n').replace(/^(red|blue|green)(?: player)?:?\n(?!(?:red|blue)\b)/gim, '$1: ');
		const sides = parts.split('\n').map(sideIn);
		if (!sides.includes(undefined)) for (const side of sides) if (side?.name) names[side.colour] = side.name;
	}
	return names;
}

/** A name takes the colour of its first move. */
function namesOfMovers(rows: readonly Row[], columns: readonly Column[]): Names {
	const isName = (text: string): boolean => text !== '' && !colourIn(text) && !PLAYER_NUMBER.test(text);
	const names = rows.map(row => cellsOf(row, columns).find(isName));
	const isNew = (turn: number): boolean => !names.slice(0, turn).some(earlier => isSameName(earlier, names[turn]));
	return Object.fromEntries(names.flatMap((name, turn) => (isNew(turn) ? [[COLOURS[turn], name]] : [])));
}

/** The rows as a list, with the numbers and colours that the reader of lists checks against the turn. */
function* tokensOf(
	rows: readonly Row[],
	table: Table,
	playerColumns: readonly Column[],
	names: Names,
	rules: Rules,
): Generator<Token> {
	const [numbers] = withRole(table.others, 'number');
	const notes = withRole(table.others, 'notes');
	if (rows.length > edgeCount(rules.vertices) + rules.players) {
		throw errorAt(rows[0].line, `there are more rows than one game has moves: ${NEW_GAME}.`);
	}
	let ply = 0;
	for (const row of rows) {
		const {line} = row;
		const moves = movesOfRow(row, table);
		if (moves.length === 0) throw errorAt(line, 'a move is missing: the row has none, but the game goes on below it.');
		const number = cellOf(row, numbers);
		if (number && !/^\d+[.):]?$/.test(number))
			throw errorAt(line, `${quoted(number)} under ${nameOf(numbers)} is not a number.`);
		if (number === '1' && ply > rules.players) throw errorAt(line, `the numbers start again: ${NEW_GAME}.`);
		if (number) yield {kind: 'number', text: String(Number.parseInt(number, 10)), line};
		for (const [at, {column, move}] of moves.entries()) {
			const turn = COLOURS[ply++ % rules.players];
			const colour = table.row === 'round' ? (column.role as Colour) : moverIn(row, playerColumns, names, turn);
			yield {kind: 'colour', text: COLOUR_NAMES[colour], line};
			yield* tokensOfOneMove(move, line, rules);
			const own = notes.filter(note => moveOfNote(note, moves) === at);
			for (const text of cellsOf(row, own)) {
				yield {kind: 'comment', text: `{${escapeText(text, '}')}}`, line};
			}
		}
	}
}

/** A note is about the move to its left, or else about the row's first. */
function moveOfNote({index}: Column, moves: ReadonlyArray<{column: Column}>): number {
	const before = moves.findLastIndex(({column}) => column.index < index);
	return Math.max(0, before);
}

function movesOfRow(row: Row, {moves}: Table): Array<{column: Column; move: string}> {
	const filled = moves.filter(column => cellOf(row, column));
	if (moves[0].role !== 'from' || filled.length === 0) {
		return filled.map(column => ({column, move: cellOf(row, column)}));
	}
	const odd = moves.find(column => !/^(\p{Nd}+|[a-r])$/iu.test(cellOf(row, column)));
	if (odd) throw errorAt(row.line, `${quoted(cellOf(row, odd))} under ${nameOf(odd)} is not a vertex.`);
	return [{column: moves[0], move: moves.map(column => cellOf(row, column)).join('-')}];
}

/** The colour that a row gives to its move, or else the one whose turn it is. */
function moverIn(row: Row, columns: readonly Column[], names: Names, turn: Colour): Colour {
	for (const text of cellsOf(row, columns)) {
		if (PLAYER_NUMBER.test(text)) continue;
		const colour = colourNamed(text, names);
		if (!colour) throw errorAt(row.line, `${quoted(text)} is not a player of this game: ${NEW_GAME}.`);
		if (colour !== turn) return colour;
	}
	return turn;
}
