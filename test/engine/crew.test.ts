import {expect, test} from 'vitest';
import {proveTogether} from '../../source/engine/crew.js';
import {Solver} from '../../source/solver/solver.js';
import {positionOutcome} from '../../source/solver/verdict.js';
import {simJson, WORKER} from '../support/command.js';
import {namesOf, randomLine} from '../support/games.js';

const CREW = {workerFile: WORKER, threads: 3, soloSeconds: 0};
const pause = ms => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test.each([
	[{vertices: 9}, 7, 7, 0.1],
	[{vertices: 9}, 12, 1, 0.01],
	[{vertices: 7, players: 3}, 10, 1, 0.02],
])('on %o after %i moves (seed %i), threads that share %d MiB agree with one thread', (rules, plies, seed, memory) => {
	const {line, position} = randomLine(rules, plies, seed);
	const solver = new Solver({memory, isShareable: true});
	const {used} = solver.share(position.rules);
	// The first thread waits until the others have written to the table, and then races them.
	let entriesOfOthers = 0;
	const isCancelled = () => {
		for (let waits = 0; entriesOfOthers < 20 && waits < 6000; waits++) {
			pause(10);
			entriesOfOthers = used[0];
		}
		return entriesOfOthers < 20;
	};
	const analysis = proveTogether(solver, position, {isCancelled}, CREW);
	const flags = Object.entries(rules).flatMap(([name, value]) => [`--${name}`, String(value)]);
	const alone = simJson('solve', ...flags, '--moves', namesOf(line, rules.vertices), '--threads', '1');
	expect(positionOutcome(analysis)).toBe(alone.outcome);
});
