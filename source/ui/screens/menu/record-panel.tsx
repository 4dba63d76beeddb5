import {Box} from 'ink';
import type {ReactNode} from 'react';
import {rulesId} from '../../../game/rules.js';
import {LEVELS} from '../../../game/seats.js';
import type {BoardRecord} from '../../../match/record.js';
import {boardText, capitalised, countText} from '../../../text/wording.js';
import {Panel} from '../../components/panel.js';
import {Styled} from '../../components/text.js';

const LABEL_COLUMNS = 4;
const CELL_COLUMNS = 8;
const ROW_NAMES = {win: 'won', draw: 'drew', loss: 'lost'} as const;

/** The table, with a border and a space on each side. */
export const RECORD_COLUMNS = LABEL_COLUMNS + LEVELS.length * CELL_COLUMNS + 4;

const rowText = (label: string, cells: readonly string[]): string =>
	label.padEnd(LABEL_COLUMNS) + cells.map(cell => cell.padStart(CELL_COLUMNS)).join('');

/** The games won and lost on each board, against each level. The boards that were played last get the room. */
export function RecordPanel({boards, rows}: Readonly<{boards: readonly BoardRecord[]; rows: number}>): ReactNode {
	// The border and the heading take three rows.
	let height = 3;
	const shown = boards.filter(board => {
		height += 1 + tallyRows(board).length;
		return height <= rows;
	});
	const hidden = boards.length - shown.length;
	const hasGaps = height + shown.length <= rows;
	return (
		<Panel
			title="Your record"
			caption={hidden > 0 ? `and ${countText(hidden, 'more board')}` : undefined}
			columns={RECORD_COLUMNS}
			rows={hasGaps ? height + shown.length - 1 : rows}
		>
			<Box flexDirection="column" paddingX={1}>
				<Styled tone="muted">{rowText('', LEVELS)}</Styled>
				<Box flexDirection="column" rowGap={hasGaps ? 1 : 0}>
					{shown.map(board => (
						<Box key={rulesId(board.rules)} flexDirection="column">
							<Styled bold wrap="truncate">
								{capitalised(boardText(board.rules))}
							</Styled>
							<Styled>{tallyRows(board).join('\n')}</Styled>
						</Box>
					))}
				</Box>
			</Box>
		</Panel>
	);
}

/** Draws get a row only on a board that has had one. */
function tallyRows({levels}: BoardRecord): string[] {
	const hasDraws = levels.some(({total}) => total.draw > 0);
	const outcomes = hasDraws ? (['win', 'draw', 'loss'] as const) : (['win', 'loss'] as const);
	return outcomes.map(outcome => {
		const cells = LEVELS.map(level => String(levels.find(each => each.level === level)?.total[outcome] ?? '·'));
		return rowText(ROW_NAMES[outcome], cells);
	});
}
