import {type ReactNode, useState} from 'react';
import {nextSeed, PuzzleMaker} from '../../coach/puzzles.js';
import {sensibleEdges} from '../../coach/sensible-edges.js';
import {effectSentence, verdictSentence} from '../../coach/why.js';
import {endingText} from '../../coach/wording.js';
import {sceneOf} from '../../draw/scene.js';
import {freshSeed} from '../../game/choice.js';
import {type Edge, edgeName} from '../../game/edges.js';
import {legalEdges, mover, positionId, triangleClosedBy} from '../../game/position.js';
import {COLOUR_NAMES} from '../../game/rules.js';
import {type Attempt, bestEdgeIn, startAttempt, tryEdge} from '../../match/puzzle-attempt.js';
import {BoardWithText, useRoomBesideText} from '../board/board-with-text.js';
import {useEdgePicker} from '../board/use-edge-picker.js';
import {useHint} from '../board/use-hint.js';
import {Styled} from '../parts/text.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

/** Puzzles one after another, from this seed or else from one that suits the streak. */
export function PuzzleScreen({seed}: {readonly seed?: number}): ReactNode {
	const {settings, changeSettings} = useApplication();
	const {open} = useNavigation();
	const {warn} = useDialog();
	const {streak, bestStreak} = settings;
	const [maker] = useState(() => new PuzzleMaker());
	const [attempt, setAttempt] = useState(() => startAttempt(maker.make(seed ?? nextSeed(freshSeed(), streak))));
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
	const next = (): void => setAttempt(startAttempt(maker.make(nextSeed(puzzle.seed, streak))));

	const {cursor} = picker;
	const about = cursor === undefined ? [] : [verdictSentence(position, cursor), effectSentence(position, cursor)];
	const receding = edges.filter(edge => triangleClosedBy(position, edge));
	return (
		<Page
			title={`Puzzle ${puzzle.seed} · ${puzzle.grade}`}
			note={`(difficulty ${puzzle.difficulty})`}
			aside={<Styled tone="muted">{`Streak ${streak}  Best ${bestStreak}`}</Styled>}
			headline={hint.text}
			details={about}
			offers={[
				...picker.offers,
				...offer(isSolved, 'select', next, 'next puzzle'),
				...offer(!isSolved, 'hint', askForHint, true),
				...offer(true, 'new', next, !isSolved && 'skip'),
			]}
		>
			<BoardWithText
				scene={{...sceneOf(position), cursor, receding, lastMove: tried?.defence, hinted: hint.vertex}}
				picker={picker}
				text={textOf(attempt)}
			/>
		</Page>
	);
}

function textOf({position, puzzle, tried, isClean}: Attempt): string[] {
	if (position.result) {
		return [
			'Solved!',
			endingText(position),
			isClean ? 'Your streak grows.' : 'Solve one with no slip or hint to start a streak.',
		];
	}
	const nameOf = (edge: Edge): string => edgeName(position.rules.vertices, edge);
	const odds = `Of ${puzzle.choices} safe edges, counting symmetric ones as one, ${puzzle.winners === 1 ? 'only one wins' : 'only two win'}.`;
	const task = position === puzzle.position ? `Find the winning edge. ${odds}` : 'Keep the win to the end.';
	const outcome =
		tried?.defence === undefined ? 'loses. Try another edge.' : `wins. The best defence is ${nameOf(tried.defence)}.`;
	return [
		`${COLOUR_NAMES[mover(position)]} to move and win.`,
		task,
		...(tried ? [`${nameOf(tried.edge)} ${outcome}`] : []),
	];
}
