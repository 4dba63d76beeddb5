// A position as it is published: `Red: 1-2, 1-3` and `Blue: 2-3, 5-6`.
import {positionWith} from '../game/colouring.js';
import type {Branch} from '../game/game.js';
import type {Position} from '../game/position.js';
import {COLOUR_NAMES, type Colour, coloursOf} from '../game/rules.js';
import {unescapeText} from './escapes.js';
import {edgeOf} from './move-reader.js';
import {colourOf, errorAt, refusal, type Token, tokenize} from './tokens.js';

type List = {readonly label: Token; readonly edges: Token[]};

/** The position, if the text names each colour once at most and is more than a move for each in turn. */
export function readColourLists(text: string, empty: Position): {start: Position; root: Branch} | undefined {
	const {rules} = empty;
	const lists = new Map<Colour, List>();
	const comments: string[] = [];
	let list: List | undefined;
	for (const token of tokenize(text, rules)) {
		if (token.kind === 'colour' && !lists.has(colourOf(token))) {
			list = {label: token, edges: []};
			lists.set(colourOf(token), list);
		} else if (token.kind === 'comment' && list?.edges.length === 0) {
			// Braces straight after a colour hold a set.
			for (const edge of tokenize(token.text.slice(1, -1), rules, token.line)) list.edges.push(edge);
		} else if (token.kind === 'comment') {
			comments.push(unescapeText(token.text.slice(1, -1)));
		} else if (list && ['edge', 'word', 'date'].includes(token.kind)) {
			edgeOf(token, rules);
			list.edges.push(token);
		} else {
			return undefined;
		}
	}
	const sizes = [...lists.values()].map(({edges}) => edges.length);
	if (!list || sizes.every(size => size === 1) || sizes.every(size => size === 0)) return undefined;

	const colouring = [...empty.colouring];
	for (const [colour, {label, edges}] of lists) {
		if (!coloursOf(rules).includes(colour)) throw refusal(label, 'is not in a game for two', 'use --players 3');
		for (const token of edges) {
			const edge = edgeOf(token, rules);
			const owner = colouring[edge];
			if (owner) throw refusal(token, `is already listed for ${COLOUR_NAMES[owner]}`);
			colouring[edge] = colour;
		}
	}
	const start = positionWith(rules, colouring);
	if (typeof start === 'string')
		throw errorAt(list.label.line, `a list by colour is a position, and this one ${start}.`);
	const comment = comments.join(' ');
	return {start, root: comment ? {comment, next: []} : {next: []}};
}
