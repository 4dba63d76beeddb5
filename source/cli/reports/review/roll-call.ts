// What a teacher should check before trusting the marks. Every report tells it in the same words.
import {highest} from '../../../game/choice.js';
import {printable} from '../../../game/quoting.js';
import {noteText} from '../../../notation/notes.js';
import {countText, listText} from '../../../text/wording.js';
import {placeOf} from '../../args/game-source.js';
import {type Entry, shortName, sourceOf} from './entries.js';
import {type Pupil, playersOf} from './pupils.js';

const MOST_NAMES = 40;

/** The number of games that most pupils played. A tie goes to the larger. */
export function usualCount(pupils: readonly Pupil[]): number {
	const counts = pupils.map(({sides}) => sides.length);
	return Math.max(...highest([...new Set(counts)], count => counts.filter(each => each === count).length));
}

/** One sentence, if any game has names. The sheet cannot show that there are two Sams, or that Umer is Umar, but this does. */
export function rollCall(pupils: readonly Pupil[]): string[] {
	if (pupils.length === 0) return [];
	const usual = usualCount(pupils);
	const others = pupils
		.filter(({sides}) => sides.length !== usual)
		.sort((a, b) => b.sides.length - a.sides.length)
		.map(({name, sides}) => `${shortName(name)} ${sides.length}`);
	const most = `${countText(pupils.length, 'pupil')} played ${countText(usual, 'game')}${pupils.length > 1 ? ' each' : ''}`;
	return [others.length > 0 ? `${most}, but ${listText(others, 'and', MOST_NAMES)}.` : `${most}.`];
}

/** Why a game does not count for its players as others do. */
export function remarksOn(entry: Entry): string[] {
	const {error, repeats, read} = entry;
	if (repeats) {
		const first = repeats.file === entry.file ? `game ${repeats.number}` : sourceOf(repeats);
		return [`${sourceOf(entry)}: It has the same players and moves as ${first}, so it counts once.`];
	}
	if (error) return [printable(error.message)];
	const named = playersOf(entry).length;
	const people = read?.game.seats.filter(seat => seat === 'human').length ?? 0;
	return named > 0 && named < people
		? [`${sourceOf(entry)}: A player has no name, so gets no mark for this game.`]
		: [];
}

export function skippedSheets(entries: readonly Entry[]): string[] {
	return entries.flatMap(({file, notes}) =>
		notes.filter(({kind}) => kind === 'sheet').map(note => `${placeOf(file)}: ${noteText(note)}`),
	);
}
