import type {Edge} from '../../../game/edges.js';
import {has, lowest, rest, SLOTS, size} from '../../search/bits.js';
import type {Board} from '../../search/board.js';
import {DuelMirror} from './duel-mirror.js';

const NO_COST = 99;

/**
 * Looks for the winner's plan and the loser's groups that settle a board by counting, as docs/proofs.md defines them.
 * The search's own count only has to say yes or no; a proof has to show its work. Both are chosen greedily, and how
 * ties fall decides the file's bytes.
 */
export class CountFinder {
	planSize = 0;
	groups = 0;
	// All that follows is in slots, and sets of them.
	private readonly plan = new Uint8Array(SLOTS);
	private readonly groupSides = new Uint8Array(SLOTS);
	/** The plan's edges that are safe for the loser, and the loser's safe edges that are in no group. */
	private contested = 0;
	private ungrouped = 0;
	/** The winner's conflicts, with those that the plan adds. */
	private readonly conflicts = new Int32Array(SLOTS);
	private readonly list = new Uint8Array(SLOTS);
	private readonly mirror: DuelMirror;

	constructor(
		board: Board,
		private readonly winner: number,
	) {
		this.mirror = new DuelMirror(board);
	}

	planEdge(index: number): Edge {
		return this.mirror.edgeOf[this.plan[index]];
	}

	/** Each group gives two sides of its triangle. */
	groupSide(index: number): Edge {
		return this.mirror.edgeOf[this.groupSides[index]];
	}

	/** The moves that the winner has to spare by this count. From 0 up, it settles the board. */
	margin(): number {
		// With more live edges than slots, a count is all but hopeless.
		return this.mirror.catchUp() ? this.count() : Number.NEGATIVE_INFINITY;
	}

	/** The winner's first move after which a count settles the board. To follow a `margin` that gave a number. */
	findSettlingMove(): Edge | undefined {
		const {mirror} = this;
		for (let slots = mirror.safe[this.winner]; slots; slots = rest(slots)) {
			const edge = mirror.edgeOf[lowest(slots)];
			mirror.play(edge);
			const margin = this.count();
			mirror.undo();
			if (margin >= 0) return edge;
		}
		return undefined;
	}

	private count(): number {
		const {mirror, winner} = this;
		const lead = mirror.duel.turn === winner ? 1 : 0;
		const losersSafe = mirror.safe[winner ^ 1];
		this.choosePlan(mirror.safe[winner], losersSafe);
		this.chooseGroups(losersSafe);
		const contested = size(this.contested);
		const winnersLeast = this.planSize - contested + ((contested + lead) >> 1);
		const losersMost = size(losersSafe) - this.groups - ((size(this.ungrouped & this.contested) + lead) >> 1);
		return winnersLeast - lead - losersMost;
	}

	/**
	 * Turns a count that settles the board with the winner to move into a first move, and a count that settles the
	 * board after it. The plan starts with contested edges, and of those with the ones in no group.
	 */
	takeFirstMove(): Edge {
		const {plan, groupSides, contested, ungrouped} = this;
		const urgency = (slot: number): number => has(contested, slot) + has(contested & ungrouped, slot);
		let choice = 0;
		for (let at = 1; at < this.planSize; at++) if (urgency(plan[at]) > urgency(plan[choice])) choice = at;
		const move = plan[choice];
		plan[choice] = plan[--this.planSize];
		const {from, to} = this.mirror.duel;
		const endsOf = (slot: number): number => (1 << from[slot]) | (1 << to[slot]);
		for (let at = 2 * this.groups - 2; at >= 0; at -= 2) {
			if (endsOf(move) & ~(endsOf(groupSides[at]) | endsOf(groupSides[at + 1]))) continue;
			this.groups--;
			groupSides[at] = groupSides[2 * this.groups];
			groupSides[at + 1] = groupSides[2 * this.groups + 1];
		}
		return this.mirror.edgeOf[move];
	}

	/** Always the edge that spoils fewest next, private before contested. */
	private choosePlan(safe: number, losersSafe: number): void {
		const {list, conflicts, plan} = this;
		const {duel} = this.mirror;
		let count = this.fillList(safe);
		for (let at = 0; at < count; at++) conflicts[list[at]] = duel.conflicts[this.winner * SLOTS + list[at]];
		let planned = 0;
		let planSize = 0;
		for (let open = safe; open; ) {
			let choice = 0;
			let least = NO_COST;
			for (let at = 0; at < count && least > 0; at++) {
				const slot = list[at];
				if (!has(open, slot)) {
					list[at--] = list[--count];
					continue;
				}
				const cost = 2 * size(conflicts[slot] & open) + has(losersSafe, slot);
				if (cost < least) {
					least = cost;
					choice = slot;
				}
			}
			plan[planSize++] = choice;
			planned |= 1 << choice;
			open &= ~(1 << choice) & ~conflicts[choice];
			for (let mates = duel.mates[choice] & open; mates; mates = rest(mates)) {
				conflicts[lowest(mates)] |= duel.third[choice * SLOTS + lowest(mates)];
			}
		}
		this.planSize = planSize;
		this.contested = planned & losersSafe;
	}

	/** Pairs off conflicts, the edge with fewest partners first, then open triangles. */
	private chooseGroups(safe: number): void {
		const {list, contested} = this;
		const {conflicts} = this.mirror.duel;
		const base = (this.winner ^ 1) * SLOTS;
		this.groups = 0;
		this.ungrouped = safe;
		for (let count = this.fillList(safe); count > 0; ) {
			const open = this.ungrouped;
			let choice = -1;
			let least = NO_COST;
			for (let at = 0; at < count && least > 2; at++) {
				const slot = list[at];
				const partners = conflicts[base + slot] & open & -has(open, slot);
				if (partners === 0) {
					list[at--] = list[--count];
					continue;
				}
				const cost = 2 * size(partners) + has(contested, slot);
				if (cost < least) {
					least = cost;
					choice = slot;
				}
			}
			if (choice >= 0) this.pairOff(choice, conflicts[base + choice] & open);
		}
		this.groupTriangles();
	}

	/** A contested edge is worth half a move outside the groups, so other partners come first. */
	private pairOff(slot: number, partners: number): void {
		const best = partners & ~this.contested || partners;
		this.addGroup(slot, lowest(best & this.mirror.atFirstEnd[slot] || best));
	}

	private groupTriangles(): void {
		const {duel, atFirstEnd} = this.mirror;
		for (let slots = this.ungrouped & ~this.contested; slots; slots = rest(slots) & this.ungrouped) {
			const slot = lowest(slots);
			for (let sides = duel.mates[slot] & atFirstEnd[slot] & this.ungrouped; sides; sides = rest(sides)) {
				const last = duel.third[slot * SLOTS + lowest(sides)] & this.ungrouped;
				if (last === 0) continue;
				this.addGroup(slot, lowest(sides));
				this.ungrouped &= ~last;
				break;
			}
		}
	}

	private addGroup(first: number, second: number): void {
		this.groupSides[2 * this.groups] = first;
		this.groupSides[2 * this.groups++ + 1] = second;
		this.ungrouped &= ~(1 << first) & ~(1 << second);
	}

	private fillList(slots: number): number {
		let count = 0;
		for (let left = slots; left; left = rest(left)) this.list[count++] = lowest(left);
		return count;
	}
}
