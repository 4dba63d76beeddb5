import {Box} from 'ink';
import type {ReactNode} from 'react';
import {shapeSign} from '../../../draw/scene.js';
import type {Size} from '../../../draw/view.js';
import {finishedShape, type Position, resultText} from '../../../game/position.js';
import type {ResultSection} from '../../../match/result.js';
import {copyText} from '../../../text/wording.js';
import {Panel} from '../panel.js';
import {heightOf, Prose} from '../text.js';

type Props = Size & {readonly position: Position; readonly sections?: readonly ResultSection[]};

/** Who won and by which shape, above whatever else there is to say of the game. */
export function ResultPanel({position, sections = [], columns, rows}: Props): ReactNode {
	const {rules, ply} = position;
	const shape = finishedShape(position);
	const how = shape ? `${shapeSign(rules)} ${copyText(rules, shape.edges)}, move ${ply}` : `on move ${ply}`;
	const all: ResultSection[] = [{heading: resultText(position), lines: [how]}, ...sections];
	// The border takes two columns and two rows, and the padding a column more.
	const room = {columns: columns - 3, rows: rows - 2};
	const heightIn = ({heading, lines}: ResultSection): number =>
		[heading, ...lines].reduce((sum, text) => sum + heightOf(text, room.columns), 0);

	// Where room is short, the blank rows go first. Then a section is cut down, or else left out.
	let height = 0;
	const shown = all.flatMap(section => {
		const forms = [section, {...section, lines: section.fewerLines ?? section.lines}];
		const fitting = forms.find(form => height + heightIn(form) <= room.rows);
		if (fitting) height += heightIn(fitting);
		return fitting ?? [];
	});
	return (
		<Panel title="Result" columns={columns} rows={rows}>
			<Box flexDirection="column" paddingLeft={1} rowGap={height + shown.length - 1 <= room.rows ? 1 : 0}>
				{shown.map(({heading, lines}) => (
					<Box key={heading} flexDirection="column">
						<Prose bold text={heading} columns={room.columns} />
						{lines.length > 0 && <Prose tone="muted" text={lines.join('\n')} columns={room.columns} />}
					</Box>
				))}
			</Box>
		</Panel>
	);
}
