import {type Edge, edgeCount, edgeName} from '../game/edges.js';
import type {Branch} from '../game/game.js';
import {hasEdge, sizeOf} from '../game/graph.js';
import {InputError} from '../game/input-error.js';
import {finishedShape, mover, type Position, play} from '../game/position.js';
import {COLOUR_NAMES, COLOURS, type Colour, coloursOf, type Rules} from '../game/rules.js';
import {LAST_ONE_DIGIT_BOARD, readEdge} from './edge-text.js';
import {unescapeText} from './escapes.js';
import {Numbering} from './numbering.js';
import {colourOf, orRefusal, refusal, type Token} from './tokens.js';

type GrowingBranch = {comment?: string; next: Array<GrowingBranch & {edge: Edge}>};

/** Where the reader stands, and how it got there. */
type Place = {readonly branch: GrowingBranch; readonly position: Position; readonly before?: Place};

/** A move as it was written. Its colour may stand before it, as its `label`, or after it on its line: 1-2 red. */
type Step = {readonly line: number; readonly colour: Colour; readonly label?: Token; readonly sharesLine: boolean};

const SHARED_COLOUR =
	'stands with several edges: name the colour of each move, or list each colour once for a position';

/** With a `fault`, they are the moves before it. */
export type Moves = {readonly root: Branch; readonly ignoredMoves: number; readonly fault?: InputError};

/**
 * What may follow the finished shape in the main line. Such moves are checked and counted, but not kept. An edge that is
 * coloured already is a slip where the text is sure to be one game, and elsewhere the sign of a second.
 */
export type Afterwards = 'nothing' | 'empty edges' | 'any edges';

/** Reads moves, comments and side lines. As in PGN, a side line in brackets replaces the move before it. */
export function parseMoveText(tokens: Iterable<Token>, start: Position, afterwards: Afterwards): Moves {
	const moves = {root: {next: []}, ignoredMoves: 0};
	const fault = orRefusal(() => addMoves(moves, tokens, start, afterwards));
	return fault instanceof InputError ? {...moves, fault} : moves;
}

function addMoves(
	moves: {root: GrowingBranch; ignoredMoves: number},
	tokens: Iterable<Token>,
	start: Position,
	afterwards: Afterwards,
): void {
	const {root} = moves;
	const outer: Array<{place: Place; opening: Token}> = [];
	let place: Place = {branch: root, position: start};
	/** Move numbers and colours that wait for their move. */
	let labels: Token[] = [];
	let last: Step | undefined;
	const numbering = new Numbering(start);
	/** For each move, the fewest brackets that it was seen in. */
	const depths = new Map<GrowingBranch, number>();
	// A list that opens with a bracket has no move to replace, so its brackets only group: (1-2) (3-4).
	let bracketsGroup = false;
	/** The comments that open a side line, which wait for its first move. */
	let preface: string[] | undefined;

	for (const token of tokens) {
		if (token.kind === 'comment') {
			const text = unescapeText(token.text.slice(1, -1));
			if (preface) preface.push(text);
			else addComments(place.branch, [text]);
		} else if (
			token.kind === 'colour' &&
			last &&
			!last.label &&
			last.line === token.line &&
			colourOf(token) === last.colour
		) {
			if (last.sharesLine) throw refusal(token, SHARED_COLOUR);
			last = undefined;
		} else if (token.kind === 'colour' || numbersMove(token, place.position, numbering)) {
			refuseIdleLabel(labels.find(({kind}) => kind === token.kind));
			labels.push(token);
		} else if (token.kind === 'open' || token.kind === 'close') {
			bracketsGroup ||= token.kind === 'open' && root.next.length === 0;
			if (bracketsGroup) continue;
			refuseIdleLabel(labels[0]);
			if (moves.ignoredMoves > 0)
				throw refusal(token, `cannot follow: the game ended at move ${place.position.ply - moves.ignoredMoves}`);
			const next = token.kind === 'open' ? place.before : outer.pop()?.place;
			if (!next) throw refusal(token, token.kind === 'open' ? 'follows no move to replace' : 'closes no side line');
			if (token.kind === 'open') outer.push({place, opening: token});
			if (token.kind === 'close') addComments(next.branch, preface);
			preface = token.kind === 'open' ? (preface ?? []) : undefined;
			place = next;
			last = undefined;
		} else {
			const label = labels.find(({kind}) => kind === 'colour');
			const sharesLine = labels.length === 0 && last?.line === token.line;
			const isUnderHeading = labels.length === 0 && last?.label && last.label.line < last.line;
			const {branch, position} = place;
			const isIgnored = afterwards !== 'nothing' && outer.length === 0 && finishedShape(position) !== undefined;
			place = isIgnored ? ignoredMove(place, token, label, afterwards) : move(place, token, label);
			if (isIgnored) moves.ignoredMoves++;
			addComments(place.branch, preface);
			preface = undefined;
			if (last?.label && (sharesLine || isUnderHeading)) throw refusal(last.label, SHARED_COLOUR);
			last = {line: token.line, colour: mover(position), label, sharesLine};
			// A side line may repeat the move that it replaces, and so reach the next one before the line round it does.
			depths.set(place.branch, Math.min(outer.length, depths.get(place.branch) ?? outer.length));
			if (branch.next.length > 1) branch.next.sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
			labels = [];
		}
	}
	refuseIdleLabel(labels[0]);
	if (outer.length > 0) throw refusal(outer[0].opening, 'opens a side line that is never closed');
}

