import {createGame, type Game, mainLine, resumeOf, sameLine} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {emptyPosition} from '../../game/position.js';
import {printable} from '../../game/quoting.js';
import {createRules} from '../../game/rules.js';
import {refuseGraphFile} from '../../notation/graph-file.js';
import {type ListedGame, onlyGame, type ParsedGame} from '../../notation/listed-game.js';
import {parsePosition} from '../../notation/position-text.js';
import {gamesIn, type Source} from '../../notation/source.js';
import {MAX_WORKBOOK_BYTES} from '../../notation/text.js';
import {causeOf, isExpected} from '../../storage/files.js';
import {readSource, sourceIn} from '../../storage/source-file.js';
import {countText} from '../../text/wording.js';
import {note} from '../streams/output.js';
import type {Options} from './options.js';

/** By the name of a file that could not be read. */
const ADVICE = [
	[/^\d+-\d+( |$)/, ' (for moves, use --moves)'],
	[/^([KCP]\d[\d,]*|graham)$/, ' (for a board, use --graph)'],
] as const;

export function givesGame({file, moves, position}: Options): boolean {
	return (file ?? moves ?? position) !== undefined;
}

/** The game that a command line gives, for a report on its main line. */
export async function loadGame(options: Options): Promise<Game> {
	const {game} = await readGame(options);
	for (const text of mainLineNotes(game)) note(text);
	return game;
}

export function mainLineNotes(game: Game): string[] {
	const isElsewhere = !sameLine(resumeOf(game).line, mainLine(game));
	return isElsewhere ? ['This is the main line. Play went on in another, which sim replay shows.'] : [];
}

export async function readGame(options: Options): Promise<ParsedGame> {
	// A text that is one game must end where its game does. One out of many is read as a review reads it.
	const parse = async (source: Source): Promise<ParsedGame> =>
		onlyGame(await chosenGames(source, options, options.game === undefined));
	const parsed = givesText(options) ? await parseSource(options, parse) : onlyGame([startOnly(options)]);
	for (const text of parsed.notes) note(text);
	return parsed;
}

/** Every game that a command line gives, good or bad. */
export async function listGames(options: Options): Promise<ListedGame[]> {
	return givesText(options) ? parseSource(options, source => chosenGames(source, options)) : [startOnly(options)];
}

/** The same, but one that is alone and bad is thrown. */
export async function readGames(options: Options): Promise<ListedGame[]> {
	const games = await listGames(options);
	if (games.length === 1 && 'error' in games[0]) throw cannotRead(options.file, games[0].error);
	return games;
}

async function chosenGames(source: Source, {game, rules, column}: Options, isOne = false): Promise<ListedGame[]> {
	const games = await gamesIn(source, {rules, columns: column, isOne});
	if (game === undefined) return games;
	if (game > games.length)
		throw new InputError(`It holds ${countText(games.length, 'game')}, so there is no game ${game}.`);
	return [games[game - 1]];
}

export function placeOf(file: string | undefined): string {
	return file === undefined ? '--moves' : file === '-' ? 'standard input' : printable(file);
}

const givesText = ({file, moves}: Options): boolean => (file ?? moves) !== undefined;

/** A game with no moves, where no text gives any. */
function startOnly({position, rules}: Options): ListedGame {
	const start = position === undefined ? emptyPosition(createRules(rules)) : parsePosition(position, rules);
	return {game: createGame(start), notes: [], isGameFile: false, line: 1, names: {}, ignoredMoves: 0};
}

async function parseSource<Parsed>(options: Options, parse: (source: Source) => Promise<Parsed>): Promise<Parsed> {
	const {file, moves = '', encoding} = options;
	try {
		const source =
			file === undefined ? moves : await (file === '-' ? readStandardInput(encoding) : readSource(file, encoding));
		if (typeof source === 'string') refuseGraphFile(source, file);
		return await parse(source);
	} catch (error) {
		throw cannotRead(file, error);
	}
}

function cannotRead(file: string | undefined, error: unknown): unknown {
	const advice = ADVICE.find(([name]) => name.test(file ?? ''))?.[1] ?? '';
	return isExpected(error) ? new InputError(`Cannot read ${placeOf(file)}: ${causeOf(error)}${advice}.`) : error;
}

async function readStandardInput(encoding?: string): Promise<Source> {
	const chunks: Buffer[] = [];
	let length = 0;
	for await (const chunk of process.stdin) {
		chunks.push(chunk);
		length += chunk.length;
		if (length > MAX_WORKBOOK_BYTES) break;
	}
	return sourceIn(Buffer.concat(chunks), encoding);
}
