import {allEdges, allEnds, type Edge, edgeCount} from '../../game/edges.js';
import {edgesOf, missingEdges} from '../../game/graph.js';
import type {Position} from '../../game/position.js';
import {COLOURS, type Rules, shapeWins} from '../../game/rules.js';
import {copiesOf} from '../../game/shape.js';
import {has, lowest, rest, size} from './bits.js';

/**
 * A position that a search changes in place, for any rules. It never holds a finished shape. A subclass
 * says which edges a move makes unsafe.
 *
 * Vertices count from 0 here and players are their places in the turn order. A set of vertices is a bit mask, and
 * a player's masks start at `player * vertices`.
 */
export abstract class Board {
	readonly vertices: number;
	readonly players: number;
	readonly shapeWins: boolean;
	/** How many edges the complete graph has. On any board an edge keeps its index in that graph. */
	readonly edges: number;
	readonly missing: readonly Edge[];
	/** The *spare* edges lie in no copy of the shape on this board. To take one is to pass, so they are all alike. */
	readonly spares: readonly Edge[];
	/** The ends of each edge. */
	readonly from: Uint8Array;
	readonly to: Uint8Array;
	/** For each player and vertex, the neighbours along that player's edges. */
	readonly own: Int32Array;
	/** For each player and vertex, the neighbours along empty edges that do not complete the shape for that player. */
	readonly safe: Int32Array;
	readonly empty: Int32Array;
	readonly safeCounts: Int32Array;
	/** The coloured edges; the one at index i belongs to player `i % players`. */
	readonly played: Uint8Array;
	ply = 0;
	turn = 0;

	/** For each vertex, the neighbours along the board's edges. */
	private readonly joined: Int32Array;
	private readonly spareFlags: Uint8Array;
	/** For each ply, the players for whom its edge was safe. */
	private readonly wasSafeFor: Uint8Array;

	constructor(readonly rules: Rules) {
		const {vertices, players} = rules;
		const present = edgesOf(rules);
		this.vertices = vertices;
		this.players = players;
		this.shapeWins = shapeWins(rules);
		this.edges = edgeCount(vertices);
		this.missing = missingEdges(rules);
		this.from = Uint8Array.from(allEnds(vertices), ends => ends[0] - 1);
		this.to = Uint8Array.from(allEnds(vertices), ends => ends[1] - 1);
		this.own = new Int32Array(players * vertices);
		this.safe = new Int32Array(players * vertices);
		this.empty = new Int32Array(vertices);
		this.safeCounts = new Int32Array(players).fill(present.length);
		this.played = new Uint8Array(this.edges);
		this.wasSafeFor = new Uint8Array(this.edges);
		for (const edge of present) flip(this.empty, 0, this.from[edge], this.to[edge]);
		this.joined = this.empty.slice();
		const {through} = copiesOf(rules, rules.shape);
		this.spares = present.filter(edge => through[edge].length === 0);
		this.spareFlags = new Uint8Array(this.edges);
		for (const edge of this.spares) this.spareFlags[edge] = 1;
		for (let player = 0; player < players; player++) this.safe.set(this.empty, player * vertices);
	}

	/** Takes on a position with no finished shape. */
	load(position: Position): this {
		this.rewind(0);
		const nextOwn = new Array<number>(this.players).fill(0);
		while (this.ply < position.ply) {
			const edge = position.colouring.indexOf(COLOURS[this.turn], nextOwn[this.turn]);
			nextOwn[this.turn] = edge + 1;
			this.play(edge);
		}
		return this;
	}

	get emptyCount(): number {
		return this.edges - this.missing.length - this.ply;
	}

	/** How many edges are safe for at least one player. */
	liveCount(): number {
		let ends = 0;
		for (let v = 0; v < this.vertices; v++) {
			let live = 0;
			for (let at = v; at < this.safe.length; at += this.vertices) live |= this.safe[at];
			ends += size(live);
		}
		return ends >> 1;
	}

	isSafe(player: number, edge: Edge): boolean {
		return has(this.safe[player * this.vertices + this.from[edge]], this.to[edge]) === 1;
	}

	/** The mover's safe edges. Searches loop over `isSafe` instead, which makes no list. */
	safeEdges(): Edge[] {
		return allEdges(this.vertices).filter(edge => this.isSafe(this.turn, edge));
	}

