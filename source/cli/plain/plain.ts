import {once} from 'node:events';
import {Engine} from '../../engine/engine.js';
import {freshSeed, seededRandom} from '../../game/choice.js';
import {InputError} from '../../game/input-error.js';
import {createRules} from '../../game/rules.js';
import {Analyst} from '../../match/analyst.js';
import {Match, MOVE_SECONDS} from '../../match/match.js';
import type {Analysis} from '../../solver/verdict.js';
import {userFolders} from '../../storage/folders.js';
import {GameLibrary} from '../../storage/game-library.js';
import {gameToPlay} from '../args/new-game.js';
import type {Options} from '../args/options.js';
import {inputLines} from '../streams/input-lines.js';
import {print} from '../streams/output.js';
import {Conversation, isQuit} from './conversation.js';
import {saveOnEnding} from './last-save.js';
import {playFriendPlain} from './plain-friend.js';

/** The game line by line. It keeps to the documented defaults, not to the menu's settings, as scripts drive it. */
export async function playPlain(options: Options, workerFile: URL): Promise<void> {
	if (options.command !== 'play') return playFriendPlain(options, workerFile);
	if (options.file === '-')
		throw new InputError('--plain reads moves from standard input, so the game cannot come from it.');
	const {as: side = 'red', level = 'perfect', time: seconds = MOVE_SECONDS, seed = freshSeed(), memory} = options;
	const game = await gameToPlay(options, {...createRules(options.rules), side, level});
	const library = new GameLibrary((await userFolders()).games);
	saveOnEnding(library);
	const engine = new Engine({workerFile, memory});
	const analyst = new Analyst(engine);
	const match = new Match(
		game,
		{analyst, random: seededRandom(seed), seconds, pace: {reply: 0, watch: 0}},
		{save: library.autosave()},
	);
	const analyse = async (): Promise<Analysis | undefined> => {
		analyst.plan([{position: match.position, seconds}]);
		while (analyst.isThinking) await once(analyst, 'change');
		return analyst.analysisOf(match.position);
	};
	const talk = new Conversation(match, analyse);
	const lines = inputLines(process.stdin);

	await print(talk.greeting());
	match.start();
	while (!match.position.result) {
		if (match.isComputerThinking) {
			await once(match, 'change');
			await print(talk.news([analyst.failure]));
			continue;
		}
		await print(talk.news() + talk.prompt());
		const {value: line, done} = await lines.next();
		if (!process.stdin.isTTY || done) await print('\n');
		if (done || isQuit(line)) break;
		await print(await talk.answer(line.trim()));
	}
	await print(talk.news() + talk.farewell());
	match.stop();
	engine.close();
	process.stdin.destroy();
}
