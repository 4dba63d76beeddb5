// What the reports on one position have in common.

import {edgeName} from '../../game/edges.js';
import {type Game, mainLine} from '../../game/game.js';
import {mover, type Position} from '../../game/position.js';
import {publishedResult, publishedRules} from '../../game/published.js';
import {COLOUR_NAMES} from '../../game/rules.js';
import {formatEdges} from '../../notation/edge-text.js';
import {formatPosition} from '../../notation/position-text.js';
import {type Analysis, bestEdges} from '../../solver/verdict.js';
import {AGAINST_BOTH, capitalised, countText, endingText, rulesText} from '../../text/wording.js';

/** The JSON of a report: its position, and then its own `fields`. `moves` run from the game's start, wherever that is. */
export function reportFields(game: Game, position: Position, fields: object): object {
	const {rules, result} = position;
	// Spreading these objects into a new one would slow a batch.
	return Object.assign(
		publishedRules(rules),
		{
			moves: formatEdges(rules.vertices, mainLine(game)),
			position: formatPosition(position),
			toMove: result ? null : mover(position),
			result: resultJson(position),
		},
		fields,
	);
}

/** A result as JSON has it, with a shape's edges by name. */
export function resultJson(position: Position): object | null {
	const result = publishedResult(position);
	if (result?.kind !== 'shape') return result;
	return {...result, edges: result.edges.map(edge => edgeName(position.rules.vertices, edge))};
}

export function bestName({rules}: Position, analysis: Analysis): string | null {
	const [best] = bestEdges(analysis);
	return best === undefined ? null : edgeName(rules.vertices, best);
}

export function standingText(position: Position): string {
	if (position.result) return endingText(position);
	return `${COLOUR_NAMES[mover(position)]} to move${position.rules.players > 2 ? `, ${AGAINST_BOTH}` : ''}.`;
}

export function headline(position: Position, givenGraph?: string): string {
	const rules = capitalised(rulesText(position.rules, givenGraph));
	return `${rules}, after ${countText(position.ply, 'move')}. ${standingText(position)}`;
}
