import {judgeGame, reviewOf} from '../coach/game-review.js';
import * as habits from '../coach/habits.js';
import {Opponent} from '../coach/opponent.js';
import * as puzzles from '../coach/puzzles.js';
import {freshSeed, seededRandom} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import * as grades from '../game/grades.js';
import {InputError} from '../game/input-error.js';
import {requireOwnTriangles} from '../game/kinds.js';
import {publishedResult} from '../game/published.js';
import * as seats from '../game/seats.js';
import {Solver} from '../solver/solver.js';
import {checkedMemory, checkedSeconds} from './analysis.js';
import {checkedChoice, checkedObject, checkedPosition, checkedWhole, givenRules} from './checks.js';
import {checkedGame} from './games.js';
import {type Game, type Position, publishedPosition, type Review, type Rules, type SolvedPuzzle} from './published.js';

/** Weakest first. */
export const LEVELS: readonly seats.Level[] = Object.freeze([...seats.LEVELS]);
/** Easiest first. */
export const GRADES: readonly grades.Grade[] = Object.freeze([...grades.GRADES]);

/** `seconds` for each move, and MiB for the solver's table. */
export type Limits = {readonly seconds?: number; readonly memory?: number};

function checkedSeed(seed = freshSeed()): number {
	return checkedWhole(seed, 'seed', 0, 2 ** 32 - 1);
}

/** The computer at one level. Only `perfect` searches, for a second a move unless told otherwise. */
export class Computer {
	private readonly level: seats.Level;
	private readonly seconds: number | undefined;
	private readonly opponent: Opponent;
	private readonly solver: Solver;

	constructor(level: seats.Level, options: Limits & {readonly seed?: number} = {}) {
		const {seed, seconds = 1, memory} = checkedObject(options, 'The options');
		this.level = checkedChoice(level, LEVELS, 'A level');
		this.seconds = checkedSeconds(seconds);
		this.opponent = new Opponent(seededRandom(checkedSeed(seed)));
		this.solver = new Solver({memory: checkedMemory(memory)});
	}

	move(given: Position): Edge {
		const position = checkedPosition(given);
		if (position.result) throw new InputError(`The game ended at move ${position.ply}.`);
		return this.opponent.choose(position, this.level, () =>
			this.solver.analyse(position, {goal: 'move', seconds: this.seconds}),
		);
	}
}

/** The edges that the five habits keep for the mover, in edge order. There are none but for two players under `avoid`. */
export function habitEdges(given: Position): Edge[] {
	const position = checkedPosition(given);
	requireOwnTriangles(position.rules, 'The habits are');
	return habits.habitEdges(position);
}

/** Judges each move of the main line, as `sim review` does. */
export function reviewGame(game: Game, limits: Limits = {}): Review {
	const {seconds, memory} = checkedObject(limits, 'The limits');
	const judged = judgeGame(checkedGame(game), new Solver({memory: checkedMemory(memory)}), checkedSeconds(seconds));
	return {...reviewOf(judged), result: publishedResult(judged.end)};
}

let maker: puzzles.PuzzleMaker | undefined;

/** A seed alone gives the puzzle of `sim puzzle --seed`. With a grade or a board, it gives the next of that kind. */
export function makePuzzle(options: puzzles.PuzzleKind & {readonly seed?: number} = {}): SolvedPuzzle {
	const {seed, grade, vertices} = checkedObject(options, 'The options');
	const {shape, oneColour} = options as Partial<Rules>;
	requireOwnTriangles(givenRules({shape, oneColour}), 'Puzzles are');
	if (grade !== undefined) checkedChoice(grade, GRADES, 'grade');
	if (vertices !== undefined) checkedChoice(vertices, puzzles.PUZZLE_BOARDS, 'vertices');
	maker ??= new puzzles.PuzzleMaker();
	const from = checkedSeed(seed);
	const kind = {grade: grade ?? GRADES[from % GRADES.length], vertices};
	const puzzle = maker.solve(maker.make((grade ?? vertices) ? puzzles.nextSeed(from, 0, kind) : from));
	return {...puzzle, position: publishedPosition(puzzle.position)};
}
