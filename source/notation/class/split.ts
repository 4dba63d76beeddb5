// Cuts a file into its games, which the reader of one game then takes in turn.
import type {Rules} from '../../game/rules.js';
import {kindOfLine, MAX_TITLES} from '../bare-list.js';
import {headingOn} from '../table/find-table.js';
import {isEmpty} from '../text.js';
import {errorAt} from '../tokens.js';
import {gameRows} from './game-rows.js';
import {type Piece, wholePiece} from './piece.js';
import {HAS_NUMBER, sheetsIn, titleNotes} from './sheets.js';

const MOST_LINES_IN_A_HEADING = 8;
const MAY_BE_HEADING = /^[^\d]*\p{L}/u;

export function splitGames(texts: readonly string[], rules: Rules, readsAsOne: (piece: Piece) => boolean): Piece[] {
	// One line of moves, as in a batch, needs no search for headings.
	if (texts.length === 1 && !MAY_BE_HEADING.test(texts[0])) return [wholePiece(texts)];
	const unwrapped = withHeadingsUnwrapped(texts);
	const whole = wholePiece(unwrapped);
	const {lines} = whole;
	let titles = 0;
	for (const line of lines) {
		const kind = kindOfLine(line.text, rules);
		if (kind === 'blank' && !/^\s*#.*[,;\t|]/.test(line.text)) continue;
		const heading = MAY_BE_HEADING.test(line.text) ? headingOn(line.text, line.number) : undefined;
		const [first, ...others] = (heading && gameRows(unwrapped, heading, rules)) ?? [];
		const notes = first && titleNotes(lines.slice(0, line.number - 1), rules);
		if (notes) return [{...first, notes: [...notes, ...(first.notes ?? [])]}, ...others];
		if (kind === 'moves' || ++titles > MAX_TITLES) break;
	}
	const sheets = sheetsIn(lines, rules);
	if (sheets.length < 2) return [whole];
	const [, {line, label}] = sheets;
	if (!readsAsOne(whole)) return sheets;
	// A second heading that starts no game of its own is a repeat, or part of a note.
	if (!readsAsOne(sheets[1])) return [whole];
	if (label || isEmpty(texts[line - 2])) return sheets;
	throw errorAt(line, 'the headings come again: remove them, or start a second game with an empty row above them.');
}

/** A spreadsheet quotes a cell that has a line break. A row of headings with such cells is put on one line. */
function withHeadingsUnwrapped(texts: readonly string[]): string[] {
	const lines = [...texts];
	const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;
	for (let at = 0; at < lines.length; at++) {
		if (!hasOddQuotes(lines[at])) continue;
		const end = at + 1 + lines.slice(at + 1, at + MOST_LINES_IN_A_HEADING).findIndex(hasOddQuotes);
		const text = lines.slice(at, end + 1).join(' ');
		if (!HAS_NUMBER.test(text) && /"[^"]*\b(red|blue|green|moves?|round|name|player)\b/i.test(text)) {
			lines.fill('', at, end + 1)[at] = text;
		}
		at = end;
	}
	return lines;
}
