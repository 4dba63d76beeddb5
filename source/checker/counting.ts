import {type Bytes, Flaw} from './bytes.js';
import {type Graph, LOSER, ownedBy, type State, WINNER} from './graph.js';

/** Reads a plan and groups, and says whether they show that the loser, who is to move, runs out of safe edges first. */
export function countSettles(graph: Graph, state: State, bytes: Pick<Bytes, 'byte'>): boolean {
	const planned = state.slice();
	const planSize = bytes.byte();
	for (let index = 0; index < planSize; index++) graph.take(planned, WINNER, bytes.byte());

	// A group is the safe sides of a triangle that the loser would complete by taking them all.
	const ungrouped = state.slice();
	const strike = (edge: number): void => {
		if (ungrouped[edge] & LOSER) ungrouped[edge] = 0;
		else throw new Flaw(`${graph.name(edge)} is in two groups, or is not a safe edge for the loser`);
	};
	const groups = bytes.byte();
	for (let index = 0; index < groups; index++) {
		const [first, second] = [bytes.byte(), bytes.byte()];
		strike(first);
		strike(second);
		const third = graph.thirdSide(first, second);
		if (state[third] !== ownedBy(LOSER)) strike(third);
	}

	let [safe, contested, loose] = [0, 0, 0];
	for (let edge = 0; edge < state.length; edge++) {
		if (!(state[edge] & LOSER)) continue;
		safe++;
		if (planned[edge] !== ownedBy(WINNER)) continue;
		contested++;
		if (ungrouped[edge] !== 0) loose++;
	}
	const winnersLeast = planSize - Math.ceil(contested / 2);
	const losersMost = safe - groups - Math.floor(loose / 2);
	return winnersLeast >= losersMost;
}
