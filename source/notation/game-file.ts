import {branchAt, finalPosition, type Game, nameTag} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import type {Position} from '../game/position.js';
import {resultText} from '../game/position.js';
import {quoted} from '../game/quoting.js';
import {COLOUR_NAMES, COLOURS, coloursOf, type Rules} from '../game/rules.js';
import {LEVELS, type Seat} from '../game/seats.js';
import {type Body, readList} from './body.js';
import {formatEdges, parseEdge} from './edge-text.js';
import {
	type BadGame,
	type ListedGame,
	onlyGame,
	type ParsedGame,
	type ReadGame,
	requireOneGame,
	sideBySide,
} from './listed-game.js';
import {formatMoveText} from './move-writer.js';
import type {Note} from './notes.js';
import {formatPosition} from './position-text.js';
import {freeName, isRuleName, isRuleTag, refuseNewerVersion, ruleNotes, ruleTagsOf, startOf} from './rule-tags.js';
import {claimNotes, namesByClaims} from './sheet/claims.js';
import {type Grid, gridOf, linesOf, type TextRow} from './sheet/grid.js';
import {holdsGames} from './sheet/holds-games.js';
import {playSteps} from './sheet/play-steps.js';
import {readSheet} from './sheet/sheet.js';
import {gridsOf} from './sheet/text-rows.js';
import {type Names, requireFewGames, type Transcript} from './sheet/transcript.js';
import {formatTag, readTag, type Tag, type Tags, takeTags} from './tags.js';
import {MAX_BYTES, tooLarge} from './text.js';
import {errorAt, orRefusal} from './tokens.js';

export type {ListedGame, ParsedGame};

/** Tags that the format itself reads or writes, besides those of the rules. All others are kept as they are. */
const OWN_TAGS: readonly string[] = [...COLOURS, 'position', 'result', 'resume', 'resumeseats'];

/** Free-text tags that the program shows. They are read in any case, and kept in this one. */
const SHOWN_TAGS = ['Date', 'Event', ...COLOURS.map(nameTag)];

/** One sheet of a workbook. */
export type NamedSheet = {readonly name: string; readonly rows: readonly TextRow[]};

/** What holds for every game of a file. */
type Setting = {
	readonly tags: Tags;
	readonly given: Partial<Rules>;
	readonly start: Position;
	/** Whether the text must be one game, with no move after its end. */
	readonly isOne: boolean;
};

/** Reads a game file, a bare list or a sheet, whole or not at all. Rules that are given must agree with its own. */
export function parseGame(text: string, given: Partial<Rules> = {}): ParsedGame {
	return onlyGame(gamesInText(text, given, true));
}

/** Reads every game of a file, each up to its end. It throws only for a fault of the whole file. */
export function parseGames(source: string | readonly NamedSheet[], given: Partial<Rules> = {}): ListedGame[] {
	return sideBySide(typeof source === 'string' ? gamesInText(source, given, false) : gamesInWorkbook(source, given));
}

function gamesInText(text: string, given: Partial<Rules>, isOne: boolean): ListedGame[] {
	if (text.length > MAX_BYTES) throw tooLarge();
	const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
	refuseNewerVersion(lines);
	const {tags, rest} = takeTags(lines);
	const setting = {tags, given, start: startOf(tags, given), isOne};
	// A sheet has headings, so a batch of bare figures need not wait for the CSV parser.
	const mayBeSheet = !tags.has('sim') && rest.some(line => /\p{L}/u.test(line));
	return gamesIn(mayBeSheet ? gridsOf(rest, setting.start.rules) : [], rest, setting);
}

