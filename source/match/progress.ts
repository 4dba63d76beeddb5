import {EventEmitter} from 'node:events';
import {appendFileSync, existsSync, mkdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {type LadderRecord, recordAfter} from '../coach/ladder.js';
import type {Outcome, Rules} from '../game/rules.js';
import type {Level} from '../game/seats.js';
import {causeOf, orNothing} from '../storage/files.js';

/** The end of a rated game, which has a `rung`, or the first try at a puzzle. */
export type TrialEntry = {
	readonly id: string;
	readonly won: boolean;
	readonly rung?: number;
	/** Whether a win counts for the rungs below too. A stored win without it counts only if it was on the next rung. */
	readonly countsBelow?: boolean;
	/** It is kept, but leaves the streak alone. */
	readonly isPractice?: boolean;
};

/** The end of any other game of one person against the computer. */
export type GameEntry = {
	readonly id: string;
	readonly outcome: Outcome;
	readonly rules: Rules;
	readonly level: Level;
	readonly hadHelp: boolean;
};

/** A line of the file. Only the first with each `id` counts. */
export type ProgressEntry = TrialEntry | GameEntry;

export type Totals = LadderRecord & {readonly streak: number; readonly bestStreak: number};

/**
 * The results of games and puzzles. A result is a line added to one file, and the totals are worked out from all its
 * lines, so no window can overwrite another's result, and no lock is needed.
 */
export class Progress extends EventEmitter<{change: []}> {
	state: Totals;
	/** The ids of the results that this run has recorded. */
	readonly sitting = new Set<string>();
	private readonly path: string;
	private readonly unsaved: ProgressEntry[] = [];

	/** `earlier` is what the stored settings have counted, which the totals go on from. */
	constructor(
		private readonly folder: string,
		private readonly earlier: Totals,
	) {
		super();
		this.path = join(folder, 'progress.jsonl');
		this.state = this.totals();
	}

	/** Gives a warning if it cannot be stored. It is then tried again with the next, and by `retry`. */
	record(entry: ProgressEntry): string | undefined {
		if (!this.has(entry.id)) this.sitting.add(entry.id);
		this.unsaved.push(entry);
		return this.write();
	}

	/** For the program's end: stores what could not be stored before, and gives a warning if that fails again. */
	retry(): string[] {
		const warning = this.unsaved.length > 0 ? this.write() : undefined;
		this.unsaved.length = 0;
		return warning ? [warning] : [];
	}

	private write(): string | undefined {
		try {
			if (!existsSync(this.folder)) mkdirSync(this.folder, {recursive: true});
			// The line end comes first, so that a line that was cut off spoils no other.
			appendFileSync(this.path, this.unsaved.map(each => `\n${JSON.stringify(each)}`).join(''));
			this.unsaved.length = 0;
			return undefined;
		} catch (error) {
			return `Your result is not saved: ${causeOf(error)}.`;
		} finally {
			this.refresh();
		}
	}

	/** Takes in what other windows have recorded. */
	refresh(): void {
		this.state = this.totals();
		this.emit('change');
	}

	/** What is on disk now, oldest first, each id once. */
	entries(): ProgressEntry[] {
		const stored = orNothing(() => readFileSync(this.path, 'utf8').split('\n')) ?? [];
		const firsts = new Map<string, ProgressEntry>();
		for (const entry of [...stored.map(line => orNothing(() => JSON.parse(line))), ...this.unsaved]) {
			const isWhole = typeof entry?.won === 'boolean' || typeof entry?.outcome === 'string';
			if (isWhole && !firsts.has(entry.id)) firsts.set(entry.id, entry);
		}
		return [...firsts.values()];
	}

	/** The entries of rated games and puzzles. */
	trials(): TrialEntry[] {
		return this.entries().filter(entry => 'won' in entry);
	}

	has(id: string): boolean {
		return this.entries().some(entry => entry.id === id);
	}

	private totals(): Totals {
		let {streak, bestStreak} = this.earlier;
		let ladder: LadderRecord = this.earlier;
		for (const {won, rung, countsBelow, isPractice} of this.trials()) {
			if (rung) ladder = recordAfter(ladder, rung, won, countsBelow);
			else if (!isPractice) streak = won ? streak + 1 : 0;
			bestStreak = Math.max(streak, bestStreak);
		}
		return {rungs: ladder.rungs, wins: ladder.wins, losses: ladder.losses, streak, bestStreak};
	}
}

export function puzzleId(seed: number): string {
	return `puzzle ${seed}`;
}
