import {once} from 'node:events';
import {Engine} from '../../engine/engine.js';
import {freshSeed, seededRandom} from '../../game/choice.js';
import {InputError} from '../../game/input-error.js';
import {createRules} from '../../game/rules.js';
import {Analyst} from '../../match/analyst.js';
import {MOVE_SECONDS} from '../../match/match.js';
import {userFolders} from '../../storage/folders.js';
import {GameLibrary} from '../../storage/game-library.js';
import {openSession} from '../args/friend-session.js';
import type {Options} from '../args/options.js';
import {inputLines} from '../streams/input-lines.js';
import {print} from '../streams/output.js';
import {isQuit} from './conversation.js';
import {FriendConversation} from './friend-conversation.js';
import {saveOnEnding} from './last-save.js';

/** `sim host` and `sim join`, line by line. */
export async function playFriendPlain(options: Options, workerFile: URL): Promise<void> {
	if (options.file === '-')
		throw new InputError('--plain reads moves from standard input, so the game cannot come from it.');
	const {time: seconds = MOVE_SECONDS, seed = freshSeed(), memory} = options;
	const engine = new Engine({workerFile, memory});
	const analyst = new Analyst(engine);
	const library = new GameLibrary((await userFolders()).games);
	saveOnEnding(library);
	const context = {analyst, library, random: seededRandom(seed), seconds, pace: {reply: 0, watch: 0}};
	const session = await openSession(options, context, createRules(options.rules));
	const talk = new FriendConversation(session, analyst);
	const until = async (isMet: () => boolean): Promise<void> => {
		while (!isMet()) await once(talk, 'change');
	};
	const isClosed = (): boolean => session.state.link === 'closed';

	// A person is answered at once. A script's lines each wait for their turn, and its end for the friend's reply.
	const converse = async (): Promise<void> => {
		const {isTTY} = process.stdin;
		for await (const line of inputLines(process.stdin)) {
			if (isQuit(line)) return;
			if (!isTTY) await until(() => talk.isAsking);
			await talk.answer(line.trim());
		}
		if (!isTTY) await until(() => talk.isAsking || session.state.link === 'lost');
	};
	await Promise.race([converse(), until(isClosed)]);

	const {cause} = session.state;
	const isCutOff = isClosed();
	await print(talk.farewell());
	session.close();
	session.state.match.stop();
	engine.close();
	process.stdin.destroy();
	if (isCutOff) throw new InputError(`The link is closed. ${cause}`);
}
