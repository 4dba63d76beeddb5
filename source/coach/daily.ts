// The daily puzzle goes by the calendar date where the player is.

import {GRADES} from '../game/grades.js';
import {nextSeed, PUZZLE_BOARDS, type PuzzleKind} from './puzzles.js';

/** A date, as the number of days since 1 January 1970. */
export type Day = number;

/** One day's puzzle. It is of medium grade unless another is asked for. */
export type Daily = PuzzleKind & {readonly day: Day};

const MS_A_DAY = 86_400_000;
const SEEDS_A_DAY = 300;
const FIRST_DAY: Day = Date.UTC(2026, 0, 1) / MS_A_DAY;
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function dayOf(date: Date): Day {
	return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / MS_A_DAY;
}

export function dailySeed({day, grade = 'medium', vertices}: Daily): number {
	return nextSeed(day * SEEDS_A_DAY, 0, {grade, vertices});
}

/** Each grade and board has a daily puzzle of its own. */
export function allDailySeeds(day: Day): number[] {
	return GRADES.flatMap(grade => PUZZLE_BOARDS.map(vertices => dailySeed({day, grade, vertices})));
}

/** As `#32`. */
export function dailyNumber(day: Day): string {
	return `#${day - FIRST_DAY + 1}`;
}

/** As `1 Feb 2026`. */
export function dateText(day: Day): string {
	const date = new Date(day * MS_A_DAY);
	return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** As `#32 (1 Feb 2026)`. It names the grade and the board only as far as a friend needs them to find the same puzzle. */
export function dailyName(daily: Daily): string {
	const {day, grade = 'medium', vertices} = daily;
	const isUsualBoard = dailySeed(daily) === dailySeed({day, grade});
	const parts = [dateText(day), grade !== 'medium' && grade, !isUsualBoard && `${vertices} dots`];
	return `${dailyNumber(day)} (${parts.filter(Boolean).join(', ')})`;
}
