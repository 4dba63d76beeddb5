import {readdirSync, renameSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {finalPosition, type Game, resumeOf} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {type Position, playAll} from '../game/position.js';
import {formatEdges} from '../notation/edge-text.js';
import {formatGame, parseGame} from '../notation/game-file.js';
import {formatPosition} from '../notation/position-text.js';
import {causeOf, isExpected, orNothing, readText} from './files.js';
import {writeText} from './write-text.js';

const EXTENSION = '.sim';
/** How far back the menu looks for a game to continue, so that a long list does not slow the start. */
const RECENT_GAMES = 12;

export type SavedGame = {readonly path: string; readonly game: Game; readonly text: string};
export type DamagedGame = {readonly path: string; readonly game?: undefined; readonly cause: string};

/** Writes a game after each change. Gives a warning if it cannot. */
export type Autosave = (game: Game) => string | undefined;

/** As `2026-01-31 18:05`. */
function localTime(now = new Date()): string {
	return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 16).replace('T', ' ');
}

function causeOfFailure(write: () => void): string | undefined {
	try {
		write();
		return undefined;
	} catch (error) {
		return causeOf(error);
	}
}

/** A game with a date, unless it has one. */
export function dated(game: Game, date = localTime()): Game {
	return {...game, tags: {Date: date, ...game.tags}};
}

/** The tags of a game between two machines. Host and guest each have their own, since they may share a folder of games. */
export const FRIEND_TAGS = {host: 'Hosted', guest: 'Joined'} as const;

export function isUnfinishedWithFriend(game: Game): boolean {
	return Object.values(FRIEND_TAGS).some(name => name in game.tags) && !finalPosition(game).result;
}

/** The position that play would go on from. */
export function resumePosition(game: Game): Position {
	return playAll(game.start, resumeOf(game).line);
}

/**
 * The folder of saved games, one file each, named by when it was last taken up.
 *
 * A running program writes only to names that it made itself, so two at once never overwrite each other.
 */
export class GameLibrary {
	private lastStamp = 0;
	/** The games whose last save failed, each under the function that writes it. */
	private readonly unsaved = new Map<(game: Game) => void, Game>();

	constructor(readonly folder: string) {}

	/** Newest first. It reads no file. */
	paths(): string[] {
		const names = orNothing(() => readdirSync(this.folder).sort().reverse()) ?? [];
		return names.filter(name => name.endsWith(EXTENSION)).map(name => join(this.folder, name));
	}

	load(path: string): SavedGame | DamagedGame {
		try {
			const text = readText(path);
			const {game, isGameFile} = parseGame(text);
			if (!isGameFile) throw new InputError('It has lost its header.');
			return {path, game, text};
		} catch (error) {
			if (!isExpected(error)) throw error;
			return {path, cause: causeOf(error)};
		}
	}

	/** Those of the newest saves that can be read. */
	recent(most: number): SavedGame[] {
		return this.loadAll(this.paths().slice(0, most));
	}

	/** Every save with a tag. It parses no other, so that a long list takes little time. */
	withTag(name: string): SavedGame[] {
		return this.loadAll(this.paths().filter(path => orNothing(() => readText(path))?.includes(`[${name} `)));
	}

	/** Newest first, leaving out the saves that hold nothing: no move, no comment and no position that was set up. */
	pathsWithContent(): string[] {
		return this.paths().filter(path => {
			// Only a file that ends with its tags can be empty, so no other is parsed.
			const endsWithTag = orNothing(() => readText(path))
				?.trimEnd()
				.endsWith(']');
			const game = endsWithTag ? this.load(path).game : undefined;
			return !game || game.root.next.length > 0 || game.start.ply > 0;
		});
	}

	/** The newest unfinished game, and any damaged saves that are newer. */
	latest(): {unfinished?: SavedGame; damaged: DamagedGame[]} {
		const damaged: DamagedGame[] = [];
		for (const path of this.paths().slice(0, RECENT_GAMES)) {
			const saved = this.load(path);
			if (!saved.game) damaged.push(saved);
			else if (!resumePosition(saved.game).result) return {unfinished: saved, damaged};
		}
		return {damaged};
	}

	remove(path: string): void {
		rmSync(path, {force: true});
	}

	/** Saves a game, dated, to a file of its own, which takes the place of the save that it was opened from. */
	autosave(openedFrom?: SavedGame): Autosave {
		const date = localTime();
		let path: string | undefined;
		let superseded = openedFrom;
		const write = (game: Game): void => {
			this.unsaved.set(write, game);
			path ??= this.newPath();
			writeText(path, formatGame(dated(game, date)));
			this.unsaved.delete(write);
			if (superseded) this.retire(superseded);
			superseded = undefined;
		};
		return game => {
			const cause = causeOfFailure(() => write(game));
			return cause && `Not saved: ${cause}. Play goes on.`;
		};
	}

	/** For the program's end: writes each game whose last save failed. One that fails again gets a warning with its moves. */
	retry(): string[] {
		const warnings = [...this.unsaved].flatMap(([write, game]) => {
			const cause = causeOfFailure(() => write(game));
			const moves = formatEdges(game.start.rules.vertices, resumeOf(game).line);
			const start = game.start.ply > 0 ? ` from ${formatPosition(game.start)}` : '';
			return cause ? [`Not saved: ${cause}. The moves${start} were: ${moves || 'none'}`] : [];
		});
		this.unsaved.clear();
		return warnings;
	}

	private loadAll(paths: readonly string[]): SavedGame[] {
		return paths.map(path => this.load(path)).filter(saved => saved.game !== undefined);
	}

	/** Removes a save unless another program has moved on in it. */
	private retire({path, text}: SavedGame): void {
		// Another program may take it first. At worst the list shows the game twice.
		orNothing(() => {
			if (readText(path) !== text) return;
			// It is read again under a name of our own, so that a write which slips in now is not lost.
			const aside = this.newPath(Date.now() - 1000);
			renameSync(path, aside);
			if (readText(aside) === text) this.remove(aside);
		});
	}

	private newPath(time = Math.max(Date.now(), this.lastStamp + 1)): string {
		this.lastStamp = Math.max(this.lastStamp, time);
		const stamp = new Date(time).toISOString().replace(/[:.]/g, '-');
		return join(this.folder, `${stamp}-${process.pid}-${Math.random().toString(36).slice(2, 6)}${EXTENSION}`);
	}
}
