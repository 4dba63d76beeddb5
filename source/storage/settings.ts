import {join} from 'node:path';
import {InputError} from '../game/input-error.js';
import {MAX_VERTICES, MIN_VERTICES, RULE_NAMES} from '../game/rules.js';
import {LEVELS, SIDES} from '../game/seats.js';
import {causeOf, codeOf, readText} from './files.js';
import {writeText} from './write-text.js';

const VERSION = 1;

/** The values that each setting can have, with its default first. */
export const CHOICES = {
	side: SIDES,
	level: ['perfect', ...LEVELS.filter(level => level !== 'perfect')],
	players: [2, 3],
	rule: RULE_NAMES,
	style: ['auto', 'blocks', 'braille', 'ascii'],
	theme: ['auto', 'dark', 'light'],
	verdicts: [true, false],
	mouse: [true, false],
} as const;

type Counts = {vertices: number; streak: number; bestStreak: number};

export type Settings = Readonly<{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]} & Counts>;

const DEFAULTS = {
	...Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first])),
	vertices: 6,
	streak: 0,
	bestStreak: 0,
} as Settings;

/** What the menu suggests until a side or a level has been chosen: a game that a newcomer can win. */
export const FIRST_GAME = {side: 'blue', level: 'easy'} as const;

/** What is remembered between runs. Flags lie over it for one run, and are not stored. */
export class SettingsStore {
	/** Why the file could not be read or written. A file that cannot be read is left as it is. */
	warning: string | undefined;
	private readonly path: string;
	private readonly suggested: Partial<Settings>;
	private stored: Settings;
	private overrides: Partial<Settings> = {};

	/** `suggested` stands in for the defaults as long as none of its settings is stored, and is stored with any of them. */
	constructor(folder: string, suggested: Partial<Settings> = {}) {
		this.path = join(folder, 'settings.json');
		const onDisk = Object.fromEntries(Object.entries(this.read() ?? {}).filter(isValid));
		this.suggested = Object.keys(suggested).some(name => name in onDisk) ? {} : suggested;
		this.stored = {...DEFAULTS, ...this.suggested, ...onDisk};
	}

	get current(): Settings {
		return {...this.stored, ...this.overrides};
	}

	override(overrides: Partial<Settings>): void {
		this.overrides = overrides;
	}

	change(changes: Partial<Settings>): void {
		this.stored = {...this.stored, ...changes};
		this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in changes)));
		// Read again, to keep what another running copy or a later release has put there.
		const onDisk = this.read();
		if (!onDisk) return;
		const along = Object.keys(this.suggested).some(name => name in changes) ? this.suggested : {};
		try {
			writeText(this.path, `${JSON.stringify({version: VERSION, ...along, ...onDisk, ...changes}, undefined, '\t')}\n`);
		} catch (error) {
			this.warning = `Settings are not saved: ${causeOf(error)}.`;
		}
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

function isValid([name, value]: [string, unknown]): boolean {
	if (Object.hasOwn(CHOICES, name))
		return (CHOICES[name as keyof typeof CHOICES] as readonly unknown[]).includes(value);
	if (typeof value !== 'number' || !Number.isInteger(value)) return false;
	return name === 'vertices'
		? value >= MIN_VERTICES && value <= MAX_VERTICES
		: Object.hasOwn(DEFAULTS, name) && value >= 0;
}
