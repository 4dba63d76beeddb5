// The games that a review is given, from any number of files.
import {readdirSync, statSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import wildcardMatch from 'wildcard-match';
import type {JudgedGame} from '../../../coach/game-review.js';
import {type Game, mainLine, nameTag} from '../../../game/game.js';
import {InputError} from '../../../game/input-error.js';
import {positionId} from '../../../game/position.js';
import {quoted, shortened} from '../../../game/quoting.js';
import {COLOUR_NAMES, COLOURS} from '../../../game/rules.js';
import type {ListedGame, ReadGame} from '../../../notation/listed-game.js';
import {plainName} from '../../../notation/text.js';
import {cannot} from '../../../storage/files.js';
import {listText} from '../../../text/wording.js';
import {listGames, placeOf} from '../../args/game-source.js';
import type {Options} from '../../args/options.js';

/** Hidden files, what Windows and Excel leave about, and earlier reports. */
const NO_GAME = /^(\.|~\$|thumbs\.db$|desktop\.ini$)|\.html?$/i;

/** One game of one file. */
export type Entry = Pick<ListedGame, 'sheet' | 'label' | 'names' | 'notes'> & {
	readonly file?: string;
	/** Its place in the file, from 1. */
	readonly number: number;
	readonly isAlone: boolean;
	/** It says which file and game it is about. */
	readonly error?: InputError;
	/** The error's own sentence, without its place. */
	readonly cause?: string;
	/** Beside an error, it is the moves before the one at fault. */
	readonly read?: ReadGame;
	/** The earlier entry of the same game, which alone is counted. */
	readonly repeats?: Entry;
};

export type Reviewed = Entry & {readonly read: ReadGame} & JudgedGame;

export const isReviewed = (entry: Entry): entry is Reviewed => 'judgements' in entry;

/** A folder stands for its files, and so does a pattern with `*` or `?`, which Windows shells pass on as it is. */
export function filesAt(path: string): string[] {
	try {
		const found = path === '-' ? undefined : statSync(path, {throwIfNoEntry: false});
		const isPattern = !found && /[*?]/.test(basename(path));
		if (!isPattern && !found?.isDirectory()) return [path];
		const [folder, pattern] = isPattern ? [dirname(path), basename(path)] : [path, '*'];
		const matches = wildcardMatch(pattern, {separator: false, flags: 'i'});
		const files = readdirSync(folder, {withFileTypes: true})
			.filter(each => !each.isDirectory() && !NO_GAME.test(each.name) && matches(each.name))
			.map(({name}) => join(folder, name));
		return files.length > 0 ? files.sort(new Intl.Collator('en', {numeric: true}).compare) : [path];
	} catch {
		// Reading it will give the cause.
		return [path];
	}
}

/** A file that cannot be read is one entry with an error. */
export async function entriesOf(options: Options): Promise<Entry[]> {
	const {file, game: chosen} = options;
	try {
		const games = await listGames(options);
		return games.map((listed, index) => {
			const {sheet, label, names, notes, line} = listed;
			const isAlone = games.length === 1 && chosen === undefined;
			const entry = {file, number: chosen ?? index + 1, isAlone, sheet, label, names, notes};
			if (!('error' in listed)) return {...entry, read: listed};
			const error = listed.error.line === undefined && !isAlone ? listed.error.at(line) : listed.error;
			return {
				...entry,
				read: listed.partial,
				cause: error.reason,
				error: cannot(`read ${sourceOf(entry)}`, error) as InputError,
			};
		});
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return [{file, number: chosen ?? 1, isAlone: true, names: {}, notes: [], error}];
	}
}

/** A game is entered twice when both partners fill in a form. Without names, two pairs may well have played alike. */
export function withRepeats(entries: readonly Entry[]): Entry[] {
	const firsts = new Map<string, Entry>();
	return entries.map(entry => {
		const {read, cause} = entry;
		const names = COLOURS.map(colour => plainName((read?.game.tags ?? entry.names)[nameTag(colour)] ?? ''));
		if (!names[0] || !names[1]) return entry;
		const key = [...names, read && positionId(read.game.start), read && mainLine(read.game), cause].join('\n');
		const repeats = firsts.get(key);
		if (!repeats) firsts.set(key, entry);
		return repeats ? {...entry, repeats} : entry;
	});
}

/** `class.csv`, or `class.xlsx, sheet "7A"`. */
export function fileOf({file, sheet}: Entry): string {
	return sheet === undefined ? placeOf(file) : `${placeOf(file)}, sheet ${quoted(sheet)}`;
}

/** `class.csv, game 3 (Ann and Bob)`. */
export function sourceOf(entry: Entry): string {
	const {number, isAlone, names} = entry;
	if (isAlone) return fileOf(entry);
	const players = Object.values(playersIn(names));
	const who = players.length > 0 ? ` (${listText(players, 'and', COLOURS.length)})` : '';
	return `${fileOf(entry)}, game ${number}${who}`;
}

/** The names in some tags, by the names of their colours. */
export function playersIn(tags: Game['tags']): Record<string, string> {
	const named = COLOURS.filter(colour => tags[nameTag(colour)]);
	return Object.fromEntries(named.map(colour => [COLOUR_NAMES[colour], shortName(tags[nameTag(colour)])]));
}

const LONGEST_NAME = 24;

export function shortName(name: string): string {
	return shortened(name, LONGEST_NAME, '...');
}
