import {type ReactNode, useState} from 'react';
import {nextSeed, type PuzzleKind, PuzzleMaker} from '../../../coach/puzzles.js';
import {sensibleEdges} from '../../../coach/sensible-edges.js';
import {effectSentence, verdictSentence} from '../../../coach/why.js';
import {sceneOf} from '../../../draw/scene.js';
import {freshSeed} from '../../../game/choice.js';
import {type Edge, edgeName} from '../../../game/edges.js';
import {legalEdges, positionId, triangleClosedBy} from '../../../game/position.js';
import {Match} from '../../../match/match.js';
import {playback} from '../../../match/modes.js';
import {attemptText, bestEdgeIn, startAttempt, tryEdge} from '../../../match/puzzle-attempt.js';
import {BoardWithText, useRoomBesideText} from '../../components/board/board-with-text.js';
import {Page} from '../../components/page/page.js';
import {Styled} from '../../components/text.js';
import {useApplication, useChanging} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useEdgePicker} from '../../hooks/use-edge-picker.js';
import {offer} from '../../hooks/use-keys.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {useHint} from './use-hint.js';

type Props = {readonly seed?: number; readonly kind?: PuzzleKind; readonly isDaily?: boolean};

/** Puzzles of a kind one after another, from this seed or else from one that suits the streak. */
export function PuzzleScreen({seed, kind, isDaily}: Props): ReactNode {
	const {services} = useApplication();
	const {open} = useNavigation();
	const {say, warn} = useDialog();
	const {streak, bestStreak} = useChanging(services.progress, 'state');
	const [maker] = useState(() => new PuzzleMaker());
	const [attempt, setAttempt] = useState(() => startAttempt(maker.make(seed ?? nextSeed(freshSeed(), streak, kind))));
	const {puzzle, position, tried} = attempt;
	const {vertices} = position.rules;
	const isSolved = position.result !== null;
	const record = (won: boolean): void => warn(services.progress.record({id: `puzzle ${puzzle.seed}`, won}));

	const onPick = (edge: Edge): void => {
		const after = tryEdge(attempt, edge, maker);
		const line = after.tried?.refutation;
		setAttempt(after);
		if (line) {
			record(false);
			const caption = `${edgeName(vertices, edge)} loses, like this. Enter goes back for another try.`;
			open({screen: 'playback', caption, match: new Match(services, playback(position, line, false))});
		} else if (after.position.result && after.isClean) record(true);
	};
	const edges = legalEdges(position);
	const choices = {edges, turn: positionId(position), preferred: sensibleEdges(position)};
	const picker = useEdgePicker({graph: position.rules, room: useRoomBesideText(), label: 'play', onPick, ...choices});
	const hint = useHint(position, () => bestEdgeIn(position, maker));
	const askForHint = (): void => {
		const edge = hint.ask();
		if (edge !== undefined) picker.pointAt(edge);
		setAttempt({...attempt, isClean: false});
		record(false);
	};
	const next = (): void => setAttempt(startAttempt(maker.make(nextSeed(puzzle.seed, streak, kind))));

	const {cursor} = picker;
	const about = cursor === undefined ? [] : [verdictSentence(position, cursor), effectSentence(position, cursor)];
	const receding = edges.filter(edge => triangleClosedBy(position, edge));
	const scene = {...sceneOf(position), cursor, receding, lastMove: tried?.defence, hinted: hint.vertex};
	return (
		<Page
			title={`${isDaily && puzzle.seed === seed ? "Today's puzzle" : `Puzzle ${puzzle.seed}`} · ${puzzle.grade}`}
			note={`(difficulty ${puzzle.difficulty})`}
			aside={<Styled tone="muted">{`Streak ${streak}  Best ${bestStreak}`}</Styled>}
			board={{picker, scene}}
			headline={hint.text}
			details={about}
			offers={[
				...picker.offers,
				...offer(isSolved, 'select', next, 'next puzzle'),
				...offer(!isSolved, 'hint', askForHint, true),
				...(['explain', 'overlay'] as const).map(action => ({action, run: () => say('A puzzle shows no verdicts.')})),
				...offer(true, 'next', next, !isSolved && 'skip'),
			]}
		>
			<BoardWithText scene={scene} picker={picker} text={attemptText(attempt)} />
		</Page>
	);
}
