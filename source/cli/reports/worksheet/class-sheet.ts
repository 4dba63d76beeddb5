// The blank sheet into which a teacher types the games.
import {MAX_GAMES} from '../../../notation/text.js';
import type {Spreadsheet} from '../../../storage/workbook.js';
import {rowsOfFile} from '../../streams/spreadsheet.js';

const HEADINGS = ['Red', 'Blue', 'Moves', 'Loser'];

export const BLANK_SHEET: Spreadsheet = {
	name: 'Games',
	widths: [20, 20, 50, 20],
	rows: [HEADINGS],
	emptyRows: MAX_GAMES,
};

/** Whether a file holds nothing but these headings. */
export async function isBlankSheet(path: string): Promise<boolean> {
	const rows = await rowsOfFile(path);
	return rows.length === 1 && rows[0].every(cell => cell === '' || HEADINGS.includes(cell));
}
