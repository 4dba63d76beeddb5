import {type Key, useInput} from 'ink';
import {type BindingName, isOtherScript, KEYMAP, unknownKeyText} from '../keymap.js';
import {useDialog} from './use-dialog.js';

/** Something that a screen can do now. */
export type Offer = {
	readonly binding: BindingName;
	readonly run: (key: string) => void;
	/** Puts it in the footer, with the keymap's label or this one. Offers that come first get the room. */
	readonly footer?: boolean | string;
	/** Gets its room in the footer after all the others. */
	readonly isMinor?: boolean;
	/** What the footer shows in place of the key. */
	readonly shown?: string;
	/** Why it is not allowed. Its key then only says so, and the footer and the help leave it out. */
	readonly refusal?: string;
	/** Takes other keys than the keymap's too. `isBound` says whether another offer would take this one. */
	readonly claims?: (key: string, isBound: boolean) => boolean;
	/** Hears each key that no offer takes. */
	readonly onIdleKey?: (key: string) => void;
};

/** The offer, if it applies. */
export function offer(applies: boolean, binding: BindingName, run: Offer['run'], footer?: Offer['footer']): Offer[] {
	return applies ? [{binding, run, footer}] : [];
}

const keysOf = ({binding}: Offer): readonly string[] => KEYMAP[binding].keys;

/**
 * Joins two lists of offers, and lets the first win where both have a key. Otherwise a key that is bound twice is an
 * error.
 */
export function over(upper: readonly Offer[], lower: readonly Offer[]): Offer[] {
	const taken = upper.flatMap(keysOf);
	return [...upper, ...lower.filter(each => !keysOf(each).some(key => taken.includes(key)))];
}

/** The offer for each key. */
export function bind(offers: readonly Offer[]): Map<string, Offer> {
	const bound = new Map<string, Offer>();
	for (const each of offers) {
		for (const key of keysOf(each)) {
			if (bound.has(key))
				throw new Error(`The key ${key} is bound to ${bound.get(key)?.binding} and to ${each.binding}.`);
			bound.set(key, each);
		}
	}
	return bound;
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

/** The name of a key that is not a character, such as an arrow. */
export function nameOf(key: Key): string | undefined {
	return key.tab && key.shift ? 'shift-tab' : NAMES.find(([flag]) => key[flag])?.[1];
}

/** Gives each key to the offer that the keymap binds it to. */
export function useKeys(offers: readonly Offer[], isActive = true): void {
	const {say, warn} = useDialog();
	const bindings = bind(offers);
	const onKey = (input: string, key: Key): void => {
		const pressed = nameOf(key) ?? (key.ctrl ? `ctrl-${input}` : input);
		const bound = bindings.get(pressed.toLowerCase());
		const claimed = offers.find(({claims}) => claims?.(pressed, bound !== undefined));
		if (claimed) claimed.run(pressed);
		else if (bound?.refusal) say(bound.refusal);
		else if (bound) bound.run(pressed.toLowerCase());
		else if (isOtherScript(pressed)) warn(unknownKeyText(pressed));
		else for (const {onIdleKey} of offers) onIdleKey?.(pressed);
	};
	useInput(onKey, {isActive});
}
