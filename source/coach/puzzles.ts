import {pick, type Random, seededRandom} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {GRADES, type Grade} from '../game/grades.js';
import {sizeOf} from '../game/graph.js';
import {type Position, play, safeEdges} from '../game/position.js';
import {createRules, type Rules} from '../game/rules.js';
import {type Goal, Solver} from '../solver/solver.js';
import {type Analysis, bestEdges} from '../solver/verdict.js';
import {randomOpening} from './random-opening.js';

export type Puzzle = {
	readonly seed: number;
	readonly position: Position;
	/** Safe and winning edges, with those that symmetry makes alike counted once. */
	readonly choices: number;
	readonly winners: number;
	/** The length of the quickest win. */
	readonly plies: number;
	/** The length of the win, times the choices for each winner. */
	readonly difficulty: number;
	readonly grade: Grade;
};

export type SolvedPuzzle = Puzzle & {
	/** Every edge that wins. */
	readonly answers: readonly Edge[];
	/** Best play to the end, from the quickest of them. */
	readonly line: readonly Edge[];
};

/** The least difficulty of each grade. */
const GRADE_FLOORS: Readonly<Record<Grade, number>> = {easy: 0, medium: 30, hard: 70};
const MOST_WINNERS = 2;
const FEWEST_CHOICES_A_WINNER = 3;
const SHORTEST_WIN = 4;
/** Earlier positions of K7 take too long to analyse between two keys. */
const FIRST_PLY = 5;
const STREAK_A_GRADE = 3;
const LAST_SEED = 2 ** 32 - 1;
const TABLE_MIB = 16;

export const PUZZLE_BOARDS = [6, 7];

/** What is left out goes by the streak, or by chance. */
export type PuzzleKind = {readonly grade?: Grade; readonly vertices?: number};

/** The next seed, going round, whose puzzle suits a streak and a kind. A seed's remainder by 3 is its grade. */
export function nextSeed(after: number, streak: number, {grade, vertices}: PuzzleKind = {}): number {
	const remainder = grade ? GRADES.indexOf(grade) : Math.min(GRADES.length - 1, Math.floor(streak / STREAK_A_GRADE));
	const onward = (Math.floor(after / GRADES.length) + 1) * GRADES.length + remainder;
	const seed = onward > LAST_SEED ? remainder : onward;
	// As `PuzzleMaker` picks it, by the seed's first random number.
	const board = pick(PUZZLE_BOARDS, seededRandom(seed));
	return !vertices || board === vertices ? seed : nextSeed(seed, streak, {grade, vertices});
}

/** As `nextSeed`, but an easy puzzle is on six dots unless another board is asked for. */
export function seedForPlay(after: number, streak: number, kind: PuzzleKind = {}): number {
	const isEasy = GRADES[nextSeed(after, streak, kind) % GRADES.length] === 'easy';
	return nextSeed(after, streak, {...kind, vertices: kind.vertices ?? (isEasy ? PUZZLE_BOARDS[0] : undefined)});
}

export function winningEdges({verdicts}: Analysis): Edge[] {
	return [...verdicts].flatMap(([edge, {outcome}]) => (outcome === 'win' ? edge : []));
}

/** Finds positions on K6 and K7 where few edges win. */
export class PuzzleMaker {
	private readonly boards = PUZZLE_BOARDS.map(vertices => {
		const rules = createRules({vertices});
		return {rules, solver: new Solver({memory: TABLE_MIB})};
	});

	make(seed: number): Puzzle {
		const random = seededRandom(seed);
		const grade = GRADES[seed % GRADES.length];
		const {rules} = pick(this.boards, random);
		for (;;) {
			const puzzle = this.measure(seed, randomPosition(rules, random));
			if (puzzle?.grade === grade) return puzzle;
		}
	}

	analyse(position: Position, goal: Goal = 'lines'): Analysis {
		return this.toolsFor(position).solver.analyse(position, {goal});
	}

	solve(puzzle: Puzzle): SolvedPuzzle {
		const analysis = this.analyse(puzzle.position);
		const [best] = bestEdges(analysis);
		return {
			...puzzle,
			answers: winningEdges(analysis).sort((a, b) => a - b),
			line: [best, ...(analysis.lines.get(best) ?? [])],
		};
	}

	/** Equal where one position is a relabelling of the other. */
	classOf(position: Position): string {
		return `${position.rules.vertices} ${this.toolsFor(position).solver.classOf(position)}`;
	}

	private toolsFor(position: Position): PuzzleMaker['boards'][number] {
		return this.boards[position.rules.vertices - this.boards[0].rules.vertices];
	}

	private measure(seed: number, position: Position): Puzzle | undefined {
		const {solver} = this.toolsFor(position);
		const countKinds = (edges: Edge[]): number => new Set(edges.map(edge => solver.classOf(play(position, edge)))).size;
		const wins = [...this.analyse(position, 'verdicts').verdicts].flatMap(([edge, verdict]) =>
			verdict.outcome === 'win' ? [{edge, plies: verdict.plies ?? 0}] : [],
		);
		const winners = countKinds(wins.map(({edge}) => edge));
		if (winners === 0 || winners > MOST_WINNERS) return undefined;
		const choices = countKinds(safeEdges(position));
		const plies = Math.min(...wins.map(win => win.plies));
		if (choices < FEWEST_CHOICES_A_WINNER * winners || plies < SHORTEST_WIN) return undefined;
		const difficulty = Math.round((plies * choices) / winners);
		const grade = GRADES.findLast(each => difficulty >= GRADE_FLOORS[each]) ?? 'easy';
		return {seed, position, choices, winners, plies, difficulty, grade};
	}
}

function randomPosition(rules: Rules, random: Random): Position {
	const opening = randomOpening(rules, random, FIRST_PLY + Math.floor(random() * (sizeOf(rules) / 2)));
	return opening[opening.length - 1];
}
