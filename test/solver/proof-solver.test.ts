import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {tableCells} from '../../scripts/bench/results-table.js';
import {verifyProof} from '../../source/checker/verify.js';
import {emptyPosition, mover} from '../../source/game/position.js';
import {publishedRules} from '../../source/game/published.js';
import {createRules} from '../../source/game/rules.js';
import {formatPosition} from '../../source/notation/position-text.js';
import {FalseOutcome, ProofSolver} from '../../source/solver/proof-solver.js';
import {positionOutcome} from '../../source/solver/verdict.js';
import {randomPosition} from '../support/games.js';
import {proofOf, smallGames, trueOutcome} from '../support/proofs.js';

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

test.each([{vertices: 7}, {shape: 'C4'}])('%j gets the same file whatever the table holds', rules => {
	const position = emptyPosition(createRules(rules));
	const warm = new ProofSolver();
	warm.analyse(position);
	expect(proofOf(position, warm)).toEqual(proofOf(position, new ProofSolver({memory: 0.001})));
});

test.each([7, 8])('the manual has the hash of the file for K%i; npm run bench -- proof-files remakes it', vertices => {
	const hash = createHash('sha256')
		.update(proofOf(empty(vertices)))
		.digest('hex');
	expect(readFileSync('docs/proofs.md', 'utf8').match(new RegExp(`^\\| K${vertices} .*`, 'm'))[0]).toContain(hash);
});

test("each cell of the manual's table up to K5 has a proof; npm run bench -- table goes on to K8", async () => {
	const cells = tableCells().filter(({rules}) => rules.vertices <= 5);
	expect(cells.length).toBeGreaterThan(100);
	for (const {rules, outcome} of cells) {
		expect(await verifyProof([proofOf(emptyPosition(rules))])).toMatchObject({valid: true, outcome});
	}
});

test('in random small games, the outcome of plain minimax gets a proof that holds, and no other outcome gets one', async () => {
	const seen = new Set();
	for (const position of smallGames(300)) {
		const {rules} = position;
		const outcome = trueOutcome(position);
		const claim = {...publishedRules(rules), position: formatPosition(position), toMove: mover(position), outcome};
		expect(await verifyProof([proofOf(position)])).toEqual({valid: true, ...claim});
		for (const other of ['win', 'draw', 'loss'].filter(each => each !== outcome)) {
			const write = () => new ProofSolver({memory: 1}).writeProof(position, () => {}, {outcome: other});
			expect(write).toThrow(FalseOutcome);
		}
		seen.add(`${rules.rule} ${rules.oneColour} ${outcome}`);
	}
	expect(seen.size).toBe(12);
});

test.each([{}, {oneColour: true}, {rule: 'make'}, {rule: 'make', oneColour: true}])(
	'a large board that holds no copy of the shape is drawn by a count alone: %j',
	async rules => {
		const proof = proofOf(emptyPosition(createRules({graph: 'K9,9', ...rules})));
		expect(await verifyProof([proof])).toMatchObject({valid: true, outcome: 'draw'});
		expect(proof.length).toBeLessThan(500);
	},
);

test('there is no proof when the time runs out', () => {
	expect(new ProofSolver().writeProof(empty(9), () => {}, {seconds: 0.01})).toBeUndefined();
});
