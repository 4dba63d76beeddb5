import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {type Judgement, reviewSentences} from '../../../coach/review.js';
import {type Scene, sceneOf} from '../../../draw/scene.js';
import {type Edge, edgeName} from '../../../game/edges.js';
import {play} from '../../../game/position.js';
import {Match} from '../../../match/match.js';
import {playback} from '../../../match/modes.js';
import {boardText} from '../../../text/wording.js';
import {AnalysisPage} from '../../components/analysis/analysis-page.js';
import {useAnalysisBoard} from '../../hooks/use-analysis-board.js';
import {useApplication, useChanging, useFeed} from '../../hooks/use-application.js';
import {offer} from '../../hooks/use-keys.js';
import {useMatch} from '../../hooks/use-match.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {litScene} from '../../lit-scene.js';
import type {PropsOf} from '../../routes.js';
import {Chart} from './chart.js';

/** Judges each move of a line. It shows the position before a move, with that move and a better one drawn in. */
export function ReviewScreen({match, staysPut, onRetry, onSwap}: PropsOf<'review'>): ReactNode {
	const {services} = useApplication();
	const {open, back} = useNavigation();
	const state = useMatch(match);
	const {isThinking} = useChanging(services.analyst, 'state');
	const {history, position, judgements = [], notable = 0} = state;
	const swap = (): void => {
		back();
		onSwap?.();
	};
	const retry = (edge?: Edge): void => onRetry(history, edge);
	// The cursor starts on the move that was played, and a stray Enter should not make that mistake again.
	const onPick = (edge: Edge): void => retry(edge === history.line[history.depth] ? undefined : edge);
	const board = useAnalysisBoard(state, match, {onPick});
	const {cursor, why, look} = board;

	// It follows the most notable move so far, until the user does anything.
	const [isFollowing, setFollowing] = useState(!staysPut);
	useFeed('input', () => setFollowing(false));
	useEffect(() => {
		if (isFollowing) match.dispatch({type: 'look', history: match.state.history.at(notable)});
	}, [match, isFollowing, notable]);

	const marks = useMemo(
		() => judgements.map(each => (each.missed ? '?' : each.inaccuracy ? '~' : undefined)),
		[judgements],
	);
	const slips = marks.flatMap((mark, depth) => (mark ? depth : []));
	const nextSlip = slips.find(depth => depth > history.depth) ?? slips[0];
	const current = judgements.at(history.depth);
	const isOnMove = !why.isOpen && (cursor === undefined || cursor === current?.edge);
	const refute = (edge: Edge): void => {
		const line = [edge, ...(state.analysis?.lines.get(edge) ?? [])];
		const quality = line.length > 1 ? 'Best play' : "The computer's play, not proven best,";
		const caption = `${quality} after ${edgeName(position.rules.vertices, edge)}.`;
		open({screen: 'playback', caption, match: new Match(services, playback(position, line, true))});
	};
	const followed = cursor ?? current?.edge;
	const hasSequel = followed !== undefined && !position.result && !play(position, followed).result;
	const offers = [
		...board.offers.filter(({binding}) => binding === 'step'),
		...offer(slips.length > 0, 'mistake', () => look(history.at(nextSlip)), nextSlip !== history.depth),
		...offer(!position.result, 'retry', () => retry(), true),
		...offer(onSwap !== undefined, 'swap', swap, true),
		{
			binding: 'refute',
			run: () => hasSequel && refute(followed),
			footer: true,
			refusal: hasSequel ? undefined : 'Nothing follows: the game ends here.',
		} as const,
		...offer(true, 'back', back, true),
		...board.picker.offers,
		...board.offers.filter(({binding}) => binding !== 'step'),
		...offer(true, 'review', back),
	];

	const {summary, sentences} = reviewSentences(judgements, history.depth, notable, history.end);
	// The end has no move to explain, so how the game ended is said below the board and never in the Why panel.
	const overview = [...(summary ? [summary] : []), ...(current ? [] : sentences)];
	const ofMove = current ? sentences : [];
	const place = `Move ${position.ply + 1} of ${history.end.ply}.`;
	return (
		<AnalysisPage
			title={`Review · ${boardText(position.rules)}`}
			note={isThinking ? 'Still thinking' : undefined}
			reason={isOnMove ? ofMove : undefined}
			status={reason => {
				const [first = place, ...rest] = [...state.warnings, ...(isOnMove ? overview : []), ...reason];
				return [first, rest.join(' ')];
			}}
			scene={isOnMove && current ? playedAndBetter(current) : undefined}
			review={{
				marks,
				rows: position.rules.players + 3,
				panel: size => <Chart {...{judgements, marks, history}} onLook={look} {...size} />,
			}}
			{...{board, offers}}
		/>
	);
}

function playedAndBetter({position, edge, colour, best, reason, inaccuracy, haste, isRash}: Judgement): Partial<Scene> {
	const better = best !== edge && (inaccuracy || isRash || haste > 0) ? best : undefined;
	const shown = reason ? litScene(position, reason.lit) : {better, spoiled: []};
	const {colouring} = sceneOf({rules: position.rules, colouring: position.colouring.with(edge, colour)});
	return {...shown, colouring, lastMove: edge, cursor: undefined};
}
