// All that follows the tags: a list of moves, a table of them, or a position listed by colour.
import type {Position} from '../game/position.js';
import {tidyBareList} from './bare-list.js';
import {NO_MOVES} from './blanks.js';
import {readColourLists} from './colour-lists.js';
import {type Moves, parseMoveText} from './move-reader.js';
import {TableReader} from './table/table-reader.js';
import {isEmpty} from './text.js';
import {errorAt, tokenize} from './tokens.js';

export type Body = Moves & {readonly start: Position; readonly notes: readonly string[]};

export type BodyOptions = {
	/** The line of a game file's version tag. Below it nothing is skipped: stray text there is damage. */
	readonly strictFrom?: number;
	/** The start for three players, where nothing has said how many there are. */
	readonly startForThree?: () => Position;
	/** Whether moves may follow a triangle. */
	readonly playsOn: boolean;
	/** The names so far, as tags. Those in a table are added as they are met, so a game that is refused has them too. */
	readonly names: Record<string, string>;
};

export function readBody(allLines: readonly string[], start: Position, options: BodyOptions): Body {
	const {strictFrom, startForThree, playsOn, names} = options;
	const {lines, table, notes} = tidyBareList(allLines, start.rules, strictFrom);
	const green = table?.slots.find(({columns}) => columns[0].colour === 'green');
	const hasGreen = green && table?.rows.some(({cells}) => cells[green.columns[0].index]);
	if (startForThree && (hasGreen || names.GreenName)) {
		const body = readBody(allLines, startForThree(), {playsOn, names});
		const {vertices, graph} = body.start.rules;
		return {...body, notes: [...body.notes, `Read as a game for three${graph ? '' : ` on K${vertices}`}.`]};
	}
	if (names.GreenName && start.rules.players < 3) throw errorAt(1, 'Green needs a third player.', 'use --players 3');
	const isOneGame = table
		? table.columns.some(({role}) => role === 'number' || role === 'game')
		: lines.filter(line => !isEmpty(line)).length === 1;
	const afterwards = playsOn ? (isOneGame ? 'any edges' : 'empty edges') : 'nothing';
	if (table) {
		const reader = new TableReader(table, start, names);
		const moves = parseMoveText(reader.tokens(), start, afterwards);
		return {start, ...moves, notes: [...notes, ...reader.notes, ...(moves.root.next.length > 0 ? [] : [NO_MOVES])]};
	}
	const text = lines.join('\n');
	const listed = start.ply === 0 ? readColourLists(text, start) : undefined;
	if (listed)
		return {...listed, ignoredMoves: 0, notes: [...notes, 'Read as a position, since the edges are listed by colour.']};
	const moves = parseMoveText(tokenize(text, start.rules, 1, strictFrom !== undefined), start, afterwards);
	return {start, ...moves, notes: names.RedName && moves.root.next.length === 0 ? [...notes, NO_MOVES] : notes};
}
