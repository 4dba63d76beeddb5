import type {Edge} from '../game/edges.js';
import {closingEdges, legalEdges, mover, type Position, safeEdges} from '../game/position.js';
import {COLOURS, shapeWins} from '../game/rules.js';

/** The moves that no player would be ashamed of: under `avoid` the safe ones, under `make` a win or else a block. */
export function sensibleEdges(position: Position): Edge[] {
	const legal = legalEdges(position);
	const {players} = position.rules;
	const inTurn = Array.from(
		{length: players},
		(_, wait) => COLOURS[(COLOURS.indexOf(mover(position)) + wait) % players],
	);
	const choices = shapeWins(position.rules)
		? inTurn.map(colour => closingEdges(position, colour))
		: [safeEdges(position)];
	return choices.find(edges => edges.length > 0) ?? legal;
}
