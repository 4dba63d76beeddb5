// Which daily puzzles are solved. They count towards the days in a row, and leave the ordinary streak alone.
import {allDailySeeds, type Daily, type Day, dailyName, dailySeed} from '../coach/daily.js';
import {countText} from '../text/wording.js';
import {type Progress, puzzleId} from './progress.js';

export type DailyStatus = {
	readonly daily: Daily;
	/** `clean` is with no wrong try and no hint. It is `undefined` until this puzzle is solved. */
	readonly solution?: 'clean' | 'helped';
	/** Whether a puzzle of that day is solved, of any grade and board. */
	readonly isDayDone: boolean;
	/** The days in a row that are done, up to that day or, while it is not done, the day before. */
	readonly daysInARow: number;
};

/** A puzzle's own entry tells of the first try alone, so a solution after a slip needs another. */
const solvedId = (seed: number): string => `${puzzleId(seed)} solved`;

export function dailyStatus(progress: Progress, daily: Daily): DailyStatus {
	const wonIds = new Set(progress.trials().flatMap(({id, won}) => (won ? id : [])));
	const solutionOf = (seed: number): DailyStatus['solution'] => {
		if (wonIds.has(puzzleId(seed))) return 'clean';
		return wonIds.has(solvedId(seed)) ? 'helped' : undefined;
	};
	const isDone = (day: Day): boolean => allDailySeeds(day).some(solutionOf);
	const isDayDone = isDone(daily.day);
	const lastDay = isDayDone ? daily.day : daily.day - 1;
	let daysInARow = 0;
	while (isDone(lastDay - daysInARow)) daysInARow++;
	return {daily, solution: solutionOf(dailySeed(daily)), isDayDone, daysInARow};
}

/** Only the first try is kept, so opening the puzzle again cannot undo a slip. Gives a warning if it is not stored. */
export function recordDailyTry(progress: Progress, daily: Daily, isClean: boolean): string | undefined {
	return progress.record({id: puzzleId(dailySeed(daily)), won: isClean, isPractice: true});
}

/** Gives a warning if it is not stored. */
export function recordDailySolution(progress: Progress, daily: Daily): string | undefined {
	return progress.record({id: solvedId(dailySeed(daily)), won: true, isPractice: true});
}

export function daysInARowText({daysInARow}: DailyStatus): string {
	return `${countText(daysInARow, 'day')} in a row`;
}

/** For a friend, once the puzzle is solved. It names no edge and no colour. */
export function lineToPaste(status: DailyStatus): string | undefined {
	const {daily, solution, daysInARow} = status;
	const how = solution === 'clean' ? 'solved first try' : 'solved';
	return solution && `Sim ${dailyName(daily)}: ${how}${daysInARow > 1 ? `, ${daysInARowText(status)}` : ''}`;
}
