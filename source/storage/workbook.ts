// Rows of cells, to and from an .xlsx workbook. Only a workbook loads this file.
import {text} from 'node:stream/consumers';
import {type CellValue, cellRef, parseCellRef, readXlsx, writeXlsx} from 'hucre/xlsx';
import yauzl from 'yauzl';
import {InputError} from '../game/input-error.js';
import type {NamedSheet} from '../notation/listed-game.js';
import {MAX_CELLS, MAX_WORKBOOK_BYTES, tooManyCells} from '../notation/text.js';

/** The address of a cell that is not empty: `<c r="B7" s="1">`, and not `<c r="B7" s="1"/>`. */
const FILLED_CELL = /\sr\s{0,9}=\s{0,9}["']([A-Z]{1,9}\d{1,9})["'][^<>]{0,300}(?<!\/)>/gi;
/** A fixed date, so that the same rows always give the same bytes. */
const WRITTEN = new Date(Date.UTC(2000, 0, 1));
const TEXT_FORMAT = '@';

/** The XML parts of an archive, by their paths. */
type Parts = ReadonlyMap<string, string>;

/** A table to write. The first row has the headings, and CSV has nothing but the rows. */
export type Spreadsheet = {
	readonly name: string;
	/** In characters. */
	readonly widths: readonly number[];
	readonly rows: ReadonlyArray<ReadonlyArray<string | number>>;
	/** How many more rows are formatted, ready to be typed in. */
	readonly emptyRows?: number;
};

export async function readWorkbook(bytes: Uint8Array): Promise<NamedSheet[]> {
	try {
		const parts = await unpack(bytes);
		const charts = chartTabsIn(parts);
		const {sheets} = await readXlsx(bytes, {range: filledRange(parts), sheets: ({index}) => !charts.includes(index)});
		return sheets.map(({name, rows, rowDefs, hidden, veryHidden}) => ({
			name,
			rows: rows.map((values, at) => ({
				line: at + 1,
				cells: values.map(textOf),
				isHidden: hidden || veryHidden || rowDefs?.get(at)?.hidden,
			})),
		}));
	} catch (error) {
		if (error instanceof InputError) throw error;
		throw new InputError('It is damaged, or is no .xlsx workbook: save the sheet as CSV UTF-8, or again as .xlsx.');
	}
}

/** hucre has no limit of our size. yauzl stops a part that unpacks to more than the size that it states. */
async function unpack(bytes: Uint8Array): Promise<Parts> {
	const tooLarge = new InputError('The workbook is over the limit of 16 MiB, unpacked.');
	if (bytes.length > MAX_WORKBOOK_BYTES) throw tooLarge;
	const archive = await yauzl.fromBufferPromise(Buffer.from(bytes));
	const parts = new Map<string, string>();
	let size = 0;
	for await (const entry of archive.eachEntry()) {
		size += entry.uncompressedSize;
		if (size > MAX_WORKBOOK_BYTES) throw tooLarge;
		parts.set(entry.fileName, await text(await archive.openReadStreamPromise(entry)));
	}
	return parts;
}

/** hucre fills in every cell up to the furthest, even one that is only formatted, so it is told where to stop. */
function filledRange(parts: Parts): string {
	let [cells, lastRow, lastColumn] = [0, 0, 0];
	for (const xml of parts.values()) {
		let [rows, columns] = [0, 0];
		for (const [, address] of xml.matchAll(FILLED_CELL)) {
			const {row, col} = parseCellRef(address);
			[rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
		}
		cells += rows * columns;
		[lastRow, lastColumn] = [Math.max(lastRow, rows), Math.max(lastColumn, columns)];
	}
	if (cells > MAX_CELLS) throw tooManyCells();
	// Some programs give their cells no addresses, and so cannot put one far away.
	return cells > 0 ? `A1:${cellRef(lastRow - 1, lastColumn - 1)}` : '';
}

/** The places of the tabs that hold only a chart. hucre takes one for damage, unless it is told to skip it. */
function chartTabsIn(parts: Parts): number[] {
	const links = parts.get('xl/_rels/workbook.xml.rels')?.match(/<Relationship [^<>]*>/g) ?? [];
	const idOf = (element: string): string | undefined => /[\s:]id="([^"]*)"/i.exec(element)?.[1];
	const charts = new Set(links.filter(link => link.includes('/chartsheet"')).map(idOf));
	const tabs = parts.get('xl/workbook.xml')?.match(/<(\w+:)?sheet [^<>]*>/g) ?? [];
	return tabs.flatMap((tab, index) => (charts.has(idOf(tab)) ? index : []));
}

/** A date is written as the reader of moves knows one, so that an edge which became a date is refused as such. */
function textOf(value: CellValue): string {
	if (!(value instanceof Date)) return String(value ?? '');
	if (Number.isNaN(value.getTime())) return '#NUM!';
	return value.toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

/** A column is formatted as text unless it holds numbers, so that `1-2` stays an edge when it is typed in an empty row. */
export function formatWorkbook({name, widths, rows, emptyRows = 0}: Spreadsheet): Promise<Uint8Array> {
	const columns = widths.map((width, at) =>
		rows.some(row => typeof row[at] === 'number') ? {width} : {width, numFmt: TEXT_FORMAT},
	);
	const cells = new Map(rows[0].map((value, at) => [`0,${at}`, {value, style: {font: {bold: true}}}]));
	// hucre formats cells, and not whole columns.
	const empty = Array.from({length: emptyRows}, () => widths.map(() => null));
	return writeXlsx({
		sheets: [{name, columns, cells, rows: [...rows.map(row => [...row]), ...empty], freezePane: {rows: 1}}],
		properties: {creator: 'Sim', created: WRITTEN, modified: WRITTEN},
	});
}
