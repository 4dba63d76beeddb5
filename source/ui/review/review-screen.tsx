import {type ReactNode, useMemo} from 'react';
import {focusSentences, type Judgement} from '../../coach/review.js';
import type {Scene} from '../../draw/scene.js';
import {type Edge, edgeName} from '../../game/edges.js';
import type {History} from '../../match/history.js';
import {rulesText} from '../../text/wording.js';
import {AnalysisView} from '../analysis/analysis-view.js';
import {useAnalysisBoard} from '../analysis/use-analysis-board.js';
import {useMatch} from '../analysis/use-match.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {Chart} from './chart.js';
import {useReview} from './use-review.js';

type Props = {
	readonly history: History;
	readonly onRetry: (place: History, edge?: Edge) => void;
	/** Given where the player's side was lost from the start. */
	readonly onSwap?: () => void;
};

/** Judges each move of a line. It shows the position before a move, with that move and a better one drawn in. */
export function ReviewScreen({history: opened, onRetry, onSwap}: Props): ReactNode {
	const {open, back} = useNavigation();
	const [state, match] = useMatch(() => ({game: opened.game, isReplay: true, at: opened}));
	const {history, position} = state;
	const {judgements, notable, isThinking, failure} = useReview(match, history);
	const leaveFor = (act: () => void): void => {
		back();
		act();
	};
	const retry = (edge?: Edge): void => leaveFor(() => onRetry(history, edge));
	const board = useAnalysisBoard(state, match, {showsVerdicts: true, onPick: retry});
	const {cursor, why} = board;

	const marks = useMemo(
		() => judgements.map(each => (each.missed ? '?' : each.inaccuracy ? '~' : undefined)),
		[judgements],
	);
	const slips = marks.flatMap((mark, depth) => (mark ? depth : []));
	const nextSlip = slips.find(depth => depth > history.depth) ?? slips[0];
	const current = judgements.at(history.depth);
	const isOnMove = !why.isOpen && (cursor === undefined || cursor === current?.edge);
	const refute = (edge: Edge): void => {
		const line = [edge, ...(board.analysis?.lines.get(edge) ?? [])];
		const quality = line.length > 1 ? 'Best play' : "The computer's play, not proven best,";
		const caption = `${quality} after ${edgeName(position.rules.vertices, edge)}.`;
		open({screen: 'playback', caption, start: position, line, showsVerdicts: true});
	};
	const urgent = board.offers.filter(({action}) => action === 'step' || why.isOpen || board.picker.isTyping);
	const offers = [
		...urgent,
		...offer(slips.length > 0, 'mistake', () => match.show(history.at(nextSlip)), nextSlip !== history.depth),
		...offer(!position.result, 'retry', () => retry(), true),
		...offer(onSwap !== undefined, 'swap', () => onSwap && leaveFor(onSwap), true),
		...offer(!position.result, 'explain', why.toggle, true),
		...offer(true, 'back', back, true),
		...offer(current !== undefined, 'refute', () => current && refute(cursor ?? current.edge), true),
		...board.offers,
		...offer(true, 'review', back),
	];

	const [headline, ...details] = isOnMove
		? focusSentences(judgements, history.depth, notable, history.end)
		: why.sentences;
	return (
		<Page
			title={`Review · ${rulesText(position.rules)}`}
			note={isThinking ? 'Still thinking' : undefined}
			offers={offers}
			rules={position.rules}
			headline={failure ?? headline}
			details={details}
		>
			<AnalysisView
				board={board}
				scene={isOnMove && current ? playedAndBetter(current) : undefined}
				review={{
					marks,
					rows: position.rules.players + 3,
					panel: size => <Chart {...{judgements, marks, history, match}} {...size} />,
				}}
			/>
		</Page>
	);
}

function playedAndBetter({position, edge, colour, best, missed, inaccuracy, haste, isRash}: Judgement): Partial<Scene> {
	const better = best !== edge && (missed || inaccuracy || isRash || haste > 0) ? best : undefined;
	return {colouring: position.colouring.with(edge, colour), lastMove: edge, better, cursor: undefined, spoiled: []};
}
