import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {verifyProof} from '../../source/checker/verify.js';
import {samplePath} from '../support/games.js';
import {decodeProof, encodeProof} from '../support/proofs.js';

const K6 = readFileSync(samplePath('k6-version-1.proof'));
const errorOf = async (...chunks) => (await verifyProof(chunks)).error;

function damaged(damage) {
	const proof = decodeProof(K6);
	damage(proof);
	return errorOf(encodeProof(proof));
}

const answersOf = proof => proof.steps.flatMap(({answers}) => answers);
const citation = proof => answersOf(proof).find(({labels}) => labels);
const count = proof => answersOf(proof).find(({plan, groups}) => plan?.length > 1 && groups.length > 0);

test('the checker imports nothing from outside its folder', () => {
	const source = readdirSync('source/checker').map(file => readFileSync(`source/checker/${file}`, 'utf8'));
	expect(source.join('').match(/from '(?!\.\/\w+\.js')|import\(|require\(/g)).toBeNull();
});

test('a proof of format 1 in which the mover wins holds', async () => {
	const proof = readFileSync(samplePath('k7-blue-to-move-version-1.proof'));
	expect(await verifyProof([proof])).toMatchObject({valid: true, vertices: 7, toMove: 'blue', outcome: 'win'});
});

test('a proof of format 1 holds, in chunks of any size', async () => {
	const claim = {vertices: 6, players: 2, rule: 'avoid', position: '.'.repeat(15), toMove: 'red', outcome: 'loss'};
	expect(await verifyProof([K6])).toEqual({valid: true, ...claim});
	expect(await verifyProof([...K6].map(byte => Uint8Array.of(byte)))).toEqual({valid: true, ...claim});
	expect(encodeProof(decodeProof(K6))).toEqual(K6);
});

test.each([
	['the wrong winner', proof => Object.assign(proof, {winner: 'red'}), /the conclusion/],
	['another position', proof => Object.assign(proof, {position: 'RB.............'}), /conclusion.*another position/],
	['a first step missing', proof => proof.steps.shift(), /cited before it is proven|another position/],
	['the last step missing', proof => proof.steps.pop(), /the conclusion.*cited before it is proven/],
	['an answer missing', proof => proof.steps[3].answers.pop(), /at step 3,/],
	[
		'a step that cites itself',
		proof => Object.assign(proof.steps.at(-1).answers[0], {step: proof.steps.length - 1}),
		/answer to 1-2, step \d+ is cited before/,
	],
	[
		'a step that cites one that cites it',
		proof => Object.assign(citation(proof), {step: proof.steps.length - 1}),
		/cited before it is proven/,
	],
	['two vertices with one label', proof => citation(proof).labels.fill(0, 0, 2), /each vertex once/],
	['a label off the board', proof => citation(proof).labels.fill(32, 0, 1), /each vertex once/],
	['a move off the board', proof => Object.assign(count(proof), {move: 15}), /#15 is not open to the hero/],
	['an edge planned twice', proof => count(proof).plan.push(count(proof).plan[0]), /not open to the hero/],
	['a group given twice', proof => count(proof).groups.push(...count(proof).groups), /comes twice in the groups/],
	['a count with no plan', proof => Object.assign(count(proof), {plan: []}), /short of moves/],
	['an unknown mark', proof => proof.steps[0].marks.fill(5, 0, 1), /step 0.*5 is not a mark/],
])('refuses %s', async (_, damage, cause) => {
	expect(await damaged(damage)).toMatch(cause);
});

test("a count leaves the rival the open edges that are in the hero's plan", async () => {
	const conclusion = {plan: [7], groups: []};
	const proof = encodeProof({position: 'RBR..RB.BRBBRR.', winner: 'red', steps: [], conclusion});
	expect(await errorOf(proof)).toMatch(/short of moves/);
});

test('refuses a file that is cut anywhere, or that goes on', async () => {
	for (let length = 40; length < K6.length; length += length < K6.length - 30 ? 37 : 1) {
		expect(await errorOf(K6.subarray(0, length))).toMatch(`byte ${length}: `);
	}
	expect(await errorOf(K6, Uint8Array.of(0))).toMatch(/goes on after the proof/);
});

test.each([
	['', /not a proof file/],
	['[Sim "1"]\n', /not a proof file/],
	['sim-proof 3 and more\n', /has format 3/],
	['sim-proof 2 and more\n', /a game, a position and its result/],
	['sim-proof 2 K19 Bw avoid two-colours ... draw\n', /3 to 18 vertices, not 19/],
	['sim-proof 2 Bww Bw avoid two-colours ... draw\n', /Bww is not a graph/],
	['sim-proof 2 Bo Bw avoid two-colours ... draw\n', /does not fit the board/],
	['sim-proof 2 K3 A_ avoid two-colours ... draw\n', /two edges or more/],
	['sim-proof 2 K3 Bw avoid two-colours RBR draw\n', /board is full/],
	['sim-proof 2 K4 Bw make one-colour RB.R.. red\n', /2-3 completes the shape/],
	[`sim-proof 2 K18 FhCGG make two-colours ${'.'.repeat(153)} red\n`, /more than 50000 copies/],
	['sim-proof 1 ............... green\n', /a position and its winner/],
	['sim-proof 1 .......... blue\n', /10 edges fit no board/],
	['sim-proof 1 ................ blue\n', /16 edges fit no board/],
	['sim-proof 1 B.............. blue\n', /taking turns/],
	['sim-proof 1 RR...R......B.B blue\n', /2-3 completes the shape/],
	['sim-proof 1 ............... blue\n\xff\xff\xff\xff', /4294967295 steps are more than/],
])('refuses the header %j', async (header, cause) => {
	expect(await errorOf(Buffer.from(header, 'latin1'))).toMatch(cause);
});

test.each([[[]], [[K6]]])('stops reading an endless file at its first flaw', async start => {
	let read = 0;
	function* endless() {
		yield* start;
		for (; ; read += 1000) yield new Uint8Array(1000);
	}
	expect((await verifyProof(endless())).valid).toBe(false);
	expect(read).toBeLessThan(2 ** 20);
});
