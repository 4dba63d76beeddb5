import {InputError} from '../game/input-error.js';
import {quoted} from '../game/quoting.js';
import {COLOURS, type Colour, type Rules} from '../game/rules.js';
import {DASH, LAST_ONE_DIGIT_BOARD} from './edge-text.js';

const MAX_NESTING = 200;

type Kind = 'gap' | 'comment' | 'edge' | 'date' | 'colour' | 'number' | 'open' | 'close' | 'word';

/** An `edge` looks like one, and a `word` may yet be one. Both are read by `readEdge`. */
export type Token = {readonly kind: Kind; readonly text: string; readonly line: number};

export function errorAt(line: number, reason: string, advice?: string): InputError {
	return new InputError(reason, {line, advice});
}

/** `cause` ends a sentence that starts with the token. */
export function refusal({line, text}: Token, cause: string, advice?: string): InputError {
	return errorAt(line, `${quoted(text)} ${cause}.`, advice);
}

/** What was read, or why it could not be. */
export function orRefusal<Value>(read: () => Value): Value | InputError {
	try {
		return read();
	} catch (error) {
		if (error instanceof InputError) return error;
		throw error;
	}
}

export function unlessRefused<Value>(read: () => Value): Value | undefined {
	const value = orRefusal(read);
	return value instanceof InputError ? undefined : value;
}

/** Full-width digits, letters and marks, as East Asian keyboards type them, as plain ones. The length stays the same. */
export function halfWidth(text: string): string {
	return text.replace(/[！-［］-ｚ]/g, character => character.normalize('NFKC'));
}

export function colourOf(label: Token): Colour {
	return COLOURS['rbg'.indexOf(label.text.replace('(', '')[0].toLowerCase())];
}

// Every repeat that can fail is bounded, so no input takes more than linear time.
const SPACE = String.raw`[^\S\n]`;
const BLANK = `${SPACE}{0,40}`;
const BETWEEN_CELLS = `(?:${SPACE}|[,;|"']){1,40}`;
const VERTEX = String.raw`(?:\d{1,9}|[a-z])`;
const LINK = String.raw`(?:${BLANK}(?:<?${DASH}{1,2}>?|[→↔])${BLANK}|(?<=\d)${SPACE}to${SPACE}(?=\d))`;
const COLOUR = '(?:red|blue|green)';
const RESULT = `${COLOUR}(?:${SPACE}and${SPACE}${COLOUR})?${SPACE}(?:wins?|won|loses|lost|resigns)|draw`;
const ENDS_HERE = String.raw`(?![\p{L}\p{N}]|${DASH})`;
const MONTH = String.raw`(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|f[ée]v|ene)\p{L}{0,6}\.?`;
const IN_DATE = '[-/.]';
const DATE = [
	// The number by which a spreadsheet counts the days from 2009 to 2064.
	String.raw`[45]\d{4}`,
	String.raw`\d{1,2}(?:${IN_DATE}|\. | )${MONTH}(?:${IN_DATE}\d{2,4})?`,
	String.raw`${MONTH}${IN_DATE}\d{1,4}`,
	String.raw`\d{1,4}${IN_DATE}\d{1,2}${IN_DATE}\d{4}|\d{4}${IN_DATE}\d{1,2}${IN_DATE}\d{1,2}|\d{1,2}/\d{1,2}/\d\d(?!/)`,
].join('|');

type Pattern = readonly [Kind, RegExp];

const pattern = (kind: Kind, source: string): Pattern => [kind, new RegExp(source, 'imuy')];

/** Outside side lines, `1)` numbers a move. Inside one, the bracket closes the line. */
const BRACKETED_NUMBER = pattern('number', String.raw`\d{1,9}\)`);
const patternsByDialect = new Map<string, Pattern[]>();

