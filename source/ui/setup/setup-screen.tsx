import {Box} from 'ink';
import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {verdictSentence} from '../../coach/why.js';
import {sceneOf} from '../../draw/scene.js';
import {colouringSvg} from '../../draw/svg.js';
import {cycle} from '../../game/choice.js';
import {positionWith} from '../../game/colouring.js';
import {blankDraft, type Draft, nextColour, redrafted} from '../../game/draft.js';
import {allEdges, type Edge} from '../../game/edges.js';
import {createGame} from '../../game/game.js';
import {emptyPosition, mover, type Position} from '../../game/position.js';
import {COLOUR_NAMES, createRules, MAX_VERTICES, MIN_VERTICES, VARIANTS, variantOf} from '../../game/rules.js';
import {seatsFor} from '../../game/seats.js';
import {parsePastedDraft} from '../../notation/pasted-game.js';
import {endingText, marksOf, rulesText} from '../../text/wording.js';
import {BoardColumn} from '../analysis/board-column.js';
import {boardRoomIn, sidebarIn} from '../analysis/layout.js';
import {edgesListed} from '../analysis/use-analysis-board.js';
import {STUDY_SECONDS} from '../analysis/use-match.js';
import {VerdictPanel} from '../analysis/verdict-panel.js';
import {useEdgePicker} from '../board/use-edge-picker.js';
import {useSaveAs, useSaveFile} from '../game/use-save-as.js';
import {Panel} from '../parts/panel.js';
import {Paragraphs} from '../parts/text.js';
import {useApplication, useChanging} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page, useBody} from '../shell/page.js';

/** Colour any edges at all. Once the colouring can arise in play, it has verdicts and can be played from. */
export function SetupScreen({start}: {readonly start?: Draft}): ReactNode {
	const {analyst, settings} = useApplication();
	const {open} = useNavigation();
	const {warn} = useDialog();
	const body = useBody();
	const [[draft, ...earlier], setDrafts] = useState<Draft[]>(() => [start ?? blankDraft(createRules(settings))]);
	const [hasOverlay, setOverlay] = useState(false);
	const {rules, colouring} = draft;
	const {vertices} = rules;
	const change = (next: Draft): void => setDrafts([next, draft, ...earlier]);
	const paint = (edge: Edge, colour = nextColour(draft, edge)): void =>
		change({rules, colouring: colouring.with(edge, colour)});
	const picker = useEdgePicker({
		vertices,
		room: boardRoomIn(body, vertices),
		edges: allEdges(vertices),
		turn: `${vertices}`,
		label: 'colour',
		onPick: paint,
	});
	const cursor = picker.cursor ?? 0;

	const reached = useMemo(() => positionWith(rules, colouring), [rules, colouring]);
	const position = typeof reached === 'string' ? undefined : reached;
	const studied = settings.verdicts ? position : undefined;
	useEffect(() => {
		analyst.plan(studied ? [{position: studied, seconds: STUDY_SECONDS}] : []);
		return () => analyst.plan([]);
	}, [analyst, studied]);
	const analysis = useChanging(analyst, () => studied && analyst.analysisOf(studied));

	const saveAs = useSaveAs(() => createGame(position ?? emptyPosition(rules)));
	const saveFile = useSaveFile();
	const withPosition = (act: (position: Position) => void) => (): void =>
		position ? act(position) : warn(`This colouring ${reached}.`);
	const play = (from: Position): void =>
		open({screen: 'game', game: createGame(from, seatsFor(rules, mover(from), settings.level))});
	const resize = (key: string): void => {
		const size = Math.max(MIN_VERTICES, Math.min(MAX_VERTICES, vertices + (key === '>' ? 1 : -1)));
		change(redrafted(draft, {...rules, vertices: size}));
	};
	const offers = [
		...picker.offers,
		...offer(true, 'playOn', withPosition(play), position !== undefined && 'play'),
		...offer(
			true,
			'analyse',
			withPosition(from => open({screen: 'game', game: createGame(from), isReplay: true})),
			position !== undefined,
		),
		...offer(true, 'delete', () => paint(cursor, null), 'clear'),
		...offer(true, 'size', resize, true),
		...offer(earlier.length > 0, 'undo', () => setDrafts(earlier), true),
		...offer(true, 'save', withPosition(saveAs), position !== undefined),
		...offer(
			true,
			'picture',
			() => saveFile('board.svg', () => colouringSvg(vertices, colouring, `Sim on ${rulesText(rules)}`)),
			true,
		),
		...offer(
			true,
			'rules',
			() => change(redrafted(draft, createRules({...cycle(VARIANTS, variantOf(rules), 1), vertices}))),
			true,
		),
		...offer(true, 'new', () => change(blankDraft(rules)), 'clear all'),
		...offer(true, 'overlay', () => setOverlay(!hasOverlay)),
	];

	const marks = hasOverlay && analysis ? marksOf(rules, analysis) : undefined;
	const scene = {...(position ? sceneOf(position) : {vertices, colouring}), cursor, marks};
	const {gap, lists} = sidebarIn(body, picker.view, vertices);
	const isEmpty = position && !position.result && !colouring[cursor];
	const standing = position && (position.result ? endingText(position) : `${COLOUR_NAMES[mover(position)]} to move.`);
	return (
		<Page
			title={`Set up · ${rulesText(rules)}`}
			offers={offers}
			onPaste={text => change(parsePastedDraft(text, rules))}
			headline={[standing ?? 'Not a position yet.', isEmpty && verdictSentence(position, cursor, analysis)]
				.filter(Boolean)
				.join(' ')}
			details={[
				'Enter gives an edge its next colour.',
				'Press s to save, p for a picture, = for other rules, or paste a position.',
			]}
		>
			<Box columnGap={gap} height={body.rows}>
				<BoardColumn scene={scene} picker={picker} rules={rules} />
				{position ? (
					<VerdictPanel
						{...{position, analysis, picker, ...lists}}
						edges={edgesListed(position, analysis)}
						cursor={isEmpty ? cursor : undefined}
						showsVerdicts={settings.verdicts}
					/>
				) : (
					<Panel title="No verdicts" {...lists}>
						<Box paddingX={1}>
							<Paragraphs texts={[`This colouring ${reached}.`]} columns={lists.columns - 4} rows={lists.rows - 2} />
						</Box>
					</Panel>
				)}
			</Box>
		</Page>
	);
}
