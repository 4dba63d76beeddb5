import type {Rules} from '../../game/rules.js';
import {join} from '../../network/guest.js';
import {host} from '../../network/host.js';
import {gameToResume, newHostedGame} from '../../network/hosted-game.js';
import {parseAddress} from '../../network/invitation.js';
import type {Session, SessionContext} from '../../network/session.js';
import {givesGame} from './game-source.js';
import {gameToPlay} from './new-game.js';
import type {Options} from './options.js';

/** What `sim host` or `sim join` asks for. `rules` are for a game that the command line does not give. */
export async function openSession(options: Options, context: SessionContext, rules: Rules): Promise<Session> {
	const {command, operands = [], as: side = 'red', level = 'perfect', port, listen} = options;
	if (command === 'join') return join(context, parseAddress(operands[0]), operands[1]);

	const fresh = newHostedGame(await gameToPlay(options, {...rules, side, level}), side, level);
	// Unless it says what to play, it also resumes a game that was hosted from the menu.
	const isParticular = givesGame(options) || options.as || Object.keys(options.rules).length > 0;
	const unfinished = gameToResume(context.library, {port, setup: isParticular ? fresh.setup : undefined});
	return host(context, unfinished && !options.new ? unfinished : fresh, {address: listen, port});
}
