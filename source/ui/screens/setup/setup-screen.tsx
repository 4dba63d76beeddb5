import {Box} from 'ink';
import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {reasonFor} from '../../../coach/reason.js';
import {sceneOf} from '../../../draw/scene.js';
import {drawSvg} from '../../../draw/svg.js';
import {cycle} from '../../../game/choice.js';
import {positionWith} from '../../../game/colouring.js';
import {blankDraft, type Draft, nextColour, redrafted, withEdge} from '../../../game/draft.js';
import {allEdges, type Edge} from '../../../game/edges.js';
import {createGame} from '../../../game/game.js';
import {hasEdge} from '../../../game/graph.js';
import {emptyPosition, mover, type Position} from '../../../game/position.js';
import {
	COLOUR_NAMES,
	COLOURS,
	createRules,
	MIN_VERTICES,
	mostVertices,
	VARIANTS,
	variantOf,
} from '../../../game/rules.js';
import {seatsFor} from '../../../game/seats.js';
import {parsePastedDraft} from '../../../notation/pasted-game.js';
import {formatPosition} from '../../../notation/position-text.js';
import {rulesOf} from '../../../storage/settings.js';
import {marksOf} from '../../../text/marks.js';
import {boardText, endingText, rulesText} from '../../../text/wording.js';
import {BoardColumn} from '../../components/analysis/board-column.js';
import {VerdictPanel} from '../../components/analysis/verdict-panel.js';
import {Page} from '../../components/page/page.js';
import {Panel} from '../../components/panel.js';
import {Paragraphs} from '../../components/text.js';
import {edgesListed} from '../../hooks/use-analysis-board.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useEdgePicker} from '../../hooks/use-edge-picker.js';
import {offer} from '../../hooks/use-keys.js';
import {useOpenGame} from '../../hooks/use-match.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {useSaveAs, useSaveFile} from '../../hooks/use-save-as.js';
import {boardRoomIn, sidebarIn} from '../../layout.js';
import type {PropsOf} from '../../routes.js';
import {useAnalysis} from './use-analysis.js';

