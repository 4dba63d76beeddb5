import {Box} from 'ink';
import {type ReactNode, useCallback} from 'react';
import type {Edge} from '../../game/edges.js';
import {withLine} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {mover, outcomeFor, type Position} from '../../game/position.js';
import {seatsFor} from '../../game/seats.js';
import type {History} from '../../match/history.js';
import {ENDINGS, lastRoundText} from '../../match/status.js';
import type {Session} from '../../network/session.js';
import {linkSentences, rematchSentence, turnSentence} from '../../network/wording.js';
import {endingText, goalText, rulesText} from '../../text/wording.js';
import {AnalysisView} from '../analysis/analysis-view.js';
import {useAnalysisBoard} from '../analysis/use-analysis-board.js';
import {STUDY_SECONDS, useRunningMatch, useStudies} from '../analysis/use-match.js';
import {SeatsBar} from '../game/seats-bar.js';
import {useSaveAs} from '../game/use-save-as.js';
import {Styled} from '../parts/text.js';
import {useApplication, useChanging} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

const AIDS = ['hint', 'verdicts', 'overlay', 'explain', 'review'] as const;
const LINK_WORDS = {waiting: 'waiting', connected: 'connected', lost: 'not connected', closed: 'not connected'};

/** A game with a friend. The session is no effect of the screen's, so the link stays up under the help or a review. */
export function FriendScreen({session}: {readonly session: Session}): ReactNode {
	const {settings} = useApplication();
	const {open, back} = useNavigation();
	const {say, warn, ask} = useDialog();
	const shared = useChanging(session, () => session.state);
	const {match, link, ownColours} = shared;
	const state = useRunningMatch(match);
	const {history, position} = state;
	const {result, rules} = history.end;
	const isConnected = link === 'connected';
	const isOwnTurn = !result && history.isAtEnd && match.seatAt(position) === 'human';

	const attempt = (act: () => void): void => {
		try {
			act();
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			warn(error.message);
		}
	};
	const showsVerdicts = result !== null && settings.verdicts;
	const board = useAnalysisBoard(state, match, {
		showsVerdicts,
		pickLabel: result ? undefined : 'play',
		onPick: edge => attempt(() => match.play(edge)),
	});
	const studies = useCallback(
		(inView: Position) => (showsVerdicts ? [{position: inView, seconds: STUDY_SECONDS}] : []),
		[showsVerdicts],
	);
	useStudies(match, studies);
	const saveAs = useSaveAs(() => match.record);

	/** From the review: in a game of its own, against best play. */
	const retry = ({game, played, position: there}: History, edge?: Edge): void => {
		const line = edge === undefined ? played : [...played, edge];
		const resume = {line, seats: seatsFor(rules, mover(there), 'perfect')};
		open({screen: 'game', game: {...withLine(game, line), resume}});
	};
	const leave = (): void => {
		session.close();
		back();
	};
	const askToLeave = (): void => ask({question: 'Leave your friend? The game can be resumed.', onYes: leave});
	const holdBack = (): void => say('Verdicts and hints are off until the game ends.');
	const offers = [
		...offer(result !== null, 'review', () => open({screen: 'review', history, onRetry: retry}), true),
		...offer(result !== null, 'new', () => attempt(() => session.askForRematch()), isConnected && 'rematch'),
		...AIDS.flatMap(action => offer(!result, action, holdBack)),
		...board.offers.filter(({action}) => result || !AIDS.some(aid => aid === action)),
		...offer(true, 'undo', () => say('A move against a friend cannot be taken back.')),
		...offer(true, 'save', saveAs, true),
		...offer(true, 'back', isConnected && !result ? askToLeave : leave, 'leave'),
	];

	const status = result
		? [
				endingText(history.end) + (ownColours.length === 1 ? ENDINGS[outcomeFor(rules, result, ownColours[0])] : ''),
				rematchSentence(shared),
				`Press r to review the game${shared.rematch === 'you' ? '' : ', or n for a rematch'}.`,
			]
		: [
				turnSentence(shared),
				history.isAtEnd
					? `Remember: ${goalText(rules)}.`
					: `This is after move ${position.ply}: End goes back to the game.`,
			];
	const sentences = isConnected ? status : linkSentences(session);
	const [headline, ...details] = [state.saveWarning, ...sentences].filter(Boolean);
	return (
		<Page
			title={rulesText(rules)}
			note={lastRoundText(history)}
			aside={
				<Box columnGap={1}>
					<Styled tone={isConnected ? 'muted' : 'win'}>{LINK_WORDS[link]}</Styled>
					<SeatsBar state={state} />
				</Box>
			}
			isForCopying={!isConnected && session.role === 'host'}
			{...{offers, rules, headline, details}}
		>
			<AnalysisView
				board={board}
				scene={result || isOwnTurn ? undefined : {cursor: undefined, receding: [], spoiled: []}}
			/>
		</Page>
	);
}
