import {scramble} from '../game/choice.js';
import {GRADES, type Grade} from '../game/grades.js';
import {nextSeed, PUZZLE_BOARDS, PuzzleMaker, type SolvedPuzzle} from './puzzles.js';

/** K6 has only a handful of hard puzzles, so after this many repeats in a row the next comes from K7. */
const MOST_REPEATS = 50;

/** Different puzzles, easiest first, shared evenly among the grades unless one is given. */
export function puzzleSet(count: number, setSeed: number, only?: Grade): SolvedPuzzle[] {
	const maker = new PuzzleMaker();
	const puzzles = new Map<string, SolvedPuzzle>();
	// Neighbouring seeds would walk through the same puzzles.
	let seed = scramble(setSeed) >>> 12;
	for (let repeats = 0; puzzles.size < count; ) {
		const grade = only ?? GRADES[Math.floor((GRADES.length * puzzles.size) / count)];
		seed = nextSeed(seed, 0, {grade, vertices: PUZZLE_BOARDS[repeats < MOST_REPEATS ? 0 : 1]});
		const puzzle = maker.make(seed);
		const key = maker.classOf(puzzle.position);
		repeats = puzzles.has(key) ? repeats + 1 : 0;
		if (repeats === 0) puzzles.set(key, maker.solve(puzzle));
	}
	return [...puzzles.values()].sort((a, b) => a.difficulty - b.difficulty);
}
