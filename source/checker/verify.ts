// The proof checker. This folder imports nothing, and docs/proofs.md gives the format and argues each rule.
import {Bytes, type Chunks, Flaw} from './bytes.js';
import {Graph, LOSER, type State, WINNER} from './graph.js';
import {Steps} from './steps.js';

/** On a smaller board the game can be drawn, so having no safe edge need not lose. */
const FEWEST_VERTICES = 6;
const MOST_VERTICES = 18;
const LONGEST_FIRST_LINE = 200;
/** The state of every step stays in memory, at a byte an edge. */
const MOST_STATE_BYTES = 2 ** 33;

/** What a proof establishes. The outcome is that of the player to move. */
export type Claim = {
	readonly vertices: number;
	readonly players: 2;
	readonly rule: 'avoid';
	readonly position: string;
	readonly toMove: 'red' | 'blue';
	readonly outcome: 'win' | 'loss';
};

export type Verification = ({readonly valid: true} & Claim) | {readonly valid: false; readonly error: string};

/** Checks a proof file, given as chunks of bytes. It rejects only if reading them fails. */
export async function verifyProof(
	chunks: Chunks,
	onProgress?: (steps: number, total: number) => void,
): Promise<Verification> {
	const bytes = new Bytes(chunks);
	let place = 'the header';
	try {
		await bytes.fill();
		const {graph, start, claim} = readClaim(bytes);
		const total = bytes.word();
		const most = Math.floor(MOST_STATE_BYTES / start.length);
		if (total > most) throw new Flaw(`${total} steps are more than the ${most} that can be checked on this board`);
		const steps = new Steps(graph, bytes);
		for (let step = 0; step < total; step++) {
			place = `step ${step}`;
			onProgress?.(step, total);
			await bytes.fill();
			steps.checkStep();
		}
		place = 'the conclusion';
		await bytes.fill();
		if (claim.outcome === 'win') steps.checkAnswer(start);
		else steps.checkReason(start);
		if (!bytes.isAtEnd) throw new Flaw('the file goes on after the proof');
		return {valid: true, ...claim};
	} catch (error) {
		if (!(error instanceof Flaw)) throw error;
		return {valid: false, error: `The proof fails at ${place}, byte ${bytes.count}: ${error.message}.`};
	} finally {
		await bytes.close();
	}
}

function readClaim(bytes: Bytes): {graph: Graph; start: State; claim: Claim} {
	let line = '';
	while (!line.endsWith('\n') && line.length < LONGEST_FIRST_LINE && !bytes.isAtEnd) {
		line += String.fromCharCode(bytes.byte());
	}
	const [, version] = /^sim-proof (\d+) /.exec(line) ?? [];
	if (!version) throw new Flaw('this is not a proof file, which starts with "sim-proof"');
	if (version !== '1') throw new Flaw(`the file has format version ${version}, and this checker reads version 1`);
	const [, position, winner] = /^sim-proof 1 ([RB.]+) (red|blue)\n$/.exec(line) ?? [];
	if (!position) throw new Flaw('the first line does not give a position and its winner');

	const vertices = (1 + Math.sqrt(1 + 8 * position.length)) / 2;
	if (!Number.isInteger(vertices) || vertices < FEWEST_VERTICES || vertices > MOST_VERTICES) {
		throw new Flaw(`${position.length} edges fit no board from K${FEWEST_VERTICES} to K${MOST_VERTICES}`);
	}
	const redsLead = position.split('R').length - position.split('B').length;
	if (redsLead !== 0 && redsLead !== 1) throw new Flaw('the position cannot arise by taking turns, Red first');
	const toMove = redsLead === 0 ? 'red' : 'blue';

	// An edge of a triangle is not safe when its turn comes, so this also refuses a game that is over.
	const graph = new Graph(vertices);
	const start = new Uint8Array(position.length).fill(LOSER + WINNER);
	for (const [edge, letter] of [...position].entries()) {
		if (letter !== '.') graph.take(start, (letter === 'R') === (winner === 'red') ? WINNER : LOSER, edge);
	}
	const outcome = toMove === winner ? 'win' : 'loss';
	return {graph, start, claim: {vertices, players: 2, rule: 'avoid', position, toMove, outcome}};
}
