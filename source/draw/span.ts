import type {Colour} from '../game/rules.js';

/** What a colour means. A theme says what it looks like. Text with no tone has the terminal's own colour. */
export type Tone = Colour | `${Colour}Dim` | 'win' | 'loss' | 'spoiled' | 'muted' | 'faint' | 'ghost' | 'panel';

export type Style = {
	readonly tone?: Tone;
	readonly back?: Tone;
	readonly bold?: boolean;
	readonly inverse?: boolean;
};

export type Span = Style & {readonly text: string};

export type Row = readonly Span[];

export const DRAWING_STYLES = ['auto', 'blocks', 'braille', 'ascii'] as const;
export type DrawingStyle = (typeof DRAWING_STYLES)[number];

/** What a drawing may use. */
export type Look = {readonly style: DrawingStyle; readonly hasColour: boolean};

const STONES = {
	colour: {red: '●', blue: '●', green: '◆'},
	plain: {red: '●', blue: '○', green: '◆'},
	ascii: {red: 'R', blue: 'B', green: 'G'},
} as const;

/** The one character that stands for a player. Green's differs even in colour, for eyes that take it for red. */
export function stoneOf(colour: Colour, {style, hasColour}: Look): string {
	return STONES[style === 'ascii' ? 'ascii' : hasColour ? 'colour' : 'plain'][colour];
}
