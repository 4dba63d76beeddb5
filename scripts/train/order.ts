// Learns the order of moves in proofs, from the measured cost of proving each move of solved positions.
import {pick, type Random} from '../../source/game/choice.js';
import {allEdges} from '../../source/game/edges.js';
import {type Graph, graphWith} from '../../source/game/graph.js';
import {createRules} from '../../source/game/rules.js';
import {undominated} from '../../source/solver/proof/duel/dominance.js';
import {DuelSearch} from '../../source/solver/proof/duel/duel-search.js';
import {TriangleDuelBoard} from '../../source/solver/proof/duel/triangle/board.js';
import {handMadeOrder, LearnedOrder} from '../../source/solver/proof/duel/triangle/move-order.js';
import {TrianglePlanner} from '../../source/solver/proof/duel/triangle/planner.js';
import {KeyWriter} from '../../source/solver/proof/key.js';
import {LossFilter} from '../../source/solver/proof/loss-filter.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {Table} from '../../source/solver/proof/table.js';
import {TUNING} from '../../source/solver/proof/tuning.js';
import {SLOTS} from '../../source/solver/search/bits.js';
import type {Board} from '../../source/solver/search/board.js';
import {Budget} from '../../source/solver/search/budget.js';
import {boardFor} from '../../source/solver/search/context.js';
import {ANY_WIN} from '../../source/solver/search/score.js';

const ROUNDS = 3;
/** How much a cheap proof is preferred: a win at half the cost gets eight times the share of the target. */
const COST_EXPONENT = 3;
const MOST_NODES = 4000;
const EPOCHS = 12;
const LEARNING_RATE = 0.05;
/** Weights are stored as whole numbers, in hundredths of a logit. */
const SCALE = 100;

/** One position's moves: each with its weights' indices, and its share of the target. */
type MeasuredMoves = Array<{features: Int32Array; target: number}>;

/** What one set of weights learns from. Large positions cost far more to measure, so few walks start at the most live edges. */
export type TrainingSet = {
	readonly boards: readonly Graph[];
	readonly walksPerRound: number;
	readonly liveEdges: {readonly least: number; readonly firstFrom: number; readonly firstBelow: number};
};

export const COMPLETE_BOARDS: TrainingSet = {
	boards: [8, 9, 9, 10].map(vertices => ({vertices})),
	walksPerRound: 4000,
	liveEdges: {least: 8, firstFrom: 17, firstBelow: 27},
};

export function otherGraphs(random: Random): TrainingSet {
	return {
		boards: Array.from({length: 200}, () => graphWith(8, () => random() < 2 / 3)),
		walksPerRound: 2000,
		liveEdges: {least: 6, firstFrom: 10, firstBelow: 19},
	};
}

export function trainOrder(trainingSet: TrainingSet, random: Random, log: (line: string) => void): Int32Array {
	let weights = handMadeOrder();
	const samples: MeasuredMoves[] = [];
	for (let round = 1; round <= ROUNDS; round++) {
		const walkers = trainingSet.boards.map(graph => new Walker(graph, weights));
		for (let walk = 0; walk < trainingSet.walksPerRound; walk++)
			samples.push(...pick(walkers, random).walk(trainingSet, random));
		weights = fit(samples, random);
		log(`order, round ${round}: ${samples.length} positions`);
	}
	return weights;
}

/** Follows one branch of a proof: the cheapest win for the winner, any move for the loser. */
class Walker {
	private readonly board: Board;
	private readonly duel: TriangleDuelBoard;
	private readonly budget = new Budget();
	private readonly table: Table;
	private readonly search: DuelSearch;
	private readonly order: LearnedOrder;

