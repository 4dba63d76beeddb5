// The one place where the writing of a proof depends on the kind of game.
import {ROW} from '../../search/bits.js';
import type {Board} from '../../search/board.js';
import {ShapeBoard} from '../../search/shape-board.js';
import type {Counter, Hero} from './counts/counter.js';
import {PassCounter} from './counts/passes.js';
import {PlanCounter} from './counts/plan-and-groups.js';
import {ShapeChooser} from './counts/shape-chooser.js';
import {TriangleChooser} from './counts/triangle-chooser.js';
import {WeightCounter} from './counts/weights.js';
import {Outlines} from './outlines.js';
import {edgesByEnds, States} from './states.js';

export type Tools = {
	readonly states: States;
	readonly counterFor: (hero: Hero) => Counter;
	/** Without them, each of the hero's moves is looked up among the earlier steps. */
	readonly outlines?: Outlines;
};

export function toolsFor(board: Board): Tools {
	return board instanceof ShapeBoard ? forAnyShape(board) : forSim(board);
}

function forAnyShape(board: ShapeBoard): Tools {
	const edgeAt = edgesByEnds(board);
	const isRemembered = (player: number, u: number, v: number): boolean =>
		board.copiesFor(player).weights[edgeAt[u * ROW + v]] > 0;
	const counterFor = (hero: Hero): Counter => {
		if (board.hasOneColour) return new PassCounter(board, hero);
		return board.shapeWins ? new WeightCounter(board, hero) : new PlanCounter(board, hero, new ShapeChooser(board));
	};
	return {states: new States(board, board.hasOneColour, isRemembered), counterFor};
}

/** Avoiding a triangle of one's own has a faster board, which keeps no list of copies. */
function forSim(board: Board): Tools {
	const {safe, vertices} = board;
	const isRemembered = (player: number, u: number, v: number): boolean =>
		(safe[player * vertices + u] & safe[player * vertices + v]) !== 0;
	return {
		states: new States(board, false, isRemembered),
		counterFor: hero => new PlanCounter(board, hero, new TriangleChooser(board)),
		outlines: new Outlines(board),
	};
}
