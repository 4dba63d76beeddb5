import {expect, test} from 'vitest';
import {standouts} from '../../source/coach/why.js';
import {Solver} from '../../source/solver/solver.js';
import {edge, positionOf} from '../support/games.js';

const solver = new Solver({memory: 8});

test.each([
	['', []],
	['1-2', []],
	['1-2 3-4 1-3 5-6 2-5', []],
	['3-6 1-3 2-4 2-3 1-6', ['2-6']],
])('after %j the stars go to %j', (moves, starred) => {
	const position = positionOf(moves);
	expect(standouts(position, solver.analyse(position))).toEqual(starred.map(name => edge(name)));
});
