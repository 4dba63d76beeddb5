import {type Key, useInput} from 'ink';
import {type Action, KEYMAP} from './keymap.js';

/** Something that a screen can do now. */
export type Offer = {
	readonly action: Action;
	readonly run: (key: string) => void;
	/** Puts it in the footer, with the keymap's label or this one. Offers that come first get the room. */
	readonly footer?: boolean | string;
	/** In the footer, in place of the key. */
	readonly shown?: string;
	/** Takes other keys than the keymap's too. `isBound` says whether another offer would take this one. */
	readonly claims?: (key: string, isBound: boolean) => boolean;
};

/** The offer, if it applies. */
export function offer(applies: boolean, action: Action, run: Offer['run'], footer?: Offer['footer']): Offer[] {
	return applies ? [{action, run, footer}] : [];
}

const NAMES: ReadonlyArray<readonly [keyof Key, string]> = [
	['upArrow', 'up'],
	['downArrow', 'down'],
	['leftArrow', 'left'],
	['rightArrow', 'right'],
	['pageUp', 'page-up'],
	['pageDown', 'page-down'],
	['return', 'enter'],
	...(['home', 'end', 'escape', 'tab', 'backspace', 'delete'] as const).map(name => [name, name] as const),
];

/** Gives each key to the first offer that the keymap binds it to. */
export function useKeys(offers: readonly Offer[], isActive = true): void {
	const onKey = (input: string, key: Key): void => {
		const name = key.tab && key.shift ? 'shift-tab' : NAMES.find(([flag]) => key[flag])?.[1];
		const pressed = name ?? (key.ctrl ? `ctrl-${input}` : input);
		const bound = offers.find(({action}) => (KEYMAP[action].keys as readonly string[]).includes(pressed.toLowerCase()));
		const claimed = offers.find(({claims}) => claims?.(pressed, bound !== undefined));
		if (claimed) claimed.run(pressed);
		else bound?.run(pressed.toLowerCase());
	};
	useInput(onKey, {isActive});
}
