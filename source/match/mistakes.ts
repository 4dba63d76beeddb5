// Puzzles from a player's own games: which are due, and how often each has been solved.

import type {Habit} from '../coach/habits.js';
import type {PuzzleMaker} from '../coach/puzzles.js';
import {reasonFor} from '../coach/reason.js';
import {relabelled} from '../coach/relabelled.js';
import {thrownWins} from '../coach/thrown-wins.js';
import {highest} from '../game/choice.js';
import type {Position} from '../game/position.js';
import {canonicalForm} from '../notation/canonical-form.js';
import type {Services} from './services.js';

/** How often a mistake must be solved, with no slip or hint, before it stops coming back. */
export const SOLUTIONS_NEEDED = 2;
/**
 * The search stops after so many games or so many mistakes, so that a long list of games does not hold the screen up.
 */
const RECENT_GAMES = 100;
const ROUND = 10;
/** Few, so that a habit that has since been learned is soon dropped. */
const GAMES_FOR_WEAKNESS = 20;

export type Mistake = {
	/** The same for every relabelling, so a mistake that was made in two games is one puzzle. */
	readonly key: string;
	readonly position: Position;
	readonly solutions: number;
};

const idOf = (key: string, solution: number): string => `mistake ${key} ${solution}`;

/** A round of the mistakes that are not yet learned, newest game first, each freshly relabelled. */
export function dueMistakes({library, progress, random}: Services, maker: PuzzleMaker): Mistake[] {
	const recorded = new Set(progress.trials().map(({id}) => id));
	const due = new Map<string, Mistake>();
	for (const path of library.paths().slice(0, RECENT_GAMES)) {
		const {game} = library.load(path);
		for (const {position} of game ? thrownWins(game, maker) : []) {
			const key = canonicalForm(position).text;
			let solutions = 0;
			while (recorded.has(idOf(key, solutions + 1))) solutions++;
			if (solutions < SOLUTIONS_NEEDED) due.set(key, {key, solutions, position: relabelled(position, random)});
		}
		if (due.size >= ROUND) break;
	}
	return [...due.values()];
}

/** Gives a warning if it cannot be stored. */
export function recordSolution({progress}: Services, {key, solutions}: Mistake): string | undefined {
	return progress.record({id: idOf(key, solutions + 1), won: true, isPractice: true});
}

/** A habit, how many recent mistakes broke it, and how many there were in all. */
export type Weakness = {readonly habit: Habit; readonly count: number; readonly mistakes: number};

/** The habit that recent mistakes broke most often, and of several the earliest. */
export function weakestHabit({library}: Services, maker: PuzzleMaker): Weakness | undefined {
	const mistakes = library.recent(GAMES_FOR_WEAKNESS).flatMap(({game}) => thrownWins(game, maker));
	const broken = mistakes.flatMap(
		({position, edge}) => reasonFor(position, edge, maker.analyse(position, 'verdicts')).habit ?? [],
	);
	const countOf = (habit: Habit): number => broken.filter(each => each === habit).length;
	const [habit] = highest(broken.toSorted(), countOf);
	return habit && {habit, count: countOf(habit), mistakes: mistakes.length};
}
