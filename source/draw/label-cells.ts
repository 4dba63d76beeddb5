import type {Edge} from '../game/edges.js';
import {along, distanceToSegment, type Point, type Segment, squared} from './geometry.js';
import type {Scene} from './scene.js';

/** A coloured edge is wide and draws the eye, so it counts as this much nearer to a label. */
const COLOURED_REACH = 0.7;
/** A label with this much room all round is plain enough, and may as well be near the middle. */
const AMPLE = 4;
/** Labels this far from each other read as two. */
const APART = 1;
const NEAREST_TO_AN_END = 0.15;

export type Label = {readonly edge: Edge; readonly width: number};

let last: {key: string; cells: Point[]} | undefined;

/** The first cell of each label: on its own edge, and as far from the other edges and labels as it can be. */
export function labelCells(segments: readonly Segment[], scene: Scene, labels: readonly Label[]): Point[] {
	// Most frames differ from the one before by the cursor alone.
	const key = JSON.stringify([segments[0], scene.colouring, scene.missing, labels]);
	if (last?.key !== key) last = {key, cells: place(segments, scene, labels)};
	return last.cells;
}

function place(segments: readonly Segment[], {colouring, missing}: Scene, labels: readonly Label[]): Point[] {
	const lines = segments.map(([from, to]): Segment => [squared(from), squared(to)]);
	const placed: Array<Point & {width: number}> = [];
	for (const {edge, width} of labels) {
		const merit = (start: Point, share: number): number => {
			const spots = [0, 0.5, 1].map(part => squared({x: start.x + part * (width - 1), y: start.y}));
			let room = AMPLE;
			for (const [other, line] of lines.entries()) {
				if (other === edge || missing?.includes(other)) continue;
				const gap = Math.min(...spots.map(spot => distanceToSegment(spot, line)));
				room = Math.min(room, colouring[other] ? gap - COLOURED_REACH : gap);
			}
			const nearest = Math.min(APART, ...placed.map(other => gapBetween({...start, width}, other)));
			const offLine = distanceToSegment(spots[1], lines[edge]);
			return room - offLine / 2 - Math.abs(share - 0.5) / 2 + (nearest > 0 ? nearest : Number.MIN_SAFE_INTEGER);
		};
		const [from, to] = segments[edge];
		const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
		let best = {start: from, merit: Number.NEGATIVE_INFINITY};
		for (let step = Math.ceil(NEAREST_TO_AN_END * steps); step <= (1 - NEAREST_TO_AN_END) * steps; step++) {
			const {x, y} = along(segments[edge], step / steps);
			const start = {x: Math.round(x - (width - 1) / 2), y: Math.round(y)};
			const spot = {start, merit: merit(start, step / steps)};
			if (spot.merit > best.merit) best = spot;
		}
		placed.push({...best.start, width});
	}
	return placed;
}

/** Labels side by side would read as one, so a gap along a row counts for less. */
function gapBetween(a: Point & {width: number}, b: Point & {width: number}): number {
	const across = Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width);
	return Math.hypot(across / 3, 0.8 * (a.y - b.y));
}
