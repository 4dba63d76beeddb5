import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import type {Offer} from '../../hooks/use-keys.js';
import {type BindingName, KEYMAP} from '../../keymap.js';
import {Clickable} from '../clickable.js';
import {AsManyAsFit, Styled} from '../text.js';

const ALWAYS_SHOWN: readonly BindingName[] = ['help', 'quit'];
const TEXT_KEYS = {Enter: 'done', 'Ctrl-U': 'clear', Esc: 'cancel'};
const YES_NO_KEYS = {y: 'yes', n: 'no'};

/** The keys that matter now, as many as fit. A click on one presses it. */
export function Footer({offers}: {readonly offers: readonly Offer[]}): ReactNode {
	const {prompt} = useDialog();
	const listed = offers.filter(({footer, refusal}) => footer && !refusal);
	const shown = [...listed.filter(({isMinor}) => !isMinor), ...listed.filter(({isMinor}) => isMinor)];
	const hints = (isKept: boolean): ReactNode =>
		shown
			.filter(({binding}) => ALWAYS_SHOWN.includes(binding) === isKept)
			.map(({binding, footer, shown}) => <OfferHint key={binding} {...{binding, footer, shown}} />);
	const promptKeys = Object.entries(prompt?.text === undefined ? YES_NO_KEYS : TEXT_KEYS);
	return (
		<Box columnGap={2} flexShrink={0}>
			<AsManyAsFit>
				{prompt ? promptKeys.map(([key, label]) => <Hint key={key} shown={key} label={label} />) : hints(false)}
			</AsManyAsFit>
			{!prompt && hints(true)}
		</Box>
	);
}

const OfferHint = memo(({binding, footer, shown = KEYMAP[binding].shown}: Omit<Offer, 'run'>): ReactNode => {
	const {display, theme} = useApplication();
	const {keys, label} = KEYMAP[binding];
	const press = ({x}: {x: number}): void => {
		// These entries stand for several keys, so a click on one cannot say which is meant.
		if (binding !== 'move' && binding !== 'type')
			display.feed.press(((binding === 'step' || binding === 'size') && x <= 1 && keys[1]) || keys[0]);
	};
	return (
		<Clickable onClick={press}>
			<Hint
				shown={binding === 'move' && theme.style === 'ascii' ? 'Arrows' : shown}
				label={typeof footer === 'string' ? footer : label}
			/>
		</Clickable>
	);
});

function Hint({shown, label}: {readonly shown: string; readonly label: string}): ReactNode {
	return (
		<Text>
			<Text bold>{shown}</Text> <Styled tone="muted">{label}</Styled>
		</Text>
	);
}
