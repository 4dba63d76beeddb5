import {expect, test} from 'vitest';
import {helperPoolOf, threadedSolver} from '../../source/engine/helper-pool.js';
import {Solver} from '../../source/solver/solver.js';
import {positionOutcome} from '../../source/solver/verdict.js';
import {WORKER} from '../support/command.js';
import {randomPosition} from '../support/games.js';

const pause = ms => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** A solver that waits, in each search, until its helpers have written to the table, and then races them. */
function racingSolver(memory) {
	const pool = helperPoolOf({workerFile: WORKER, threads: 3, soloSeconds: 0});
	const helped = [];
	const helpersFor = (search, share) => {
		const helpers = pool.helpersFor(search, share);
		helpers.poll();
		for (let waits = 0; helpers.nodes === 0 && waits < 6000; waits++) {
			pause(10);
			helpers.poll();
		}
		helped.push(helpers.nodes > 0);
		return helpers;
	};
	return {solver: new Solver({memory, pool: {helpersFor}}), helped};
}

test.each([
	[{vertices: 9}, 7, 7, 0.1],
	[{vertices: 9}, 12, 1, 0.01],
	[{vertices: 7, players: 3}, 10, 1, 0.02],
	[{vertices: 8, shape: 'C4'}, 4, 1, 1],
	[{vertices: 8, shape: 'K4', rule: 'make'}, 2, 1, 1],
	[{vertices: 10, oneColour: true}, 2, 1, 1],
])('on %o after %i moves (seed %i), threads that share %d MiB agree with one thread', (rules, plies, seed, memory) => {
	const position = randomPosition(rules, plies, seed);
	const {solver, helped} = racingSolver(memory);
	const outcomeBy = each => positionOutcome(each.analyse(position, {goal: 'outcome'}));
	expect(outcomeBy(solver)).toBe(outcomeBy(new Solver()));
	expect(helped).toEqual([true]);
});

test('the same threads help with one search after another, and find the distances and lines of one thread', () => {
	const {solver, helped} = racingSolver(8);
	for (const [rules, plies] of [
		[{vertices: 8}, 8],
		[{vertices: 8}, 7],
		[{vertices: 6, players: 3}, 5],
	]) {
		const position = randomPosition(rules, plies, 1);
		const {verdicts, lines} = new Solver().analyse(position, {goal: 'lines'});
		expect(solver.analyse(position, {goal: 'lines'})).toMatchObject({verdicts, lines});
	}
	expect(helped).toEqual([true, true, true]);
});

test('a search that ends quickly starts no thread', () => {
	// Node refuses at once to start a thread from such an address.
	const options = {workerFile: new URL('about:blank'), threads: 2};
	const position = randomPosition({vertices: 7}, 12, 1);
	expect(positionOutcome(threadedSolver(options).analyse(position))).not.toBe('unknown');
	expect(() => threadedSolver({...options, soloSeconds: 0}).analyse(position)).toThrow('URL');
});
