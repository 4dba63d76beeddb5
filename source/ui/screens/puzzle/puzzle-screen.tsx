import {type ReactNode, useLayoutEffect, useState} from 'react';
import {type Puzzle, PuzzleMaker, seedForPlay} from '../../../coach/puzzles.js';
import {freshSeed} from '../../../game/choice.js';
import {puzzleId} from '../../../match/progress.js';
import {useApplication, useChanging} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import type {PropsOf} from '../../routes.js';
import {DailyPage} from './daily-page.js';
import {PuzzlePage} from './puzzle-page.js';

/** Puzzles of a kind one after another. The first may be a day's own. */
export function PuzzleScreen({seed, kind, day}: PropsOf<'puzzle'>): ReactNode {
	const [maker] = useState(() => new PuzzleMaker());
	const [isPastDaily, setPastDaily] = useState(false);
	if (day === undefined || isPastDaily) return <StreakPuzzles {...{maker, seed, kind}} />;
	return <DailyPage maker={maker} daily={{...kind, day}} onNext={() => setPastDaily(true)} />;
}

/** From this seed, or else from one that suits the streak. */
function StreakPuzzles({maker, seed, kind}: PropsOf<'puzzle'> & {readonly maker: PuzzleMaker}): ReactNode {
	const {progress} = useApplication().services;
	const {warn} = useDialog();
	const {streak, bestStreak} = useChanging(progress, 'state');
	const [puzzle, setPuzzle] = useState<Puzzle>();
	const [isRepeat, setRepeat] = useState(false);
	useLayoutEffect(() => {
		if (!puzzle) setPuzzle(maker.make(seed ?? seedForPlay(freshSeed(), streak, kind)));
	});
	if (!puzzle) return null;
	const onResult = (won: boolean): void => {
		const id = puzzleId(puzzle.seed);
		setRepeat(progress.has(id));
		warn(progress.record({id, won}));
	};
	const ending = (isClean: boolean): string => {
		if (isRepeat) return 'You have tried this one before, so your streak stays as it was.';
		return isClean ? 'Your streak grows.' : 'Solve one with no slip or hint to start a streak.';
	};
	return (
		<PuzzlePage
			key={puzzle.seed}
			{...{maker, onResult}}
			start={puzzle.position}
			playsOut
			habitWords="plain"
			title={`Puzzle · ${puzzle.grade}`}
			score={`Streak ${streak}  Best ${bestStreak}`}
			textOf={({text, isSolved, isClean}) => (isSolved ? [...text, ending(isClean)] : text)}
			onNext={() => setPuzzle(maker.make(seedForPlay(puzzle.seed, streak, kind)))}
		/>
	);
}
