import {type Graph, sameGraph} from './graph.js';
import {parseGraph6} from './graph6.js';
import {InputError} from './input-error.js';
import {forcesTriangle, RAMSEY_NUMBERS} from './ramsey.js';

export {RAMSEY_NUMBERS};

/** In turn order. */
export const COLOURS = ['red', 'blue', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = {red: 'Red', blue: 'Blue', green: 'Green'};

export const RULE_NAMES = ['avoid', 'make'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export type Outcome = 'win' | 'draw' | 'loss';

export type Rules = Graph & {
	readonly players: 2 | 3;
	readonly rule: RuleName;
};

export const MIN_VERTICES = 3;
export const MAX_VERTICES = 18;

/** What the first triangle brings its maker. Everyone else gets the opposite. */
const TRIANGLE_OUTCOMES = {avoid: 'loss', make: 'win'} as const;

/** Checks rules and fills in what is left out: two players, `avoid`, and the smallest board with no draw. */
export function createRules({players = 2, rule = 'avoid', vertices, graph}: Partial<Rules> = {}): Rules {
	if (players !== 2 && players !== 3) throw new InputError(`A game has 2 or 3 players, not ${players}.`);
	if (!RULE_NAMES.includes(rule)) throw new InputError(`The rule is avoid or make, not ${rule}.`);
	const board = graph === undefined ? {vertices: vertices ?? RAMSEY_NUMBERS[players]} : parseGraph6(graph);
	if (!Number.isInteger(board.vertices) || board.vertices < MIN_VERTICES || board.vertices > MAX_VERTICES) {
		throw new InputError(`A board has ${MIN_VERTICES} to ${MAX_VERTICES} vertices, not ${board.vertices}.`);
	}
	if ((vertices ?? board.vertices) !== board.vertices) {
		throw new InputError(`The graph has ${board.vertices} vertices, not ${vertices}.`);
	}
	// A literal for the usual board, since rules made by a spread slow every move down.
	return graph === undefined ? {vertices: board.vertices, players, rule} : {...board, players, rule};
}

export function sameRules(a: Rules, b: Rules): boolean {
	return a.players === b.players && a.rule === b.rule && sameGraph(a, b);
}

export function coloursOf(rules: Rules): Colour[] {
	return COLOURS.slice(0, rules.players);
}

export function triangleWins(rules: Rules): boolean {
	return TRIANGLE_OUTCOMES[rules.rule] === 'win';
}

/** `false` is a proof, which the solver's cuts rest on. On a large graph, `true` may only mean that none was found. */
export function canDraw(rules: Rules): boolean {
	return !forcesTriangle(rules, rules.players);
}

/** The kinds of game, by the names that menus give them. */
export const VARIANTS = [
	{players: 2, rule: 'avoid', name: 'Sim'},
	{players: 3, rule: 'avoid', name: 'Sim for three'},
	{players: 2, rule: 'make', name: 'Make'},
	{players: 3, rule: 'make', name: 'Make for three'},
] as const;

export function variantOf({players, rule}: Rules): (typeof VARIANTS)[number] {
	return VARIANTS.find(each => each.players === players && each.rule === rule) ?? VARIANTS[0];
}
