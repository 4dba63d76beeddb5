// A plain list of moves, or a position listed by colour: all that follows a game file's tags.
import type {Position} from '../game/position.js';
import {withoutTitles} from './bare-list.js';
import {readColourLists} from './colour-lists.js';
import {type Moves, parseMoveText} from './move-reader.js';
import type {Note} from './notes.js';
import {isEmpty} from './text.js';
import {tokenize} from './tokens.js';

export type Body = Moves & {readonly start: Position; readonly notes: readonly Note[]};

export type ListOptions = {
	/** The line of a game file's version tag. Below it nothing is skipped: stray text there is damage. */
	readonly strictFrom?: number;
	/** Whether moves may follow the end of the game. */
	readonly playsOn: boolean;
};

export function readList(allLines: readonly string[], start: Position, {strictFrom, playsOn}: ListOptions): Body {
	const {lines, notes} = withoutTitles(allLines, start.rules, strictFrom);
	const text = lines.join('\n');
	const listed = start.ply === 0 ? readColourLists(text, start) : undefined;
	if (listed) return {...listed, ignoredMoves: 0, notes: [...notes, {kind: 'position'}]};
	const isOneLine = lines.filter(line => !isEmpty(line)).length === 1;
	const afterwards = playsOn ? (isOneLine ? 'any edges' : 'empty edges') : 'nothing';
	return {start, notes, ...parseMoveText(tokenize(text, start.rules, 1, strictFrom !== undefined), start, afterwards)};
}
