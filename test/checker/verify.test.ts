import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {verifyProof} from '../../source/checker/verify.js';
import {allEdges, allVertices, edgeBetween, edgeName, endsOf} from '../../source/game/edges.js';
import {safeEdges} from '../../source/game/position.js';
import {Solver} from '../../source/solver/solver.js';
import {randomPosition, samplePath} from '../support/games.js';
import {decodeProof, encodeProof, proofOf} from '../support/proofs.js';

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

test('a proof of version 1 holds, in chunks of any size', async () => {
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
	['a move off the board', proof => Object.assign(count(proof), {move: 15}), /#15 is not a safe edge for the winner/],
	['an edge planned twice', proof => count(proof).plan.push(count(proof).plan[0]), /not a safe edge for the winner/],
	['a group given twice', proof => count(proof).groups.push(...count(proof).groups), /in two groups/],
	['a count with no plan', proof => Object.assign(count(proof), {plan: []}), /short of moves/],
	['an unknown mark', proof => proof.steps[0].marks.fill(5, 0, 1), /step 0.*5 is not a mark/],
])('refuses %s', async (_, damage, cause) => {
	expect(await damaged(damage)).toMatch(cause);
});

test("a count leaves the loser the safe edges that are in the winner's plan", async () => {
	const conclusion = {plan: [7], groups: []};
	const proof = encodeProof({position: 'RBR..RB.BRBBRR.', winner: 'red', steps: [], conclusion});
	expect(await errorOf(proof)).toMatch(/short of moves/);
});

test('refuses a move that is changed to a losing one, whatever reason is given for it', async () => {
	const solver = new Solver();
	let tried = 0;
	for (let seed = 0; seed < 8; seed++) {
		const position = randomPosition({}, 3 + (seed % 4), seed);
		const proof = decodeProof(proofOf(position));
		if (proof.conclusion.move === undefined) continue;
		const {verdicts} = solver.analyse(position);
		for (const move of safeEdges(position).filter(edge => verdicts.get(edge).outcome === 'loss')) {
			for (const reason of [proof.conclusion, ...answersOf(proof).slice(-10)]) {
				expect(await errorOf(encodeProof({...proof, conclusion: {...reason, move}})), edgeName(6, move)).toMatch(
					/the conclusion/,
				);
				tried++;
			}
		}
	}
	expect(tried).toBeGreaterThan(50);
});

test('a citation may forget an owned edge only if it can spoil nothing', async () => {
	const verdicts = [];
	for (let seed = 0; seed < 20; seed++) {
		// The loser has no safe edge, so a step for this state holds with no answers, whatever it forgets.
		const position = randomPosition({vertices: 8}, 28, seed);
		const proof = decodeProof(proofOf(position));
		const safe = safeEdges(position, proof.winner);
		const marks = position.colouring.map((colour, edge) => (colour === proof.winner ? 8 : safe.includes(edge) ? 2 : 0));
		const cites = cited =>
			errorOf(
				encodeProof({
					...proof,
					steps: [{marks: cited, answers: []}],
					conclusion: {step: 0, labels: [0, 1, 2, 3, 4, 5, 6, 7]},
				}),
			);
		expect(await cites(marks)).toBeUndefined();
		for (const edge of safe) expect(await cites(marks.with(edge, 0))).toMatch(/another position/);
		for (const edge of allEdges(8).filter(each => marks[each] === 8)) {
			const [u, v] = endsOf(8, edge);
			const spoils = allVertices(8).some(
				w => w !== u && w !== v && [u, v].every(end => safe.includes(edgeBetween(8, end, w))),
			);
			expect((await cites(marks.with(edge, 0))) !== undefined).toBe(spoils);
			verdicts.push(spoils);
		}
	}
	expect(new Set(verdicts).size).toBe(2);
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
	['sim-proof 2 and more\n', /format version 2/],
	['sim-proof 1 ............... green\n', /a position and its winner/],
	['sim-proof 1 .......... blue\n', /10 edges fit no board/],
	['sim-proof 1 ................ blue\n', /16 edges fit no board/],
	['sim-proof 1 B.............. blue\n', /taking turns/],
	['sim-proof 1 RR...R......B.B blue\n', /2-3 is not a safe edge/],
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
