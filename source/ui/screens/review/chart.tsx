import {Text} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import type {Judgement} from '../../../coach/review.js';
import {standingAfter} from '../../../coach/standing.js';
import {stoneOf} from '../../../draw/span.js';
import type {Size} from '../../../draw/view.js';
import {type Colour, coloursOf} from '../../../game/rules.js';
import type {History} from '../../../match/history.js';
import type {MoveMarks} from '../../components/analysis/move-panel.js';
import {Clickable} from '../../components/clickable.js';
import {Panel} from '../../components/panel.js';
import {Styled} from '../../components/text.js';
import {useApplication} from '../../hooks/use-application.js';

/** Only a proof fills a cell. */
const ESTIMATE_BARS = '▁▂▃▄▅▆';
const LABEL_COLUMNS = 3;

type Props = Size &
	Readonly<{judgements: readonly Judgement[]; marks: MoveMarks; history: History; onLook: (place: History) => void}>;

/** Who stood better after each move: a row of bars for each player. In a long game, a bar covers a few moves. */
export const Chart = memo(({judgements, marks, history, onLook, columns, rows}: Props): ReactNode => {
	const {theme} = useApplication();
	const standings = useMemo(() => judgements.map(standingAfter), [judgements]);
	const room = columns - 2 - LABEL_COLUMNS - 1;
	const width = Math.max(1, Math.min(3, Math.floor(room / judgements.length)));
	const count = Math.min(room, judgements.length);
	const firstOf = (bar: number): number => Math.ceil((bar * judgements.length) / count);
	const bars = Array.from({length: count}, (_, bar) => ({first: firstOf(bar), last: firstOf(bar + 1) - 1}));

	const barsOf = (colour: Colour): string[] =>
		bars.map(({last}) => {
			const {leader, lead = 0} = standings[last] ?? {};
			if (leader !== colour) return ' '.repeat(width);
			return (lead === 1 ? '█' : ESTIMATE_BARS[Math.floor(lead * ESTIMATE_BARS.length)]).repeat(width);
		});
	const signs = bars.map(({first, last}) => {
		const own = marks.slice(first, last + 1);
		const isInFocus = history.depth >= first && history.depth <= last;
		return (isInFocus ? '▲' : own.includes('?') ? '?' : own.includes('~') ? '~' : '').padEnd(width);
	});
	const hasEstimates = standings.some(standing => standing && standing.lead < 1);
	const pick = ({x}: {x: number}): void => {
		const bar = bars[Math.floor((x - LABEL_COLUMNS) / width)];
		if (bar) onLook(history.at(bar.first));
	};
	return (
		<Panel
			title="Who was winning"
			caption={hasEstimates ? '█ proof ▄ estimate' : undefined}
			columns={columns}
			rows={rows}
		>
			<Clickable onClick={pick}>
				{coloursOf(history.end.rules).map(colour => (
					<Styled key={colour} tone={colour}>{` ${stoneOf(colour, theme)} ${barsOf(colour).join('')}`}</Styled>
				))}
				<Text bold>{' '.repeat(LABEL_COLUMNS) + signs.join('')}</Text>
			</Clickable>
		</Panel>
	);
});
