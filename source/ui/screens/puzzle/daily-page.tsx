import {type ReactNode, useState} from 'react';
import {type Daily, dailyNumber, dailySeed, dateText} from '../../../coach/daily.js';
import type {PuzzleMaker} from '../../../coach/puzzles.js';
import {daysInARowText, lineToPaste, recordDailySolution, recordDailyTry} from '../../../match/daily.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDailyStatus} from '../../hooks/use-daily.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {PuzzlePage} from './puzzle-page.js';

type Props = Readonly<{maker: PuzzleMaker; daily: Daily; onNext: () => void}>;

/** One day's puzzle. It counts for that day, also if it is solved after midnight. */
export function DailyPage({maker, daily, onNext}: Props): ReactNode {
	const {progress} = useApplication().services;
	const {warn} = useDialog();
	const [puzzle] = useState(() => maker.make(dailySeed(daily)));
	const status = useDailyStatus(daily);
	if (!status) return null;
	const {solution, daysInARow} = status;
	const standing = [solution && 'Solved', daysInARow > 0 && daysInARowText(status)];
	return (
		<PuzzlePage
			{...{maker, onNext}}
			start={puzzle.position}
			playsOut
			habitWords="plain"
			title={`Daily ${dailyNumber(daily.day)} · ${dateText(daily.day)} · ${puzzle.grade}`}
			score={standing.filter(Boolean).join(' · ')}
			textOf={({text, isSolved}) => {
				if (isSolved) return [...text, 'There is a new one every day.'];
				return solution ? ['You have solved this one.', ...text] : text;
			}}
			lineToPaste={lineToPaste(status)}
			onResult={isClean => warn(recordDailyTry(progress, daily, isClean))}
			onSolved={() => warn(recordDailySolution(progress, daily))}
		/>
	);
}
