import {emptyPosition, play, safeEdges} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {Solver} from '../../source/solver/solver.js';

/** Every unfinished position that these moves can reach, once for all its relabellings. */
export function reachable(rules = {}, movesOf = position => safeEdges(position)) {
	const solver = new Solver();
	const seen = new Map();
	const visit = position => {
		if (position.result || seen.has(solver.classOf(position))) return;
		seen.set(solver.classOf(position), position);
		for (const move of movesOf(position)) visit(play(position, move));
	};
	visit(emptyPosition(createRules(rules)));
	return [...seen.values()];
}
