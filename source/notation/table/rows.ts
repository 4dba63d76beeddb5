// A table's text as rows of cells.
import {type CsvError, type Info, parse} from 'csv-parse/sync';
import {DASH} from '../edge-text.js';
import {isEmpty} from '../text.js';
import {errorAt} from '../tokens.js';

const DELIMITERS = ['\t', ';', ',', '|'];
/** People type `(1,2)` as one cell, with none of the quotes that its comma calls for. */
const BRACKETED_CELL = /(?<=^|,) {0,9}([([] ?\w{1,2} ?, ?\w{1,2} ?[)\]]) {0,9}(?=,|$)/g;

export type Row = {
	readonly line: number;
	readonly cells: readonly string[];
	/** Where spaces alone part the cells: the place in the line where each starts, and the spaces before it. */
	readonly places?: ReadonlyArray<{readonly at: number; readonly gap: number}>;
};

/** `undefined` stands for spaces. */
export function delimiterOf(line: string): string | undefined {
	const unquoted = line.replace(/"[^"]*"/g, '');
	return DELIMITERS.find(each => unquoted.trim().includes(each)) ?? DELIMITERS.find(each => unquoted.includes(each));
}

/** The rows that hold anything. `firstLine` is the number of the first of these lines. */
export function rowsOf(lines: readonly string[], firstLine: number, delimiter: string | undefined): Row[] {
	// A spreadsheet may add any number of empty rows.
	const used = lines.slice(0, lines.findLastIndex(line => !isEmpty(line)) + 1);
	return delimiter ? delimitedRows(used, firstLine, delimiter) : spacedRows(used, firstLine);
}

function delimitedRows(lines: readonly string[], firstLine: number, delimiter: string): Row[] {
	const rows: Row[] = [];
	const badQuote = (line: number): Error => errorAt(line, 'a quote opens a cell, but none closes it at its end.');
	let nextLine = firstLine;
	const addRow = (record: string[], {lines: linesRead}: Info): null => {
		const breaks = record.join('').split('\n').length - 1;
		const line = firstLine + linesRead - 1 - breaks;
		// A stray quote is let pass, and stays in its cell, unless it has swallowed a row.
		if (record.some(cell => cell.startsWith('"') && cell.includes('\n'))) throw badQuote(line);
		// A formula keeps a spreadsheet from taking `="1-2"` for a date.
		const cells = record.map(cell => cell.trim().replace(/^="(.*)"$/, '$1'));
		if (cells.some(Boolean)) rows.push({line, cells});
		nextLine = firstLine + linesRead;
		return null;
	};
	try {
		parse(
			lines
				.map(line => (delimiter === ',' && !line.includes('"') ? line.replace(BRACKETED_CELL, '"$1"') : line))
				.join('\n'),
			{
				delimiter,
				record_delimiter: '\n',
				ltrim: delimiter !== '\t',
				relax_quotes: true,
				relax_column_count: true,
				skip_empty_lines: true,
				on_record: addRow,
			},
		);
	} catch (error) {
		if (!(error as Partial<CsvError>).code?.startsWith('CSV_')) throw error;
		throw badQuote(firstLine + lines.findIndex((text, at) => firstLine + at >= nextLine && text.includes('"')));
	}
	return rows;
}

function spacedRows(lines: readonly string[], firstLine: number): Row[] {
	const cell = new RegExp(
		String.raw`(\s*)("[^"]*"|(?!Round)[\p{L}_]{1,40} \((?:Red|Blue|Green)\)|\w+ ${DASH} \w+|\S+)`,
		'guy',
	);
	const rows: Row[] = [];
	for (const [index, text] of lines.entries()) {
		if (text.trim() === '') continue;
		const found = [...text.trimEnd().matchAll(cell)];
		rows.push({
			line: firstLine + index,
			cells: found.map(([, , content]) => content.replace(/^"(.*)"$/, '$1')),
			places: found.map(({index: at, 1: {length: gap}}) => ({at: at + gap, gap})),
		});
	}
	return rows;
}
