import {type ReactNode, useState} from 'react';
import {nextSeed, type PuzzleKind, PuzzleMaker} from '../../coach/puzzles.js';
import {sensibleEdges} from '../../coach/sensible-edges.js';
import {effectSentence, verdictSentence} from '../../coach/why.js';
import {sceneOf} from '../../draw/scene.js';
import {freshSeed} from '../../game/choice.js';
import {type Edge, edgeName} from '../../game/edges.js';
import {legalEdges, positionId, triangleClosedBy} from '../../game/position.js';
import {attemptText, bestEdgeIn, startAttempt, tryEdge} from '../../match/puzzle-attempt.js';
import {BoardWithText, useRoomBesideText} from '../board/board-with-text.js';
import {useEdgePicker} from '../board/use-edge-picker.js';
import {useHint} from '../board/use-hint.js';
import {Styled} from '../parts/text.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

type Props = {readonly seed?: number; readonly kind?: PuzzleKind; readonly isDaily?: boolean};

/** Puzzles of a kind one after another, from this seed or else from one that suits the streak. */
export function PuzzleScreen({seed, kind, isDaily}: Props): ReactNode {
	const {settings, changeSettings} = useApplication();
	const {open} = useNavigation();
	const {say, warn} = useDialog();
	const {streak, bestStreak} = settings;
	const [maker] = useState(() => new PuzzleMaker());
	const [attempt, setAttempt] = useState(() => startAttempt(maker.make(seed ?? nextSeed(freshSeed(), streak, kind))));
	const {puzzle, position, tried} = attempt;
	const {vertices} = position.rules;
	const isSolved = position.result !== null;
	const setStreak = (to: number): void => warn(changeSettings({streak: to, bestStreak: Math.max(to, bestStreak)}));

	const onPick = (edge: Edge): void => {
		const after = tryEdge(attempt, edge, maker);
		const line = after.tried?.refutation;
		setAttempt(after);
		if (line) {
			setStreak(0);
			const caption = `${edgeName(vertices, edge)} loses, like this. Enter goes back for another try.`;
			open({screen: 'playback', caption, start: position, line, showsVerdicts: false});
		} else if (after.position.result && after.isClean) setStreak(streak + 1);
	};
	const edges = legalEdges(position);
	const choices = {edges, turn: positionId(position), preferred: sensibleEdges(position)};
	const picker = useEdgePicker({vertices, room: useRoomBesideText(), label: 'play', onPick, ...choices});
	const hint = useHint(position, () => bestEdgeIn(position, maker));
	const askForHint = (): void => {
		const edge = hint.ask();
		if (edge !== undefined) picker.pointAt(edge);
		setAttempt({...attempt, isClean: false});
		setStreak(0);
	};
	const next = (): void => setAttempt(startAttempt(maker.make(nextSeed(puzzle.seed, streak, kind))));

	const {cursor} = picker;
	const about = cursor === undefined ? [] : [verdictSentence(position, cursor), effectSentence(position, cursor)];
	const receding = edges.filter(edge => triangleClosedBy(position, edge));
	return (
		<Page
			title={`${isDaily && puzzle.seed === seed ? "Today's puzzle" : `Puzzle ${puzzle.seed}`} · ${puzzle.grade}`}
			note={`(difficulty ${puzzle.difficulty})`}
			aside={<Styled tone="muted">{`Streak ${streak}  Best ${bestStreak}`}</Styled>}
			headline={hint.text}
			details={about}
			offers={[
				...picker.offers,
				...offer(isSolved, 'select', next, 'next puzzle'),
				...offer(!isSolved, 'hint', askForHint, true),
				...(['explain', 'overlay'] as const).map(action => ({action, run: () => say('A puzzle shows no verdicts.')})),
				...offer(true, 'new', next, !isSolved && 'skip'),
			]}
		>
			<BoardWithText
				scene={{...sceneOf(position), cursor, receding, lastMove: tried?.defence, hinted: hint.vertex}}
				picker={picker}
				text={attemptText(attempt)}
			/>
		</Page>
	);
}
