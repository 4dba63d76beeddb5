// Learns the evaluation from self-play whose endings are solved.
import {pick, type Random} from '../../source/game/choice.js';
import {createRules} from '../../source/game/rules.js';
import {type Evaluation, evaluateRoom} from '../../source/solver/estimate/hand-made.js';
import {learnedEvaluation, termsOf} from '../../source/solver/estimate/learned.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {ProofSearch} from '../../source/solver/proof/proof-search.js';
import {contextFor, type SearchContext} from '../../source/solver/search/context.js';
import {ANY_WIN} from '../../source/solver/search/score.js';
import {fitStages, logistic, type Sample} from './regression.js';

const BOARDS = [8, 9, 9, 9, 10, 10, 10, 11, 11, 12, 12, 12, 12, 13, 14, 15, 16, 18];
const GENERATIONS = 8;
const GAMES_PER_GENERATION = 2500;
const GENERATIONS_KEPT = 3;
/** Positions with this many live edges or fewer get their true outcome as their target. */
const SOLVED_FROM = 19;
/** Above that, a target is this much the next position's target, and the rest its evaluation: TD(λ). */
const LAMBDA = 0.8;
const EXPLORATION = 0.15;

export function trainEvaluation(random: Random, log: (line: string) => void): number[] {
	let weights: number[] = [];
	let evaluate = evaluateRoom;
	const generations: Sample[][] = [];
	for (let generation = 1; generation <= GENERATIONS; generation++) {
		const players = new Map(BOARDS.map(vertices => [vertices, new SelfPlay(vertices, evaluate)]));
		const games = Array.from({length: GAMES_PER_GENERATION}, () => players.get(pick(BOARDS, random))?.play(random));
		generations.push(games.flatMap(samples => samples ?? []));
		if (generations.length > GENERATIONS_KEPT) generations.shift();
		weights = fitStages(generations.flat());
		evaluate = learnedEvaluation(weights);
		log(`evaluation, generation ${generation}: ${generations.flat().length} positions`);
	}
	return weights;
}

class SelfPlay {
	private readonly context: SearchContext;
	private readonly prover: ProofSearch;

	constructor(vertices: number, evaluate: Evaluation) {
		this.context = contextFor(createRules({vertices}), evaluate);
		this.prover = new ProofSearch(this.context, createMemory(this.context.board.edges, 2 ** 22));
	}

	play(random: Random): Sample[] {
		const samples: Sample[] = [];
		this.context.board.rewind(0);
		this.playOn(samples, random);
		return samples;
	}

	/** Plays to the end, adds a sample for each position, and gives this position's target. */
	private playOn(samples: Sample[], random: Random): number {
		const {board} = this.context;
		if (board.safeCounts[board.turn] === 0) return 0;
		const live = board.liveCount();
		const terms = termsOf(board);
		const solved = live <= SOLVED_FROM ? Number(this.prover.reaches(board.turn, ANY_WIN)) : undefined;
		const moves = this.context.rank(board.turn);
		const explores = random() < EXPLORATION;
		// Mostly near misses, since telling those from the best move is what a search needs.
		board.play(moves[explores ? Math.floor(moves.length * random() ** 3) : 0].edge);
		const followed = 1 - this.playOn(samples, random);
		const expected = logistic(moves[0].value);
		// What follows a move made to explore says nothing about best play here.
		const target = solved ?? (explores ? expected : LAMBDA * followed + (1 - LAMBDA) * expected);
		samples.push({live, terms, target});
		return target;
	}
}
