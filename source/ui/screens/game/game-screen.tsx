import {type ReactNode, useState} from 'react';
import {PERFECT_RUNG, rungOf} from '../../../coach/ladder.js';
import {WINNING_PART} from '../../../coach/lesson/parts.js';
import {starNote} from '../../../coach/why.js';
import type {Edge} from '../../../game/edges.js';
import {createGame, withLine} from '../../../game/game.js';
import {printable} from '../../../game/quoting.js';
import type {History} from '../../../match/history.js';
import {Match} from '../../../match/match.js';
import type {SimpleAction} from '../../../match/mode.js';
import {copyOf, review} from '../../../match/modes.js';
import {statusOf} from '../../../match/status.js';
import {AnalysisPage} from '../../components/analysis/analysis-page.js';
import type {Sentence} from '../../components/page/page.js';
import {SeatsBar} from '../../components/seats-bar.js';
import {useAnalysisBoard} from '../../hooks/use-analysis-board.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {type Offer, offer} from '../../hooks/use-keys.js';
import {useMatch} from '../../hooks/use-match.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {useSaveAs} from '../../hooks/use-save-as.js';
import type {PropsOf} from '../../routes.js';
import {isReadyForLadder, lastRoundText, messagesOf, needsLesson, titleOf} from './messages.js';

const LONGEST_COMMENT = 100;

/** Any game, in any mode. What is allowed is for the match to say. */
export function GameScreen({match}: PropsOf<'game'>): ReactNode {
	const {services} = useApplication();
	const {open, back} = useNavigation();
	const {say, ask} = useDialog();
	const state = useMatch(match);
	const {history, position, refusals, friend, ending} = state;
	const isOver = history.isAtEnd && position.result !== null;
	const isLookingBack = !state.seats || !(history.isAtEnd || state.isLive);
	const board = useAnalysisBoard(state, match, {
		pickLabel: !isOver && !isLookingBack && state.hasPeople ? 'play' : undefined,
	});
	const saveAs = useSaveAs(() => state.gameToSave);

	// The review that a position is being tried again from, which Esc goes back to.
	const [leftReview, setLeftReview] = useState<{history: History; round: number}>();

	const act = (type: SimpleAction, footer: Offer['footer'], run = () => say(match.dispatch({type}))): Offer => ({
		binding: type,
		run,
		footer,
		refusal: refusals[type],
	});
	/** A game with a friend cannot change, so it is tried again in a copy. */
	const onRetry = (reviewed: History, edge?: Edge): void => {
		const {game, line, played} = reviewed;
		const own = friend ? new Match(services, copyOf(services, withLine(createGame(game.start), line))) : match;
		if (own === match) {
			back();
			setLeftReview({history: reviewed, round: state.round});
		} else open({screen: 'game', match: own});
		const isAllowed = own.can('retry');
		const news = own.dispatch({type: 'retry', line: played});
		say(edge === undefined || !isAllowed ? news : own.dispatch({type: 'play', edge, checksSlip: true}));
	};
	const onSwap = state.lostSide && (() => say(match.dispatch({type: 'swap'})));
	/** With no depth, the review finds the move that is most worth a look. */
	const showReview = (reviewed: History, depth?: number): void => {
		const judged = new Match(services, review(reviewed));
		judged.dispatch({type: 'look', history: reviewed.at(depth ?? judged.state.notable ?? 0)});
		setLeftReview(undefined);
		open({screen: 'review', match: judged, staysPut: depth !== undefined, onRetry, onSwap});
	};
	const openReview = (): void => {
		match.dispatch({type: 'review'});
		showReview(history);
	};
	const tried = leftReview?.round === state.round && state.queued.length === 0 ? leftReview.history : undefined;
	const backToReview = (reviewed: History): void => {
		match.dispatch({type: 'endRetry'});
		showReview(reviewed, reviewed.depth);
	};
	const onAnswer = (text: string): void => say(match.dispatch({type: 'comment', line: history.played, text}));
	const comment = (): void => ask({question: 'Comment:', text: history.comment ?? '', onAnswer});
	const leave = (): void => ask({question: 'Leave your friend? The game can be resumed.', onYes: back});
	const changingSeats = [act('swap', state.lostSide !== undefined), act('level', state.solo !== undefined)];
	const offers = [
		...offer(state.queued.length > 0, 'back', () => board.look(history), 'cancel'),
		...offer(tried !== undefined, 'back', () => tried && backToReview(tried), 'review'),
		...offer(isOver && rungOf(history.game) !== undefined && ending?.next !== undefined, 'select', openReview),
		act('review', isOver || !state.seats, openReview),
		act('next', isOver && (friend ? 'rematch' : (ending?.next?.name ?? 'play again'))),
		// During a game, d is left free to name a dot.
		...(state.hasEnded ? [act('deal', isOver)] : []),
		...offer(needsLesson(state), 'learn', () => open({screen: 'lesson', part: WINNING_PART}), true),
		...offer(isReadyForLadder(state), 'ladder', () => open({screen: 'ladder', least: PERFECT_RUNG}), true),
		act('keepLine', true),
		act('playOn', isLookingBack),
		act('redo', true),
		...(isOver ? changingSeats : []),
		...board.picker.offers,
		{...board.hintOffer, footer: !isLookingBack && board.hintOffer.footer},
		{...act('undo', true), isMinor: isLookingBack},
		{...act('verdicts', state.showsVerdicts ? 'hide' : true), isMinor: isLookingBack || isOver},
		...board.offers,
		...(isOver ? [] : changingSeats),
		{binding: 'save', run: saveAs, footer: true, isMinor: true} as const,
		{binding: 'comment', run: comment, refusal: refusals.comment} as const,
		...offer(friend?.link === 'connected' && !state.hasEnded && state.queued.length === 0, 'back', leave, 'leave'),
	];

	const coaching = board.why.isOpen && !state.objection ? undefined : board.coaching;
	const isLong = (history.comment?.length ?? 0) > LONGEST_COMMENT;
	const remark =
		history.comment && (isLong ? 'Press ; to read the comment.' : `Comment: "${printable(history.comment)}"`);
	const status = (reason: readonly string[]): Sentence[] => {
		if (coaching) return [...coaching.sentences, ...starNote(position, state.analysis, state.hint?.edge)];
		const [first, ...rest] = board.why.isOpen && reason.length > 0 ? reason : messagesOf(state, reason);
		return [...state.warnings, first, remark, ...rest];
	};
	return (
		<AnalysisPage
			title={titleOf(state)}
			note={(!isOver && statusOf(state).score) || lastRoundText(history)}
			aside={<SeatsBar state={state} />}
			isForCopying={friend?.invitations !== undefined && friend.link !== 'connected'}
			scene={coaching?.scene}
			{...{board, offers, status}}
		/>
	);
}
