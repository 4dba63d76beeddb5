// What the reports on one position have in common.

import {edgeName} from '../../game/edges.js';
import {finalPosition, type Game, mainLine} from '../../game/game.js';
import {mover, type Position} from '../../game/position.js';
import {COLOUR_NAMES, type Colour, type Rules} from '../../game/rules.js';
import {formatEdges} from '../../notation/edge-text.js';
import {formatPosition} from '../../notation/position-text.js';
import {type Analysis, bestEdges} from '../../solver/verdict.js';
import {AGAINST_BOTH, capitalised, countText, endingText, rulesText} from '../../text/wording.js';

export type PositionFields = Rules & {
	/** From the game's start, which is not the empty board if it was given as a position. */
	readonly moves: string;
	readonly position: string;
	readonly toMove: Colour | null;
	readonly result: Position['result'];
};

export function positionFields(game: Game): PositionFields {
	const position = finalPosition(game);
	const {rules, result} = position;
	return {
		...rules,
		moves: formatEdges(rules.vertices, mainLine(game)),
		position: formatPosition(position),
		toMove: result ? null : mover(position),
		result,
	};
}

export function bestName({rules}: Position, analysis: Analysis): string | null {
	const [best] = bestEdges(analysis);
	return best === undefined ? null : edgeName(rules.vertices, best);
}

export function standingText(position: Position): string {
	if (position.result) return endingText(position);
	return `${COLOUR_NAMES[mover(position)]} to move${position.rules.players > 2 ? `, ${AGAINST_BOTH}` : ''}.`;
}

export function headline(position: Position): string {
	return `${capitalised(rulesText(position.rules))}, after ${countText(position.ply, 'move')}. ${standingText(position)}`;
}
