import {pick, seededRandom} from '../game/choice.js';
import {sizeOf} from '../game/graph.js';
import {emptyPosition, legalEdges, type Position, play, shapeClosedBy} from '../game/position.js';
import {remembering} from '../game/remembering.js';
import {type Rules, rulesId} from '../game/rules.js';
import {sensibleEdges} from './sensible-edges.js';

const SEED = 11;
const SHARE_COLOURED = 0.4;

/** A menu asks again on every key. */
const knownSamples = remembering<Position>(16);

/** A game to show what a board looks like, played until it ends or this share of the edges is coloured. */
export function samplePosition(rules: Rules, share = SHARE_COLOURED): Position {
	return knownSamples(`${rulesId(rules)} ${share}`, () => {
		const random = seededRandom(SEED);
		let position = emptyPosition(rules);
		while (position.ply < share * sizeOf(rules) && !position.result) {
			// Finding all the safe edges takes long with a large shape, so that is done only if a random edge is not one.
			const edge = pick(legalEdges(position), random);
			position = play(position, shapeClosedBy(position, edge) ? pick(sensibleEdges(position), random) : edge);
		}
		return position;
	});
}