	/**
	 * The mover's safe edges, with one of each set that plainly leads to the same game: one spare edge, and one of the
	 * edges that swapping twin vertices turns into each other.
	 */
	unlikeSafeEdges(): Edge[] {
		const firsts = this.withoutTwins((1 << this.vertices) - 1);
		const firstSpare = this.spares.find(edge => this.isEmpty(edge));
		const edges: Edge[] = [];
		for (let edge = 0; edge < this.edges; edge++) {
			if (!this.isSafe(this.turn, edge)) continue;
			if (this.isSpare(edge) ? edge === firstSpare : this.standsForItsTwins(edge, firsts)) edges.push(edge);
		}
		return edges;
	}

	isEmpty(edge: Edge): boolean {
		return has(this.empty[this.from[edge]], this.to[edge]) === 1;
	}

	isSpare(edge: Edge): boolean {
		return this.spareFlags[edge] === 1;
	}

	/** Two vertices are *twins* if swapping them leaves the board as it is. */
	areTwins(u: number, v: number): boolean {
		const others = ~((1 << u) | (1 << v));
		for (let base = 0; base < this.own.length; base += this.vertices) {
			if ((this.own[base + u] ^ this.own[base + v]) & others) return false;
		}
		return ((this.joined[u] ^ this.joined[v]) & others) === 0;
	}

	/** A set of vertices with only the first of each family of twins. */
	withoutTwins(vertices: number): number {
		let kept = vertices;
		for (let left = vertices; left; left = rest(left) & kept) {
			for (let others = rest(left); others; others = rest(others)) {
				if (this.areTwins(lowest(left), lowest(others))) kept &= ~(others & -others);
			}
		}
		return kept;
	}

	/** Colours an edge that is safe for the mover. */
	play(edge: Edge): void {
		const {safe, ply} = this;
		const u = this.from[edge];
		const v = this.to[edge];
		let safeFor = 0;
		for (let player = 0; player < this.players; player++) safeFor |= has(safe[player * this.vertices + u], v) << player;
		this.played[ply] = edge;
		this.wasSafeFor[ply] = safeFor;
		this.toggle(edge, -1);
		this.spoil(edge);
		this.ply++;
		this.turn = this.turn + 1 === this.players ? 0 : this.turn + 1;
	}

	undo(): void {
		this.ply--;
		this.turn = (this.turn === 0 ? this.players : this.turn) - 1;
		this.unspoil(this.played[this.ply]);
		this.toggle(this.played[this.ply], 1);
	}

	/** Takes back moves until this many are left. */
	rewind(ply: number): void {
		while (this.ply > ply) this.undo();
	}

	/** Takes out of `safe` the edges that this one makes unsafe. It is coloured, and `ply` and `turn` are still its own. */
	protected abstract spoil(edge: Edge): void;

	/** Takes back what `spoil` did, with the board as that left it. */
	protected abstract unspoil(edge: Edge): void;

	protected toggleSafe(player: number, edge: Edge, countChange: number): void {
		flip(this.safe, player * this.vertices, this.from[edge], this.to[edge]);
		this.safeCounts[player] += countChange;
	}

	/**
	 * Whether this is the first of the edges that swapping twins turns it into. It then joins the first vertices of two
	 * families of twins, or the first two of one family. `firsts` holds the first vertex of each family.
	 */
	private standsForItsTwins(edge: Edge, firsts: number): boolean {
		const u = this.from[edge];
		const v = this.to[edge];
		if (!has(firsts, u)) return false;
		if (has(firsts, v)) return true;
		for (let earlier = ~firsts & ((1 << v) - 1); earlier; earlier = rest(earlier)) {
			if (this.areTwins(u, lowest(earlier))) return false;
		}
		return this.areTwins(u, v);
	}

	/** Flips the bits of the edge that is played at this ply, so the same code colours it and empties it. */
	private toggle(edge: Edge, countChange: number): void {
		flip(this.empty, 0, this.from[edge], this.to[edge]);
		flip(this.own, this.turn * this.vertices, this.from[edge], this.to[edge]);
		for (let players = this.wasSafeFor[this.ply]; players; players = rest(players)) {
			this.toggleSafe(lowest(players), edge, countChange);
		}
	}
}

function flip(masks: Int32Array, base: number, u: number, v: number): void {
	masks[base + u] ^= 1 << v;
	masks[base + v] ^= 1 << u;
}
