// Turns a command line into a running interface.
import './terminal/outside-ci.js';
import {openSession} from './cli/args/friend-session.js';
import {givesGame, readGame} from './cli/args/game-source.js';
import {gameToPlay} from './cli/args/new-game.js';
import {definedOnly, type Options} from './cli/args/options.js';
import {invocationOf} from './cli/args/usage.js';
import {saveLast} from './cli/plain/last-save.js';
import {note} from './cli/streams/output.js';
import {PART_TITLES} from './coach/lesson/parts.js';
import {dailySeed, PUZZLE_BOARDS} from './coach/puzzles.js';
import {stackOf} from './crash-report.js';
import {Engine} from './engine/engine.js';
import {freshSeed, seededRandom} from './game/choice.js';
import type {Draft} from './game/draft.js';
import {finalPosition} from './game/game.js';
import {InputError} from './game/input-error.js';
import {createRules, RAMSEY_NUMBERS} from './game/rules.js';
import {Analyst} from './match/analyst.js';
import {MOVE_SECONDS} from './match/match.js';
import {parseColouring} from './notation/position-text.js';
import {quoted} from './notation/text.js';
import {userFolders} from './storage/folders.js';
import {GameLibrary} from './storage/game-library.js';
import {type Settings, SettingsStore} from './storage/settings.js';
import {hasFullScreen, reopenKeyboard} from './terminal/capabilities.js';
import {Terminal} from './terminal/terminal.js';
import type {Route} from './ui/routes.js';
import {runApp} from './ui/run.js';

const PACE = {reply: 350, watch: 800};

export async function runFullScreen(options: Options, workerFile: URL): Promise<void> {
	const {command, rules, as: side, ascii, theme, verdicts, mouse, memory} = options;
	const folders = await userFolders();
	const settings = new SettingsStore(folders.settings);
	// A remembered board belongs to its number of players.
	const vertices =
		rules.players && rules.players !== settings.current.players ? RAMSEY_NUMBERS[rules.players] : undefined;
	const level = command === 'play' || command === 'replay' ? (options.level ?? settings.chosen.level) : options.level;
	const style = options.style ?? (ascii === undefined ? undefined : ascii ? 'ascii' : 'blocks');
	settings.override(definedOnly({vertices, ...rules, side, level, style, theme, verdicts, mouse}));

	const first = await firstScreens(options, settings.chosen);
	if (options.file === '-') reopenKeyboard();
	if (!hasFullScreen()) {
		throw new InputError(
			`${invocationOf(command)} needs a terminal; without one, try sim play --plain or sim analyze.`,
		);
	}
	const services = {
		analyst: new Analyst(new Engine({workerFile, memory})),
		library: new GameLibrary(folders.games),
		settings,
		random: seededRandom(options.seed ?? freshSeed()),
		seconds: options.time ?? MOVE_SECONDS,
		pace: PACE,
	};
	if (command === 'host' || command === 'join') {
		first.push({screen: 'friend', session: await openSession(options, services, createRules(settings.current))});
	}
	const terminal = new Terminal(crash => {
		if (crash) note(`Sim crashed. Your game is saved up to its last move.\n${stackOf(crash)}`);
		saveLast(services.library);
	});
	runApp(terminal, services, [{screen: 'menu'}, ...first]);
}

/** Any game is read before the screen changes, so that a refusal is printed where the user can read it. */
async function firstScreens(options: Options, settings: Settings): Promise<Route[]> {
	const {command} = options;
	if (command === 'learn') return [{screen: 'lessonMenu'}, ...lessonPart(options.file)];
	if (command === 'puzzle') return [firstPuzzle(options)];
	if (command === 'menu' || command === 'host' || command === 'join') return [];
	if (command === 'setup') return [{screen: 'setup', start: await firstDraft(options)}];
	const isReplay = command === 'replay';
	return [
		{screen: 'game', isReplay, game: isReplay ? (await readGame(options)).game : await gameToPlay(options, settings)},
	];
}

function lessonPart(word: string | undefined): Route[] {
	if (word === undefined) return [];
	const part = PART_TITLES.findIndex((_, index) => String(index + 1) === word);
	if (part < 0) throw new InputError(`The lesson has parts 1 to ${PART_TITLES.length}, not ${quoted(word)}.`);
	return [{screen: 'lesson', part}];
}

function firstPuzzle({seed, daily, grade, rules: {vertices}}: Options): Route {
	if (vertices && !PUZZLE_BOARDS.includes(vertices))
		throw new InputError(`Puzzles are on K6 and K7, not K${vertices}.`);
	if (seed !== undefined && (daily || grade || vertices)) {
		throw new InputError('--seed names one puzzle, so it does not go with --daily, --grade or --vertices.');
	}
	const kind = {grade, vertices};
	return {screen: 'puzzle', kind, isDaily: daily, seed: daily ? dailySeed(new Date(), kind) : seed};
}

async function firstDraft(options: Options): Promise<Draft | undefined> {
	if (options.position === undefined)
		return givesGame(options) ? finalPosition((await readGame(options)).game) : undefined;
	const {vertices, colouring} = parseColouring(options.position, options.rules.vertices);
	const players = colouring.includes('green') ? 3 : 2;
	const rules = createRules({players, ...options.rules, vertices});
	if (rules.players < players) throw new InputError('The position holds Green, which needs --players 3.');
	return {rules, colouring};
}
