import {mainLine} from '../../source/game/game.js';
import {readGivenColumn} from '../../source/notation/column-roles.js';
import {gamesInText} from '../../source/notation/sheet/sheet.js';
import {orRefusal} from '../../source/notation/tokens.js';
import {namesOf} from './games.js';

/** In a sheet's text `⏎` ends a row. `columns` are as for `--column`. */
export const gamesOf = (text, columns = [], rules = {}) =>
	gamesInText(text.replaceAll('⏎', '\n'), rules, columns.map(readGivenColumn));

/** A game as `Red/Blue 12 45`, with its error in place of moves that were not read. */
export function summaryOf({game, error, names}) {
	const moves = error?.message ?? namesOf(mainLine(game), game.start.rules.vertices).replaceAll('-', '');
	return `${names.RedName ?? ''}/${names.BlueName ?? ''} ${moves}`;
}

/** All the games of a sheet on one line, or else why the whole sheet is refused. */
export function read(...sheet) {
	const games = orRefusal(() => gamesOf(...sheet));
	return Array.isArray(games) ? games.map(summaryOf).join(' | ') : games.message;
}
