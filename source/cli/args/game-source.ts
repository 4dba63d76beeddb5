import {createGame, type Game, mainLine, resumeOf, sameLine} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {emptyPosition} from '../../game/position.js';
import {createRules} from '../../game/rules.js';
import {parseGame} from '../../notation/game-file.js';
import {parsePosition} from '../../notation/position-text.js';
import {decodeText, MAX_BYTES, printable} from '../../notation/text.js';
import {causeOf, isExpected, readText} from '../../storage/files.js';
import {note} from '../streams/output.js';
import type {Options} from './options.js';

export function givesGame({file, moves, position}: Options): boolean {
	return (file ?? moves ?? position) !== undefined;
}

/** The game that a command line gives, for a report on its main line. */
export async function loadGame(options: Options, say = note): Promise<Game> {
	const {game} = await readGame(options, say);
	const isElsewhere = !sameLine(resumeOf(game).line, mainLine(game));
	if (isElsewhere) say('This is the main line. Play went on in another, which sim replay shows.');
	return game;
}

export async function readGame(
	{file, moves, position, rules}: Options,
	say = note,
): Promise<{game: Game; isGameFile?: boolean}> {
	if (position !== undefined) return {game: createGame(parsePosition(position, rules))};
	if (file === undefined && moves === undefined) return {game: createGame(emptyPosition(createRules(rules)))};

	const place = file === undefined ? '--moves' : file === '-' ? 'standard input' : printable(file);
	try {
		const parsed = parseGame(file === undefined ? (moves ?? '') : await readFile(file), rules);
		for (const text of parsed.notes) say(text);
		return parsed;
	} catch (error) {
		const advice = /^\d+-\d+( |$)/.test(file ?? '') ? ' (for moves, use --moves)' : '';
		throw isExpected(error) ? new InputError(`Cannot read ${place}: ${causeOf(error)}${advice}.`) : error;
	}
}

async function readFile(path: string): Promise<string> {
	if (path !== '-') return readText(path);
	const chunks: Buffer[] = [];
	let length = 0;
	for await (const chunk of process.stdin) {
		chunks.push(chunk);
		length += chunk.length;
		if (length > MAX_BYTES) break;
	}
	return decodeText(Buffer.concat(chunks));
}
