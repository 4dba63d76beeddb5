import type {Edge} from '../../game/edges.js';
import type {Position} from '../../game/position.js';
import {coloursOf, type Rules} from '../../game/rules.js';
import {contextFor, type SearchContext} from '../search/context.js';
import {chanceOf, estimate} from './estimate-search.js';

/** Quick guesses under one set of rules, with no table and no proof. */
export class Estimator {
	private readonly context: SearchContext;

	constructor(readonly rules: Rules) {
		this.context = contextFor(rules);
	}

	foresee(position: Position, edge: Edge, depth: number): number {
		const {board} = this.context;
		const {turn} = board.load(position);
		board.play(edge);
		return estimate(this.context, turn, depth, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY);
	}

	prospects(position: Position): number[] {
		const {board, tactics} = this.context;
		const doubt = tactics.doubt(board.load(position).liveCount());
		return coloursOf(this.rules).map((_, player) => chanceOf(tactics.evaluate(player) / doubt));
	}
}
