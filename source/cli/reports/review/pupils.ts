// What the games of a class say of each pupil.
import {HABITS, habitAgainst, hasHabits} from '../../../coach/habits.js';
import {decidingMove, type Judgement} from '../../../coach/review.js';
import {highest} from '../../../game/choice.js';
import {nameTag} from '../../../game/game.js';
import {outcomeFor} from '../../../game/position.js';
import {printable} from '../../../game/quoting.js';
import {COLOURS, type Colour, type Outcome} from '../../../game/rules.js';
import {plainName} from '../../../notation/text.js';
import {type Entry, isReviewed, type Reviewed} from './entries.js';

/** What comes before the five habits, which choose among the safe edges. */
const LOOK_FIRST = {
	name: 'Check for a triangle',
	line: 'Before you draw an edge, look whether it closes a triangle of yours.',
};

/**
 * The five habits for a pupil of either colour, who has nothing but the slip. Their names stay those of the teacher's page,
 * which says how to choose by all five.
 */
const LINES_FOR_EITHER_COLOUR = [
	'An edge is unsafe for you if it would finish a triangle of yours, and whoever runs out of safe edges first loses. So take an edge that your partner could have used, and that makes few other edges unsafe for you.',
	"Look for three of your partner's edges in a chain, like three sides of a square. If the fourth side is safe for you, and no other edge is better, take it.",
	'When several edges look equally good, choose one that touches a dot where you have no edge yet.',
	'When several edges look equally good, count the coloured edges, of both colours, at the two dots of each. Choose the one with the most.',
	'When several edges look equally good, count your own edges at the two dots of each. Choose the one with the most.',
];
const PRACTICES = HABITS.map(({name}, at) => ({name, line: LINES_FOR_EITHER_COLOUR[at]}));

/** One pupil's side of one game. */
export type Side = {readonly entry: Entry; readonly colour: Colour};

/** `repeats` are the second entries of their games, which are not among their `sides`. */
export type Pupil = {readonly name: string; readonly sides: readonly Side[]; readonly repeats: readonly Entry[]};

export type Practice = {readonly name: string; readonly line: string};

/** Everyone who is named, in the order of their names. Case, accents and spacing make no difference. */
export function pupilsOf(entries: readonly Entry[]): Pupil[] {
	const pupils = new Map<string, {name: string; sides: Side[]; repeats: Entry[]}>();
	for (const side of entries.flatMap(playersOf)) {
		const name = printable(nameOn(side)).trim();
		const pupil = pupils.get(plainName(name)) ?? {name, sides: [], repeats: []};
		pupils.set(plainName(name), pupil);
		if (side.entry.repeats) pupil.repeats.push(side.entry);
		else pupil.sides.push(side);
	}
	const {compare} = new Intl.Collator('en', {numeric: true});
	return [...pupils.values()].sort((a, b) => compare(a.name, b.name));
}

/** The sides of a game that are people with names. */
export function playersOf(entry: Entry): Side[] {
	const people = COLOURS.filter((_, seat) => !entry.read || entry.read.game.seats[seat] === 'human');
	return people.map(colour => ({entry, colour})).filter(side => nameOn(side).trim());
}

/** As it was written, or empty. A game that could not be read may still name its players. */
export function nameOn({entry, colour}: Side): string {
	return (entry.read?.game.tags ?? entry.names)[nameTag(colour)] ?? '';
}

/** Nothing, for a game that is unfinished or could not be read. */
export function outcomeOf({entry, colour}: Side): Outcome | undefined {
	return isReviewed(entry) && entry.end.result ? outcomeFor(entry.end.rules, entry.end.result, colour) : undefined;
}

export type MoveInGame = {readonly entry: Reviewed; readonly judgement: Judgement};

function movesInGames({sides}: Pupil): MoveInGame[] {
	return sides.flatMap(({entry, colour}) =>
		isReviewed(entry)
			? entry.judgements.filter(each => each.colour === colour).map(judgement => ({entry, judgement}))
			: [],
	);
}

export function movesOf(pupil: Pupil): Judgement[] {
	return movesInGames(pupil).map(({judgement}) => judgement);
}

/** The move to show a pupil: their last that decided a game, or else ended one needlessly, or else was a mistake. */
export function lessonOf(pupil: Pupil): MoveInGame | undefined {
	const moves = movesInGames(pupil);
	return (
		moves.findLast(
			({entry, judgement}) => judgement.missed && judgement === decidingMove(entry.judgements, entry.end),
		) ??
		moves.findLast(({judgement}) => judgement.isRash) ??
		moves.findLast(({judgement}) => judgement.missed)
	);
}

/**
 * The habit that would have saved the most of a pupil's mistakes, or else the one that their moves broke most often. A tie goes
 * to the earlier habit. There is none for a pupil who kept to them all, or in a game that has no habits.
 */
export function practiceFor(pupil: Pupil): Practice | undefined {
	const moves = movesOf(pupil).filter(({position}) => hasHabits(position.rules));
	const costly = moves.flatMap(({isRash, reason}): Practice[] =>
		isRash ? [LOOK_FIRST] : reason?.habit ? [PRACTICES[reason.habit - 1]] : [],
	);
	const left = moves
		.flatMap(({position, edge}) => habitAgainst(position, edge) ?? [])
		.map(habit => PRACTICES[habit - 1]);
	const lapses = costly.length > 0 ? costly : left;
	const count = (practice: Practice): number => lapses.filter(lapse => lapse === practice).length;
	return lapses.length > 0 ? highest<Practice>([LOOK_FIRST, ...PRACTICES], count)[0] : undefined;
}
