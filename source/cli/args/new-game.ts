import {USUAL_GRADE, whyNoDeals} from '../../coach/deals.js';
import {type Game, resumeOf} from '../../game/game.js';
import type {Grade} from '../../game/grades.js';
import {InputError} from '../../game/input-error.js';
import {type Level, type Side, sameSeats, seatsFor} from '../../game/seats.js';
import {Match} from '../../match/match.js';
import {local, newDeal} from '../../match/modes.js';
import {unplayedDeal} from '../../match/series.js';
import type {Services} from '../../match/services.js';
import {join} from '../../network/guest.js';
import {host} from '../../network/host.js';
import {gameToResume, newHostedDeal, newHostedGame, startingFrom} from '../../network/hosted-game.js';
import {parseInvitation} from '../../network/invitation.js';
import {note} from '../streams/output.js';
import {givesGame, readGame} from './game-source.js';
import type {Options} from './options.js';

/** Who plays, where a saved game does not say. */
export type Seating = {readonly side: Side; readonly level: Level};

/**
 * The match that `sim play`, `host` or `join` asks for. With `showsSearch`, `sim play --deal` gives a board that waits
 * for its deal, so that keys are heard meanwhile.
 */
export async function openMatch(
	options: Options,
	services: Services,
	seating: Seating,
	{showsSearch = false} = {},
): Promise<Match> {
	const {command, operands = [], as: side = 'red', port, listen} = options;
	if (command === 'join') return join(services, parseInvitation(operands.join(' ')));
	const grade = gradeToDeal(options);
	if (command === 'play') {
		const game = await gameToPlay(options, seating);
		const {rules} = game.start;
		if (grade && showsSearch && !whyNoDeals(rules))
			return new Match(services, newDeal(services, rules, game.seats, grade));
		return new Match(services, local(services, grade ? await dealtLike(game, grade, services) : game));
	}

	const {level = 'perfect'} = options;
	const game = await gameToPlay(options, {side, level});
	const {hosted, request} = grade
		? newHostedDeal(game.start.rules, side, grade)
		: {hosted: newHostedGame(game, side, level), request: undefined};
	// Unless it says what to play, it also resumes a game that was hosted from the menu.
	const isParticular = givesGame(options) || options.as || grade || Object.keys(options.rules).length > 0;
	const unfinished = gameToResume(services.library, {port, setup: isParticular ? hosted.setup : undefined});
	const where = {address: listen, port};
	if (unfinished && !options.new) return host(services, unfinished, where);
	return host(services, request ? startingFrom(hosted, await services.dealer.deal(request, note)) : hosted, where);
}

/** `undefined` unless the command asks for a deal. */
function gradeToDeal(options: Options): Grade | undefined {
	const {deal, grade} = options;
	if (grade && !deal) throw new InputError('--grade says how hard a deal is, so it needs --deal.');
	if (deal && givesGame(options)) {
		throw new InputError('--deal chooses the start, so it does not go with a FILE, --moves or --position.');
	}
	return deal ? (grade ?? USUAL_GRADE) : undefined;
}

/** A deal for the rules and the seats of a game. */
async function dealtLike({start, seats}: Game, grade: Grade, {dealer}: Services): Promise<Game> {
	const {game, request} = unplayedDeal(start.rules, seats, grade);
	return {...game, start: await dealer.deal(request, note)};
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