function addComments(branch: GrowingBranch, texts: readonly string[] = []): void {
	for (const text of texts) if (text) branch.comment = branch.comment ? `${branch.comment} ${text}` : text;
}

/** Whether a token numbers the next move. `34.` that does not can be the edge 3-4 and a full stop. */
function numbersMove(token: Token, {ply, rules}: Position, numbering: Numbering): boolean {
	if (token.kind !== 'number') return false;
	const fault = numbering.take(Number.parseInt(token.text, 10), ply);
	if (!fault) return true;
	if (/^[1-9]{2}\.$/.test(token.text) && rules.vertices <= LAST_ONE_DIGIT_BOARD) return false;
	throw refusal(token, fault);
}

function outOfTurn(token: Token, colour: Colour, {ply, rules}: Pick<Position, 'ply' | 'rules'>): Error {
	if (!coloursOf(rules).includes(colour)) return refusal(token, 'needs a third player', 'use --players 3');
	const turn = COLOUR_NAMES[COLOURS[ply % rules.players]];
	return refusal(
		token,
		`is out of turn: ${ply === 0 ? 'Red starts, so whoever moved first is Red' : `it is ${turn}'s turn, so ${turn}'s move is missing`}`,
	);
}

function refuseIdleLabel(label: Token | undefined): void {
	if (label) throw refusal(label, 'has no move after it');
}

function move(place: Place, token: Token, colour: Token | undefined): Place {
	const {branch, position} = place;
	const edge = edgeOf(token, position.rules);
	if (position.result) throw refusal(token, `cannot be played: the game ended at move ${position.ply}`);
	if (colour && colourOf(colour) !== mover(position)) {
		throw outOfTurn({...token, text: `${colour.text} ${token.text}`}, colourOf(colour), position);
	}
	if (position.colouring[edge]) throw refusal(token, `is already coloured, ${colouredBy(place, edge)}`);

	let next = branch.next.find(known => known.edge === edge);
	if (!next) {
		next = {edge, next: []};
		// `push` would keep room for 16 more after every move of every game.
		branch.next = branch.next.concat(next);
	}
	return {branch: next, position: play(position, edge), before: place};
}

/** It hangs on no branch of the game, and the result stays as it was. */
function ignoredMove(place: Place, token: Token, colour: Token | undefined, afterwards: Afterwards): Place {
	const {rules, ply} = place.position;
	if (ply >= sizeOf(rules) + rules.players) {
		throw refusal(token, 'is more moves than the board has room for, so there may be two games here');
	}
	const colouring = place.position.colouring.map(owner => (afterwards === 'any edges' ? null : owner));
	const open = {...place, branch: {next: []}, position: {...place.position, colouring, result: null}};
	const {branch, position} = move(open, token, colour);
	return {branch, position: {...position, result: place.position.result}, before: place};
}

export function edgeOf(token: Token, rules: Rules): Edge {
	const {vertices} = rules;
	if (token.text === '{') throw refusal(token, 'opens a comment that is never closed');
	if (token.kind === 'date')
		throw refusal(token, `is a date: a spreadsheet has made one of an edge such as 1-2, so type it again as 12`);
	const found = readEdge(token.text.replace(/\b\.$/, ''), vertices);
	if (typeof found !== 'number') {
		const likelier = likelierCause(token.text, vertices);
		throw likelier
			? refusal(token, likelier)
			: refusal(token, found.cause, rules.graph === undefined ? found.advice : undefined);
	}
	if (vertices > LAST_ONE_DIGIT_BOARD && /^\d+$/.test(token.text)) {
		throw refusal(token, `could be a vertex or an edge on K${vertices}: write ${edgeName(vertices, found)}`);
	}
	if (!hasEdge(rules, found)) throw refusal(token, 'is not an edge of this board');
	return found;
}

function likelierCause(text: string, vertices: number): string | undefined {
	if (/^(?=.*\.\.)[rbgx.]{6,}$/i.test(text)) return 'is a position, not a move: give it alone, or with --position';
	const mayBeIndex = /^(\d|\d0|11)$/.test(text) && Number(text) < edgeCount(vertices);
	if (mayBeIndex) return `is not an edge: write two vertices, such as 1-2, or an index with #, such as #${text}`;
	if (/^[1-9]{2}[\s,;]+[1-9]{2}$/.test(text)) {
		return `is not an edge on K${vertices}: digit pairs work up to K${LAST_ONE_DIGIT_BOARD} only, so write 1-2 for 12`;
	}
	return undefined;
}

function colouredBy(place: Place, edge: Edge): string {
	if (!place.before) return 'in the start position';
	return place.before.position.colouring[edge] ? colouredBy(place.before, edge) : `by move ${place.position.ply}`;
}
