import {branchAt, finalPosition, type Game, nameTag} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import type {Position} from '../game/position.js';
import {resultText} from '../game/position.js';
import {quoted} from '../game/quoting.js';
import {COLOUR_NAMES, COLOURS, coloursOf, type Rules} from '../game/rules.js';
import {LEVELS, type Seat} from '../game/seats.js';
import {type Body, readList} from './body.js';
import {formatEdges, parseEdge} from './edge-text.js';
import {type BadGame, type ListedGame, onlyGame, type ParsedGame, type ReadGame} from './listed-game.js';
import {formatMoveText} from './move-writer.js';
import type {Note} from './notes.js';
import {formatPosition, looksLikePosition, parsePosition} from './position-text.js';
import {freeName, isRuleName, isRuleTag, refuseNewerVersion, ruleNotes, ruleTagsOf, startOf} from './rule-tags.js';
import {formatTag, readTag, type Tag, type Tags, takeTags} from './tags.js';
import {MAX_BYTES, tooLarge} from './text.js';
import {orRefusal} from './tokens.js';

export type {ListedGame, ParsedGame};

/** Tags that the format itself reads or writes, besides those of the rules. All others are kept as they are. */
const OWN_TAGS: readonly string[] = [...COLOURS, 'position', 'result', 'resume', 'resumeseats'];

/** Free-text tags that the program shows. They are read in any case, and kept in this one. */
const SHOWN_TAGS = ['Date', 'Event', ...COLOURS.map(nameTag)];

/** Edges in letters that a position also uses, such as `BG` or `B G`. */
const EDGES_IN_LETTERS = /^\s*(?:[a-z]\s[a-z]|[a-z]{2}(?:\s+[a-z]{2})*)\s*$/i;

/** What holds for every game of a file. */
export type Setting = {
	readonly tags: Tags;
	readonly given: Partial<Rules>;
	readonly start: Position;
	/** Whether the text must be one game, with no move after its end. */
	readonly isOne: boolean;
};

/** Reads a game file, a plain list or a position, whole or not at all. Rules that are given must agree with its own. */
export function parseGame(text: string, given: Partial<Rules> = {}): ParsedGame {
	const {lines, setting} = openText(text, given, true);
	return onlyGame([plainGame(lines, setting)]);
}

/** Reads the tags of a text, and gives its lines with those of the tags left blank. */
export function openText(text: string, given: Partial<Rules>, isOne: boolean): {lines: string[]; setting: Setting} {
	if (text.length > MAX_BYTES) throw tooLarge();
	const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
	refuseNewerVersion(lines);
	const {tags, rest} = takeTags(lines);
	return {lines: rest, setting: {tags, given, start: startOf(tags, given), isOne}};
}

/** The one game in lines that are no table. */
export function plainGame(lines: readonly string[], setting: Setting): ListedGame {
	const read = orRefusal(() => listedOf(bodyOf(lines, setting), {}, setting.tags));
	return {line: 1, names: {}, ...(read instanceof InputError ? {error: read, notes: []} : read)};
}

function bodyOf(lines: readonly string[], {tags, given, start, isOne}: Setting): Body {
	const text = lines.join('\n');
	if (tags.size === 0 && looksLikePosition(text) && !EDGES_IN_LETTERS.test(text)) {
		return {start: parsePosition(text, given), root: {next: []}, ignoredMoves: 0, notes: []};
	}
	return readList(lines, start, {strictFrom: tags.get('sim')?.line, playsOn: !isOne});
}

/** The game that some moves make under a file's tags. `names` are the tags of the players that a table gave. */
export function listedOf(
	body: Body,
	names: Game['tags'],
	tags: Tags,
): (ReadGame | BadGame) & Pick<ListedGame, 'notes'> {
	const {start, root, ignoredMoves, fault} = body;
	const kept = [...tags]
		.filter(([key]) => !OWN_TAGS.includes(key) && !isRuleTag(tags, key))
		.map(([key, {name, value}]) => [
			SHOWN_TAGS.find(shown => shown.toLowerCase() === key) ?? freeName(tags, name),
			value,
		]);
	const game: Game = {
		start,
		seats: coloursOf(start.rules).map(colour => readTag(tags.get(colour), parseSeat) ?? 'human'),
		tags: {...names, ...Object.fromEntries(kept)},
		root,
	};
	const isGameFile = tags.has('sim');
	const notes = [...ruleNotes(tags).map((text): Note => ({kind: 'tag', text})), ...body.notes];
	if (fault) return {error: fault, partial: {game, isGameFile, ignoredMoves}, notes};
	if (tags.size === 0 && root.comment && root.next.length === 0 && start.ply === 0) {
		throw new InputError(
			`${quoted(`{${root.comment}}`)} is a comment with no move: write the moves outside the braces.`,
		);
	}
	return {
		game: withResume(game, tags),
		isGameFile,
		ignoredMoves,
		notes: [...notes, ...resultNotes(game, tags.get('result'))],
	};
}

/** Refuses a game whose text could not be read back. */
export function formatGame(game: Game): string {
	const {start, seats, resume} = game;
	const {vertices} = start.rules;
	const end = finalPosition(game);
	const ruleTags = Object.entries(ruleTagsOf(start.rules));
	const keys = new Set(OWN_TAGS);
	for (const name of Object.keys(game.tags)) {
		const key = name.toLowerCase();
		if (keys.has(key) || isRuleName(key)) throw new InputError(`The tag ${quoted(name)} would be written twice.`);
		keys.add(key);
	}
	const header = [
		...ruleTags.map(([name, value]) => formatTag(name, value)),
		...seats.map((seat, player) => formatTag(COLOUR_NAMES[COLOURS[player]], seat)),
		...Object.entries(game.tags).map(([name, value]) => formatTag(name, value)),
		start.ply > 0 ? formatTag('Position', formatPosition(start)) : '',
		end.result ? formatTag('Result', resultText(end)) : '',
		resume ? formatTag('Resume', formatEdges(vertices, resume.line)) : '',
		resume ? formatTag('ResumeSeats', resume.seats.join(' ')) : '',
	];
	const text = `${header.join('')}\n${formatMoveText(game.root, start)}`;
	if (new TextEncoder().encode(text).length > MAX_BYTES) throw tooLarge();
	return text;
}

/** The moves decide the result. A tag that differs may mean that some are missing, or only that someone resigned. */
function resultNotes(game: Game, tag: Tag | undefined): Note[] {
	if (!tag) return [];
	const result = resultText(finalPosition(game));
	if (tag.value.trim().toLowerCase() === result.toLowerCase()) return [];
	return [{kind: 'result', line: tag.line, given: tag.value, found: result}];
}

function parseSeat(text: string): Seat {
	const seat = (['human', ...LEVELS] as const).find(known => known === text.toLowerCase());
	if (!seat) throw new InputError(`${quoted(text)} is not a seat: write human, ${LEVELS.join(', ')}.`);
	return seat;
}

function withResume(game: Game, tags: Tags): Game {
	const {vertices, players} = game.start.rules;
	const line = readTag(tags.get('resume'), text => {
		const edges = (text.match(/\S+/g) ?? []).map(word => parseEdge(word, vertices));
		if (!branchAt(game, edges)) throw new InputError(`${quoted(text)} is not a line of this game.`);
		return edges;
	});
	const seats = readTag(tags.get('resumeseats'), text => {
		const words = text.split(/\s+/);
		if (words.length !== players) throw new InputError(`${quoted(text)} is not one seat for each player.`);
		return words.map(parseSeat);
	});
	return line ? {...game, resume: {line, seats: seats ?? game.seats}} : game;
}
