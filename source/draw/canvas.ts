import type {Point, Segment} from './geometry.js';
import {blockLine, dottedLine, type Plot, unbrokenLine, wideLine} from './raster.js';
import type {Look, Row, Span, Style} from './span.js';
import type {Size} from './view.js';

/**
 * What a line is made of: quadrant blocks; wide blocks, which share no cell with another line; Braille that is
 * unbroken, dotted or double; ASCII that follows the slope; or any one character.
 */
export type Nib = 'block' | 'wide' | 'unbroken' | 'dotted' | 'double' | 'line' | {readonly glyph: string};

export type Pen = {
	readonly nib: Nib;
	readonly style: Style;
	/** Where lines share a cell, that of the higher layer keeps its colour. */
	readonly layer: number;
	/** A dashed pen draws every `dash`-th step only. */
	readonly dash?: number;
	/** Whether its dots leave a cell that a higher layer needs, rather than take on that layer's colour. */
	readonly givesWay?: boolean;
};

/** A cell holds one character, or four quadrants, or Braille dots. */
type Cell = {
	glyph?: string;
	style?: Style;
	/** The pen that drew the character, unless it is text. */
	pen?: Pen;
	/** The pen that last covered each quadrant, in reading order. */
	quadrants?: Array<Pen | undefined>;
	/** The dots as Unicode numbers them, the pen that gives them their colour, and how many are that pen's. */
	braille?: {dots: number; pen: Pen; count: number};
};

const WHOLE_CELLS = {across: 1, down: 1};
const DOTS = {across: 2, down: 4};

/** Indexed by a bit for each filled quadrant, in reading order. */
export const QUADRANT_GLYPHS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const BRAILLE = 0x2800;
/** By row and column within a cell. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/**
 * A grid of terminal cells to draw on, from the lowest layer up. Whatever is drawn later covers what was there, but
 * quadrants join quadrants, and dots join dots and never cover a quadrant.
 */
export class Canvas {
	private readonly cells: Array<Cell | undefined>;

	constructor(private readonly size: Size) {
		this.cells = new Array(size.columns * size.rows);
	}

	write({x, y}: Point, text: string, style: Style): void {
		for (const [offset, glyph] of [...text].entries()) this.put(x + offset, y, {glyph, style});
	}

	/** Draws between the centres of two cells. */
	stroke(segment: Segment, pen: Pen): void {
		const {nib} = pen;
		if (nib === 'block') blockLine(segment, (x, y) => this.putQuadrant(x, y, pen));
		else if (nib === 'wide') wideLine(segment, (x, y) => this.putQuadrant(x, y, pen));
		else if (nib === 'line') this.strokeGlyphs(segment, slopeGlyphs(segment, pen.style), pen);
		else if (typeof nib === 'string') this.strokeDots(segment, pen);
		else this.strokeGlyphs(segment, nib.glyph, pen);
	}

	/** Whether any cell of a text that started here would cover this pen's line. */
	covers({x, y}: Point, width: number, pen: Pen): boolean {
		const start = y * this.size.columns + x;
		return this.cells.slice(start, start + width).some(cell => cell?.quadrants?.includes(pen) || cell?.pen === pen);
	}

	toRows(look: Look): Row[] {
		const {columns, rows} = this.size;
		return Array.from({length: rows}, (_, y) => {
			const spans: Array<Style & {text: string}> = [];
			for (let x = 0; x < columns; x++) {
				const span = spanOf(this.cells[y * columns + x] ?? {}, look);
				const last = spans[spans.length - 1];
				if (last && continues(last, span)) last.text += span.text;
				else spans.push(span);
			}
			return spans;
		});
	}

	private put(x: number, y: number, cell: Cell): void {
		const {columns, rows} = this.size;
		if (x >= 0 && x < columns && y >= 0 && y < rows) this.cells[y * columns + x] = cell;
	}

	private putQuadrant(x: number, y: number, pen: Pen): void {
		const old = this.cells[(y >> 1) * this.size.columns + (x >> 1)]?.quadrants;
		const joinsOld = old && (pen.nib !== 'wide' || old.includes(pen));
		const quadrants = joinsOld ? old : new Array(4).fill(undefined);
		quadrants[(y % 2) * 2 + (x % 2)] = pen;
		this.put(x >> 1, y >> 1, {quadrants});
	}

	/**
	 * `glyphs` runs from the top of a cell to the bottom, and each cell gets the one for the height at which the line
	 * crosses it.
	 */
	private strokeGlyphs(segment: Segment, glyphs: string, pen: Pen): void {
		const {style, dash = 1} = pen;
		const levels = glyphs.length;
		dottedLine(segment, WHOLE_CELLS, this.size, {dash}, (x, y, height) => {
			this.put(x, y, {glyph: glyphs[Math.min(levels - 1, Math.floor(levels * height))], style, pen});
		});
	}

