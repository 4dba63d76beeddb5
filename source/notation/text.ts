import {InputError} from '../game/input-error.js';

export const MAX_BYTES = 2 ** 20;
/** Packed or unpacked. */
export const MAX_WORKBOOK_BYTES = 16 * MAX_BYTES;
export const MAX_GAMES = 2000;
/** Rows times columns. */
export const MAX_CELLS = 2_000_000;

/** What may part the cells of a table. */
export const SEPARATORS = [',', ';', '\t', '|'];

const ACCENTS = /[\u0300-\u036f]/g;
const SPACES_AND_STOPS = /\s|(?<!\d)\./g;
/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', '’': "'"};

/** Whether a line holds nothing, as a spreadsheet's empty row does. */
export const isEmpty = (line: string): boolean => /^[\s,;|"]*$/.test(line);

export const hasSeparator = (text: string): boolean => SEPARATORS.some(separator => text.includes(separator));

/** The same text for all spellings of a name that differ only in case, accents, spacing or the stop of `Sam K.` */
export function plainName(name: string): string {
	const bare = name.normalize('NFKD').toLowerCase().replace(ACCENTS, '').replace(SPACES_AND_STOPS, '');
	return bare.replace(/[^ -~]/g, letter => PLAIN_LETTERS[letter] ?? letter);
}

export function isBinary(text: string): boolean {
	const controls = text.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
	return text.includes('\0') || controls > 4 + text.length / 16;
}

/** A sentence as the end of another. */
export function asClause(sentence: string): string {
	return sentence[0].toLowerCase() + sentence.slice(1).replace(/\.$/, '');
}

export function tooLarge(): InputError {
	return new InputError('The game is over the limit of 1 MiB.');
}

export function tooManyCells(): InputError {
	return new InputError('It is over the limit of 2,000,000 cells.');
}
