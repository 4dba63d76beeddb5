import {Flaw} from './bytes.js';

// The two players, named for what the proof claims of them.
export const LOSER = 1;
export const WINNER = 2;
export type Player = typeof LOSER | typeof WINNER;

/** A mark for each edge: the sum of the players for whom it is safe, or `ownedBy` one of them. */
export type State = Uint8Array;

export const ownedBy = (player: Player): number => 4 * player;
export const MARKS = [0, LOSER, WINNER, LOSER + WINNER, ownedBy(LOSER), ownedBy(WINNER)];

/** A complete graph, and the rules of play on it. Vertices and edges count from 0. */
export class Graph {
	readonly ends: Array<readonly [number, number]> = [];
	/** At `[u][v]`, the edge between two different vertices. */
	readonly between: Uint8Array[];
	/** For each edge, the other two sides of each of its triangles, one pair after another. */
	private readonly sides: Uint8Array[];

	constructor(readonly vertices: number) {
		const all = Array.from({length: vertices}, (_, vertex) => vertex);
		this.between = all.map(() => new Uint8Array(vertices));
		for (const u of all) {
			for (const v of all.slice(u + 1)) {
				this.between[u][v] = this.between[v][u] = this.ends.length;
				this.ends.push([u, v]);
			}
		}
		this.sides = this.ends.map(([u, v]) =>
			Uint8Array.from(all.flatMap(w => (w === u || w === v ? [] : [this.between[u][w], this.between[v][w]]))),
		);
	}

	/** As people write it, with vertices from 1. */
	name(edge: number): string {
		return this.ends[edge]?.map(vertex => vertex + 1).join('-') ?? `#${edge}`;
	}

	/** The one rule: a player takes a safe edge, and whatever would now complete their triangle is no longer safe. */
	take(state: State, player: Player, edge: number): void {
		if (edge >= state.length || !(state[edge] & player)) {
			throw new Flaw(`${this.name(edge)} is not a safe edge for the ${player === LOSER ? 'loser' : 'winner'}`);
		}
		const owned = ownedBy(player);
		const sides = this.sides[edge];
		state[edge] = owned;
		for (let at = 0; at < sides.length; at += 2) {
			if (state[sides[at]] === owned) state[sides[at + 1]] &= ~player;
			if (state[sides[at + 1]] === owned) state[sides[at]] &= ~player;
		}
	}

	/** Forgetting: an owned edge can spoil nothing unless the other two sides of a triangle are safe for its owner. */
	isForgettable(state: State, edge: number): boolean {
		const owner = state[edge] >> 2;
		if (owner === 0) return false;
		const sides = this.sides[edge];
		for (let at = 0; at < sides.length; at += 2) if (state[sides[at]] & state[sides[at + 1]] & owner) return false;
		return true;
	}

	/** The edge that makes a triangle with two others. */
	thirdSide(first: number, second: number): number {
		const at = this.sides[first].indexOf(second);
		if (at >= 0) return this.sides[first][at ^ 1];
		throw new Flaw(`${this.name(first)} and ${this.name(second)} are not two sides of a triangle`);
	}
}
