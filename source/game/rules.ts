import {allVertices} from './edges.js';
import {type Graph, isComplete} from './graph.js';
import {parseGraph} from './graph-text.js';
import {InputError} from './input-error.js';
import {forcesShape, RAMSEY_NUMBERS} from './ramsey.js';
import {isWithinLimit, MOST_COPIES, parseShape, SQUARE, shapeId, shapeText, TRIANGLE} from './shape.js';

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
	/** What ends the game, in graph6. */
	readonly shape: string;
	/** Whether two players draw in one colour, so that any edges may make the shape. Each edge keeps its owner. */
	readonly oneColour?: boolean;
};

export const MIN_VERTICES = 3;
export const MAX_VERTICES = 18;

/**
 * Every field of the rules, in the order of reports, with a value that all its spellings share. The compiler demands
 * a row for each, so that no field can be missed where games are compared or copied.
 */
const MEANINGS: {readonly [Field in keyof Required<Rules>]: (rules: Rules) => string | number | boolean} = {
	vertices: ({vertices}) => vertices,
	graph: rules => (rules.graph === undefined || isComplete(rules) ? '' : rules.graph),
	players: ({players}) => players,
	rule: ({rule}) => rule,
	// Saves of hosted games hold these values, so the triangle's stays empty.
	shape: ({shape}) => (shape === TRIANGLE ? '' : shapeId(shape)),
	oneColour: ({oneColour}) => oneColour === true,
};

export const RULE_FIELDS = Object.keys(MEANINGS) as ReadonlyArray<keyof Rules>;

/** The fields of the rules that an object has, and none of its others. */
export function rulesIn<Source extends Partial<Rules>>(source: Source): Pick<Source, keyof Rules> {
	const rules: Record<string, unknown> = {};
	for (const field of RULE_FIELDS) if (source[field] !== undefined) rules[field] = source[field];
	return rules as Pick<Source, keyof Rules>;
}

export function sameRules(a: Rules, b: Rules): boolean {
	return a === b || RULE_FIELDS.every(field => a[field] === b[field] || MEANINGS[field](a) === MEANINGS[field](b));
}

/** Equal exactly for the same rules, for use in maps. */
export function rulesId(rules: Rules): string {
	return RULE_FIELDS.map(field => MEANINGS[field](rules)).join('/');
}

/**
 * Checks rules and fills in what is left out: two players, `avoid`, the triangle, and the smallest board on which a
 * triangle must come. `graph` and `shape` may be names or lists of edges, and are given back in graph6.
 */
export function createRules(given: Partial<Rules> = {}): Rules {
	const {players = 2, rule = 'avoid', vertices, graph, oneColour} = given;
	if (players !== 2 && players !== 3) throw new InputError(`A game has 2 or 3 players, not ${players}.`);
	if (!RULE_NAMES.includes(rule)) throw new InputError(`The rule is avoid or make, not ${rule}.`);
	if (oneColour && players !== 2) throw new InputError(`One colour is for two players, not ${players}.`);
	const board =
		graph === undefined ? {vertices: vertices ?? RAMSEY_NUMBERS[players]} : parseGraph(graph, 'graph', checkVertices);
	checkVertices(board.vertices);
	if ((vertices ?? board.vertices) !== board.vertices) {
		throw new InputError(`The graph has ${board.vertices} vertices, not ${vertices}.`);
	}
	const shape = given.shape === undefined ? TRIANGLE : parseShape(given.shape);
	checkCopies(board, shape);
	// The usual board gets an object literal, since an object made by a spread is slower to read on every move.
	const rules =
		graph === undefined ? {vertices: board.vertices, players, rule, shape} : {...board, players, rule, shape};
	return oneColour ? {...rules, oneColour} : rules;
}

/**
 * Checks some of the rules, where a text may give the rest, and fills in no default. A graph or a shape is given back
 * in graph6. A graph brings its `vertices`, and one colour its two `players`. A triangle that is asked for stays, since
 * it may contradict the text.
 */
export function checkedPart(given: Partial<Rules>): Partial<Rules> {
	const isBoardGiven = (given.graph ?? given.vertices) !== undefined;
	const rules = createRules(isBoardGiven ? given : {...given, vertices: MIN_VERTICES});
	const {vertices, graph, players, shape} = rules;
	return {...given, ...(graph && {vertices, graph}), ...(given.shape && {shape}), ...(given.oneColour && {players})};
}

function checkVertices(vertices: number): void {
	if (!Number.isInteger(vertices) || vertices < MIN_VERTICES || vertices > MAX_VERTICES) {
		throw new InputError(`A board has ${MIN_VERTICES} to ${MAX_VERTICES} vertices, not ${vertices}.`);
	}
}

function checkCopies(board: Graph, shape: string): void {
	if (isWithinLimit(board, shape)) return;
	throw new InputError(
		`A board may hold ${MOST_COPIES} copies of the shape at most, and this one holds more of ${shapeText(shape)}: ` +
			`the largest complete board for it has ${mostVertices({shape})} vertices.`,
	);
}

/** The largest complete board on which `createRules` allows the shape. */
export function mostVertices({shape}: Pick<Rules, 'shape'>): number {
	return allVertices(MAX_VERTICES).filter(vertices => isWithinLimit({vertices}, shape)).length;
}

export function coloursOf(rules: Pick<Rules, 'players'>): Colour[] {
	return COLOURS.slice(0, rules.players);
}

/** Whether completing the shape wins the game. If not, it loses it. Everyone else gets the opposite. */
export function shapeWins(rules: Rules): boolean {
	return rules.rule === 'make';
}

/** The shape in a player's words. */
export function shapeName({shape}: Pick<Rules, 'shape'>): 'triangle' | 'square' | 'shape' {
	if (shape === TRIANGLE) return 'triangle';
	return shapeId(shape) === shapeId(SQUARE) ? 'square' : 'shape';
}

/** `false` is a proof, which the solver's cuts rest on. On a large graph, `true` may only mean that none was found. */
export function canDraw(rules: Rules): boolean {
	return !forcesShape(rules, rules.shape, rules.oneColour ? 1 : rules.players);
}

/**
 * A kind of game, by the name that menus give it. `vertices` is the board to start on. Two players cannot draw
 * there. Three can, but seldom do, and the 17 dots that rule a draw out are too many to show as a circle.
 */
export type Variant = Rules & {readonly name: string};

export const VARIANTS: readonly Variant[] = [
	{name: 'Sim', vertices: 6, players: 2, rule: 'avoid', shape: TRIANGLE},
	{name: 'Sim for three', vertices: 8, players: 3, rule: 'avoid', shape: TRIANGLE},
	{name: 'Make', vertices: 6, players: 2, rule: 'make', shape: TRIANGLE},
	{name: 'Make for three', vertices: 8, players: 3, rule: 'make', shape: TRIANGLE},
	{name: 'Avoid a square', vertices: 6, players: 2, rule: 'avoid', shape: SQUARE},
	// The menu suggests playing Blue, who can force a win on seven dots but not on six.
	{name: 'One pencil', vertices: 7, players: 2, rule: 'avoid', shape: TRIANGLE, oneColour: true},
];

/** On any board. Rules that only flags or a file can give are a variant of their own, which is not in the list. */
export function variantOf(rules: Rules): Variant {
	const isAlike = (variant: Variant): boolean =>
		sameRules(variant, {...rules, vertices: variant.vertices, graph: undefined});
	return VARIANTS.find(isAlike) ?? {...rules, name: 'Your own'};
}
