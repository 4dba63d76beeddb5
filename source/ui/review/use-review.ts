import {useCallback, useEffect, useMemo, useState} from 'react';
import {type Judgement, judgeMove, notableMove, reviewSeconds} from '../../coach/review.js';
import type {Position} from '../../game/position.js';
import type {AnalystState} from '../../match/analyst.js';
import type {History} from '../../match/history.js';
import type {Match} from '../../match/match.js';
import {STUDY_SECONDS, useStudies} from '../analysis/use-match.js';
import {useApplication, useChanging, useFeed} from '../shell/app-context.js';

/** The share of a position's time that its first glance takes. */
const GLANCE = 0.06;

type Review = {
	readonly judgements: readonly Judgement[];
	/** The depth of the move most worth a look, or else of the last. */
	readonly notable: number;
} & AnalystState;

/** Judges the line in view. The match follows the most notable move so far, until the user does anything. */
export function useReview(match: Match, history: History): Review {
	const {analyst} = useApplication();
	const progress = useChanging(analyst, () => analyst.state);
	const {positions, end} = history;
	const studies = useCallback(
		(inView: Position) => {
			// From the end, since what is proven there shortens the proofs before it.
			const backwards = positions.toReversed();
			const seconds = reviewSeconds(positions.length - 1);
			return [
				...backwards.map(position => ({position, seconds: GLANCE * seconds})),
				...[inView, ...backwards].map(position => ({position, seconds})),
				{position: inView, seconds: STUDY_SECONDS},
			];
		},
		[positions],
	);
	useStudies(match, studies);

	// biome-ignore lint/correctness/useExhaustiveDependencies: the analyst knows more at each `progress`, and the line goes with its `positions`.
	const judgements = useMemo(
		() => history.line.map((edge, depth) => judgeMove(positions[depth], edge, analyst.analysisOf(positions[depth]))),
		[analyst, positions, progress],
	);
	const found = notableMove(judgements, end);
	const notable = found ? judgements.indexOf(found) : judgements.length - 1;
	const [isFollowing, setFollowing] = useState(true);
	useFeed('input', () => setFollowing(false));
	useEffect(() => (isFollowing ? match.show(match.history.at(notable)) : undefined), [match, isFollowing, notable]);
	return {judgements, notable, ...progress};
}
