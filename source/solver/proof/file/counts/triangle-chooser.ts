import {has, lowest, ROW, rest, size} from '../../../search/bits.js';
import type {Board} from '../../../search/board.js';
import {edgesByEnds} from '../states.js';
import type {EdgeList, Groups} from './edge-list.js';
import type {Chooser} from './plan-and-groups.js';

const NO_COST_YET = ROW * ROW;

/** An edge as `u * ROW + v`, which gives its ends faster than its number would. */
type Pair = number;
const firstEnd = (pair: Pair): number => pair >> 5;
const secondEnd = (pair: Pair): number => pair & 31;

/** Chooses greedily for the triangle, whose copies come straight from the neighbours of an edge's ends. */
export class TriangleChooser implements Chooser {
	private readonly edgeAt: Uint8Array;
	/** For each vertex, the neighbours along the edges that may still be chosen. */
	private readonly open: Int32Array;
	/** The same along the player's own edges, together with those of the plan so far. */
	private readonly owned: Int32Array;
	/** The pairs that were open at the start. Those that no longer are leave it as they are met. */
	private readonly candidates: Uint16Array;

	constructor(private readonly board: Board) {
		this.edgeAt = edgesByEnds(board);
		this.open = new Int32Array(board.vertices);
		this.owned = new Int32Array(board.vertices);
		this.candidates = new Uint16Array(board.edges);
	}

	/** Always the edge that spoils fewest next, and one that the rival cannot take before one that the rival can. */
	choosePlan(player: number, plan: EdgeList): void {
		const {open, owned, candidates} = this;
		const {safe, own, vertices} = this.board;
		const mine = player * vertices;
		const yours = vertices - mine;
		for (let v = 0; v < vertices; v++) owned[v] = own[mine + v];
		for (let count = this.openSafeEdges(mine); count > 0; ) {
			let choice = -1;
			let least = NO_COST_YET;
			for (let at = 0; at < count && least > 0; at++) {
				const u = firstEnd(candidates[at]);
				const v = secondEnd(candidates[at]);
				if (!has(open[u], v)) {
					candidates[at--] = candidates[--count];
					continue;
				}
				const spoiled = (open[u] & owned[v]) | (open[v] & owned[u]);
				const cost = 2 * size(spoiled) + has(safe[yours + u], v);
				if (cost < least) {
					least = cost;
					choice = candidates[at];
				}
			}
			if (choice < 0) break;
			const u = firstEnd(choice);
			const v = secondEnd(choice);
			this.close(u, (1 << v) | owned[v]);
			this.close(v, owned[u]);
			owned[u] |= 1 << v;
			owned[v] |= 1 << u;
			plan.add(this.edgeAt[choice]);
		}
	}

	/** Pairs off edges that spoil each other, the one with fewest partners first. Triangles of safe edges follow. */
	chooseGroups(player: number, othersPlan: EdgeList, groups: Groups): void {
		const {open, candidates} = this;
		const {own, vertices} = this.board;
		const contested = othersPlan.neighbours;
		const mine = player * vertices;
		for (let count = this.openSafeEdges(mine); count > 0; ) {
			let choice = -1;
			let least = NO_COST_YET;
			for (let at = 0; at < count && least > 2; at++) {
				const u = firstEnd(candidates[at]);
				const v = secondEnd(candidates[at]);
				const partners = has(open[u], v) * size((open[u] & own[mine + v]) | (open[v] & own[mine + u]));
				const cost = 2 * partners + has(contested[u], v);
				if (partners === 0) candidates[at--] = candidates[--count];
				else if (cost < least) {
					least = cost;
					choice = candidates[at];
				}
			}
			if (choice >= 0) this.pairOff(firstEnd(choice), secondEnd(choice), mine, contested, groups);
		}
		for (let u = 0; u < vertices; u++) {
			for (let ends = open[u] & ~contested[u]; ends; ends = rest(ends) & open[u]) {
				const v = lowest(ends);
				if ((open[u] & open[v]) === 0) continue;
				const apex = lowest(open[u] & open[v]);
				this.group(u, v, groups);
				this.group(u, apex, groups);
				this.group(v, apex, groups);
				groups.endGroup();
			}
		}
	}

	/** A contested edge is worth half a move outside the groups, so other partners come first. */
	private pairOff(u: number, v: number, mine: number, contested: Int32Array, groups: Groups): void {
		const atU = this.open[u] & this.board.own[mine + v];
		const atV = this.open[v] & this.board.own[mine + u];
		const freeAtU = atU & ~contested[u];
		const freeAtV = atV & ~contested[v];
		this.group(u, v, groups);
		if (freeAtU || (atU && !freeAtV)) this.group(u, lowest(freeAtU || atU), groups);
		else this.group(v, lowest(freeAtV || atV), groups);
		groups.endGroup();
	}

	private group(u: number, v: number, groups: Groups): void {
		groups.add(this.edgeAt[u * ROW + v]);
		this.close(u, 1 << v);
	}

	/** Makes a player's safe edges the open ones and the candidates, and gives their number. */
	private openSafeEdges(base: number): number {
		let count = 0;
		for (let u = 0; u < this.board.vertices; u++) {
			this.open[u] = this.board.safe[base + u];
			for (let ends = this.open[u] & (-1 << u); ends; ends = rest(ends)) {
				this.candidates[count++] = u * ROW + lowest(ends);
			}
		}
		return count;
	}

	/** Closes the edges from a vertex to a set of others. */
	private close(u: number, others: number): void {
		const {open} = this;
		for (let ends = open[u] & others; ends; ends = rest(ends)) open[lowest(ends)] &= ~(1 << u);
		open[u] &= ~others;
	}
}
