import {useEffect, useState} from 'react';
import type {Game} from '../../game/game.js';
import type {Position} from '../../game/position.js';
import type {Errand} from '../../match/analyst.js';
import {Match, type MatchOptions, type MatchState} from '../../match/match.js';
import {useApplication, useChanging} from '../shell/app-context.js';

/** How long the engine works on the position in view before it lets the CPU rest. */
export const STUDY_SECONDS = 30;

/** A match of the screen's own. Its computer plays only while the screen is in view. */
export function useMatch(open: () => MatchOptions & {readonly game: Game}): [MatchState, Match] {
	const application = useApplication();
	const [match] = useState(() => {
		const {game, ...options} = open();
		return new Match(game, application, options);
	});
	return [useRunningMatch(match), match];
}

/** Runs a match that something else owns, while the screen is in view. */
export function useRunningMatch(match: Match): MatchState {
	useEffect(() => {
		match.start();
		return () => match.stop();
	}, [match]);
	return useChanging(match, () => match.state);
}

/** Sets what the engine analyses when no move is wanted. Give it a function that changes only when the plan does. */
export function useStudies(match: Match, studies: (position: Position) => Errand[]): void {
	useEffect(() => match.study(studies), [match, studies]);
}
