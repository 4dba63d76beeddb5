// Which pixels a line covers. A line runs between the centres of two cells, and a cell has several pixels.
import type {Segment} from './geometry.js';
import type {Size} from './view.js';

/** How many pixels a cell has each way. */
type Resolution = {readonly across: number; readonly down: number};

export type Plot = (x: number, y: number) => void;

/** Too small to see. It decides for a pixel that lies exactly on a line's border. */
const NUDGE = 1e-5;

/**
 * An unbroken line: each row of pixels has one run, which shares a side with the next row's. A run is one pixel longer
 * than the line moves in a row, and at least `leastRun`.
 *
 * A cell's centre lies between two rows of pixels, so the line's ends are in the upper one. All lines rise alike, which
 * keeps a drawing symmetric.
 */
export function unbrokenLine([from, to]: Segment, {across, down}: Resolution, leastRun: number, plot: Plot): void {
	const [top, bottom] = from.y <= to.y ? [from, to] : [to, from];
	const firstRow = (top.y + 0.5) * down - 1;
	const height = (bottom.y - top.y) * down;
	const [left, right] = [Math.min(from.x, to.x) * across, (Math.max(from.x, to.x) + 1) * across];
	if (height === 0) {
		for (let x = left; x < right; x++) plot(x, firstRow);
		return;
	}
	const shift = ((bottom.x - top.x) * across) / height;
	const run = Math.max(leastRun, Math.abs(shift) + 1);
	for (let row = 0; row <= height; row++) {
		const middle = (top.x + 0.5) * across + shift * (row + NUDGE);
		const end = Math.min(right, Math.round(middle + run / 2));
		for (let x = Math.max(left, Math.round(middle - run / 2)); x < end; x++) plot(x, firstRow + row);
	}
}

/** A quadrant is twice as tall as it is wide, so an upright line needs two side by side to be as thick as a level one. */
export function blockLine(segment: Segment, plot: Plot): void {
	unbrokenLine(segment, {across: 2, down: 2}, 2, plot);
}

/** A line of blocks with one more quadrant: below it if it is flat, and beside it if it is steep. */
export function wideLine(segment: Segment, plot: Plot): void {
	const [from, to] = segment;
	const isFlat = Math.abs(to.x - from.x) > 2 * Math.abs(to.y - from.y);
	blockLine(segment, (x, y) => {
		plot(x, y);
		if (isFlat) plot(x, y + 1);
		else plot(x + 1, y);
	});
}

type Dotting = {
	/** Only every `dash`-th step is drawn. */
	readonly dash: number;
	readonly isDouble?: boolean;
};

/**
 * A light line, with one pixel for each step along it, or two side by side. `plot` is also told how far down its pixel
 * the line passes, from 0 to 1.
 */
export function dottedLine(
	[from, to]: Segment,
	{across, down}: Resolution,
	{columns, rows}: Size,
	{dash, isDouble}: Dotting,
	plot: (x: number, y: number, heightInPixel: number) => void,
): void {
	const width = (to.x - from.x) * across;
	const height = (to.y - from.y) * down;
	const steps = Math.max(1, Math.abs(width), Math.abs(height));
	const isFlat = Math.abs(width) >= Math.abs(height);
	// A line between two pixels takes the one nearer the middle, which keeps a drawing symmetric.
	const snap = (value: number, size: number): number => Math.floor(value + (value < size / 2 ? NUDGE : -NUDGE));
	for (let step = 0; step <= steps; step += dash) {
		const x = (from.x + 0.5) * across + (width * step) / steps;
		const y = (from.y + 0.5) * down + (height * step) / steps;
		for (const shift of isDouble ? [-0.5, 0.5] : [0]) {
			const row = snap(isFlat ? y + shift : y, rows * down);
			plot(snap(isFlat ? x : x + shift, columns * across), row, y - row);
		}
	}
}
