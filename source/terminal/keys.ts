/** The keys that have names, each in the one spelling that Ink is given for it. */
export const KEY_BYTES = {
	up: '\u001b[A',
	down: '\u001b[B',
	right: '\u001b[C',
	left: '\u001b[D',
	home: '\u001b[H',
	end: '\u001b[F',
	'shift-tab': '\u001b[Z',
	delete: '\u001b[3~',
	'page-up': '\u001b[5~',
	'page-down': '\u001b[6~',
	// The kitty protocol's Esc. Ink would hold a bare one back to see what follows.
	escape: '\u001b[27u',
	enter: '\r',
	tab: '\t',
	backspace: '\b',
	'ctrl-c': '\u0003',
	'ctrl-l': '\u000c',
	'ctrl-u': '\u0015',
	'ctrl-z': '\u001a',
	// Stands for every key that Sim has no use for, such as F5 or Alt-X. It is spelled as F12.
	other: '\u001b[24~',
} as const;

export type KeyName = keyof typeof KEY_BYTES;

const NAMES = new Map<string, KeyName>([
	...Object.entries(KEY_BYTES).map(([name, bytes]) => [bytes, name as KeyName] as const),
	['\n', 'enter'],
	['\u007f', 'backspace'],
	['\u001b[1~', 'home'],
	['\u001b[7~', 'home'],
	['\u001b[4~', 'end'],
	['\u001b[8~', 'end'],
]);

export function keyOfCharacter(control: string): KeyName {
	return NAMES.get(control) ?? 'other';
}

/** Finds a key by its sequence's final letter, or by the sequence's number if it ends in a tilde. */
export function keyOfSequence(code: string): KeyName {
	return NAMES.get(`\u001b[${code}`) ?? NAMES.get(`\u001b[${code}~`) ?? 'other';
}
