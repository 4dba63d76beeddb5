import {InputError} from './input-error.js';

/** In turn order. */
export const COLOURS = ['red', 'blue', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = {red: 'Red', blue: 'Blue', green: 'Green'};

export const RULE_NAMES = ['avoid', 'make'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export type Outcome = 'win' | 'draw' | 'loss';

export type Rules = {
	readonly vertices: number;
	readonly players: 2 | 3;
	readonly rule: RuleName;
};

export const MIN_VERTICES = 3;
export const MAX_VERTICES = 18;

/** What the first triangle brings its maker. Everyone else gets the opposite. */
const TRIANGLE_OUTCOMES = {avoid: 'loss', make: 'win'} as const;

/** R(3,3) and R(3,3,3): the fewest vertices on which that many colours cannot all stay free of triangles. */
export const RAMSEY_NUMBERS = {2: 6, 3: 17} as const;

/** Checks rules and fills in what is left out: two players, `avoid`, and the smallest board with no draw. */
export function createRules({players = 2, rule = 'avoid', vertices}: Partial<Rules> = {}): Rules {
	if (players !== 2 && players !== 3) throw new InputError(`A game has 2 or 3 players, not ${players}.`);
	if (!RULE_NAMES.includes(rule)) throw new InputError(`The rule is avoid or make, not ${rule}.`);
	vertices ??= RAMSEY_NUMBERS[players];
	if (!Number.isInteger(vertices) || vertices < MIN_VERTICES || vertices > MAX_VERTICES) {
		throw new InputError(`A board has ${MIN_VERTICES} to ${MAX_VERTICES} vertices, not ${vertices}.`);
	}
	return {vertices, players, rule};
}

export function sameRules(a: Rules, b: Rules): boolean {
	return a.vertices === b.vertices && a.players === b.players && a.rule === b.rule;
}

export function coloursOf(rules: Rules): Colour[] {
	return COLOURS.slice(0, rules.players);
}

export function triangleWins(rules: Rules): boolean {
	return TRIANGLE_OUTCOMES[rules.rule] === 'win';
}

export function canDraw(rules: Rules): boolean {
	return rules.vertices < RAMSEY_NUMBERS[rules.players];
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
