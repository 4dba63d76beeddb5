// A row for each pupil, to open in a spreadsheet.

import {readFileSync} from 'node:fs';
import {crc32} from 'node:zlib';
import type {Spreadsheet} from '../../../storage/workbook.js';
import {formatNamed} from '../../streams/replacing.js';
import {formatSpreadsheet, rowsOfFile} from '../../streams/spreadsheet.js';
import {type Entry, isReviewed} from './entries.js';
import {movesOf, outcomeOf, type Pupil, playersOf, practiceFor, pupilsOf} from './pupils.js';
import {remarksOn, rollCall, skippedSheets, usualCount} from './roll-call.js';
import {shapeOf} from './totals.js';

const FIRST_HEADINGS = ['Pupil', 'Games', 'Wins', 'Losses', 'Mistakes'];
const WIDTHS = [22, 8, 8, 8, 10, 19, 22, 60, 60];
/** The columns from `Games` to `Needless triangles`. */
const holdsCounts = (column: number): boolean => column >= 1 && column <= FIRST_HEADINGS.length;
/** It ends the last heading, and shows whether a cell has been changed since. */
const CHECKSUM = / \[Sim [\da-f]{8}\]$/;
/** In one cell, since that of a workbook holds only 32,767 characters. */
const MOST_REMARKS = 20;

type Rows = Spreadsheet['rows'];

/**
 * What concerns the whole class heads a last column, so that it is at the top, and yet a program finds the headings in the
 * first row and a pupil in each of the others.
 */
export function marksSheet(entries: readonly Entry[]): Spreadsheet {
	const pupils = pupilsOf(entries);
	const usual = usualCount(pupils);
	const nameless = entries.filter(entry => playersOf(entry).length === 0);
	const ofTheClass = [
		...rollCall(pupils),
		...skippedSheets(entries),
		...nameless.slice(0, MOST_REMARKS).flatMap(remarksOn),
	];
	const needless = `Needless ${shapeOf(entries.filter(isReviewed))}s`;
	const headings = [...FIRST_HEADINGS, needless, 'Habit to practise', 'Notes', ofTheClass.join(' ')];
	return sheetOf(withChecksum([headings, ...pupils.map(pupil => rowOf(pupil, usual))]));
}

const sheetOf = (rows: Rows): Spreadsheet => ({name: 'Marks', widths: WIDTHS, rows});

function rowOf(pupil: Pupil, usual: number): Rows[number] {
	const {name, sides, repeats} = pupil;
	const outcomes = sides.map(outcomeOf);
	const moves = movesOf(pupil);
	const remarks = [...sides.map(({entry}) => entry), ...repeats].flatMap(remarksOn).slice(0, MOST_REMARKS);
	return [
		name,
		sides.length,
		outcomes.filter(outcome => outcome === 'win').length,
		outcomes.filter(outcome => outcome === 'loss').length,
		moves.filter(({missed}) => missed).length,
		moves.filter(({isRash}) => isRash).length,
		practiceFor(pupil)?.name ?? '',
		[...(sides.length === usual ? [] : [`Played ${sides.length}, where most played ${usual}.`]), ...remarks].join(' '),
		'',
	];
}

function withChecksum([headings, ...rows]: Rows): Rows {
	const last = String(headings.at(-1)).replace(CHECKSUM, '');
	const bare = [headings.with(-1, last), ...rows];
	// CSV puts an apostrophe before a name that looks like a formula.
	const text = bare.map(row => row.map(cell => String(cell).replace(/^'+/, '')).join('\t')).join('\n');
	return [headings.with(-1, `${last} [Sim ${crc32(text).toString(16).padStart(8, '0')}]`), ...rows];
}

/** Whether a file holds marks, edited or not. */
export async function isMarksSheet(path: string): Promise<boolean> {
	const [headings = []] = await rowsOfFile(path);
	return FIRST_HEADINGS.every((heading, at) => headings[at] === heading);
}

/** Whether a file holds marks exactly as they were written. */
export async function isUneditedMarks(path: string): Promise<boolean> {
	const rows = await rowsOfFile(path);
	if (rows.length === 0 || withChecksum(rows)[0].at(-1) !== rows[0].at(-1)) return false;
	if (formatNamed(path) === 'csv') return true;
	// A workbook may also have gained colours, comments or a chart.
	const typed = rows.map((row, at) => row.map((cell, column) => (at > 0 && holdsCounts(column) ? Number(cell) : cell)));
	return readFileSync(path).equals(Buffer.from(await formatSpreadsheet(sheetOf(typed), 'xlsx')));
}
