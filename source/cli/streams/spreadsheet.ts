// A table for a spreadsheet, as CSV or as a workbook. The name of the file chooses.
import {InputError} from '../../game/input-error.js';
import {readSource} from '../../storage/source-file.js';
import type {Spreadsheet} from '../../storage/workbook.js';
import type {Options} from '../args/options.js';
import {formatNamed, type OutputKind} from './replacing.js';

/** Any spreadsheet's name counts, so that one which cannot be written is refused with the two that can. */
export const wantsSpreadsheet = ({output = ''}: Options): boolean =>
	/^(csv|xlsx?|ods)$/.test(formatNamed(output) ?? '');

export function spreadsheetKind(name: string, isOwn: OutputKind['isOwn'], {output = ''}: Options): OutputKind {
	const format = formatNamed(output) === 'csv' ? 'csv' : 'xlsx';
	return {name, format, isOwn, adviceFor: () => 'end the name with .xlsx or .csv'};
}

export async function formatSpreadsheet(sheet: Spreadsheet, format: string): Promise<string | Uint8Array> {
	if (format === 'csv') return (await import('../../notation/sheet/csv.js')).formatCsv(sheet.rows);
	return (await import('../../storage/workbook.js')).formatWorkbook(sheet);
}

/** The rows of a file that hold something, from all its sheets. A file that is no spreadsheet has none. */
export async function rowsOfFile(path: string): Promise<string[][]> {
	try {
		const source = await readSource(path);
		const {parseCsv} = await import('../../notation/sheet/csv.js');
		const sheets = typeof source === 'string' ? [parseCsv(source.split(/\r\n?|\n/))] : source;
		return sheets.flatMap(({rows}) => rows.map(({cells}) => [...cells])).filter(cells => cells.some(Boolean));
	} catch (error) {
		if (error instanceof InputError) return [];
		throw error;
	}
}