	/** A cell of Braille has one colour: that of the highest layer and, within it, of the line with the most dots there. */
	private strokeDots(segment: Segment, pen: Pen): void {
		const {nib, layer, dash = 1} = pen;
		const drawn = new Map<number, {dots: number; count: number}>();
		const plot: Plot = (x, y) => {
			const index = (y >> 2) * this.size.columns + (x >> 1);
			const {dots = 0, count = 0} = drawn.get(index) ?? {};
			drawn.set(index, {dots: dots | DOT_BITS[(y % 4) * 2 + (x % 2)], count: count + 1});
		};
		if (nib === 'unbroken') unbrokenLine(segment, DOTS, 1, plot);
		else dottedLine(segment, DOTS, this.size, {dash, isDouble: nib === 'double'}, plot);
		for (const [index, {dots, count}] of drawn) {
			const {quadrants, braille: old} = this.cells[index] ?? {};
			if (quadrants) continue;
			const isLower = old !== undefined && old.pen.layer < layer;
			const kept = !old || (isLower && old.pen.givesWay) ? 0 : old.dots;
			const owner = !old || isLower || count >= old.count ? {pen, count} : old;
			this.cells[index] = {braille: {dots: dots | kept, pen: owner.pen, count: owner.count}};
		}
	}
}

function spanOf({glyph, style, quadrants, braille}: Cell, {hasColour}: Look): Span {
	if (braille) return styled(String.fromCharCode(BRAILLE + braille.dots), braille.pen.style);
	return quadrants ? spanOfQuadrants(quadrants, hasColour) : styled(glyph ?? ' ', style);
}

/**
 * A cell has two colours, its text's and its background's. Where two colours of line meet they take both, so any other
 * quadrant is filled from its nearest neighbour: a line may swell by a pixel there, but never loses one.
 */
function spanOfQuadrants(quadrants: ReadonlyArray<Pen | undefined>, hasColour: boolean): Span {
	const upper = topStyle(quadrants) ?? {};
	const lower = hasColour && topStyle(quadrants, upper);
	if (!lower) return styled(quadrantGlyph(quadrants), upper);
	const tones = quadrants.map(pen => [upper.tone, lower.tone].find(tone => tone === pen?.style.tone));
	// A quadrant's neighbours beside it, above or below it, and across the corner differ from it by these bits.
	const filled = tones.map((tone, at) => tone ?? tones[at ^ 1] ?? tones[at ^ 2] ?? tones[at ^ 3]);
	// The lower line is the text, since it may be dimmed, and a terminal with few colours cannot dim a background.
	return styled(quadrantGlyph(filled.map(tone => tone === lower.tone)), lower, upper.tone);
}

/** The style of the highest pen, leaving out those with the same colour as `except`. */
function topStyle(pens: ReadonlyArray<Pen | undefined>, except?: Style): Style | undefined {
	let top: Pen | undefined;
	for (const pen of pens) {
		if (pen && pen.style.tone !== except?.tone && (!top || pen.layer > top.layer)) top = pen;
	}
	return top?.style;
}

/** The block that fills each quadrant whose value is truthy. */
function quadrantGlyph(quadrants: readonly unknown[]): string {
	return QUADRANT_GLYPHS[quadrants.reduce<number>((bits, value, at) => (value ? bits | (1 << at) : bits), 0)];
}

/** Gives every span the same fields in the same order, since V8 then compares them several times faster. */
function styled(text: string, style: Style = {}, back = style.back): Span {
	return {text, tone: style.tone, back, bold: style.bold, inverse: style.inverse};
}

/** A blank looks the same in any plain colour, so it joins the span before it and saves an escape sequence. */
function continues(last: Span, next: Span): boolean {
	if (last.back !== next.back || last.inverse !== next.inverse) return false;
	return (next.text === ' ' && !next.inverse) || (last.tone === next.tone && last.bold === next.bold);
}

/** One glyph, or for a flat line one each for the top, the middle and the bottom of a cell. */
function slopeGlyphs([from, to]: Segment, {bold}: Style): string {
	const slope = (to.y - from.y) / (to.x - from.x);
	const isFlat = Math.abs(to.x - from.x) > 1.5 * Math.abs(to.y - from.y);
	if (slope === 0) return bold ? '=' : '-';
	if (isFlat) return bold ? '"=_' : slope > 0 ? '`-.' : "'-.";
	return Math.abs(slope) > 2 ? '|' : slope > 0 ? '\\' : '/';
}
