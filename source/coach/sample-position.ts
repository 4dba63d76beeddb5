import {pick, seededRandom} from '../game/choice.js';
import {sizeOf} from '../game/graph.js';
import {emptyPosition, type Position, play} from '../game/position.js';
import type {Rules} from '../game/rules.js';
import {sensibleEdges} from './sensible-edges.js';

const SEED = 11;
const SHARE_COLOURED = 0.4;

/** A game under way, to show what a board looks like. */
export function samplePosition(rules: Rules): Position {
	const random = seededRandom(SEED);
	let position = emptyPosition(rules);
	while (position.ply < SHARE_COLOURED * sizeOf(rules) && !position.result) {
		position = play(position, pick(sensibleEdges(position), random));
	}
	return position;
}