/** A sheet that cannot be read is one bad game, and stops no other. */
function gamesInWorkbook(sheets: readonly NamedSheet[], given: Partial<Rules>): ListedGame[] {
	const tags: Tags = new Map();
	const setting = {tags, given, start: startOf(tags, given), isOne: false};
	const filled = sheets
		.map(({name, rows}) => ({name, grid: gridOf(rows, setting.start.rules)}))
		.filter(({grid}) => grid.length > 0);
	if (filled.length === 0) throw new InputError('The workbook is empty.');
	const holding = filled.filter(({grid}) => holdsGames(grid));
	const used = holding.length > 0 ? holding : filled.slice(0, 1);
	const games: ListedGame[] = [];
	for (const {name, grid} of used) {
		const listed = orRefusal(() => gamesIn([grid], linesOf(grid), setting));
		const own = listed instanceof InputError ? [{line: 1, names: {}, notes: [], error: listed}] : listed;
		requireFewGames(games.push(...own.map(game => (used.length > 1 ? {...game, sheet: name} : game))));
	}
	const skipped = filled.filter(sheet => !used.includes(sheet)).map(({name}): Note => ({kind: 'sheet', name}));
	return games.with(0, {...games[0], notes: [...skipped, ...games[0].notes]});
}

/** The games of the first grid that is a sheet. If none is, the lines are a plain list. */
function gamesIn(grids: Iterable<Grid>, lines: readonly string[], setting: Setting): ListedGame[] {
	const {tags, start, isOne} = setting;
	let unclear: InputError | undefined;
	for (const grid of grids) {
		const sheet = readSheet(grid, start.rules);
		if ('games' in sheet) {
			if (isOne) requireOneGame(sheet.games.length);
			return sheet.games.map(transcript => gameOfSheet(transcript, setting));
		}
		unclear ??= sheet.unclear;
	}
	const read = orRefusal(() =>
		listedOf(readList(lines, start, {strictFrom: tags.get('sim')?.line, playsOn: !isOne}), {}, tags),
	);
	const listed = read instanceof InputError ? {error: read, notes: []} : read;
	const isNoList = 'error' in listed && !('partial' in listed && listed.partial?.game.root.next.length);
	return [{line: 1, names: {}, ...(unclear && isNoList ? {error: unclear, notes: []} : listed)}];
}

function gameOfSheet(transcript: Transcript, setting: Setting): ListedGame {
	const {line, label, steps, claims, fault, notes, isUnordered} = transcript;
	const refused = (error: InputError): ListedGame => ({line, label, names: nameTagsOf(transcript.names), notes, error});
	const listed = orRefusal((): ListedGame => {
		const start = startOfSheet(transcript, setting);
		const {body, names: written} = playSteps(transcript, start, !setting.isOne);
		// The moves of a game that has failed the audit may be in the wrong places, so none is kept.
		if (fault) return refused(body.fault ?? fault);
		const unnamed: Game = {start: body.start, root: body.root, seats: [], tags: {}};
		const byResult = isUnordered ? namesByClaims(claims, written, unnamed) : undefined;
		const names = byResult ?? written;
		const nameTags = nameTagsOf(names);
		const read = listedOf(body, nameTags, setting.tags);
		const own: Note[] = [
			...(start === setting.start ? [] : [{kind: 'three', rules: start.rules} as const]),
			...(steps.some(step => 'cells' in step || step.kind === 'fault') ? [] : [{kind: 'noMoves'} as const]),
			...('game' in read ? claimNotes(claims, names, read.game) : []),
		];
		return {
			line,
			label,
			names: nameTags,
			...read,
			notes: [
				...notes.map((note): Note => (byResult && note.kind === 'pairs' ? {kind: 'byResult'} : note)),
				...read.notes,
				...own,
			],
		};
	});
	return listed instanceof InputError ? refused(listed) : listed;
}

/** Green's name or move makes a game one for three, where nothing has said how many play. */
function startOfSheet({names, steps, line}: Transcript, {tags, given, start}: Setting): Position {
	const hasGreen = names.green || steps.some(step => step.kind === 'move' && step.colour === 'green');
	if (!hasGreen || start.rules.players === 3) return start;
	if (given.players === undefined && !tags.has('players')) return startOf(tags, {...given, players: 3});
	if (names.green) throw errorAt(line, 'Green needs a third player.', 'use --players 3');
	return start;
}

function nameTagsOf(names: Names): Record<string, string> {
	const tags: Record<string, string> = {};
	for (const colour of COLOURS) if (names[colour]) tags[nameTag(colour)] = names[colour];
	return tags;
}

function listedOf(body: Body, names: Game['tags'], tags: Tags): (ReadGame | BadGame) & Pick<ListedGame, 'notes'> {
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
