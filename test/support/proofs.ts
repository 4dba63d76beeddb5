import {pick, seededRandom} from '../../source/game/choice.js';
import {graphWith, missingEdges, sizeOf} from '../../source/game/graph.js';
import {ProofSolver} from '../../source/solver/proof-solver.js';
import {randomPosition} from './games.js';
import {naiveSolver} from './naive.js';

const SHAPES = ['K3', 'K3', 'P3', 'P4', 'K1,3', 'C4', 'C5', '1-2 3-4', '1-2 2-3 1-3 3-4'];

/** Unfinished games of every kind for two, with so few empty edges that plain minimax is quick. */
export function smallGames(count, mostEmpty = 8) {
	const random = seededRandom(Number(process.env.SIM_TEST_SEED ?? 1));
	const games = [];
	while (games.length < count) {
		const vertices = pick([3, 4, 5, 5, 6, 6, 6], random);
		const board = random() < 0.5 ? {vertices} : graphWith(vertices, () => random() < 0.8);
		const rules = {
			...board,
			shape: pick(SHAPES, random),
			rule: pick(['avoid', 'make'], random),
			oneColour: random() < 0.4,
		};
		const position = randomPosition(
			rules,
			sizeOf(board) - mostEmpty + pick([0, 0, 1, 2, 3], random),
			games.length + Math.floor(1e6 * random()),
		);
		if (!position.result && sizeOf(board) - position.ply <= mostEmpty) games.push(position);
	}
	return games;
}

/** The mover's outcome, by plain minimax. */
export function trueOutcome(position) {
	const verdicts = [...naiveSolver(position.rules, missingEdges(position.rules))(position).values()];
	return ['win', 'draw', 'loss'].find(outcome => verdicts.some(verdict => verdict.outcome === outcome));
}

export function proofOf(position, solver = new ProofSolver({memory: 4})) {
	const parts = [];
	const {bytes} = solver.writeProof(position, (part, offset) => parts.push([part.slice(), offset]));
	const file = Buffer.alloc(bytes);
	for (const [part, offset] of parts) file.set(part, offset);
	return file;
}

/** A file of format 1 as data, so that tests can damage it. This shares no code with the source. */
export function decodeProof(file) {
	let at = file.indexOf('\n') + 1;
	const [, , position, winner] = file.toString('latin1', 0, at - 1).split(' ');
	const take = count => Array.from({length: count}, () => file[at++]);
	const word = () => Buffer.from(take(4)).readUInt32LE();
	const reason = () =>
		file[at++] === 0
			? {plan: take(file[at++]), groups: take(2 * file[at++])}
			: {step: word(), labels: take(Math.ceil(Math.sqrt(2 * position.length)))};
	const answer = () => ({move: file[at++], ...reason()});
	const steps = Array.from({length: word()}, () => {
		const marks = take(position.length);
		return {marks, answers: marks.filter(mark => mark & 1).map(answer)};
	});
	const toMove = position.replaceAll('.', '').length % 2 === 0 ? 'red' : 'blue';
	return {position, winner, steps, conclusion: toMove === winner ? answer() : reason()};
}

export function encodeProof({position, winner, steps, conclusion}) {
	const word = value => [...new Uint8Array(Uint32Array.of(value).buffer)];
	const answer = ({move = [], plan, groups, step, labels}) =>
		[move, plan ? [0, plan.length, plan, groups.length / 2, groups] : [1, word(step), labels]].flat(2);
	const body = [word(steps.length), steps.map(({marks, answers}) => [marks, answers.map(answer)]), answer(conclusion)];
	return Buffer.concat([Buffer.from(`sim-proof 1 ${position} ${winner}\n`), Buffer.from(body.flat(4))]);
}
