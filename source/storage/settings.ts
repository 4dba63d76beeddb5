import {EventEmitter} from 'node:events';
import {join} from 'node:path';
import {GRADES} from '../game/grades.js';
import {GRAHAM_GRAPH} from '../game/graph6.js';
import {InputError} from '../game/input-error.js';
import {createRules, MAX_VERTICES, MIN_VERTICES, mostVertices, RULE_NAMES, type Rules, rulesIn} from '../game/rules.js';
import {LEVELS, SIDES} from '../game/seats.js';
import {SQUARE, TRIANGLE} from '../game/shape.js';
import {causeOf, codeOf, readText} from './files.js';
import {writeText} from './write-text.js';

const VERSION = 1;

/** The values that each setting can have, with its default first. */
export const CHOICES = {
	side: SIDES,
	level: ['perfect', ...LEVELS.filter(level => level !== 'perfect')],
	players: [2, 3],
	rule: RULE_NAMES,
	/** In place of `vertices`, unless it is empty. A flag may give any other graph. */
	graph: ['', GRAHAM_GRAPH] as readonly string[],
	/** A flag may give any other shape. */
	shape: [TRIANGLE, SQUARE] as readonly string[],
	oneColour: [false, true],
	/** Whether the menu's games start from the empty board or from a deal, and how hard that is. */
	start: ['empty', 'dealt'],
	grade: ['medium', ...GRADES.filter(grade => grade !== 'medium')],
	style: ['auto', 'blocks', 'braille', 'ascii'],
	theme: ['auto', 'dark', 'light'],
	verdicts: [true, false],
	mouse: [true, false],
} as const;

/** Only `vertices` is written. A stored file may hold a player's progress in the others, which `Progress` goes on from. */
type Counts = {vertices: number; streak: number; bestStreak: number; rungs: number; wins: number; losses: number};

/** For each part of the lesson, the page at which it was left, from 0. */
type Bookmarks = {bookmarks: readonly number[]};

export type Settings = Readonly<{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]} & Counts & Bookmarks>;

const DEFAULTS = {
	...Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first])),
	vertices: 6,
	streak: 0,
	bestStreak: 0,
	rungs: 0,
	wins: 0,
	losses: 0,
	bookmarks: [] as readonly number[],
} as Settings;

/** What is played until a side has been chosen: a game that a newcomer can win. */
const FIRST_GAME = {side: 'blue', level: 'easy'} as const;

/** A flag or a menu changes one setting at a time, so what no longer goes with the others gives way here. */
export function rulesOf(settings: Settings): Rules {
	const board = settings.graph
		? {vertices: undefined}
		: {vertices: Math.min(settings.vertices, mostVertices(settings)), graph: undefined};
	return createRules({...rulesIn(settings), ...board, oneColour: settings.oneColour && settings.players === 2});
}

/** The settings that choose a variant, but for its board. */
export function settingsFor({players, rule, shape, oneColour = false}: Rules): Partial<Settings> {
	return {players, rule, shape, oneColour};
}

/** What is remembered between runs. Flags lie over it for one run, and are not stored. */
export class SettingsStore extends EventEmitter<{change: []}> {
	/** A new object at each change. */
	current = DEFAULTS;
	/** Why the file could not be read or written. A file that cannot be read is left as it is. */
	warning: string | undefined;
	private readonly path: string;
	private stored: Partial<Settings>;
	private overrides: Partial<Settings> = {};

	constructor(folder: string) {
		super();
		this.path = join(folder, 'settings.json');
		const known = Object.entries(withShapeNamed(this.read() ?? {})).filter(([name]) => Object.hasOwn(DEFAULTS, name));
		this.stored = Object.fromEntries(known.filter(isValid));
		const invalid = known.filter(entry => !isValid(entry)).map(([name]) => name);
		if (invalid.length > 0) this.warning = `Ignored ${invalid.join(' and ')} in ${this.path}: not a possible value.`;
		this.override({});
	}

	override(overrides: Partial<Settings>): void {
		this.overrides = overrides;
		this.current = {...DEFAULTS, ...(this.stored.side ? {} : FIRST_GAME), ...this.stored, ...overrides};
		this.emit('change');
	}

	/** Gives a warning if they cannot be stored. */
	change(changes: Partial<Settings>): string | undefined {
		// The first choice of a side accepts the level that was suggested with it.
		const along =
			changes.side && !this.stored.side && !this.stored.level && !this.overrides.level ? {level: FIRST_GAME.level} : {};
		this.stored = {...along, ...this.stored, ...changes};
		this.override(Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in changes))));
		// Read again, to keep what another running copy or a later release has put there.
		const onDisk = this.read();
		if (!onDisk) return this.warning;
		try {
			writeText(this.path, `${JSON.stringify({version: VERSION, ...along, ...onDisk, ...changes}, undefined, '\t')}\n`);
		} catch (error) {
			this.warning = `Settings are not saved: ${causeOf(error)}.`;
		}
		return this.warning;
	}

	private read(): object | undefined {
		try {
			const content: unknown = JSON.parse(readText(this.path));
			if (typeof content !== 'object' || !content || Array.isArray(content)) throw new InputError('It is damaged.');
			this.warning = undefined;
			return content;
		} catch (error) {
			if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return {};
			this.warning = `Left ${this.path} alone: ${error instanceof SyntaxError ? 'it is damaged' : causeOf(error)}.`;
			return undefined;
		}
	}
}

/** Some stored files give the triangle as an empty shape. */
function withShapeNamed(stored: object): object {
	return 'shape' in stored && stored.shape === '' ? {...stored, shape: TRIANGLE} : stored;
}

function isValid([name, value]: [string, unknown]): boolean {
	if (Object.hasOwn(CHOICES, name))
		return (CHOICES[name as keyof typeof CHOICES] as readonly unknown[]).includes(value);
	if (name === 'bookmarks') return Array.isArray(value) && value.every(isCount);
	return isCount(value) && (name !== 'vertices' || (value >= MIN_VERTICES && value <= MAX_VERTICES));
}

function isCount(value: unknown): value is number {
	return typeof value === 'number' && Number.isInteger(value) && value >= 0;
}
