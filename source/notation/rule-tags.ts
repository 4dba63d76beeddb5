// The tags of a game file that give its version, its rules and its start.
import {isComplete, sameGraph} from '../game/graph.js';
import {parseGraph6} from '../game/graph6.js';
import {InputError} from '../game/input-error.js';
import {emptyPosition, type Position} from '../game/position.js';
import {quoted} from '../game/quoting.js';
import {createRules, type Rules} from '../game/rules.js';
import {parseShape, shapeId, shapeText, TRIANGLE} from '../game/shape.js';
import {parsePosition} from './position-text.js';
import {readTag, type Tag, type Tags} from './tags.js';
import {errorAt, unlessRefused} from './tokens.js';

/** Those that can be read. The last is the one that is written. */
const VERSIONS = ['1', '2', '3'];

const FIRST_TAGS = ['vertices', 'players', 'rule'] as const;

/** The tags that later versions added. Under an earlier version they are free text. */
const LATER_TAGS = {
	graph: {name: 'Graph', version: 2, sets: 'the board', changes: (text: string) => createRules(parseGraph6(text))},
	shape: {name: 'Shape', version: 3, sets: 'the shape', changes: (text: string) => parseShape(text) !== TRIANGLE},
	colours: {name: 'Colours', version: 3, sets: 'the colours', changes: (text: string) => text === '1'},
} as const;

type LaterKey = keyof typeof LATER_TAGS;

/** In the order in which they are written. */
export function ruleTagsOf(rules: Rules): Record<string, string | number> {
	const graph = isComplete(rules) ? undefined : rules.graph;
	return {
		Sim: VERSIONS.length,
		Vertices: rules.vertices,
		...(graph && {Graph: graph}),
		Players: rules.players,
		Rule: rules.rule,
		Shape: rules.shape,
		Colours: rules.oneColour ? 1 : rules.players,
	};
}

/** Whether a tag, named in lower case, is read as part of the rules. If not, it may be free text. */
export function isRuleTag(tags: Tags, key: string): boolean {
	if (Object.hasOwn(LATER_TAGS, key)) return laterTag(tags, key as LaterKey) !== undefined;
	return isRuleName(key);
}

/** Whether the version that is written reads a tag of this name, in lower case, as part of the rules. */
export function isRuleName(key: string): boolean {
	return ['sim', ...FIRST_TAGS, ...Object.keys(LATER_TAGS)].includes(key);
}

/** The name that a tag of free text is kept under. An old file's `Shape` becomes `ShapeText`, or saving would make it a rule. */
export function freeName(tags: Tags, name: string): string {
	if (!isRuleName(name.toLowerCase())) return name;
	let free = `${name}Text`;
	while (tags.has(free.toLowerCase())) free += 'Text';
	return free;
}

export function ruleNotes(tags: Tags): string[] {
	return Object.entries(LATER_TAGS)
		.filter(([key]) => tags.has(key) && !isRuleTag(tags, key))
		.map(
			([, {name, sets, version}]) =>
				`The tag ${name} is kept as text, in ${freeName(tags, name)}: it sets ${sets} only under [Sim "${version}"].`,
		);
}

/** Comes before all else, since a newer format may differ in anything but this tag. */
export function refuseNewerVersion(lines: readonly string[]): void {
	for (const [index, line] of lines.entries()) {
		const version = /^\s*\[\s*sim\s+["“]([^"”]*)/i.exec(line)?.[1].trim();
		if (version === undefined) continue;
		if (VERSIONS.includes(version)) return;
		const cause = Number(version) > VERSIONS.length ? 'needs a newer release of Sim' : 'does not exist';
		throw errorAt(index + 1, `format version ${quoted(version)} ${cause}; this release reads versions 1 to 3.`);
	}
}

/** The tag, if it is there and is part of the rules. */
function laterTag(tags: Tags, key: LaterKey): Tag | undefined {
	return tags.has(key) && versionOf(tags) >= LATER_TAGS[key].version ? tags.get(key) : undefined;
}

