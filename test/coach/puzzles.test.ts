import {expect, test} from 'vitest';
import {dailySeed, dayOf} from '../../source/coach/daily.js';
import {drillOn} from '../../source/coach/drills.js';
import {habitStages} from '../../source/coach/habits.js';
import {nextSeed, PuzzleMaker, seedForPlay} from '../../source/coach/puzzles.js';
import {seededRandom} from '../../source/game/choice.js';
import {GRADES} from '../../source/game/grades.js';
import {makePuzzle} from '../../source/library/coach.js';
import {Solver} from '../../source/solver/solver.js';
import {bestEdges} from '../../source/solver/verdict.js';

const maker = new PuzzleMaker();
const solver = new Solver({memory: 8});
const puzzles = Array.from({length: 12}, (_, seed) => maker.make(seed));

test('a seed gives the same puzzle every time', () => {
	expect(new PuzzleMaker().make(7)).toEqual(puzzles[7]);
});

test('puzzles come on K6 and K7, with few winning edges, graded by their difficulty', () => {
	expect(new Set(puzzles.map(({position}) => position.rules.vertices))).toEqual(new Set([6, 7]));
	for (const {seed, position, winners, choices, plies, difficulty, grade} of puzzles) {
		const analysis = solver.analyse(position);
		expect(analysis.verdicts.get(bestEdges(analysis)[0])).toEqual({outcome: 'win', plies});
		expect(winners).toBeLessThanOrEqual(Math.min(2, choices / 3));
		expect(difficulty).toBe(Math.round((plies * choices) / winners));
		expect(grade).toBe(difficulty < 30 ? 'easy' : difficulty < 70 ? 'medium' : 'hard');
		expect(grade).toBe(GRADES[seed % 3]);
	}
});

test('a streak brings harder puzzles', () => {
	expect([0, 3, 6, 40].map(streak => GRADES[nextSeed(10, streak) % 3])).toEqual(['easy', 'medium', 'hard', 'hard']);
});

test('a puzzle can be asked for by grade and board', () => {
	for (const kind of GRADES.flatMap(grade => [6, 7].map(vertices => ({grade, vertices})))) {
		expect(maker.make(nextSeed(100, 0, kind))).toMatchObject({
			grade: kind.grade,
			position: {rules: {vertices: kind.vertices}},
		});
	}
});

test('the daily puzzle goes by the date alone', () => {
	const seedAt = (day, hour) => dailySeed({day: dayOf(new Date(2027, 0, day, hour))});
	expect(seedAt(1, 0)).toBe(seedAt(1, 23));
	expect(new Set(Array.from({length: 400}, (_, day) => seedAt(day, 12))).size).toBe(400);
});

test.each([1, 2, 3, 4, 5])('a drill on habit %i is won by just the edges that the habits up to it keep', habit => {
	const random = seededRandom(habit);
	for (let count = 0; count < 5; count++) {
		const position = drillOn(habit, maker, random);
		const wins = edge => solver.analyse(position).verdicts.get(edge).outcome === 'win';
		const stages = habitStages(position);
		expect([stages[habit - 1].every(wins), stages[habit].every(wins)]).toEqual([false, true]);
		// That is where the cursor starts.
		expect(wins(stages[0][0])).toBe(false);
	}
});

test('easy puzzles are on six dots unless seven are asked for, and harder ones are on both', () => {
	const boards = (streak, kind) =>
		new Set(
			Array.from({length: 10}, (_, index) => 3 * index).map(
				seed => maker.make(seedForPlay(seed, streak, kind)).position.rules.vertices,
			),
		);
	expect([boards(0), boards(9, {grade: 'easy'}), boards(0, {vertices: 7})]).toEqual(
		[6, 6, 7].map(dots => new Set([dots])),
	);
	expect(boards(3)).toEqual(new Set([6, 7]));
});

test.each(['easy', 'medium', 'hard'])('the %s puzzle after the last seed has a seed that makes it again', grade => {
	const puzzle = makePuzzle({seed: 2 ** 32 - 1, grade, vertices: 6});
	expect(puzzle.grade).toBe(grade);
	expect(makePuzzle({seed: puzzle.seed})).toEqual(puzzle);
});
