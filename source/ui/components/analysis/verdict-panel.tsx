import {memo, type ReactNode, useMemo} from 'react';
import {standouts} from '../../../coach/why.js';
import {MARK_TONES, shapeSign} from '../../../draw/scene.js';
import type {Edge} from '../../../game/edges.js';
import {closingEdges, mover, type Position} from '../../../game/position.js';
import {COLOUR_NAMES} from '../../../game/rules.js';
import {type Analysis, positionOutcome, provenCount} from '../../../solver/verdict.js';
import {aShape, estimateMeaning, verdictText} from '../../../text/wording.js';
import {useApplication, useChanging} from '../../hooks/use-application.js';
import {Prose, Sign, Styled} from '../text.js';
import {EdgeList, type ListProps, rowLabel} from './edge-list.js';
import {ResultPanel} from './result-panel.js';

const SPINNER = '|/-\\';

const STAR_MEANINGS = {win: 'quickest win', loss: 'lasts longest', draw: 'best', unknown: 'best'};

type Props = ListProps & Readonly<{position: Position; analysis?: Analysis}>;

/** Every empty edge with its verdict for the player to move. */
export function VerdictPanel({position, analysis, ...list}: Props): ReactNode {
	const {cursor, columns, rows} = list;
	const {isThinking, latest} = useChanging(useApplication().services.analyst, 'state');
	const best = useMemo(() => (analysis ? standouts(position, analysis) : []), [position, analysis]);
	if (position.result) return <ResultPanel position={position} columns={columns} rows={rows} />;

	const closing = closingEdges(position);
	const title = `Verdicts for ${COLOUR_NAMES[mover(position)]}`;
	const rowOf = (edge: Edge): ReactNode => (
		<VerdictRow
			key={edge}
			{...{position, analysis, edge}}
			isLit={edge === cursor}
			closes={closing.includes(edge)}
			isBest={best.includes(edge)}
			columns={columns - 2}
		/>
	);
	const hasEstimates = analysis && provenCount(analysis) < analysis.verdicts.size;
	const legend = [
		analysis && best.length > 0 && (
			<Sign key="best" sign="★" meaning={hasEstimates ? 'best' : STAR_MEANINGS[positionOutcome(analysis)]} tone="win" />
		),
		closing.length > 0 && (
			<Sign
				key="closing"
				sign={shapeSign(position.rules)}
				meaning={`makes ${aShape(position.rules)}`}
				tone={mover(position)}
			/>
		),
		hasEstimates && <Sign key="estimate" sign="~" meaning={estimateMeaning(position.rules)} />,
		analysis && position.rules.players > 2 && <Prose key="scope" tone="muted" text="against both others" />,
	].filter(Boolean);
	// The spinner turns with the node count, so it needs no timer and stands still when the search does.
	const spinner = SPINNER[Math.floor((latest?.nodes ?? 0) / 257) % SPINNER.length];
	return <EdgeList {...{...list, title, legend, rowOf}} activity={isThinking ? `thinking ${spinner}` : undefined} />;
}

type RowProps = Readonly<{
	position: Position;
	analysis?: Analysis;
	edge: Edge;
	isLit: boolean;
	isBest: boolean;
	closes: boolean;
	columns: number;
}>;

const VerdictRow = memo(({position, analysis, edge, isLit, isBest, closes, columns}: RowProps): ReactNode => {
	const {rules} = position;
	const outcome = analysis?.verdicts.get(edge)?.outcome;
	const name = rowLabel(rules.vertices, edge, isLit);
	const verdict = (analysis ? verdictText(rules, analysis, edge) : '').padEnd(11);
	return (
		<Styled back={isLit ? 'panel' : undefined} bold={isLit}>
			{name}
			<Styled tone={outcome && MARK_TONES[outcome]}>{verdict}</Styled>
			{isBest && <Styled tone="win">★</Styled>}
			{closes && <Styled tone={mover(position)}>{shapeSign(rules)}</Styled>}
			{' '.repeat(Math.max(0, columns - name.length - verdict.length - Number(isBest) - Number(closes)))}
		</Styled>
	);
});
