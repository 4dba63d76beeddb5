import {type ReactNode, useCallback} from 'react';
import type {Edge} from '../../game/edges.js';
import type {Game} from '../../game/game.js';
import {mover, type Position} from '../../game/position.js';
import {seatsFor} from '../../game/seats.js';
import type {History} from '../../match/history.js';
import {lastRoundText, statusOf} from '../../match/status.js';
import {printable} from '../../notation/text.js';
import {bestEdges} from '../../solver/verdict.js';
import type {SavedGame} from '../../storage/game-library.js';
import {rulesText} from '../../text/wording.js';
import {AnalysisView} from '../analysis/analysis-view.js';
import {useAnalysisBoard} from '../analysis/use-analysis-board.js';
import {STUDY_SECONDS, useMatch, useStudies} from '../analysis/use-match.js';
import {useHint} from '../board/use-hint.js';
import {useApplication, useChanging} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {SeatsBar} from './seats-bar.js';
import {openRung, useRating} from './use-rating.js';
import {useSaveAs} from './use-save-as.js';
import {useSeating} from './use-seating.js';

/** Enough to prove who wins from the start, up to K8. */
const START_SECONDS = 2;
const LONGEST_COMMENT = 100;

type Props = {
	readonly game: Game;
	readonly isReplay?: boolean;
	/** The save that it was opened from. */
	readonly from?: SavedGame;
	readonly hasOverlay?: boolean;
};

/** A game to play or to replay. Every change is saved to the list of games, never to a file that it was read from. */
export function GameScreen({game, isReplay, from, hasOverlay}: Props): ReactNode {
	const {library, analyst, seconds, settings, changeSettings} = useApplication();
	const {open} = useNavigation();
	const {say, warn, ask} = useDialog();
	const [state, match] = useMatch(() => ({game, isReplay: isReplay && !openRung(game), save: library.autosave(from)}));
	const {history, position} = state;
	const rating = useRating(game, state, () => review());
	const showsVerdicts = settings.verdicts && !rating.isOn;
	const isOver = history.isAtEnd && position.result !== null;
	const isLookingBack = !state.seats || !(history.isAtEnd || state.isLive);
	const isPlaying = !isOver && !isLookingBack && state.hasPeople;

	const pickLabel = isPlaying ? 'play' : undefined;
	const board = useAnalysisBoard(state, match, {
		showsVerdicts,
		hasOverlay,
		pickLabel,
		onPick: edge => (rating.isOn && !state.isLive ? rating.refuse() : match.play(edge)),
	});
	const seating = useSeating(board);
	const saveAs = useSaveAs(() => match.record);
	const failure = useChanging(analyst, () => analyst.state.failure);
	const pondered = useChanging(analyst, () =>
		analyst.isDone({position, seconds}) ? analyst.analysisOf(position) : undefined,
	);
	const hint = useHint(position, () => pondered && bestEdges(pondered)[0]);
	const studies = useCallback(
		(inView: Position) => [
			...(hint.isWanted ? [{position: inView, seconds}] : []),
			...(showsVerdicts ? [{position: inView, seconds: STUDY_SECONDS}] : []),
			...(seating.isSolo ? [{position: game.start, seconds: START_SECONDS}] : []),
		],
		[hint.isWanted, showsVerdicts, seconds, seating.isSolo, game],
	);
	useStudies(match, studies);

	const askForHint = (): void => {
		match.hurry();
		const edge = hint.ask(match.position);
		if (edge !== undefined) board.picker.pointAt(edge);
	};
	/** From the review: the mover's seat there, against best play. A new move starts a side line. */
	const retry = (place: History, edge?: Edge): void => {
		match.show(place);
		match.playOn(seatsFor(position.rules, mover(place.position), 'perfect'));
		if (edge === undefined) say('Try again. The game stays as the main line.');
		else match.play(edge);
	};
	const review = (): void => {
		if (history.line.length === 0) say('There are no moves to review yet.');
		else open({screen: 'review', history, onRetry: retry, onSwap: seating.lostSide && seating.swap});
	};
	const comment = (): void =>
		ask({question: 'Comment:', text: history.comment ?? '', onAnswer: text => match.comment(history.played, text)});
	const undo = (): void => (state.canUndo ? match.undo() : say('There is no move of yours to take back.'));
	const toggleVerdicts = (): void => warn(changeSettings({verdicts: !showsVerdicts}));

	const offers = [
		...rating.offers,
		...offer(state.queued.length > 0, 'back', () => match.show(history), 'cancel'),
		...offer(true, 'review', review, isOver || (!state.seats && history.line.length > 0)),
		...offer(true, 'new', seating.rematch, isOver && 'rematch'),
		...offer(!position.result, 'playOn', seating.playOnAsMover, isLookingBack),
		...offer(state.canRedo, 'redo', () => match.redo(), true),
		...(isOver ? seating.offers : []),
		...board.offers,
		...offer(true, 'undo', undo, state.canUndo),
		...offer(!position.result, 'hint', askForHint, true),
		...offer(!showsVerdicts, 'overlay', () => say('Verdicts are hidden. Press v to show them.')),
		...offer(true, 'verdicts', toggleVerdicts, showsVerdicts ? 'hide' : true),
		...seating.offers,
		...offer(true, 'save', saveAs, true),
		...offer(true, 'comment', comment),
	];
	const {sentences: advice, isOpen} = board.why;
	const [status, ...more] =
		isOpen && advice.length > 0
			? advice
			: statusOf(state, {advice, analysis: board.analysis, lostSide: seating.lostSide, isFixed: rating.isOn});
	const isLong = (history.comment?.length ?? 0) > LONGEST_COMMENT;
	const remark =
		history.comment && (isLong ? 'Press ; to read the comment.' : `Comment: ${printable(history.comment)}`);
	const urgent = [state.queueWarning, hint.text, state.saveWarning ?? failure].filter(Boolean);
	const [headline, ...details] = [...urgent, status, remark, ...(rating.closing ?? more)];
	return (
		<Page
			title={[rating.title, rulesText(position.rules)].filter(Boolean).join(' · ')}
			note={lastRoundText(history)}
			aside={<SeatsBar state={state} />}
			offers={offers}
			rules={position.rules}
			headline={headline}
			details={details}
		>
			<AnalysisView board={board} scene={{hinted: hint.vertex}} />
		</Page>
	);
}
