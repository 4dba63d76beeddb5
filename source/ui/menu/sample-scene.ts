import {sensibleEdges} from '../../coach/sensible-edges.js';
import {type Scene, sceneOf} from '../../draw/scene.js';
import {pick, seededRandom} from '../../game/choice.js';
import {emptyPosition, play} from '../../game/position.js';
import type {Rules} from '../../game/rules.js';

const SEED = 11;
const SHARE_COLOURED = 0.4;

/** A game under way, to show what a board looks like. */
export function sampleScene(rules: Rules): Scene {
	const random = seededRandom(SEED);
	let position = emptyPosition(rules);
	while (position.ply < SHARE_COLOURED * position.colouring.length && !position.result) {
		position = play(position, pick(sensibleEdges(position), random));
	}
	return sceneOf(position);
}
