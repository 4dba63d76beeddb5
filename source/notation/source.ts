// The games in any text or workbook. Only one that may hold a table loads the reader of tables.
import type {Rules} from '../game/rules.js';
import type {GivenColumn} from './column-roles.js';
import {openText, plainGame} from './game-file.js';
import type {ListedGame, NamedSheet} from './listed-game.js';
import {hasSeparator} from './text.js';

/** A file's text, or the sheets of a workbook. */
export type Source = string | readonly NamedSheet[];

export type Reading = {
	/** They must agree with the text's own. */
	readonly rules: Partial<Rules>;
	readonly columns?: readonly GivenColumn[];
	/** Whether a text must be one game, with no move after its end. */
	readonly isOne?: boolean;
};

/** Reads every game, good or bad. It throws only for a fault of the whole source. */
export async function gamesIn(source: Source, {rules, columns = [], isOne = false}: Reading): Promise<ListedGame[]> {
	if (typeof source === 'string') {
		const {lines, setting} = openText(source, rules, isOne);
		const mayHaveHeadings = !setting.tags.has('sim') && /\p{L}/u.test(source);
		if (!mayHaveHeadings) return [plainGame(lines, setting)];
		if (!hasSeparator(source)) {
			const listed = plainGame(lines, setting);
			// Lines that are no list may be columns lined up with spaces, which the reader of tables can tell.
			if (!('error' in listed) || !source.trim().includes('\n')) return [listed];
		}
	}
	const {gamesInText, gamesInWorkbook} = await import('./sheet/sheet.js');
	return typeof source === 'string'
		? gamesInText(source, rules, columns, isOne)
		: gamesInWorkbook(source, rules, columns);
}
