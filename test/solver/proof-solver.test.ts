import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {verifyProof} from '../../source/checker/verify.js';
import {emptyPosition, mover} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {formatPosition} from '../../source/notation/position-text.js';
import {FalseOutcome, ProofSolver} from '../../source/solver/proof-solver.js';
import {positionOutcome} from '../../source/solver/verdict.js';
import {randomPosition} from '../support/games.js';
import {proofOf} from '../support/proofs.js';

const empty = vertices => emptyPosition(createRules({vertices}));

test.each([
	[6, 1],
	[7, 4],
	[9, 15],
	[12, 34],
	[18, 90],
])('proofs on K%i from %i moves on hold, and agree with the search', async (vertices, plies) => {
	const solver = new ProofSolver({memory: 16});
	const outcomes = new Set();
	for (let seed = 0; seed < 12; seed++) {
		const position = randomPosition({vertices}, plies + seed, seed);
		const outcome = positionOutcome(solver.analyse(position, {goal: 'outcome'}));
		const claim = {vertices, position: formatPosition(position), toMove: mover(position), outcome};
		expect(await verifyProof([proofOf(position, solver)])).toMatchObject({valid: true, ...claim});
		outcomes.add(outcome);
	}
	expect(outcomes).toEqual(new Set(['win', 'loss']));
});

test('a position gets the same file whatever the table holds', () => {
	const warm = new ProofSolver();
	warm.analyse(empty(7));
	expect(proofOf(empty(7), warm)).toEqual(proofOf(empty(7), new ProofSolver({memory: 0.001})));
});

test.each([7, 8])('the manual has the hash of the file for K%i; npm run bench -- proof-files remakes it', vertices => {
	const hash = createHash('sha256')
		.update(proofOf(empty(vertices)))
		.digest('hex');
	expect(readFileSync('docs/proofs.md', 'utf8').match(new RegExp(`^\\| K${vertices} .*`, 'm'))[0]).toContain(hash);
});

test('a false outcome gets no proof', () => {
	expect(() => new ProofSolver().writeProof(empty(7), () => {}, {outcome: 'win'})).toThrow(FalseOutcome);
});

test('there is no proof when the time runs out', () => {
	expect(new ProofSolver().writeProof(empty(9), () => {}, {seconds: 0.01})).toBeUndefined();
});
