// Rows of cells, to and from CSV.
import Papa from 'papaparse';
import type {Row} from '../listed-game.js';
import {hasSeparator, SEPARATORS} from '../text.js';

/** Two ditto marks make one cell of the rows between them, which starts or ends where a cell or a row does. */
const BETWEEN_DITTO_MARKS = /^(?=.*\n)(?=.*[,;\t|])[,;\t|\n].*[,;\t|\n]$/s;

export type Csv = {
	readonly rows: readonly Row[];
	/** The line of the first quote that opens a cell and does not close it properly. The rows below it are not sound. */
	readonly looseQuote?: number;
};

export function parseCsv(lines: readonly string[]): Csv {
	// Papa Parse judges by the first ten lines, so it is not shown titles or empty lines, which have no separator.
	const sample = lines.filter(hasSeparator).slice(0, 10);
	const {delimiter} = Papa.parse(sample.join('\n'), {delimitersToGuess: SEPARATORS}).meta;
	const {data, errors} = Papa.parse<string[]>(lines.join('\n'), {delimiter, newline: '\n'});
	let next = 1;
	const rows = data.map(cells => {
		const line = next;
		next += cells.join().split('\n').length;
		return {line, cells};
	});
	const loose =
		errors.length > 0
			? rows[errors[0].row ?? 0]
			: rows.find(({cells}) => cells.some(cell => BETWEEN_DITTO_MARKS.test(cell)));
	return {rows, looseQuote: loose?.line};
}

/** The byte-order mark makes Excel read accents rightly. No text is taken for a formula, or cut at a semicolon. */
export function formatCsv(rows: ReadonlyArray<ReadonlyArray<string | number>>): string {
	const quotes = (cell: string | number): boolean => String(cell).includes(';');
	return `\ufeff${Papa.unparse([...rows], {escapeFormulae: true, quotes})}\r\n`;
}
