// Turns a command line into a running interface.
import {readGame, readGames} from './cli/args/game-source.js';
import {openMatch} from './cli/args/new-game.js';
import {definedOnly, type Options} from './cli/args/options.js';
import {invocationOf} from './cli/args/usage.js';
import {note} from './cli/streams/output.js';
import {dayOf} from './coach/daily.js';
import {PART_TITLES} from './coach/lesson/parts.js';
import {PUZZLE_BOARDS} from './coach/puzzles.js';
import {stackOf} from './crash-report.js';
import type {Draft} from './game/draft.js';
import {finalPosition} from './game/game.js';
import {InputError} from './game/input-error.js';
import {quoted} from './game/quoting.js';
import {createRules} from './game/rules.js';
import {createServices, type Services} from './match/services.js';
import {parseDraft} from './notation/position-text.js';
import {userFolders} from './storage/folders.js';
import {type Settings, settingsFor} from './storage/settings.js';
import {hasFullScreen, reopenKeyboard} from './terminal/capabilities.js';
import {Terminal} from './terminal/terminal.js';
import {openFile} from './ui/open-file.js';
import type {Route} from './ui/routes.js';
import {runApp} from './ui/run.js';

const PACE = {reply: 350, watch: 800};

export async function runFullScreen(options: Options, workerFile: URL): Promise<void> {
	const {command} = options;
	const services = createServices(await userFolders(), {...options, workerFile, pace: PACE, ponders: true});
	services.settings.override(settingsGiven(options));

	const noTerminal = new InputError(
		`${invocationOf(command)} needs a terminal; without one, try sim play --plain or sim analyze.`,
	);
	// Opening the first screen connects to the host, who should not get a guest that cannot play.
	if (command === 'join' && !hasFullScreen()) throw noTerminal;
	const first = await firstScreens(options, services);
	if (options.file === '-') reopenKeyboard();
	if (!hasFullScreen()) {
		for (const friend of services.friends) friend.leave();
		throw noTerminal;
	}
	const terminal = new Terminal(cause => {
		if (cause instanceof Error) note(`Sim crashed. Your game is saved up to its last move.\n${stackOf(cause)}`);
		for (const line of services.close(cause === undefined || cause === 'SIGINT')) note(line);
	});
	runApp(terminal, services, [{screen: 'menu'}, ...first]);
}

/** The settings that the flags lie over for this run. One flag for the rules sets all the remembered rules aside. */
function settingsGiven({rules, as: side, level, ascii, style, theme, verdicts, mouse}: Options): Partial<Settings> {
	const usualRules = createRules({players: rules.players});
	const hasRules = Object.keys(rules).length > 0;
	const asciiStyle = ascii === undefined ? undefined : ascii ? 'ascii' : 'blocks';
	return {
		...(hasRules && {...settingsFor(usualRules), vertices: usualRules.vertices, graph: '', ...rules}),
		...definedOnly({side, level, style: style ?? asciiStyle, theme, verdicts, mouse}),
	};
}

/** Any game is read before the screen changes, so that a refusal is printed where the user can read it. */
async function firstScreens(options: Options, services: Services): Promise<Route[]> {
	const {command} = options;
	if (command === 'menu') return [];
	if (command === 'learn') return [{screen: 'lessonMenu'}, ...lessonPart(options.file)];
	if (command === 'puzzle') return [firstPuzzle(options)];
	if (command === 'setup') return [{screen: 'setup', start: await firstDraft(options)}];
	if (command === 'replay') {
		const {route, notes} = openFile(services, options.file ?? '', await readGames(options));
		for (const text of notes) note(text);
		return [route];
	}
	return [{screen: 'game', match: await openMatch(options, services, services.settings.current, {showsSearch: true})}];
}

function lessonPart(word: string | undefined): Route[] {
	if (word === undefined) return [];
	const part = PART_TITLES.findIndex((_, index) => String(index + 1) === word);
	if (part < 0) throw new InputError(`The lesson has parts 1 to ${PART_TITLES.length}, not ${quoted(word)}.`);
	return [{screen: 'lesson', part}];
}

function firstPuzzle({seed, daily, grade, mistakes, rules: {vertices}}: Options): Route {
	if (mistakes && (seed !== undefined || daily || grade || vertices)) {
		throw new InputError(
			'--mistakes takes its puzzles from your games, so it does not go with --seed, --daily, --grade or --vertices.',
		);
	}
	if (mistakes) return {screen: 'mistakes'};
	if (vertices && !PUZZLE_BOARDS.includes(vertices))
		throw new InputError(`Puzzles are on K6 and K7, not K${vertices}.`);
	if (seed !== undefined && (daily || grade || vertices)) {
		throw new InputError('--seed names one puzzle, so it does not go with --daily, --grade or --vertices.');
	}
	return {screen: 'puzzle', kind: {grade, vertices}, seed, day: daily ? dayOf(new Date()) : undefined};
}

async function firstDraft(options: Options): Promise<Draft> {
	if (options.position === undefined) return finalPosition((await readGame(options)).game);
	const draft = parseDraft(options.position, options.rules);
	if (draft.rules.players === 3 || !draft.colouring.includes('green')) return draft;
	throw new InputError('The position holds Green, which needs --players 3.');
}
