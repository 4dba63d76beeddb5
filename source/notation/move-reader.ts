import {type Edge, edgeName} from '../game/edges.js';
import type {Branch} from '../game/game.js';
import {mover, type Position, play} from '../game/position.js';
import {COLOUR_NAMES, type Colour} from '../game/rules.js';
import {LAST_ONE_DIGIT_BOARD, readEdge} from './edge-text.js';
import {unescapeText} from './escapes.js';
import {quoted} from './text.js';
import {errorAt, type Token} from './tokens.js';

type GrowingBranch = {comment?: string; next: Array<GrowingBranch & {edge: Edge}>};

/** Where the reader stands, and how it got there. */
type Place = {readonly branch: GrowingBranch; readonly position: Position; readonly before?: Place};

/** Reads moves, comments and side lines. As in PGN, a side line in brackets replaces the move before it. */
export function parseMoveText(tokens: Iterable<Token>, start: Position): Branch {
	const root: GrowingBranch = {next: []};
	const outer: Array<{place: Place; opening: Token}> = [];
	let place: Place = {branch: root, position: start};
	/** Move numbers and colours that wait for their move. */
	let labels: Token[] = [];
	/** The last move, if no colour has been named for it. One may follow on its line: 1-2 red. */
	let unnamed: {line: number; colour: Colour} | undefined;
	// A list that opens with a bracket has no move to replace, so its brackets only group: (1-2) (3-4).
	let bracketsGroup = false;

	for (const token of tokens) {
		if (token.kind === 'comment') {
			const text = unescapeText(token.text.slice(1, -1));
			if (text) place.branch.comment = place.branch.comment ? `${place.branch.comment} ${text}` : text;
		} else if (token.kind === 'colour' && unnamed?.line === token.line && names(token, unnamed.colour)) {
			unnamed = undefined;
		} else if (token.kind === 'colour' || numbersMove(token, place.position, start)) {
			refuseIdleLabel(labels.find(({kind}) => kind === token.kind));
			labels.push(token);
		} else if (token.kind === 'open' || token.kind === 'close') {
			bracketsGroup ||= token.kind === 'open' && root.next.length === 0;
			if (bracketsGroup) continue;
			refuseIdleLabel(labels[0]);
			const next = token.kind === 'open' ? place.before : outer.pop()?.place;
			if (!next) throw refusal(token, token.kind === 'open' ? 'follows no move to replace' : 'closes no side line');
			if (token.kind === 'open') outer.push({place, opening: token});
			place = next;
		} else {
			const colour = labels.find(({kind}) => kind === 'colour');
			unnamed = colour ? undefined : {line: token.line, colour: mover(place.position)};
			place = move(place, token, colour);
			labels = [];
		}
	}
	refuseIdleLabel(labels[0]);
	if (outer.length > 0) throw refusal(outer[0].opening, 'opens a side line that is never closed');
	return root;
}

function names(label: Token, colour: Colour): boolean {
	return label.text.replace('(', '')[0].toLowerCase() === colour[0];
}

/**
 * Whether a token numbers the next move. Numbers count moves or rounds, from 0 or 1, and one that fits none of these
 * means that a move is missing. The exception is `34.`, which can be the edge 3-4 and a full stop.
 */
function numbersMove(token: Token, {ply, rules}: Position, start: Position): boolean {
	if (token.kind !== 'number') return false;
	const number = Number.parseInt(token.text, 10);
	const counts = [ply, ply - start.ply].flatMap(played => [played, Math.floor(played / rules.players)]);
	if (counts.some(count => number === count || number === count + 1)) return true;
	if (/^[1-9]{2}\.$/.test(token.text) && rules.vertices <= LAST_ONE_DIGIT_BOARD) return false;
	throw refusal(token, `is out of order: the next move is number ${ply + 1}`);
}

function refusal({line, text}: Token, cause: string, advice?: string): Error {
	return errorAt(line, `${quoted(text)} ${cause}.`, advice);
}

function refuseIdleLabel(label: Token | undefined): void {
	if (label) throw refusal(label, 'has no move after it');
}

function move(place: Place, token: Token, colour: Token | undefined): Place {
	const {branch, position} = place;
	const edge = edgeOf(token, position.rules.vertices);
	if (position.result) throw refusal(token, `cannot be played: the game ended at move ${position.ply}`);
	if (colour && !names(colour, mover(position))) {
		const text = `${colour.text} ${token.text}`;
		throw refusal({...token, text}, `is out of turn: it is ${COLOUR_NAMES[mover(position)]}'s turn`);
	}
	if (position.colouring[edge]) throw refusal(token, `is already coloured, ${colouredBy(place, edge)}`);

	let next = branch.next.find(known => known.edge === edge);
	if (!next) {
		next = {edge, next: []};
		branch.next.push(next);
	}
	return {branch: next, position: play(position, edge), before: place};
}

function edgeOf(token: Token, vertices: number): Edge {
	if (token.text === '{') throw refusal(token, 'opens a comment that is never closed');
	if (token.kind === 'date') {
		throw refusal(
			token,
			'is a date: a spreadsheet has turned an edge such as 1-2 into one, so format its cells as text',
		);
	}
	const found = readEdge(token.text.replace(/(?<=\w)\.$/, ''), vertices);
	if (typeof found !== 'number') {
		const likelier = likelierCause(token.text, vertices);
		throw likelier ? refusal(token, likelier) : refusal(token, found.cause, found.advice);
	}
	if (/^\d+$/.test(token.text) && vertices > LAST_ONE_DIGIT_BOARD) {
		throw refusal(token, `could be a vertex or an edge on K${vertices}: write ${edgeName(vertices, found)}`);
	}
	return found;
}

function likelierCause(text: string, vertices: number): string | undefined {
	if (/^(?=.*\.\.)[rbg.]{6,}$/i.test(text)) return 'is a position, not a move: give it with --position';
	if (/^[1-9]{2}[\s,;]+[1-9]{2}$/.test(text)) {
		return `is not an edge on K${vertices}: digit pairs work up to K${LAST_ONE_DIGIT_BOARD} only, so write 1-2 for 12`;
	}
	return undefined;
}

function colouredBy(place: Place, edge: Edge): string {
	if (!place.before) return 'in the start position';
	return place.before.position.colouring[edge] ? colouredBy(place.before, edge) : `by move ${place.position.ply}`;
}
