import {basename} from 'node:path';
import type {Game} from '../../../game/game.js';
import type {ListedGame} from '../../../notation/game-file.js';
import {notesOn} from '../../../notation/listed-game.js';
import type {GameLibrary, SavedGame} from '../../../storage/game-library.js';

/** A row of a list of games. One that could not be read has no `game`, and its `details` say why. */
export type Entry = {
	readonly key: string;
	readonly label: string;
	readonly game?: Game;
	/** The tags that name its players. */
	readonly names: Game['tags'];
	readonly details: readonly string[];
	readonly saved?: SavedGame;
};

/** Games to list. Only those in sight are loaded. */
export type GameList = {
	readonly title: string;
	/** The heading of the first column, which holds the entries' labels. */
	readonly heading: string;
	keys(): string[];
	load(key: string): Entry;
	remove?(key: string): void;
};

export function pastGames(library: GameLibrary): GameList {
	return {
		title: 'Past games',
		heading: 'Date',
		keys: () => library.pathsWithContent(),
		remove: path => library.remove(path),
		load(key) {
			const saved = library.load(key);
			const {game} = saved;
			if (game) return {key, label: game.tags.Date ?? '', game, names: game.tags, details: [key], saved};
			const details = [`Damaged, and left as it is: ${saved.cause}.`, key];
			return {key, label: basename(key).slice(0, 10), names: {}, details};
		},
	};
}

export function gamesOfFile(path: string, games: readonly ListedGame[]): GameList {
	return {
		title: basename(path),
		heading: 'Game',
		keys: () => games.map((_, index) => String(index + 1)),
		load(key) {
			const listed = games[Number(key) - 1];
			const common = {key, label: listed.label ?? key};
			if ('error' in listed) return {...common, names: listed.names, details: [listed.error.message]};
			return {
				...common,
				game: listed.game,
				names: listed.game.tags,
				details: [`Line ${listed.line}.`, ...notesOn(listed)],
			};
		},
	};
}
