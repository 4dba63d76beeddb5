import {type Game, resumeOf} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {createRules, type Rules} from '../../game/rules.js';
import {type Level, type Side, sameSeats, seatsFor} from '../../game/seats.js';
import {givesGame, readGame} from './game-source.js';
import type {Options} from './options.js';

export type Preferences = Rules & {readonly side: Side; readonly level: Level};

/** The game that `sim play` starts. A saved game keeps its seats, and flags change only who plays from here on. */
export async function gameToPlay(options: Options, preferences: Preferences): Promise<Game> {
	const {game, isGameFile} = await readGame(
		givesGame(options) ? options : {...options, rules: createRules(preferences)},
	);
	const {rules} = game.start;
	if (options.as?.includes('green') && rules.players < 3) throw new InputError('--as green needs --players 3.');
	if (!isGameFile) return {...game, seats: seatsFor(rules, preferences.side, preferences.level)};

	const {seats, line} = resumeOf(game);
	const level = options.level ?? seats.find(seat => seat !== 'human') ?? preferences.level;
	const chosen = options.as
		? seatsFor(rules, options.as, level)
		: seats.map(seat => (seat === 'human' ? seat : (options.level ?? seat)));
	return sameSeats(chosen, seats) ? game : {...game, resume: {line, seats: chosen}};
}