/** A list with no version has that of its latest tag which reads as a change to the rules. */
function versionOf(tags: Tags): number {
	const stated = tags.get('sim');
	if (stated) return Number(stated.value);
	const changing = Object.entries(LATER_TAGS).filter(([key, {changes}]) => {
		const tag = tags.get(key);
		return tag && unlessRefused(() => changes(tag.value.trim()));
	});
	return Math.max(1, ...changing.map(([, {version}]) => version));
}

/** A file that has lost the tags which its version is for would be read as another game. */
function requireLaterTag(tags: Tags): void {
	const version = tags.get('sim');
	const added = Object.entries(LATER_TAGS).filter(([, each]) => each.version === Number(version?.value));
	if (!version || added.length === 0 || added.some(([key]) => tags.has(key))) return;
	const names = added.map(([, {name}]) => name).join(' or ');
	throw errorAt(version.line, `a file of version ${Number(version.value)} needs the tag ${names}.`);
}

/** The position that the tags start a game from. Rules that are given must agree with them. */
export function startOf(tags: Tags, given: Partial<Rules>): Position {
	requireLaterTag(tags);
	const rules: Partial<Rules> = {...given};
	for (const name of FIRST_TAGS) {
		readTag(tags.get(name), text => {
			if (!/^\w+$/.test(text)) throw new InputError(`${quoted(text)} is not a value that it can have.`);
			const value = /^\d+$/.test(text) ? Number(text) : text.toLowerCase();
			createRules({[name]: value});
			if ((given[name] ?? value) !== value) throw new InputError(`${value} contradicts ${flagFor(name, given)}.`);
			Object.assign(rules, {[name]: value});
		});
	}
	Object.assign(rules, boardOf(tags, rules), shapeOf(tags, rules), coloursOf(tags, rules));
	return readTag(tags.get('position'), text => parsePosition(text, rules)) ?? emptyPosition(createRules(rules));
}

/** The flag that gave this rule, perhaps along with another. */
function flagFor(name: (typeof FIRST_TAGS)[number], given: Partial<Rules>): string {
	if (name === 'vertices' && given.graph !== undefined) return '--graph';
	return name === 'players' && given.oneColour ? '--one-colour' : `--${name} ${given[name]}`;
}

// A file with a version states all its rules: where it lacks one of the later tags, it means plain Sim's.

function boardOf(tags: Tags, given: Partial<Rules>): Partial<Rules> {
	const board = readTag(laterTag(tags, 'graph'), graph => createRules({vertices: given.vertices, graph}));
	if (given.graph !== undefined && (board || tags.has('sim'))) {
		const asked = createRules({graph: given.graph});
		if (board ? !sameGraph(board, asked) : !isComplete(asked)) throw new InputError('Its board contradicts --graph.');
	}
	return board ? {graph: board.graph} : {};
}

function shapeOf(tags: Tags, given: Partial<Rules>): Partial<Rules> {
	const shape = readTag(laterTag(tags, 'shape'), parseShape) ?? (tags.has('sim') ? TRIANGLE : undefined);
	if (shape === undefined) return {};
	if (given.shape !== undefined && shapeId(parseShape(given.shape)) !== shapeId(shape)) {
		throw new InputError(`Its shape, ${shapeText(shape)}, contradicts --shape.`);
	}
	return {shape};
}

function coloursOf(tags: Tags, {players = 2, oneColour: asked}: Partial<Rules>): Partial<Rules> {
	const isOne = (text: string): boolean => {
		if (text === '1' || text === String(players)) return text === '1';
		throw new InputError(`${quoted(text)} is neither 1 nor the number of players.`);
	};
	const oneColour = readTag(laterTag(tags, 'colours'), isOne) ?? (tags.has('sim') ? false : undefined);
	if (oneColour === undefined) return {};
	if (asked === !oneColour) throw new InputError(`Its colours contradict --${asked ? '' : 'no-'}one-colour.`);
	return {oneColour};
}
