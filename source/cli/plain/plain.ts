import {once} from 'node:events';
import {InputError} from '../../game/input-error.js';
import {createServices, type Services} from '../../match/services.js';
import {userFolders} from '../../storage/folders.js';
import {openMatch} from '../args/new-game.js';
import type {Options} from '../args/options.js';
import {inputLines} from '../streams/input-lines.js';
import {note, print} from '../streams/output.js';
import {Conversation} from './conversation.js';

const QUIT = /^\s*(q|quit|exit)\s*$/i;

/** Any game, line by line. It keeps to the documented defaults, not to the menu's settings, as scripts drive it. */
export async function playPlain(options: Options, workerFile: URL): Promise<void> {
	if (options.file === '-')
		throw new InputError('--plain reads moves from standard input, so the game cannot come from it.');
	const isPerson = process.stdin.isTTY === true;
	const pace = {reply: 0, watch: 0};
	const services = createServices(await userFolders(), {...options, workerFile, pace, ponders: isPerson});
	const close = closeOnEnding(services);
	const {as: side = 'red', level = 'perfect'} = options;
	const match = await openMatch(options, services, {side, level});
	const talk = new Conversation(match, services);
	const until = async (isMet: () => boolean): Promise<void> => {
		while (!isMet()) await once(talk, 'change');
	};
	const link = (): string | undefined => match.state.friend?.link;

	// A piped line waits until it is this side's turn, and the end of the input waits for the computer's reply. A typed
	// line is answered at once, since a friend may take long.
	const converse = async (): Promise<void> => {
		for await (const line of inputLines(process.stdin)) {
			if (!link() || !(isPerson || QUIT.test(line))) await until(() => talk.isAsking);
			if (QUIT.test(line)) return;
			await talk.answer(line.trim());
		}
		if (!link() || !isPerson) await until(() => talk.isAsking || link() === 'lost' || link() === 'left');
	};
	await Promise.race([converse(), until(() => (link() ? link() === 'closed' : !!match.state.position.result))]);

	const {friend} = match.state;
	await print(talk.farewell());
	close(true);
	match.close();
	process.stdin.destroy();
	if (friend?.link === 'closed') throw new InputError(`The link is closed. ${friend.cause}`);
}

/**
 * Closes the services, and prints what is left to say, however the program ends. A signal is handled promptly, since
 * searches run on another thread.
 */
function closeOnEnding(services: Services): (isOnPurpose: boolean) => void {
	const close = (isOnPurpose: boolean): void => {
		for (const line of services.close(isOnPurpose, ' --plain')) note(line);
	};
	process.once('exit', () => close(false));
	for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) {
		process.once(signal, () => {
			close(signal === 'SIGINT');
			if (process.platform === 'win32') process.exit(1);
			process.kill(process.pid, signal);
		});
	}
	return close;
}
