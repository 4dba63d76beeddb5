import {Box, Text} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {decidingRule} from '../../coach/deciding-rule.js';
import {comparison, effectParagraphs} from '../../coach/why.js';
import type {Size} from '../../draw/view.js';
import {edgeName} from '../../game/edges.js';
import {COLOURS} from '../../game/rules.js';
import {Panel} from '../parts/panel.js';
import {Paragraphs, Styled} from '../parts/text.js';
import type {AnalysisBoard} from './use-analysis-board.js';

/** What the cursor's edge does, above the best line after it. */
export function WhyPanel({board, columns, rows}: Size & {readonly board: AnalysisBoard}): ReactNode {
	const {cursor, analysis, why} = board;
	const {position} = board.state;
	if (cursor === undefined) {
		return (
			<Panel title="Why" columns={columns} rows={rows}>
				<Styled tone="muted"> {position.result ? 'Step back to study a move.' : 'Waiting for a move.'}</Styled>
			</Panel>
		);
	}
	const {vertices, players} = position.rules;
	const width = columns - 4;
	const texts = [
		// While it is open, the messages say this.
		analysis && !why.isOpen ? comparison(position, cursor, analysis) : undefined,
		...effectParagraphs(position, cursor),
		analysis && decidingRule(position, cursor, analysis),
	].filter(text => text !== undefined);
	const names = why.line.length > 1 ? why.line.map(edge => edgeName(vertices, edge)) : [];
	const perRow = Math.floor((width + 1) / (1 + Math.max(...names.map(name => name.length))));
	const lineRows = names.length > 0 ? 1 + Math.ceil(names.length / perRow) : 0;
	return (
		<Panel
			title={`Why ${edgeName(vertices, cursor)}`}
			caption={why.isOpen ? undefined : 'e shows it on the board'}
			columns={columns}
			rows={rows}
		>
			<Box flexDirection="column" flexGrow={1} justifyContent="space-between" paddingX={1}>
				<Paragraphs texts={texts} columns={width} rows={rows - 2 - lineRows} />
				{names.length > 0 && (
					<Text>
						<Text bold>Best line</Text>
						{names.map((name, index) => (
							<Fragment key={name}>
								{index % perRow === 0 ? '\n' : ' '}
								<Styled tone={COLOURS[(position.ply + index) % players]} inverse={index === why.step - 1}>
									{name}
								</Styled>
							</Fragment>
						))}
					</Text>
				)}
			</Box>
		</Panel>
	);
}
