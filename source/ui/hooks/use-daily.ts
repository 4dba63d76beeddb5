import {useCallback, useLayoutEffect, useState} from 'react';
import {type Daily, type Day, dailyNumber, dayOf} from '../../coach/daily.js';
import type {PuzzleKind} from '../../coach/puzzles.js';
import {type DailyStatus, dailyStatus} from '../../match/daily.js';
import {countText} from '../../text/wording.js';
import {useApplication, useChanging, useStored} from './use-application.js';

/** One timer set for midnight would be late after the machine has slept. */
const CLOCK_MS = 5000;

/** How today's puzzle of a kind stands. It moves on at midnight. */
export function useDaily(kind: PuzzleKind = {}): DailyStatus | undefined {
	return useDailyStatus({...kind, day: useToday()});
}

/** `undefined` until it has been read. */
export function useDailyStatus({day, grade, vertices}: Daily): DailyStatus | undefined {
	const {progress} = useApplication().services;
	const totals = useChanging(progress, 'state');
	// biome-ignore lint/correctness/useExhaustiveDependencies: new totals mean that there are new entries to read.
	const read = useCallback(
		() => dailyStatus(progress, {day, grade, vertices}),
		[progress, totals, day, grade, vertices],
	);
	return useStored(read);
}

/** For a row of a menu: `daily #32`, or `daily done, 3 days`. */
export function dailyMark({daily, isDayDone, daysInARow}: DailyStatus): string {
	return isDayDone ? `daily done, ${countText(daysInARow, 'day')}` : `daily ${dailyNumber(daily.day)}`;
}

function useToday(): Day {
	const [today, setToday] = useState(() => dayOf(new Date()));
	useLayoutEffect(() => {
		const look = (): void => setToday(dayOf(new Date()));
		// The date may have changed while another screen covered this one.
		look();
		const timer = setInterval(look, CLOCK_MS);
		return () => clearInterval(timer);
	}, []);
	return today;
}
