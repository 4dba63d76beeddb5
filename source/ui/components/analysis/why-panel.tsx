import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../../draw/view.js';
import {formatEdges} from '../../../notation/edge-text.js';
import type {AnalysisBoard} from '../../hooks/use-analysis-board.js';
import {Panel} from '../panel.js';
import {Paragraphs, Styled} from '../text.js';

type Props = Size & {readonly board: AnalysisBoard; readonly reason: readonly string[]};

/** The reason for an edge, above the best play after it. */
export function WhyPanel({board: {why, state}, reason, columns, rows}: Props): ReactNode {
	const line = why.line.length > 1 ? [`Best play: ${formatEdges(state.position.rules.vertices, why.line)}`] : [];
	const caption = why.isOpen || reason.length === 0 ? undefined : 'e shows it on the board';
	return (
		<Panel title="Why" caption={caption} columns={columns} rows={rows}>
			<Box paddingX={1}>
				{reason.length > 0 ? (
					<Paragraphs hasLead texts={[...reason, ...line]} columns={columns - 4} rows={rows - 2} />
				) : (
					<Styled tone="muted">{state.position.result ? '[ steps back to a move.' : 'Waiting for a move.'}</Styled>
				)}
			</Box>
		</Panel>
	);
}