	constructor(graph: Graph, weights: Int32Array) {
		const writer = new KeyWriter(graph.vertices);
		this.board = boardFor(createRules(graph));
		const memory = createMemory(this.board.edges, 2 ** 20);
		this.table = new Table(writer.words, memory);
		this.duel = new TriangleDuelBoard(this.board);
		this.order = new LearnedOrder(this.duel, weights);
		const duel = {board: this.duel, planner: new TrianglePlanner(this.duel), order: this.order};
		this.search = new DuelSearch(duel, {
			table: this.table,
			losses: new LossFilter(memory.lossFilter),
			writer,
			budget: this.budget,
			tuning: TUNING,
		});
	}

	walk({liveEdges: {least, firstFrom, firstBelow}}: TrainingSet, random: Random): MeasuredMoves[] {
		const {board} = this;
		const samples: MeasuredMoves[] = [];
		const measureFrom = firstFrom + Math.floor((firstBelow - firstFrom) * random() ** 2);
		const guided = random() < 0.5 ? 0 : 1;
		board.rewind(0);
		while (board.liveCount() >= least && board.safeCounts[board.turn] > 0) {
			const live = board.liveCount();
			let edge: number | undefined;
			if (live <= measureFrom) edge = this.measure(samples);
			else if (live <= SLOTS && board.turn === guided) edge = this.orderedMoves()[0].edge;
			board.play(edge ?? pick(board.safeEdges(), random));
		}
		return samples;
	}

	/** Adds a sample if the mover wins, and gives the win that is cheapest to prove. */
	private measure(samples: MeasuredMoves[]): number | undefined {
		const {board, budget} = this;
		if (!budget.attempt(MOST_NODES, () => this.search.reaches(ANY_WIN))) return undefined;
		const moves = this.orderedMoves();
		let cheapest = MOST_NODES;
		const merits = moves.map(({edge}) => {
			this.table.clear();
			const before = budget.nodes;
			board.play(edge);
			const wins = budget.attempt(2 * cheapest + 4, () => !this.search.reaches(ANY_WIN));
			board.undo();
			if (!wins) return 0;
			const cost = budget.nodes - before;
			cheapest = Math.min(cheapest, cost);
			return (cost + 2) ** -COST_EXPONENT;
		});
		const total = merits.reduce((sum, merit) => sum + merit);
		if (total === 0) return undefined;
		samples.push(moves.map(({features}, index) => ({features, target: merits[index] / total})));
		return moves[merits.indexOf(Math.max(...merits))].edge;
	}

	private orderedMoves(): Array<{edge: number; features: Int32Array}> {
		const {board, duel, order} = this;
		const [mine, yours] = duel.load();
		duel.survey(mine, yours);
		const slots = new Uint8Array(SLOTS);
		const count = order.sort(undominated(duel, mine, yours), mine, yours, slots);
		const live = allEdges(board.vertices).filter(edge => board.isSafe(0, edge) || board.isSafe(1, edge));
		return [...slots.subarray(0, count)].map(slot => ({
			edge: live[slot],
			features: order.features.slice(0, order.listFeatures(slot, mine)),
		}));
	}
}

/** Softmax regression by AdaGrad, from the hand-made weights so that profiles never seen keep a sensible one. */
function fit(samples: MeasuredMoves[], random: Random): Int32Array {
	const weights = Float64Array.from(handMadeOrder(), weight => weight / SCALE);
	const squares = new Float64Array(weights.length).fill(0.1);
	for (let step = 0; step < EPOCHS * samples.length; step++) {
		const sample = pick(samples, random);
		const odds = sample.map(({features}) => Math.exp(features.reduce((sum, index) => sum + weights[index], 0)));
		const total = odds.reduce((sum, each) => sum + each);
		for (const [move, {features, target}] of sample.entries()) {
			const gradient = odds[move] / total - target;
			for (const index of features) {
				squares[index] += gradient ** 2;
				weights[index] -= (LEARNING_RATE * gradient) / Math.sqrt(squares[index]);
			}
		}
	}
	return Int32Array.from(weights, weight => Math.round(weight * SCALE));
}
