// JavaScript callers have no types. Each check gives a value that the layers below can trust, or throws an InputError.

import {positionWith} from '../game/colouring.js';
import {type Edge, edgeCount, edgeName} from '../game/edges.js';
import {missingEdges} from '../game/graph.js';
import {InputError} from '../game/input-error.js';
import type {Position} from '../game/position.js';
import {quoted} from '../game/quoting.js';
import {checkedPart, coloursOf, createRules, RULE_FIELDS, RULE_NAMES, type Rules, rulesIn} from '../game/rules.js';
import type * as published from './published.js';

/** Throws `NAME must be WANTED, not VALUE.` unless it holds. */
export function demand(holds: boolean, name: string, wanted: string, value: unknown): asserts holds {
	if (!holds) throw new InputError(`${name} must be ${wanted}, not ${described(value)}.`);
}

function described(value: unknown): string {
	if (typeof value === 'string') return quoted(value);
	if (typeof value === 'function') return 'a function';
	if (Array.isArray(value)) return `a list of ${value.length}`;
	return typeof value === 'object' && value ? 'an object' : String(value);
}

export function checkedObject<Value extends object>(value: Value, name: string): Value {
	demand(typeof value === 'object' && value !== null && !Array.isArray(value), name, 'an object', value);
	return value;
}

/** A copy, in which a gap is `undefined` and so meets the check of its items. */
export function checkedList<Item>(list: readonly Item[], name: string): Item[] {
	demand(Array.isArray(list), name, 'a list', list);
	return [...list];
}

export function checkedText(text: string, name: string): string {
	demand(typeof text === 'string', name, 'a string', text);
	return text;
}

export function checkedChoice<Value>(value: Value, choices: readonly Value[], name: string): Value {
	if (!choices.includes(value)) demand(false, name, `one of ${choices.join(', ')}`, value);
	return value;
}

export function checkedWhole(value: number, name: string, least: number, most: number): number {
	demand(
		Number.isInteger(value) && value >= least && value <= most,
		name,
		`a whole number from ${least} to ${most}`,
		value,
	);
	return value;
}

/** A callback is always optional. */
export function checkedCallback<Callback>(callback: Callback, name: string): Callback {
	demand(callback === undefined || typeof callback === 'function', name, 'a function', callback);
	return callback;
}

/** For each field of the rules, the type of its value, and what a caller is likely to write in its place. */
const FIELDS: Readonly<Record<keyof Rules, {type: string; isNearMiss: (key: string, value: unknown) => boolean}>> = {
	vertices: misspeltAs(/^vert(ex|exes|ices?|icies|ecies)$/i, 'number'),
	graph: {
		type: 'string',
		isNearMiss: (key, value) =>
			/^(graph[s6]?|edges)$/i.test(key) && (typeof value === 'string' || (key === 'edges' && Array.isArray(value))),
	},
	players: misspeltAs(/^players?$/i, 'number'),
	rule: misspeltAs(/^rules?$/i, 'string'),
	shape: {
		type: 'string',
		isNearMiss: (key, value) => /^(shapes?|clique)$/i.test(key) && ['string', 'number'].includes(typeof value),
	},
	oneColour: {
		type: 'boolean',
		isNearMiss: (key, value) =>
			(/^one[-_]?colou?r$/i.test(key) && typeof value === 'boolean') || (/^colou?rs$/i.test(key) && value === 1),
	},
};

function misspeltAs(pattern: RegExp, type: string): (typeof FIELDS)[keyof Rules] {
	return {type, isNearMiss: (key, value) => pattern.test(key) && typeof value === type};
}

/** The rules that are given, with no defaults, for text that may have its own. */
export function givenRules(rules: Partial<Rules> = {}): Partial<Rules> {
	const given = rulesIn(checkedObject(rules, 'The rules'));
	if (given.rule !== undefined) checkedChoice(given.rule, RULE_NAMES, 'rule');
	const others = Object.entries(rules).filter(([key]) => !Object.hasOwn(FIELDS, key));
	for (const name of RULE_FIELDS) {
		const {type, isNearMiss} = FIELDS[name];
		if (given[name] !== undefined) {
			demand(typeof given[name] === type, name, `a ${type}`, given[name]);
			continue;
		}
		// Callers may keep fields of their own here, so only one that seems to stand in for a real one is refused.
		const slip = others.find(([key, value]) => isNearMiss(key, value));
		if (slip) throw new InputError(`The rules have no field ${quoted(slip[0])}: it is called ${name}.`);
	}
	return checkedPart(given);
}

/** With defaults for what is left out. */
export function checkedRules(rules?: Partial<Rules>): Rules {
	return createRules(givenRules(rules));
}

export function checkedEdge(edge: Edge, vertices: number): Edge {
	return checkedWhole(edge, 'An edge', 0, edgeCount(vertices) - 1);
}

/** Made anew from its rules and colouring, so that no other field of an edited position can mislead a search. */
export function checkedPosition(given: published.Position): Position {
	const colouring = checkedList(checkedObject(given, 'A position').colouring, "A position's colouring");
	const rules = checkedRules(checkedObject(given.rules, "A position's rules"));
	const edges = edgeCount(rules.vertices);
	demand(colouring.length === edges, `A colouring of K${rules.vertices}`, `a list of ${edges}`, colouring);
	const colours = coloursOf(rules);
	for (const colour of colouring) if (colour !== null) checkedChoice(colour, colours, "An edge's colour");
	const stray = missingEdges(rules).find(edge => colouring[edge]);
	if (stray !== undefined)
		throw new InputError(`The position colours ${edgeName(rules.vertices, stray)}, which the graph lacks.`);
	const position = positionWith(rules, colouring);
	if (typeof position === 'string') throw new InputError(`The position ${position}.`);
	const {ply = position.ply} = given;
	demand(ply === position.ply, "A position's ply", `the number of its coloured edges, ${position.ply}`, ply);
	return position;
}
