// What a host starts from, and what it keeps in its save so that it can go on.
import type {DealRequest} from '../coach/deals.js';
import {createGame, type Game, resumeOf} from '../game/game.js';
import type {Grade} from '../game/grades.js';
import {InputError} from '../game/input-error.js';
import {emptyPosition, type Position, positionId} from '../game/position.js';
import {COLOURS, coloursOf, type Rules} from '../game/rules.js';
import type {Level, Side} from '../game/seats.js';
import {afterLeg, dealIn, withDeal} from '../match/series.js';
import type {GameLibrary, SavedGame} from '../storage/game-library.js';
import {randomCode} from './invitation.js';
import {PLAYERS, type Player} from './protocol.js';
import {type FriendSave, lastFriendSave, sharedGame} from './saves.js';

export type HostedGame = {
	readonly game: Game;
	readonly id: string;
	readonly players: readonly Player[];
	/** Names the start and the seats, so that the same command finds its unfinished game. A rematch keeps it. */
	readonly setup: string;
	readonly code: string;
	/** Only a resumed game has a port and a save. */
	readonly port?: number;
	readonly saved?: SavedGame;
};

/** The host has the colours of `side` and the friend the first of the others. A third is the computer's. */
export function newHostedGame(from: Game, side: Side, level: Level): HostedGame {
	const colours = coloursOf(from.start.rules);
	const [friend, ...rest] = colours.filter(colour => !side.includes(colour));
	if (!friend || rest.length + 1 === colours.length) {
		throw new InputError(`You and your friend each need a colour, which --as ${side} does not give.`);
	}
	const players = colours.map(colour => (side.includes(colour) ? 'host' : colour === friend ? 'guest' : level));
	const {line} = resumeOf(from);
	const setup = [positionId(from.start), ...line, ...players].join();
	return {game: sharedGame(from.start, line, players, 'host'), id: randomCode(), players, setup, code: randomCode()};
}

/** A game that is to start from a deal for the host's colour, and the request for that deal. */
export function newHostedDeal(rules: Rules, side: Side, grade: Grade): {hosted: HostedGame; request: DealRequest} {
	const hosted = newHostedGame(createGame(emptyPosition(rules)), side, 'perfect');
	return {
		hosted: {...hosted, game: withDeal(hosted.game, {grade, leg: 1}), setup: `${hosted.setup},${grade}`},
		request: {rules, grade, colour: COLOURS[hosted.players.indexOf('host')]},
	};
}

export function startingFrom(hosted: HostedGame, start: Position): HostedGame {
	return {...hosted, game: {...hosted.game, start}};
}

/** Each player moves on a colour. The start stays the same, unless a `request` says that a new deal is due. */
export function rematchOf({game, players, setup, code}: HostedGame): {hosted: HostedGame; request?: DealRequest} {
	const lastDeal = dealIn(game);
	const {deal, request} = lastDeal ? afterLeg(game, lastDeal) : {};
	const next = [...players.slice(-1), ...players.slice(0, -1)];
	const rematch = withDeal(sharedGame(game.start, [], next, 'host'), deal);
	return {hosted: {game: rematch, id: randomCode(), players: next, setup, code}, request};
}

/** Once the friend has had the last move, there is nothing to resume, and the file is left without the code. */
export function formatHostTag({id, players, setup, code}: HostedGame, port: number, isSettled: boolean): string {
	return [id, players.join(), setup, port, ...(isSettled ? [] : [code])].join(' ');
}

function hostedIn({game, tag, saved}: FriendSave): HostedGame | undefined {
	const [, id, names, setup, port, code = ''] = /^([\w-]+) (\S+) (\S+) (\d{1,5})(?: ([\w-]+))?$/.exec(tag) ?? [];
	const players = names?.split(',').flatMap(name => PLAYERS.filter(player => player === name));
	return players?.length === game.seats.length
		? {game, id, players, setup, code, port: Number(port), saved}
		: undefined;
}

/** The hosted game in a save, if it is still to be finished. */
export function resumable(friendSave: FriendSave | undefined): HostedGame | undefined {
	const hosted = friendSave && hostedIn(friendSave);
	return hosted?.code ? hosted : undefined;
}

/** The last game that was hosted in this way, if it is still to be finished. */
export function gameToResume(library: GameLibrary, like: Partial<HostedGame> = {}): HostedGame | undefined {
	const isLike = (friendSave: FriendSave): boolean => {
		const {setup, port} = hostedIn(friendSave) ?? {};
		return setup !== undefined && (like.setup ?? setup) === setup && (like.port || port) === port;
	};
	return resumable(lastFriendSave(library, 'host', isLike));
}
