// The titles that people put above a plain list of moves.
import {quoted} from '../game/quoting.js';
import type {Rules} from '../game/rules.js';
import {readsAsEdge} from './edge-text.js';
import type {Note} from './notes.js';
import {isEmpty} from './text.js';
import {errorAt, type Token, tokenize} from './tokens.js';

const RULED_LINE = /^\s*[-_*~]{3,}\s*$/;

const MAX_TITLES = 50;

const LONGEST_TITLE = 10_000;

type Tidied = {readonly lines: readonly string[]; readonly notes: readonly Note[]};

/**
 * Leaves only the moves, each on the line where it was. A title is skipped only above the first
 * move and only if it holds no sure edge, and each gets a note, so that a mistyped move is never dropped in silence.
 * From line number `strictFrom` on, all is left as it is.
 */
export function withoutTitles(lines: readonly string[], rules: Rules, strictFrom?: number): Tidied {
	const tidy = [...lines];
	const notes: Note[] = [];
	let skipped = 0;
	for (const [index, line] of lines.entries()) {
		if (index + 1 === strictFrom) return {lines: tidy, notes};
		if (isEmpty(line) || /^\s*(\/\/|#+ )/.test(line)) continue;
		const kind = lines.length === 1 ? 'moves' : kindOfLine(line, rules);
		if (kind === 'moves') {
			refuseLetteredColumns(lines, index);
			refuseBrokenRound(tidy, notes.at(-1), rules);
			return {lines: tidy, notes};
		}
		tidy[index] = '';
		if (kind === 'title') notes.push(titleNote(line, index + 1));
		if (++skipped > MAX_TITLES)
			throw errorAt(index + 1, `there is no move within the limit of ${MAX_TITLES} lines of titles.`);
	}
	// With no move below it, a line is no title but a mistake.
	return {lines, notes: []};
}

/** What a line is, if it stands above the first move. */
function kindOfLine(line: string, rules: Rules): 'blank' | 'title' | 'moves' {
	if (line.length > LONGEST_TITLE) return 'moves';
	const tokens: Token[] = [];
	// One sure move settles it, so the rest of a long game is not read twice.
	for (const token of RULED_LINE.test(line) ? [] : tokenize(line, rules)) {
		if (token.text === '{' || (token.kind === 'edge' && readsAsEdge(token.text, rules.vertices))) return 'moves';
		tokens.push(token);
	}
	if (tokens.length === 0) return 'blank';
	return isTitle(tokens, rules) ? 'title' : 'moves';
}

function titleNote(text: string, line: number): Note {
	return {kind: 'title', line, text: text.match(/[^\s,;|"](.*[^\s,;|"])?/)?.[0] ?? ''};
}

function isTitle(tokens: readonly Token[], {vertices}: Rules): boolean {
	const isMove = ({text}: Token): boolean => readsAsEdge(text, vertices);
	const isProse = (token: Token): boolean =>
		token.kind === 'word' && !isMove(token) && /\p{L}{3}|^vs?\.?$|^\p{L}\d+:?$|[^\p{ASCII}\P{L}]/u.test(token.text);
	const isRealDate = ({kind, text}: Token): boolean =>
		kind === 'date' && (text.match(/\b\d{1,2}\b/g) ?? []).slice(0, 2).some(part => Number(part) > vertices);
	if (tokens.filter(token => /^\d/.test(token.text) && isMove(token)).length > 1) return false;
	if (isMove(tokens[0]) && 2 * tokens.filter(isMove).length >= tokens.length) return false;
	return tokens.some(token => isProse(token) || isRealDate(token));
}

/** Over figures, `a b` more likely heads the two ends of each edge than it is the edge 1-2. */
function refuseLetteredColumns(lines: readonly string[], first: number): void {
	if (/^\W*[a-z][\s,;|"]+[a-z]\W*$/i.test(lines[first]) && /^\W*\d/.test(lines[first + 1] ?? '')) {
		throw errorAt(first + 1, `${quoted(lines[first])} could be a move or headings: write 1-2, or From and To.`);
	}
}

/** Where each line holds a round, a short line would give all the later moves to the wrong players. */
function refuseBrokenRound(lines: readonly string[], title: Note | undefined, rules: Rules): void {
	const rounds: Array<{line: number; isShort: boolean}> = [];
	for (const [index, line] of lines.entries()) {
		let moves = 0;
		for (const {text} of tokenize(line, rules)) {
			if (++moves > rules.players || !readsAsEdge(text, rules.vertices)) return;
		}
		const isShort = moves < rules.players;
		if (moves === 0) continue;
		if (isShort && rounds.length === 0) return;
		rounds.push({line: index + 1, isShort});
	}
	if (rounds.length > 1 && title?.kind === 'title' && coloursIn(title.text) === 'blue,red') {
		throw errorAt(title.line, 'this title puts Blue first, but each line of a list starts with Red: swap them.');
	}
	const startsWithEmptyCell = (line: number): boolean => /^[,;\t]/.test(lines[line - 1]);
	const gap = rounds.find(({line, isShort}, at) => isShort && (at < rounds.length - 1 || startsWithEmptyCell(line)));
	if (gap) throw errorAt(gap.line, 'a move is missing: the lines above hold one for each player.');
}

const coloursIn = (text: string): string => String(text.toLowerCase().match(/\b(red|blue)\b/g));
