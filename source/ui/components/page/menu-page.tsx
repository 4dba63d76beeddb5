import {Box} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {type ReactNode, useState} from 'react';
import {isCramped, viewIn} from '../../../draw/best-view.js';
import type {Scene} from '../../../draw/scene.js';
import type {Size} from '../../../draw/view.js';
import type {Rules} from '../../../game/rules.js';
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

const isCapitalStep = (key: string): boolean => key === 'J' || key === 'K';

type Props = {
	readonly title: string;
	readonly headline?: string;
	readonly items: readonly MenuItem[];
	readonly scene: Scene;
	/** In place of the picture, unless it gives nothing for the room that there is. */
	readonly panel?: (room: Size) => ReactNode;
	/** The label to start on. */
	readonly first?: string;
	/** For the help, where they may not be Sim's own. */
	readonly rules?: Rules;
	readonly onPaste?: (text: string) => void;
};

/** A menu beside a picture of a board, with the highlighted item explained below. */
export function MenuPage({title, headline, items, scene: usualScene, panel, first, rules, onPaste}: Props): ReactNode {
	const {theme, body} = useApplication();
	const {prompt} = useDialog();
	const {columns, rows} = body;
	const [label, setLabel] = useState(first);
	const index = Math.max(
		0,
		items.findIndex(each => each.label === label),
	);
	const item = items[index];
	const jumpTo = (to: number): void => setLabel(items.at(to % items.length)?.label);
	const choose = (chosen: number, step?: number): void => {
		const {run, change} = items[chosen];
		jumpTo(chosen);
		if (change && (step !== undefined || !run)) change(step ?? 1);
		else run?.();
	};
	// The list itself moves up and down. Enter is ours, since its `onSelect` would take digits for choices too.
	const move = (key: string): void => {
		const direction = directionOf(key);
		// It knows j and k only as small letters.
		if (isCapitalStep(key)) jumpTo(index + (key === 'J' ? 1 : -1));
		if (direction === 'left' || direction === 'right') item.change?.(direction === 'left' ? -1 : 1);
	};
	const browse = (key: string): void =>
		jumpTo(key === 'page-up' ? 0 : key === 'page-down' ? -1 : index + browseStep(key));
	const offers = [
		{binding: 'move', run: move, claims: isCapitalStep, footer: item.change ? 'move, change' : true} as const,
		...offer(true, 'select', () => choose(index), item.run ? 'choose' : 'change'),
		...offer(true, 'browse', browse),
		...offer(true, 'jump', key => jumpTo(key === 'home' ? 0 : -1)),
	];

	const hasGaps = items.length + items.filter(({startsGroup}) => startsGroup).length <= rows;
	const scene = item.scene ?? usualScene;
	const room = {columns: columns - MENU_COLUMNS - GAP, rows: rows - 1};
	const view = viewIn(room, scene.vertices, theme, {
		hidesEmpty: scene.hidesEmpty,
	});
	const dotsAlone = {vertices: scene.vertices, colouring: [], hidesEmpty: true};
	const entries = items.map((each, at) => ({
		key: each.label,
		label: each.label,
		value: at,
		item: each,
		hasGap: hasGaps && each.startsGroup,
		onClick: (step?: number) => choose(at, step),
	}));
	return (
		<Page {...{title, offers, headline, rules, onPaste}} details={[item.about]}>
			<Box columnGap={GAP} alignItems="center">
				{panel?.(room) ?? <Board scene={isCramped(view, scene.vertices, theme) ? dotsAlone : scene} view={view} />}
				<Box flexDirection="column" flexShrink={0}>
					{/* The list keeps its own highlight, so a new key starts it again wherever a click or Home has put ours. */}
					<SelectInput
						key={`${index} of ${items.length}`}
						items={entries}
						initialIndex={index}
						isFocused={!prompt}
						itemComponent={Entry}
						indicatorComponent={NoIndicator}
						onHighlight={({value}) => jumpTo(value)}
					/>
				</Box>
			</Box>
		</Page>
	);
}

/** The pointer is part of the entry, so that it is lit and clicked with it. */
const NoIndicator = (): ReactNode => null;

type EntryProps = ItemProps & Readonly<{item: MenuItem; hasGap?: boolean; onClick: (step?: number) => void}>;

function Entry(props: ItemProps): ReactNode {
	// The list passes every field of an item on, though its types name only the label.
	const {item, isSelected: isLit, hasGap, onClick} = props as EntryProps;
	const value = item.change ? `‹ ${item.value} ›` : (item.value ?? '');
	const name = `${isLit ? '▸' : ' '} ${item.label}`.padEnd(LABEL_COLUMNS);
	const stepAt = (x: number): number | undefined =>
		x < 0 ? undefined : x <= 1 ? -1 : x >= value.length - 2 ? 1 : undefined;
	return (
		<Clickable marginTop={hasGap ? 1 : 0} onClick={({x}) => onClick(stepAt(x - name.length))}>
			<Styled back={isLit ? 'panel' : undefined} bold={isLit}>
				{name}
				<Styled tone={item.change || isLit ? undefined : 'muted'}>{value.padEnd(MENU_COLUMNS - name.length)}</Styled>
			</Styled>
		</Clickable>
	);
}
