// Proof files as data, so that tests can damage them. It follows docs/proofs.md, and shares no code with the source.
import {ProofSolver} from '../../source/solver/proof-solver.js';

export function proofOf(position, solver = new ProofSolver({memory: 16})) {
	const parts = [];
	const {bytes} = solver.writeProof(position, (part, offset) => parts.push([part.slice(), offset]));
	const file = Buffer.alloc(bytes);
	for (const [part, offset] of parts) file.set(part, offset);
	return file;
}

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
