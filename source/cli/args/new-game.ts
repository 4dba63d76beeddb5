import {type Game, resumeOf} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {type Level, type Side, sameSeats, seatsFor} from '../../game/seats.js';
import {Match} from '../../match/match.js';
import {local} from '../../match/modes.js';
import type {Services} from '../../match/services.js';
import {join} from '../../network/guest.js';
import {host} from '../../network/host.js';
import {gameToResume, newHostedGame} from '../../network/hosted-game.js';
import {parseInvitation} from '../../network/invitation.js';
import {givesGame, readGame} from './game-source.js';
import type {Options} from './options.js';

/** Who plays, where a saved game does not say. */
export type Seating = {readonly side: Side; readonly level: Level};

/** The match that `sim play`, `host` or `join` asks for. */
export async function openMatch(options: Options, services: Services, seating: Seating): Promise<Match> {
	const {command, operands = [], as: side = 'red', level = 'perfect', port, listen} = options;
	if (command === 'join') return join(services, parseInvitation(operands.join(' ')));
	if (command === 'play') return new Match(services, local(services, await gameToPlay(options, seating)));

	const fresh = newHostedGame(await gameToPlay(options, {side, level}), side, level);
	// Unless it says what to play, it also resumes a game that was hosted from the menu.
	const isParticular = givesGame(options) || options.as || Object.keys(options.rules).length > 0;
	const unfinished = gameToResume(services.library, {port, setup: isParticular ? fresh.setup : undefined});
	return host(services, unfinished && !options.new ? unfinished : fresh, {address: listen, port});
}

/** The game that `sim play` starts. A saved game keeps its seats, and flags change only who plays from here on. */
async function gameToPlay(options: Options, seating: Seating): Promise<Game> {
	const {game, isGameFile} = await readGame(options);
	const {rules} = game.start;
	if (options.as?.includes('green') && rules.players < 3) throw new InputError('--as green needs --players 3.');
	if (!isGameFile) return {...game, seats: seatsFor(rules, seating.side, seating.level)};

	const {seats, line} = resumeOf(game);
	const level = options.level ?? seats.find(seat => seat !== 'human') ?? seating.level;
	const chosen = options.as
		? seatsFor(rules, options.as, level)
		: seats.map(seat => (seat === 'human' ? seat : (options.level ?? seat)));
	return sameSeats(chosen, seats) ? game : {...game, resume: {line, seats: chosen}};
}
