import {quoted} from '../game/quoting.js';

type Binding = {
	/** Characters, or names of keys. */
	readonly keys: readonly string[];
	readonly shown: string;
	/** For the footer. */
	readonly label: string;
	/** For the help screen and the manual. */
	readonly help: string;
};

const key = (character: string, label: string, help: string): Binding => ({
	keys: [character],
	shown: character,
	label,
	help,
});

/** Every key of every screen. The footer and the help screen come from here, and a test holds the manual to it. */
export const KEYMAP = {
	move: {
		keys: ['up', 'down', 'left', 'right', 'k', 'j', 'h', 'l'],
		shown: '←↑↓→',
		label: 'move',
		help: 'move, or change a value (also h j k l)',
	},
	select: {keys: ['enter', ' '], shown: 'Enter', label: 'play', help: 'colour the edge, or choose (also Space)'},
	type: {
		keys: [...'0123456789-#', 'backspace'],
		shown: '1-2',
		label: 'type',
		help: 'type an edge: 12, 10-17, AB or #0',
	},
	browse: {
		keys: ['tab', 'shift-tab', 'page-down', 'page-up'],
		shown: 'Tab',
		label: 'next',
		help: 'go down the list (Shift-Tab, PgUp, PgDn)',
	},
	overlay: key('a', 'overlay', 'draw the verdicts on the board'),
	verdicts: key('v', 'verdicts', 'hide or show all verdicts'),
	hint: key('i', 'hint', 'a hint: first a habit or a dot, then the edge'),
	explain: key('e', 'why', 'light up the reason on the board'),
	grid: key('g', 'grid', 'switch between circle and grid'),
	alone: key('z', 'zoom', 'show the board alone, as large as it goes'),
	step: {keys: [']', '['], shown: '[ ]', label: 'history', help: 'step through the game, or through best play'},
	jump: {keys: ['end', 'home'], shown: 'Home End', label: 'ends', help: 'jump to the start or the end'},
	restart: {keys: ['home'], shown: 'Home', label: 'first page', help: "go back to the part's first page"},
	autoplay: key('p', 'replay', 'auto-play the moves, or pause'),
	line: key('o', 'other line', 'switch between the game and its side lines'),
	keepLine: key('m', 'make it the game', 'make the side line in view the game'),
	undo: key('u', 'undo', 'take back your last move'),
	redo: key('y', 'redo', 'redo what you took back'),
	insist: key('y', 'play it anyway', 'after a warning: play the edge anyway'),
	playOn: key('c', 'play on', 'play on from here against the computer'),
	review: key('r', 'review', 'review the game'),
	mistake: key('m', 'mistake', 'go to the next mistake'),
	refute: key('f', 'what follows', 'play out what follows a mistake'),
	retry: key('t', 'try again', 'try the position again'),
	learn: key('t', 'learn to win', 'after a loss: learn five habits that win'),
	ladder: key('t', 'ladder', 'after beating perfect: go to the ladder'),
	comment: key(';', 'comment', 'write a comment on the last move'),
	position: key('x', 'position', 'show the position as text to copy'),
	save: key('s', 'save', 'save the game to a file'),
	next: key('n', 'new game', 'start a new game, deal or puzzle'),
	deal: key('d', 'deal', 'after a loss: play a deal, which you can win'),
	swap: key('w', 'swap sides', 'start again on the other side'),
	level: key('+', 'level', "change the computer's level"),
	delete: {keys: ['d', 'delete'], shown: 'd', label: 'delete', help: 'delete the game'},
	clear: {keys: ['d', 'delete'], shown: 'd', label: 'clear', help: 'clear the edge'},
	size: {keys: ['>', '<'], shown: '< >', label: 'dots', help: 'fewer or more dots'},
	cut: key('x', 'take out', 'take an edge out, or put it back'),
	rules: key('=', 'rules', 'change the rules'),
	analyse: key('r', 'analyse', 'open the analysis board'),
	picture: key('p', 'picture', 'save a picture as SVG'),
	back: {keys: ['escape'], shown: 'Esc', label: 'back', help: 'go back'},
	help: key('?', 'help', 'the rules and the keys'),
	quit: key('q', 'quit', 'quit; the game is already saved'),
} as const satisfies Record<string, Binding>;

export type BindingName = keyof typeof KEYMAP;

export function isCommand(key: string): boolean {
	return Object.values<Binding>(KEYMAP).some(({keys}) => keys.includes(key.toLowerCase()));
}

/** What to say of a character that no screen knows. A letter of another script is most likely a command's key. */
export function unknownKeyText(key: string): string {
	const advice = isOtherScript(key) ? 'Switch your keyboard to English letters.' : 'Press ? to see the keys.';
	return `The key ${quoted(key)} does nothing. ${advice}`;
}

export function isOtherScript(key: string): boolean {
	return /^(?!\p{Script=Latin})\p{L}$/u.test(key);
}

const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export function directionOf(pressed: string): (typeof DIRECTIONS)[number] {
	return DIRECTIONS[(KEYMAP.move.keys as readonly string[]).indexOf(pressed) % DIRECTIONS.length];
}

/** How many rows a `browse` key goes down a list. */
export function browseStep(pressed: string, page = 10): number {
	return {tab: 1, 'shift-tab': -1, 'page-down': page, 'page-up': -page}[pressed] ?? 0;
}
