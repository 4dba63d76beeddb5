// A game with a friend is an ordinary save, with one more tag by which it is found again.
import {createGame, type Game, type Line, mainLine, nameTag, withLine} from '../game/game.js';
import type {Position} from '../game/position.js';
import {COLOURS} from '../game/rules.js';
import {FRIEND_TAGS, type GameLibrary, type SavedGame} from '../storage/game-library.js';
import type {Player} from './protocol.js';

export type Role = 'host' | 'guest';

/** How far back a game to resume is looked for. */
const RECENT_GAMES = 100;

/** The game as one side keeps it. In a file, both people are `human`. */
export function sharedGame(start: Position, line: Line, players: readonly Player[], role: Role): Game {
	const seats = players.map(player => (player === 'host' || player === 'guest' ? 'human' : player));
	const names = players.flatMap((player, turn) =>
		seats[turn] === 'human' ? [[nameTag(COLOURS[turn]), player === role ? 'you' : 'friend']] : [],
	);
	return {...withLine(createGame(start, seats), line), tags: Object.fromEntries(names)};
}

/** The tag ends with the number of moves, to tell them from any that were tried later in Past games. */
export function tagged(game: Game, role: Role, value: string): Game {
	return {...game, tags: {...game.tags, [FRIEND_TAGS[role]]: `${value} ${mainLine(game).length}`}};
}

export type FriendSave = {
	/** The moves that the two played. Its tag is taken off, so that no copy of the game is ever resumed. */
	readonly game: Game;
	readonly tag: string;
	/** The save to write over. There is none if the save holds moves that were tried later, which would be lost. */
	readonly saved?: SavedGame;
};

/** What a side has kept in a save, if it is that side's. */
function friendSaveIn(saved: SavedGame, role: Role): FriendSave | undefined {
	const {start, seats, root, resume} = saved.game;
	const {[FRIEND_TAGS[role]]: value = '', ...tags} = saved.game.tags;
	const [, tag, count] = /^(.+) (\d+)$/.exec(value) ?? [];
	if (!tag) return undefined;
	const line = mainLine(saved.game);
	if (line.length === Number(count) && !resume) return {game: {start, seats, tags, root}, tag, saved};
	return {game: withLine({...createGame(start, seats), tags}, line.slice(0, Number(count))), tag};
}

/** A side's newest game that is wanted. */
export function lastFriendSave(
	library: GameLibrary,
	role: Role,
	isWanted: (friendSave: FriendSave) => boolean,
): FriendSave | undefined {
	for (const path of library.paths().slice(0, RECENT_GAMES)) {
		const saved = library.load(path);
		const friendSave = saved.game && friendSaveIn(saved, role);
		if (friendSave && isWanted(friendSave)) return friendSave;
	}
	return undefined;
}

/** A side's own save of the game in this one, which may be the other side's: two windows can share a folder. */
export function ownSaveOf(library: GameLibrary, saved: SavedGame, role: Role): FriendSave | undefined {
	const idOf = (friendSave: FriendSave | undefined): string | undefined => friendSave?.tag.split(' ')[0];
	const id = idOf(friendSaveIn(saved, 'host') ?? friendSaveIn(saved, 'guest'));
	return friendSaveIn(saved, role) ?? lastFriendSave(library, role, friendSave => idOf(friendSave) === id);
}