/** Colour any edges at all. Once the colouring can arise in play, it has verdicts and can be played from. */
export function SetupScreen({start}: PropsOf<'setup'>): ReactNode {
	const {services, settings, body} = useApplication();
	const {back} = useNavigation();
	const openGame = useOpenGame();
	const {warn, ask, setLastQuestion} = useDialog();
	const [[draft, ...earlier], setDrafts] = useState<Draft[]>(() => [start ?? blankDraft(rulesOf(settings))]);
	const [hasOverlay, setOverlay] = useState(false);
	const {rules, colouring} = draft;
	const {vertices} = rules;
	const change = (next: Draft): void => setDrafts([withTurnsShared(next), draft, ...earlier]);
	const paint = (edge: Edge): void =>
		change(withEdge(draft, edge, rules.oneColour && colouring[edge] ? null : nextColour(draft, edge)));
	const picker = useEdgePicker({
		graph: rules,
		room: boardRoomIn(body, vertices),
		edges: allEdges(vertices),
		hasMarks: hasOverlay && settings.verdicts,
		turn: `${vertices}`,
		label: 'colour',
		onPick: paint,
	});
	const cursor = picker.cursor ?? 0;

	const reached = useMemo(() => positionWith(rules, colouring), [rules, colouring]);
	const position = typeof reached === 'string' ? undefined : reached;
	const analysis = useAnalysis(settings.verdicts ? position : undefined);

	const saveAs = useSaveAs(() => createGame(position ?? emptyPosition(rules)));
	const saveFile = useSaveFile();
	const withPosition = (act: (position: Position) => void) => (): void =>
		position ? act(position) : warn(`This colouring ${reached}.`);
	const play = (from: Position): void => openGame(createGame(from, seatsFor(rules, mover(from), settings.level)));
	const resize = (key: string): void => {
		const size = Math.max(MIN_VERTICES, Math.min(mostVertices(rules), vertices + (key === '>' ? 1 : -1)));
		change(redrafted(draft, {...rules, vertices: size}));
	};
	const isMissing = !hasEdge(rules, cursor);
	const isChanged = earlier.length > 0 && formatPosition(draft) !== formatPosition(earlier[earlier.length - 1]);
	useEffect(
		() => setLastQuestion(isChanged ? 'Quit, and lose the board that you set up?' : undefined),
		[isChanged, setLastQuestion],
	);
	const leave = (): void => {
		setLastQuestion(undefined);
		back();
	};
	const offers = [
		...picker.offers,
		...offer(true, 'playOn', withPosition(play), position !== undefined && 'play'),
		...offer(
			true,
			'analyse',
			withPosition(from => openGame(createGame(from), {isReplay: true})),
			position !== undefined,
		),
		...offer(true, 'clear', () => change(withEdge(draft, cursor, null)), true),
		...offer(
			true,
			'cut',
			() => change(withEdge(draft, cursor, isMissing ? null : 'missing')),
			!isMissing || 'put back',
		),
		...offer(true, 'size', resize, true),
		...offer(earlier.length > 0, 'undo', () => setDrafts(earlier), true),
		...offer(true, 'save', withPosition(saveAs), position !== undefined),
		...offer(
			true,
			'picture',
			() => saveFile('board.svg', () => drawSvg(sceneOf(draft), {title: `Sim on ${rulesText(rules)}`, notes: []})),
			true,
		),
		...offer(
			true,
			'rules',
			() => change(redrafted(draft, createRules({...cycle(VARIANTS, variantOf(rules), 1), vertices}))),
			true,
		),
		...offer(true, 'next', () => change(blankDraft(rules)), 'clear all'),
		...offer(true, 'verdicts', () => warn(services.settings.change({verdicts: !settings.verdicts}))),
		...offer(true, 'overlay', () => setOverlay(!hasOverlay)),
		...offer(
			isChanged,
			'back',
			() => ask({question: 'Leave, and lose the board that you set up?', onYes: leave}),
			true,
		),
	];

	const marks = hasOverlay && analysis ? marksOf(rules, analysis) : undefined;
	const scene = {...sceneOf(position ?? draft), cursor, marks};
	const {gap, lists} = sidebarIn(body, picker.view, vertices);
	const isEmpty = position && !position.result && !colouring[cursor] && !isMissing;
	const standing = position && (position.result ? endingText(position) : `${COLOUR_NAMES[mover(position)]} to move.`);
	return (
		<Page
			title={`Set up · ${boardText(rules)}`}
			board={{picker, scene}}
			rules={rules}
			offers={offers}
			onPaste={async text => change(await parsePastedDraft(text, rules))}
			headline={[standing ?? 'Not a position yet.', isEmpty && reasonFor(position, cursor, analysis).claim]
				.filter(Boolean)
				.join(' ')}
			details={[
				rules.oneColour ? 'Enter draws an edge, or rubs it out.' : 'Enter gives an edge its next colour.',
				'Press s to save, p for a picture, = for other rules, or paste a position.',
			]}
		>
			<Box columnGap={gap} height={body.rows} alignItems="center">
				<BoardColumn scene={scene} picker={picker} rules={rules} />
				{position && settings.verdicts ? (
					<VerdictPanel
						{...{position, analysis, picker, ...lists}}
						edges={edgesListed(position, analysis)}
						cursor={isEmpty ? cursor : undefined}
					/>
				) : (
					<Panel title="No verdicts" {...lists}>
						<Box paddingX={1}>
							<Paragraphs
								texts={[position ? 'Press v to show them.' : `This colouring ${reached}.`]}
								columns={lists.columns - 4}
								rows={lists.rows - 2}
							/>
						</Box>
					</Panel>
				)}
			</Box>
		</Page>
	);
}

/** With one pencil nobody can see who drew an edge, so the edges are dealt out to the players in turn. */
function withTurnsShared(draft: Draft): Draft {
	if (!draft.rules.oneColour || typeof positionWith(draft.rules, draft.colouring) !== 'string') return draft;
	let drawn = 0;
	return {...draft, colouring: draft.colouring.map(owner => owner && COLOURS[drawn++ % 2])};
}
