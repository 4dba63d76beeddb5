import {InputError} from '../../game/input-error.js';
import type {Row} from '../table/rows.js';

const MAX_GAMES = 2000;

/** A line of the file, or text that stands for it, with that line's number. */
export type Line = {readonly text: string; readonly number: number};

/** One game's share of a file, as text that the reader of one game takes. */
export type Piece = {
	/** Where the game starts in the file. */
	readonly line: number;
	readonly lines: readonly Line[];
	/** What the file calls the game. */
	readonly label?: string;
	/** Names that `lines` do not hold. */
	readonly tags?: Readonly<Record<string, string>>;
	readonly notes?: readonly string[];
	/** Why it cannot be read, if splitting has shown that already. */
	readonly error?: InputError;
};

export function wholePiece(texts: readonly string[]): Piece {
	return {line: 1, lines: texts.map((text, at) => ({text, number: at + 1}))};
}

export const textsOf = (lines: readonly Line[]): string[] => lines.map(({text}) => text);

export function requireFewGames(count: number): void {
	if (count > MAX_GAMES) throw new InputError('It is over the limit of 2,000 games.');
}

/** A ruled line, a remark, or the headings again. */
export function isRuleOrRepeat(cells: readonly string[], heading: Row): boolean {
	return (
		/^[-_*~:=+]*$/.test(cells.join('')) || /^(# |\/\/|```)/.test(cells[0]) || cells.join() === heading.cells.join()
	);
}
