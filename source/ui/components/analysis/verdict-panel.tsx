import {Box} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {standouts} from '../../../coach/why.js';
import {MARK_TONES} from '../../../draw/scene.js';
import type {Size} from '../../../draw/view.js';
import {type Edge, edgeName} from '../../../game/edges.js';
import {mover, type Position, triangleClosedBy} from '../../../game/position.js';
import {resultText} from '../../../game/result-text.js';
import {COLOUR_NAMES} from '../../../game/rules.js';
import {LAST_ONE_DIGIT_BOARD} from '../../../notation/edge-text.js';
import {type Analysis, provenCount} from '../../../solver/verdict.js';
import {estimateMeaning, verdictText} from '../../../text/wording.js';
import type {AnalysisBoard} from '../../hooks/use-analysis-board.js';
import {useApplication, useChanging} from '../../hooks/use-application.js';
import {Clickable} from '../clickable.js';
import {Panel, windowStart} from '../panel.js';
import {Prose, Sign, Styled} from '../text.js';

const SPINNER = '|/-\\';

type Props = Size &
	Pick<AnalysisBoard, 'edges' | 'cursor' | 'picker'> &
	Readonly<{position: Position; analysis?: Analysis}>;

/** Every empty edge with its verdict for the player to move, with the cursor's row always in sight. */
export function VerdictPanel({position, edges, cursor, analysis, picker, columns, rows}: Props): ReactNode {
	const size = {columns, rows};
	const {isThinking, latest} = useChanging(useApplication().services.analyst, 'state');
	const best = useMemo(() => (analysis ? standouts(position, analysis) : []), [position, analysis]);
	if (position.result) return <ResultPanel position={position} {...size} />;

	const hasEstimates = analysis && provenCount(analysis) < analysis.verdicts.size;
	const legend = [
		best.length > 0 && <Sign key="best" sign="★" meaning="best" tone="win" />,
		edges.some(edge => triangleClosedBy(position, edge)) && (
			<Sign key="closing" sign="△" meaning="makes a triangle" tone={mover(position)} />
		),
		hasEstimates && <Sign key="estimate" sign="~" meaning={estimateMeaning(position.rules)} />,
		analysis && position.rules.players > 2 && <Prose key="scope" tone="muted" text="against both others" />,
	].filter(Boolean);
	const count = size.rows - 2 - legend.length;
	const start = picker.isBrowsing ? windowStart(edges.length, count, edges.indexOf(cursor ?? edges[0])) : 0;
	const shown = edges.slice(start, start + count);
	// While the cursor roams the board, the best edges stay at the top and its own row takes the last place.
	if (cursor !== undefined && !shown.includes(cursor)) shown[count - 1] = cursor;

	const below = edges.length - start - shown.length;
	// The spinner turns with the node count, so it needs no timer and stands still when the search does.
	const spinner = SPINNER[Math.floor((latest?.nodes ?? 0) / 257) % SPINNER.length];
	const caption = [start > 0 && `↑${start}`, below > 0 && `↓${below}`, isThinking && `thinking ${spinner}`];
	const title = `Verdicts for ${COLOUR_NAMES[mover(position)]}`;
	return (
		<Panel title={title} caption={caption.filter(Boolean).join(' ')} {...size}>
			<Clickable height={count} onClick={({y}) => picker.click(shown[y])}>
				{shown.map(edge => (
					<VerdictRow
						key={edge}
						{...{position, analysis, edge}}
						isLit={edge === cursor}
						isBest={best.includes(edge)}
						columns={size.columns - 2}
					/>
				))}
			</Clickable>
			<Box flexDirection="column" paddingLeft={1}>
				{legend}
			</Box>
		</Panel>
	);
}

type RowProps = Readonly<{
	position: Position;
	analysis?: Analysis;
	edge: Edge;
	isLit: boolean;
	isBest: boolean;
	columns: number;
}>;

const VerdictRow = memo(({position, analysis, edge, isLit, isBest, columns}: RowProps): ReactNode => {
	const {rules} = position;
	const outcome = analysis?.verdicts.get(edge)?.outcome;
	const name = `${isLit ? '▸' : ' '}${edgeName(rules.vertices, edge).padEnd(rules.vertices > LAST_ONE_DIGIT_BOARD ? 6 : 5)}`;
	const verdict = (analysis ? verdictText(rules, analysis, edge) : '').padEnd(11);
	const closes = triangleClosedBy(position, edge) !== null;
	return (
		<Styled back={isLit ? 'panel' : undefined} bold={isLit}>
			{name}
			<Styled tone={outcome && MARK_TONES[outcome]}>{verdict}</Styled>
			{isBest && <Styled tone="win">★</Styled>}
			{closes && <Styled tone={mover(position)}>△</Styled>}
			{' '.repeat(Math.max(0, columns - name.length - verdict.length - Number(isBest) - Number(closes)))}
		</Styled>
	);
});

function ResultPanel({position, ...size}: Size & {readonly position: Position}): ReactNode {
	const {result, ply} = position;
	return (
		<Panel title="Result" {...size}>
			<Box flexDirection="column" paddingX={1}>
				<Prose bold text={resultText(position)} />
				<Styled tone="muted">on move {ply}</Styled>
				{result?.kind === 'triangle' && <Styled tone={result.colour}>{`\n△ ${result.vertices.join('-')}`}</Styled>}
			</Box>
		</Panel>
	);
}
