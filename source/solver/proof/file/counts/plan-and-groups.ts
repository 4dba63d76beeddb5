import type {Edge} from '../../../../game/edges.js';
import {size} from '../../../search/bits.js';
import type {Board} from '../../../search/board.js';
import type {ProofOutput} from '../proof-output.js';
import {canBeFilled} from '../states.js';
import type {Counter, Hero} from './counter.js';
import {EdgeList, Groups} from './edge-list.js';

/** If the margin is below this before the hero's move, a count almost never settles the board after it. */
const LEAST_HOPEFUL_MARGIN = -2;

/** Fills an empty plan or empty groups. A better choice settles more boards, and so gives a smaller proof. */
export type Chooser = {
	/** Safe edges that the player can take one after another. */
	choosePlan(player: number, plan: EdgeList): void;
	/** Sets of the player's safe edges, each of which would complete a copy, and no longer would with an edge less. */
	chooseGroups(player: number, othersPlan: EdgeList, groups: Groups): void;
};

/** For `avoid` in two colours. The search's own count only has to say yes or no, but a proof has to show its work. */
export class PlanCounter implements Counter {
	private readonly rival: number;
	private readonly plan: EdgeList;
	private readonly groups: Groups;
	private readonly rivalsPlan: EdgeList;
	private lastMargin = 0;

	constructor(
		private readonly board: Board,
		private readonly hero: Hero,
		private readonly chooser: Chooser,
	) {
		this.rival = hero.player ^ 1;
		this.plan = new EdgeList(board);
		this.groups = new Groups(board);
		this.rivalsPlan = new EdgeList(board);
	}

	settles(): boolean {
		this.choosePlan(this.hero.player, this.plan);
		return this.margin() >= 0;
	}

	/** A count that holds with the hero to move also holds after the plan's first move, unless that rules out a full board. */
	obviousMove(): Edge | undefined {
		return this.settles() && !canBeFilled(this.board) ? this.takeFirstMove() : undefined;
	}

	tryMoves(): Edge | undefined {
		if (this.lastMargin < LEAST_HOPEFUL_MARGIN) return undefined;
		const {board, hero} = this;
		this.choosePlan(this.rival, this.rivalsPlan);
		for (let edge = 0; edge < board.edges; edge++) {
			if (!board.isSafe(hero.player, edge)) continue;
			board.play(edge);
			this.choosePlan(hero.player, this.plan);
			const settles = (this.outlastsRivalsPlan() || (hero.isDrawEnough && canBeFilled(board))) && this.margin() >= 0;
			board.undo();
			if (settles) return edge;
		}
		return undefined;
	}

	write(output: ProofOutput): void {
		const {plan, groups} = this;
		output.byte(plan.length);
		for (let at = 0; at < plan.length; at++) output.byte(plan.edges[at]);
		output.byte(groups.count);
		for (let at = 0; at < groups.length; at++) output.byte(groups.edges[at]);
	}

	private choosePlan(player: number, plan: EdgeList): void {
		plan.clear();
		this.chooser.choosePlan(player, plan);
	}

	/** Chooses groups to go with the plan, and gives the moves that the hero has to spare. From 0 up, the count holds. */
	private margin(): number {
		const {board, plan, groups, rival} = this;
		groups.clear();
		this.chooser.chooseGroups(rival, plan, groups);
		const lead = board.turn === rival ? 0 : 1;
		const contested = this.contested();
		const loose = contested - sharedEdges(plan.neighbours, groups.neighbours, 0);
		const herosLeast = plan.length - contested + ((contested + lead) >> 1) - lead;
		const rivalsMost = board.safeCounts[rival] - groups.count - ((loose + lead) >> 1);
		this.lastMargin = herosLeast - rivalsMost;
		if (canBeFilled(board)) {
			const toFill = board.emptyCount - lead;
			if (this.hero.isDrawEnough) this.lastMargin = herosLeast - Math.min(rivalsMost, toFill >> 1);
			else if (2 * rivalsMost >= toFill) this.lastMargin = Math.min(this.lastMargin, -1);
		}
		return this.lastMargin;
	}

	/** How many edges of the plan are safe for the rival too. */
	private contested(): number {
		return sharedEdges(this.plan.neighbours, this.board.safe, this.rival * this.board.vertices);
	}

	/** The rival can make the moves of a plan whatever the groups are. So if those are too many, no groups can help. */
	private outlastsRivalsPlan(): boolean {
		const {board, plan, rivalsPlan} = this;
		const kept = sharedEdges(rivalsPlan.neighbours, board.safe, this.rival * board.vertices);
		const shared = sharedEdges(rivalsPlan.neighbours, plan.neighbours, 0);
		return plan.length - ((this.contested() + 1) >> 1) >= kept - (shared >> 1);
	}

	/** The plan starts with its contested edges, and of those with the ones in no group. */
	private takeFirstMove(): Edge {
		const {board, plan, groups} = this;
		const urgency = (edge: Edge): number => (board.isSafe(this.rival, edge) ? 2 - groups.has(edge) : 0);
		let choice = 0;
		for (let at = 1; at < plan.length; at++) if (urgency(plan.edges[at]) > urgency(plan.edges[choice])) choice = at;
		const move = plan.edges[choice];
		plan.remove(choice, choice + 1);
		groups.removeGroupOf(move);
		return move;
	}
}

/** How many edges two graphs share. Each is given by its vertices' neighbours, the second from `start` in its array. */
function sharedEdges(first: Int32Array, second: Int32Array, start: number): number {
	let ends = 0;
	for (let v = 0; v < first.length; v++) ends += size(first[v] & second[start + v]);
	return ends >> 1;
}
