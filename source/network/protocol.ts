// What two copies of Sim say to each other. docs/friend.md describes it.

import type {Edge} from '../game/edges.js';
import {GRADES, type Grade} from '../game/grades.js';
import type {PublishedRules} from '../game/published.js';
import {RULE_NAMES} from '../game/rules.js';
import {LEVELS} from '../game/seats.js';
import {type Deal, LEGS} from '../match/series.js';
import {orNothing} from '../storage/files.js';

export const PROTOCOL_VERSION = 1;
/** Several times the longest message, which is a whole game on K18. */
export const LONGEST_LINE = 4096;
export const PING_SECONDS = 3;
export const SILENCE_SECONDS = 10;

export const PLAYERS = ['host', 'guest', ...LEVELS] as const;
/** Who has a colour. A computer's moves come from the host. */
export type Player = (typeof PLAYERS)[number];

/** A refusal travels as one of these names, so no words of the other side's are ever shown. */
export const REFUSALS = {
	version: 'The two copies of Sim speak different versions of the protocol: update the older one.',
	code: 'The code is wrong.',
	guesses: 'Too many wrong codes: wait a minute.',
	full: `The game already has a guest. If that was you, try again in ${SILENCE_SECONDS} seconds.`,
	move: 'A move was illegal or out of turn.',
	message: 'A message was not understood: the other side may not be Sim, or may be too old for this board.',
	length: 'A line was too long: the other side may not be Sim.',
	silence: `Nothing was heard for ${SILENCE_SECONDS} seconds.`,
} as const;
export type Refusal = keyof typeof REFUSALS;

/** `start` gives the board, and `players` their number. The other rules are fields of their own. */
export type GameMessage = Omit<PublishedRules, 'vertices' | 'graph' | 'players'> & {
	readonly type: 'game';
	readonly id: string;
	readonly players: readonly Player[];
	readonly start: string;
	readonly moves: readonly Edge[];
	/** If the start was dealt: its grade, and which of the two games on it this is. */
	readonly deal?: Grade;
	readonly leg?: Deal['leg'];
};

export type Message =
	/** A guest that does not say `shapes` would ignore `shape` and `oneColour`, and so play plain Sim. */
	| {readonly type: 'hello'; readonly version: number; readonly code: string; readonly shapes?: true}
	| GameMessage
	| {readonly type: 'move'; readonly number: number; readonly edge: Edge}
	| {readonly type: 'rematch'}
	/** With `leaving`, a ping is a goodbye. */
	| {readonly type: 'ping'; readonly leaving?: true}
	| {readonly type: 'refused'; readonly reason: Refusal};

type Check = (value: unknown) => boolean;

const oneOf =
	(choices: readonly unknown[]): Check =>
	value =>
		choices.includes(value);
const listOf =
	(check: Check): Check =>
	value =>
		Array.isArray(value) && value.every(check);
const optional =
	(check: Check): Check =>
	value =>
		value === undefined || check(value);
const textLike =
	(pattern: RegExp): Check =>
	value =>
		typeof value === 'string' && pattern.test(value);

const FIELDS: Readonly<Record<Message['type'], Readonly<Record<string, Check>>>> = {
	hello: {code: value => typeof value === 'string'},
	game: {
		id: textLike(/^[\w-]{1,40}$/),
		rule: oneOf(RULE_NAMES),
		shape: optional(textLike(/^[?-~]+$/)),
		oneColour: optional(oneOf([true, false])),
		players: listOf(oneOf(PLAYERS)),
		start: textLike(/^[RBGx.]+$/),
		moves: listOf(Number.isInteger),
		deal: optional(oneOf(GRADES)),
		leg: optional(oneOf(LEGS)),
	},
	move: {number: Number.isInteger, edge: Number.isInteger},
	rematch: {},
	ping: {},
	refused: {reason: oneOf(Object.keys(REFUSALS))},
};

export function formatMessage(message: Message): string {
	return `${JSON.stringify(message)}\n`;
}

/** A message with every field checked, or why the line is refused. */
export function parseMessage(line: string): Message | Refusal {
	if (line.length > LONGEST_LINE) return 'length';
	const fields: Record<string, unknown> = orNothing(() => JSON.parse(line)) ?? {};
	// First, since another version may differ in anything else.
	if (fields.type === 'hello' && fields.version !== PROTOCOL_VERSION) return 'version';
	const checks = Object.entries(FIELDS).find(([type]) => type === fields.type)?.[1];
	const isValid = checks && Object.entries(checks).every(([name, check]) => check(fields[name]));
	return isValid ? (fields as Message) : 'message';
}
