// One of the games of a file, and what can be said of it only beside the others.
import type {Game} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {shapeName} from '../game/rules.js';
import {type Note, noteText} from './notes.js';

/** A row of a table, as a file gives it. */
export type Row = {
	/** Where it starts, from 1. */
	readonly line: number;
	readonly cells: readonly string[];
	readonly isHidden?: boolean;
};

/** One sheet of a workbook. */
export type NamedSheet = {readonly name: string; readonly rows: readonly Row[]};

export type ParsedGame = {
	readonly game: Game;
	/** What was skipped, for the user to see. */
	readonly notes: readonly string[];
	/** Whether the text has the version tag, and is no bare list. */
	readonly isGameFile: boolean;
};

/** What was read, or why it could not be. */
export type ListedGame = {
	/** Where it starts. */
	readonly line: number;
	/** Its sheet, in a workbook that has games on several. */
	readonly sheet?: string;
	/** What the file calls it, if anything. */
	readonly label?: string;
	/** The players' names as tags, as far as they could be read. */
	readonly names: Readonly<Record<string, string>>;
	readonly notes: readonly Note[];
} & (ReadGame | BadGame);

/** `ignoredMoves` followed the end of the game, and are not in it. */
export type ReadGame = {readonly game: Game; readonly isGameFile: boolean; readonly ignoredMoves: number};

/** Where one move is at fault, `partial` holds the moves before it. */
export type BadGame = {readonly error: InputError; readonly partial?: ReadGame};

/** What a reader should know of how a game was read. */
export function notesOn(listed: ListedGame): string[] {
	if ('error' in listed) return [];
	const leftOut = `The moves after the first ${shapeName(listed.game.start.rules)} are left out.`;
	return [...listed.notes.map(noteText), ...(listed.ignoredMoves > 0 ? [leftOut] : [])];
}

export function requireOneGame(count: number): void {
	const advice = 'pick one with --game N, or give them all to sim review';
	if (count > 1) throw new InputError(`It holds ${count} games, not one.`, {advice});
}

/** The one game of a file. One that is bad is thrown. */
export function onlyGame(games: readonly ListedGame[]): ParsedGame {
	requireOneGame(games.length);
	const [listed] = games;
	if ('error' in listed) throw listed.error;
	return {game: listed.game, notes: notesOn(listed), isGameFile: listed.isGameFile};
}
