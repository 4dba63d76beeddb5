import {stringify} from 'csv-stringify/sync';
import type {Options} from '../args/options.js';
import {type OutputKind, openingOf} from './replacing.js';

export const wantsSpreadsheet = ({output = ''}: Options): boolean => /\.csv$/i.test(output);

/** The byte-order mark makes Excel read accents rightly. No text is taken for a formula, or cut at a semicolon. */
export function spreadsheetOf(rows: ReadonlyArray<ReadonlyArray<string | number>>): string {
	return stringify([...rows], {bom: true, record_delimiter: 'windows', escape_formulas: true, quoted_match: ';'});
}

/** A CSV file may hold a class's games, so it is replaced only if `isSpare` says that nothing would be lost. */
export function csvKind(name: string, isSpare: (text: string) => boolean): OutputKind {
	return {name, format: 'csv', isOwn: path => isSpare(openingOf(path))};
}
