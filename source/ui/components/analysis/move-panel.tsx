import {memo, type ReactNode} from 'react';
import {stoneOf} from '../../../draw/span.js';
import {type Edge, edgeName} from '../../../game/edges.js';
import {mover} from '../../../game/position.js';
import type {History} from '../../../match/history.js';
import {useApplication} from '../../hooks/use-application.js';
import {MOVES_COLUMNS} from '../../layout.js';
import {Clickable} from '../clickable.js';
import {Panel, windowStart} from '../panel.js';
import {Sign, Styled} from '../text.js';

/** For each move of the line: `?` for a proven mistake, `~` for an inaccuracy by estimate. */
export type MoveMarks = ReadonlyArray<'?' | '~' | undefined>;

type Props = {
	readonly history: History;
	readonly onLook: (place: History) => void;
	/** A review has these, and its move in focus is the one about to be played. */
	readonly marks?: MoveMarks;
	readonly rows: number;
};

/** A move of the line, or an alternative to it. */
type Entry = {readonly depth: number; readonly edge: Edge; readonly isOnLine: boolean};

/** The line in view, a move a row. Under a move stand the others that the game holds at that point. */
export const MovePanel = memo(({history, onLook, marks, rows}: Props): ReactNode => {
	const {theme} = useApplication();
	const entries = history.line.flatMap((edge, depth): Entry[] => [
		{depth, edge, isOnLine: true},
		...history.choicesAt(depth).flatMap(other => (other === edge ? [] : {depth, edge: other, isOnLine: false})),
	]);
	const lag = marks ? 0 : 1;
	const focus = history.depth - lag;
	const legend = [
		marks?.includes('?') && <Sign key="?" sign="?" meaning="mistake" tone="loss" bold />,
		marks?.includes('~') && <Sign key="~" sign="~" meaning="doubtful" tone="loss" bold />,
	].filter(Boolean);
	const count = rows - 2 - legend.length;
	const start = windowStart(
		entries.length,
		count,
		entries.findLastIndex(({depth}) => depth <= focus),
	);
	const shown = entries.slice(start, start + count);
	const pick = ({depth, edge, isOnLine}: Entry): void =>
		onLook((isOnLine ? history : history.branching(depth, edge)).at(depth + lag));

	const rowOf = ({depth, edge, isOnLine}: Entry): ReactNode => {
		const position = history.positions[depth];
		const name = edgeName(position.rules.vertices, edge);
		if (!isOnLine) return <Styled key={`${depth} ${edge}`} tone="muted">{`    └ ${name}`}</Styled>;
		const isLit = depth === focus;
		const mark = marks?.[depth] ?? '';
		return (
			<Styled key={depth} back={isLit ? 'panel' : undefined} bold={isLit}>
				<Styled tone={isLit ? undefined : 'muted'}>
					{`${isLit && position.ply < 99 ? '▸' : ''}${position.ply + 1} `.padStart(4)}
				</Styled>
				<Styled tone={mover(position)}>{stoneOf(mover(position), theme)}</Styled>{' '}
				<Styled tone={depth > focus ? 'muted' : undefined}>{name}</Styled>
				<Styled tone="loss">{mark.padEnd(6 - name.length)}</Styled>
			</Styled>
		);
	};
	return (
		<Panel
			title={history.isSideLine ? 'Side line' : 'Moves'}
			caption={entries.length > 0 ? '[ ] step' : undefined}
			columns={MOVES_COLUMNS}
			rows={rows}
		>
			<Clickable height={count} onClick={({y}) => shown[y] && pick(shown[y])}>
				{entries.length > 0 ? shown.map(rowOf) : <Styled tone="muted"> none yet</Styled>}
			</Clickable>
			{legend}
		</Panel>
	);
});
