import {type ReactNode, useLayoutEffect, useState} from 'react';
import {drillOn} from '../../../coach/drills.js';
import {HABITS} from '../../../coach/habits.js';
import {drillText} from '../../../coach/lesson/winning.js';
import {PuzzleMaker} from '../../../coach/puzzles.js';
import type {Position} from '../../../game/position.js';
import {useApplication} from '../../hooks/use-application.js';
import type {PropsOf} from '../../routes.js';
import {PuzzlePage} from './puzzle-page.js';

/** Fresh positions that one habit decides, for as long as the player likes. Nothing of them is stored. */
export function DrillsScreen({habit}: PropsOf<'drills'>): ReactNode {
	const {random} = useApplication().services;
	const [maker] = useState(() => new PuzzleMaker());
	const [position, setPosition] = useState<Position>();
	const [run, setRun] = useState(0);
	useLayoutEffect(() => {
		if (!position) setPosition(drillOn(habit, maker, random));
	});
	if (!position) return null;
	return (
		<PuzzlePage
			maker={maker}
			start={position}
			playsOut={false}
			habitWords="named"
			title={`Drills · ${HABITS[habit - 1].name}`}
			score={`${run} right in a row`}
			textOf={({isSolved}) => drillText({habit, position}, isSolved)}
			onResult={isClean => setRun(isClean ? run + 1 : 0)}
			onNext={() => setPosition(undefined)}
		/>
	);
}
