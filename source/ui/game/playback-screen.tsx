import {type ReactNode, useCallback} from 'react';
import {createGame, type Line, withLine} from '../../game/game.js';
import type {Position} from '../../game/position.js';
import {seatsFor} from '../../game/seats.js';
import {History} from '../../match/history.js';
import {lastRoundText} from '../../match/status.js';
import {endingText} from '../../text/wording.js';
import {AnalysisView} from '../analysis/analysis-view.js';
import {useAnalysisBoard} from '../analysis/use-analysis-board.js';
import {STUDY_SECONDS, useMatch, useStudies} from '../analysis/use-match.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

type Props = {
	readonly caption: string;
	readonly start: Position;
	/** Where it stops short of the end, the computer plays on for both sides. */
	readonly line: Line;
	readonly showsVerdicts: boolean;
};

/** Plays a refutation out on a board of its own. Nothing here is saved. */
export function PlaybackScreen({caption, start, line, showsVerdicts}: Props): ReactNode {
	const {back} = useNavigation();
	const [state, match] = useMatch(() => {
		const game = withLine(createGame(start, seatsFor(start.rules, 'none', 'perfect')), line);
		return {game, at: new History(game, line, 1), isAutoplaying: line.length > 1};
	});
	const board = useAnalysisBoard(state, match, {showsVerdicts, onPick: back});
	const studies = useCallback(
		(position: Position) => (showsVerdicts ? [{position, seconds: STUDY_SECONDS}] : []),
		[showsVerdicts],
	);
	useStudies(match, studies);
	const {position, history} = state;
	const [headline, ...details] = board.why.isOpen
		? board.why.sentences
		: [caption, !!position.result && endingText(position)];
	return (
		<Page
			title="Refutation"
			note={lastRoundText(history)}
			offers={[...offer(true, 'select', back, 'done'), ...board.offers]}
			headline={headline}
			details={details}
		>
			<AnalysisView board={board} />
		</Page>
	);
}
