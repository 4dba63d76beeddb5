import {type Bytes, Flaw} from './bytes.js';
import {type Graph, LOSER, ownedBy, type State, WINNER} from './graph.js';

/** Checks that the loser, who is to move, runs out of safe edges first. docs/proofs.md has the argument. */
export class Counting {
	/** The state once the winner has taken the whole plan. */
	private readonly planned: State;
	/** The state with the edges of every group struck out. */
	private readonly ungrouped: State;

	constructor(private readonly graph: Graph) {
		this.planned = new Uint8Array(graph.ends.length);
		this.ungrouped = new Uint8Array(graph.ends.length);
	}

	/** Reads a plan and groups, and says whether they settle the state. */
	settles(state: State, bytes: Pick<Bytes, 'byte'>): boolean {
		const {graph, planned, ungrouped} = this;
		planned.set(state);
		const planSize = bytes.byte();
		for (let index = 0; index < planSize; index++) graph.take(planned, WINNER, bytes.byte());

		ungrouped.set(state);
		const groups = bytes.byte();
		for (let index = 0; index < groups; index++) this.strikeGroup(bytes.byte(), bytes.byte());

		let safe = 0;
		let contested = 0;
		let loose = 0;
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

	/** A group is the safe sides of a triangle that the loser would complete by taking them all. */
	private strikeGroup(first: number, second: number): void {
		const {graph, ungrouped} = this;
		this.strike(first);
		this.strike(second);
		const third = graph.thirdSide(first, second);
		if (ungrouped[third] !== ownedBy(LOSER)) this.strike(third);
	}

	private strike(edge: number): void {
		if (!(this.ungrouped[edge] & LOSER)) {
			throw new Flaw(`${this.graph.name(edge)} is in two groups, or is not a safe edge for the loser`);
		}
		this.ungrouped[edge] = 0;
	}
}
