import type {Point, Segment} from './geometry.js';
import type {Row, Span, Style} from './span.js';

/** Half blocks, Braille one or two dots wide, ASCII that follows the slope, or any one character. */
export type Nib = 'block' | 'thin' | 'thick' | 'line' | {readonly glyph: string};

/** A dashed pen draws every `dash`-th step only. Where pens meet, the higher `layer` gives the colour; 0 gives way. */
export type Pen = {readonly nib: Nib; readonly style: Style; readonly layer: number; readonly dash?: number};

/** A cell holds text, or an upper and a lower half, or Braille dots, in the style of the pen with the best `claim`. */
type Cell = {glyph?: string; style?: Style; upper?: Style; lower?: Style; dots?: number; claim?: number};

/** More than the dots of a cell. */
const CLAIM_A_LAYER = 9;
const BRAILLE = 0x2800;
/** By row and column within a cell. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** A grid of terminal cells to draw on. Whatever is drawn later covers what was there, but dots join dots and never cover a block. */
export class Canvas {
	private readonly cells: Array<Cell | undefined>;

	constructor(
		private readonly columns: number,
		private readonly rows: number,
	) {
		this.cells = new Array(columns * rows);
	}

	write({x, y}: Point, text: string, style: Style): void {
		for (const [offset, glyph] of [...text].entries()) this.put(x + offset, y, {glyph, style});
	}

	/** Draws between the centres of two cells. */
	stroke(segment: Segment, pen: Pen): void {
		const {nib, style, dash = 1} = pen;
		if (nib === 'block') {
			this.trace(segment, 1, 2, dash, (x, y) => this.putHalf(x, y, style));
		} else if (nib === 'thin' || nib === 'thick') {
			this.strokeDots(segment, pen);
		} else {
			const isFlat = Math.abs(segment[1].x - segment[0].x) > 1.5 * Math.abs(segment[1].y - segment[0].y);
			const glyphs = typeof nib === 'string' ? slopeGlyphs(segment, isFlat, style) : nib.glyph;
			// A flat line takes the glyph for its height within each cell.
			const levels = glyphs.length;
			this.trace(segment, 1, 1, dash, (x, y, height) =>
				this.put(x, y, {glyph: glyphs[Math.min(levels - 1, Math.floor(levels * height))], style}),
			);
		}
	}

	toRows(): Row[] {
		return Array.from({length: this.rows}, (_, y) => {
			const spans: Array<Style & {text: string}> = [];
			for (let x = 0; x < this.columns; x++) {
				const span = spanOf(this.cells[y * this.columns + x]);
				const last = spans[spans.length - 1];
				if (last && continues(last, span)) last.text += span.text;
				else spans.push(span);
			}
			return spans;
		});
	}

	/** Visits the pixels of a line, where a cell is `across` by `down` pixels. */
	private trace(
		[from, to]: Segment,
		across: number,
		down: number,
		dash: number,
		plot: (x: number, y: number, heightInPixel: number) => void,
		isDouble = false,
	): void {
		const width = (to.x - from.x) * across;
		const height = (to.y - from.y) * down;
		const steps = Math.max(1, Math.abs(width), Math.abs(height));
		const isFlat = Math.abs(width) >= Math.abs(height);
		// A line between two pixels takes the one nearer the middle, which keeps a drawing symmetric.
		const snap = (value: number, size: number): number => Math.floor(value + (value < size / 2 ? 1e-6 : -1e-6));
		for (let step = 0; step <= steps; step += dash) {
			const x = (from.x + 0.5) * across + (width * step) / steps;
			const y = (from.y + 0.5) * down + (height * step) / steps;
			for (const shift of isDouble ? [-0.5, 0.5] : [0]) {
				const row = snap(isFlat ? y + shift : y, this.rows * down);
				plot(snap(isFlat ? x : x + shift, this.columns * across), row, y - row);
			}
		}
	}

	private put(x: number, y: number, cell: Cell): void {
		if (x >= 0 && x < this.columns && y >= 0 && y < this.rows) this.cells[y * this.columns + x] = cell;
	}

	private putHalf(x: number, y: number, style: Style): void {
		const {upper, lower} = this.cells[(y >> 1) * this.columns + x] ?? {};
		this.put(x, y >> 1, y % 2 === 0 ? {upper: style, lower} : {upper, lower: style});
	}

	/** A cell has one colour. It keeps every line's dots, so that none has a gap, and takes the colour of most of them. */
	private strokeDots(segment: Segment, {nib, style, layer, dash = 1}: Pen): void {
		const drawn = new Map<number, {dots: number; count: number}>();
		const plot = (x: number, y: number): void => {
			const index = (y >> 2) * this.columns + (x >> 1);
			const {dots = 0, count = 0} = drawn.get(index) ?? {};
			drawn.set(index, {dots: dots | DOT_BITS[(y % 4) * 2 + (x % 2)], count: count + 1});
		};
		this.trace(segment, 2, 4, dash, plot, nib === 'thick');
		for (const [index, {dots, count}] of drawn) {
			const old = this.cells[index] ?? {};
			const claim = layer * CLAIM_A_LAYER + count;
			if (old.upper || old.lower) continue;
			const owner = claim >= (old.claim ?? 0) ? {style, claim} : old;
			const kept = layer > 0 && (old.claim ?? 0) < CLAIM_A_LAYER ? 0 : (old.dots ?? 0);
			this.cells[index] = {dots: dots | kept, style: owner.style, claim: owner.claim};
		}
	}
}

function spanOf({glyph, style, dots, upper, lower}: Cell = {}): Span {
	if (dots) return styled(String.fromCharCode(BRAILLE + dots), style);
	if (upper && lower) {
		if (upper.tone === lower.tone) return styled('█', upper);
		// The terminal's own colour cannot be a background.
		return lower.tone ? styled('▀', upper, lower.tone) : styled('▄', lower, upper.tone);
	}
	if (upper || lower) return styled(upper ? '▀' : '▄', upper ?? lower);
	return styled(glyph ?? ' ', style);
}

/** Every field in one order, as spans of one shape are compared several times faster. */
function styled(text: string, style: Style = {}, back = style.back): Span {
	return {text, tone: style.tone, back, bold: style.bold, inverse: style.inverse};
}

/** A blank looks the same in any plain colour, so it joins the span before it and saves an escape sequence. */
function continues(last: Span, next: Span): boolean {
	if (last.back !== next.back || last.inverse !== next.inverse) return false;
	return (next.text === ' ' && !next.inverse) || (last.tone === next.tone && last.bold === next.bold);
}

/** One glyph, or for a flat line one each for the top, the middle and the bottom of a cell. */
function slopeGlyphs([from, to]: Segment, isFlat: boolean, {bold}: Style): string {
	const slope = (to.y - from.y) / (to.x - from.x);
	if (slope === 0) return bold ? '=' : '-';
	if (isFlat) return bold ? '"=_' : slope > 0 ? '`-.' : "'-.";
	return Math.abs(slope) > 2 ? '|' : slope > 0 ? '\\' : '/';
}
