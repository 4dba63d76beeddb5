import type {Edge} from '../../game/edges.js';
import type {Rules} from '../../game/rules.js';
import {copiesOf} from '../../game/shape.js';
import {Board} from './board.js';
import {CopyIndex, LiveCopies} from './live-copies.js';

/**
 * The board for any shape, in a colour for each player or in one. A move makes unsafe each edge that is then a copy's
 * last. An edge is barred to a colour once another colour has it, or under `avoid` once it is unsafe.
 */
export class ShapeBoard extends Board {
	readonly copies: CopyIndex;
	readonly hasOneColour: boolean;
	/** For each colour. */
	private readonly live: readonly LiveCopies[];
	/** The edges that the moves so far have made unsafe, and for each ply where its own start. */
	private readonly spoiled = new Uint8Array(this.edges * this.players);
	private readonly spoiledFrom = new Int32Array(this.edges + 1);

	constructor(rules: Rules) {
		super(rules);
		this.copies = new CopyIndex(copiesOf(rules, rules.shape).all, this.edges);
		this.hasOneColour = rules.oneColour === true;
		this.live = Array.from({length: this.hasOneColour ? 1 : rules.players}, () => new LiveCopies(this.copies));
	}

	copiesFor(player: number): LiveCopies {
		return this.live[this.hasOneColour ? 0 : player];
	}

	/** The empty edge whose live copies weigh most for a player, and the lowest of several. A full board has none. */
	heaviestEdge(player: number): Edge | undefined {
		const {weights} = this.copiesFor(player);
		let heaviest: Edge | undefined;
		let most = -1;
		for (let edge = 0; edge < this.edges; edge++) {
			if (weights[edge] <= most || !this.isEmpty(edge)) continue;
			heaviest = edge;
			most = weights[edge];
		}
		return heaviest;
	}

	/** The weight of a player's live copies after the player's best move. */
	weightAfterBestMove(player: number): number {
		const copies = this.copiesFor(player);
		const heaviest = this.heaviestEdge(player);
		return copies.weightWithin() + (heaviest === undefined ? 0 : copies.weights[heaviest]);
	}

	emptyEdgesOf(copy: number): Edge[] {
		const {edges, size} = this.copies;
		const empty: Edge[] = [];
		for (let at = copy * size; at < (copy + 1) * size; at++) if (this.isEmpty(edges[at])) empty.push(edges[at]);
		return empty;
	}

	protected spoil(edge: Edge): void {
		const {ply, turn} = this;
		const own = this.copiesFor(turn);
		const copies = this.copies.through[edge];
		let end = this.spoiledFrom[ply];
		this.tellColours(edge, 1);
		for (let at = 0; at < copies.length; at++) {
			if (!own.isOneShort(copies[at])) continue;
			const last = this.emptyEdgeOf(copies[at]);
			if (!this.isSafe(turn, last)) continue;
			this.spoiled[end++] = last;
			this.makeUnsafe(last, 1);
		}
		this.spoiledFrom[ply + 1] = end;
	}

	protected unspoil(edge: Edge): void {
		const {ply, spoiledFrom} = this;
		for (let at = spoiledFrom[ply]; at < spoiledFrom[ply + 1]; at++) this.makeUnsafe(this.spoiled[at], -1);
		this.tellColours(edge, -1);
	}

	private tellColours(edge: Edge, sign: 1 | -1): void {
		const own = this.copiesFor(this.turn);
		for (const copies of this.live) {
			if (copies === own) copies.gain(edge, sign);
			else copies.bar(edge, sign);
		}
	}

	/** For the mover, and for the rival too if they share a colour. */
	private makeUnsafe(edge: Edge, sign: 1 | -1): void {
		this.toggleSafe(this.turn, edge, -sign);
		if (this.hasOneColour) this.toggleSafe(this.turn ^ 1, edge, -sign);
		if (!this.shapeWins) this.copiesFor(this.turn).bar(edge, sign);
	}

	private emptyEdgeOf(copy: number): Edge {
		const {edges, size} = this.copies;
		let at = copy * size;
		while (!this.isEmpty(edges[at])) at++;
		return edges[at];
	}
}
