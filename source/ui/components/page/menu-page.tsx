import {Box} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {type ReactNode, useState} from 'react';
import {isCramped, viewIn} from '../../../draw/best-view.js';
import type {Scene} from '../../../draw/scene.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {offer} from '../../hooks/use-keys.js';
import {browseStep, directionOf} from '../../keymap.js';
import {Board} from '../board/board.js';
import {Clickable} from '../clickable.js';
import {Styled} from '../text.js';
import {Page} from './page.js';

export type MenuItem = {
	readonly label: string;
	/** What it does, and the board to show, while it is highlighted. */
	readonly about: string;
	readonly scene?: Scene;
	/** Shown after the label. If it has `change`, left and right change it. */
	readonly value?: string;
	readonly change?: (step: number) => void;
	/** Enter runs this, or else moves the value on. */
	readonly run?: () => void;
	readonly startsGroup?: boolean;
};

const MENU_COLUMNS = 33;
const LABEL_COLUMNS = 13;
const GAP = 3;

type Props = {
	readonly title: string;
	readonly headline?: string;
	readonly items: readonly MenuItem[];
	readonly scene: Scene;
	/** The label to start on. */
	readonly first?: string;
	readonly onPaste?: (text: string) => void;
};

/** A menu beside a picture of a board, with the highlighted item explained below. */
export function MenuPage({title, headline, items, scene: usualScene, first, onPaste}: Props): ReactNode {
	const {theme, body} = useApplication();
	const {columns, rows} = body;
	const {prompt} = useDialog();
	// `SelectInput` moves the highlight, but cannot be told where to. For that it starts afresh, under a new key.
	const [{label, jumps}, setPlace] = useState({label: first, jumps: 0});
	const index = Math.max(
		0,
		items.findIndex(each => each.label === label),
	);
	const item = items[index];
	const jumpTo = (to: number): void => setPlace({label: items.at(to % items.length)?.label, jumps: jumps + 1});
	const choose = (chosen: number, step?: number): void => {
		const {run, change} = items[chosen];
		if (chosen !== index) jumpTo(chosen);
		if (change && (step !== undefined || !run)) change(step ?? 1);
		else run?.();
	};
	const change = (key: string): void => {
		const step = {left: -1, right: 1, up: 0, down: 0}[directionOf(key)];
		if (step !== 0) item.change?.(step);
	};
	const offers = [
		...offer(true, 'move', change, item.change ? 'move, change' : true),
		// Not through `SelectInput`'s `onSelect`, which any stray digit would call.
		...offer(true, 'select', () => choose(index), item.run ? 'choose' : 'change'),
		...offer(true, 'browse', key => jumpTo(index + Math.sign(browseStep(key)))),
		...offer(true, 'jump', key => jumpTo(key === 'home' ? 0 : -1)),
	];

	const hasGaps = items.length + items.filter(({startsGroup}) => startsGroup).length <= rows;
	const entries = items.map((each, at) => ({
		label: each.label,
		value: at,
		item: each,
		hasGap: hasGaps && each.startsGroup,
		onClick: (step?: number) => choose(at, step),
	}));
	const scene = item.scene ?? usualScene;
	const view = viewIn({columns: columns - MENU_COLUMNS - GAP, rows: rows - 1}, scene.vertices, theme, {
		hidesEmpty: scene.hidesEmpty,
	});
	const dotsAlone = {vertices: scene.vertices, colouring: [], hidesEmpty: true};
	return (
		<Page {...{title, offers, headline, onPaste}} details={item.about.split(/(?<=\.) /)}>
			<Box columnGap={GAP} alignItems="center">
				<Board scene={isCramped(view, scene.vertices, theme) ? dotsAlone : scene} view={view} />
				<SelectInput
					key={`${jumps} ${items.length}`}
					items={entries}
					initialIndex={index}
					isFocused={!prompt}
					indicatorComponent={NoIndicator}
					itemComponent={Entry}
					onHighlight={entry => setPlace({label: entry.label, jumps})}
				/>
			</Box>
		</Page>
	);
}

function NoIndicator(): ReactNode {
	return null;
}

/** `SelectInput` passes on every field of an entry. */
type EntryProps = ItemProps & {
	readonly item?: MenuItem;
	readonly hasGap?: boolean;
	readonly onClick?: (step?: number) => void;
};

function Entry({label, isSelected, item, hasGap, onClick}: EntryProps): ReactNode {
	const value = item?.change ? `‹ ${item.value} ›` : (item?.value ?? '');
	const name = `${isSelected ? '▸' : ' '} ${label}`.padEnd(LABEL_COLUMNS);
	const stepAt = (x: number): number | undefined =>
		x < 0 ? undefined : x <= 1 ? -1 : x >= value.length - 2 ? 1 : undefined;
	return (
		<Clickable marginTop={hasGap ? 1 : 0} onClick={({x}) => onClick?.(stepAt(x - name.length))}>
			<Styled back={isSelected ? 'panel' : undefined} bold={isSelected}>
				{name}
				<Styled tone={item?.change || isSelected ? undefined : 'muted'}>
					{value.padEnd(MENU_COLUMNS - name.length)}
				</Styled>
			</Styled>
		</Clickable>
	);
}