/** In a game file braces always hold a comment. In a bare list `{1,2}` is an edge. */
function patternsFor({vertices}: Rules, isGameFile: boolean): Pattern[] {
	const hasDigitPairs = vertices <= LAST_ONE_DIGIT_BOARD;
	const dialect = `${hasDigitPairs} ${isGameFile}`;
	const known = patternsByDialect.get(dialect);
	if (known) return known;
	// Where `12` is an edge, only single digits side by side are the two ends of one.
	const cell = hasDigitPairs ? String.raw`\d` : String.raw`\d{1,2}`;
	const pair = String.raw`\s{0,40}(?:${VERTEX}\s{0,40}[,;]\s{0,40}${VERTEX}|${cell}\s{1,40}${cell})\s{0,40}`;
	const patterns = [
		// Nearly every move is one of these two, which the patterns below would also come to.
		pattern('edge', String.raw`\d-\d(?= |$)`),
		...(hasDigitPairs ? [pattern('word', String.raw`\d\d(?= \d|$)`)] : []),
		pattern('edge', String.raw`\(${pair}\)|\[${pair}\]${isGameFile ? '' : String.raw`|\{${pair}\}`}`),
		pattern('gap', String.raw`[\s,、;|=.!?"'“”‘’\]\u200b\ufeff]+|\[|/(?=\s)`),
		// This could be an index or a remark, so it is read as neither.
		pattern('word', String.raw`#${SPACE}{1,9}\d{1,3}(?=${BLANK}(?:$|[#,;]))`),
		// A remark's # stands apart, unlike that of a spreadsheet's #VALUE!.
		pattern('gap', String.raw`(?://|#+(?!\S)|^\x60{3}).*|(?<=^${BLANK})[-*•](?=${SPACE})`),
		pattern('gap', `(?:${RESULT})${ENDS_HERE}`),
		pattern('gap', String.raw`moves:|move${SPACE}(?=\d{1,3}[:.])`),
		pattern('comment', String.raw`\{[^\\}]*(?:\\[^][^\\}]*)*\}`),
		pattern('date', `(?:${DATE})${ENDS_HERE}`),
		pattern('colour', `${COLOUR}${ENDS_HERE}(?:${SPACE}(?:play(?:s|ed)|edges))?(?:${BLANK}:)?`),
		pattern('colour', String.raw`\(${COLOUR}\)|[rbg](?::|(?=${SPACE}?\d(?:\d|${DASH})))`),
		pattern('edge', `${cell}:${cell}${ENDS_HERE}`),
		pattern('number', String.raw`\d{1,9}(?:\.+|…|:)`),
		BRACKETED_NUMBER,
		pattern('edge', String.raw`(?:${VERTEX}${LINK}${VERTEX}|#\d+)${ENDS_HERE}`),
		pattern('edge', `${cell}${BETWEEN_CELLS}(?!${DATE})${cell}${ENDS_HERE}(?!${BLANK}${DASH})`),
		pattern('edge', `(?<=^"?)[a-r]${BETWEEN_CELLS}[a-r](?="?${BLANK}$)`),
		pattern('open', String.raw`\(`),
		pattern('close', String.raw`\)`),
		pattern('word', String.raw`[^\s,、;|!?"'“”‘’()[\]{}]+|[^]`),
	];
	patternsByDialect.set(dialect, patterns);
	return patterns;
}

/** Splits moves into tokens, one at a time, so that reading stops at the first fault. */
export function* tokenize(written: string, rules: Rules, firstLine = 1, isGameFile = false): Generator<Token> {
	const patterns = patternsFor(rules, isGameFile);
	const text = halfWidth(written);
	let line = firstLine;
	let depth = 0;
	for (let at = 0; at < text.length; ) {
		const token = match(text, at, line, patterns, depth);
		if (token.kind === 'open' && ++depth > MAX_NESTING) {
			throw errorAt(line, `side lines are nested over the limit of ${MAX_NESTING} deep.`);
		}
		if (token.kind === 'close') depth = Math.max(0, depth - 1);
		if (token.kind === 'comment') yield {...token, text: written.slice(at, at + token.text.length)};
		else if (token.kind !== 'gap') yield token;
		if (token.text === '{') return;
		at += token.text.length;
		if (token.text.includes('\n')) line += token.text.split('\n').length - 1;
	}
}

function match(text: string, at: number, line: number, patterns: readonly Pattern[], depth: number): Token {
	for (const candidate of patterns) {
		if (candidate === BRACKETED_NUMBER && depth > 0) continue;
		const [kind, expression] = candidate;
		expression.lastIndex = at;
		if (expression.test(text)) return {kind, text: text.slice(at, expression.lastIndex), line};
	}
	throw new Error('The last pattern matches any character.');
}
