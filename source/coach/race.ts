import type {Edge} from '../game/edges.js';
import {edgesSpoiledBy, mover, type Position, safeEdges} from '../game/position.js';
import {type Colour, coloursOf, shapeWins} from '../game/rules.js';

/** How many safe edges a player has, and would have after the mover's edge. */
export type Runner = {readonly colour: Colour; readonly now: number; readonly after: number};

/** In turn order. There is no race under `make` or in a finished game, and an edge that loses at once changes nothing. */
export function raceOf(position: Position, edge?: Edge): Runner[] {
	if (position.result || shapeWins(position.rules)) return [];
	const isPlayed = edge !== undefined && safeEdges(position).includes(edge);
	const spoiled = isPlayed ? edgesSpoiledBy(position, edge) : [];
	return coloursOf(position.rules).map(colour => {
		const safe = safeEdges(position, colour);
		if (!isPlayed) return {colour, now: safe.length, after: safe.length};
		// Everyone loses the edge itself. Only those who draw in the mover's colour lose the edges that it spoils.
		const alsoLost = colour === mover(position) || position.rules.oneColour ? spoiled.length : 0;
		return {colour, now: safe.length, after: safe.length - Number(safe.includes(edge)) - alsoLost};
	});
}
