// All that follows the tags: a list of moves, a table of them, or a position listed by colour.
import type {Branch} from '../game/game.js';
import type {Position} from '../game/position.js';
import {tidyBareList} from './bare-list.js';
import {readColourLists} from './colour-lists.js';
import {parseMoveText} from './move-reader.js';
import {TableReader} from './table/table-reader.js';
import {tokenize} from './tokens.js';

export type Body = {
	readonly start: Position;
	readonly root: Branch;
	/** The names in a table. */
	readonly tags?: Readonly<Record<string, string>>;
	readonly notes: readonly string[];
};

export type BodyOptions = {
	/** The line of a game file's version tag. Below it nothing is skipped: stray text there is damage. */
	readonly strictFrom?: number;
	/** The start for three players, where nothing has said how many there are. */
	readonly startForThree?: () => Position;
};

export function readBody(allLines: readonly string[], start: Position, {strictFrom, startForThree}: BodyOptions): Body {
	const {lines, table, notes} = tidyBareList(allLines, start.rules, strictFrom);
	if (table) {
		const green = table.slots.find(({columns}) => columns[0].colour === 'green');
		if (startForThree && green && table.rows.some(({cells}) => cells[green.columns[0].index])) {
			const body = readBody(allLines, startForThree(), {});
			const {vertices, graph} = body.start.rules;
			return {...body, notes: [...body.notes, `Read as a game for three${graph ? '' : ` on K${vertices}`}.`]};
		}
		const reader = new TableReader(table, start);
		const root = parseMoveText(reader.tokens(), start);
		return {start, root, tags: reader.tags, notes: [...notes, ...reader.notes]};
	}
	const text = lines.join('\n');
	const listed = start.ply === 0 ? readColourLists(text, start) : undefined;
	if (listed) return {...listed, notes: [...notes, 'Read as a position, since the edges are listed by colour.']};
	const dialect = {vertices: start.rules.vertices, isGameFile: strictFrom !== undefined};
	return {start, root: parseMoveText(tokenize(text, dialect), start), notes};
}
