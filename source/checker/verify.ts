// The proof checker. This folder imports nothing, and docs/proofs.md gives the format and argues each rule.
import {Bytes, type Chunks, Flaw} from './bytes.js';
import {type Claim, readFirstLine} from './claim.js';
import {Game, HERO, RIVAL} from './game.js';
import {Steps} from './steps.js';

/** The state of every step stays in memory, at a byte an edge. */
const MOST_STATE_BYTES = 2 ** 33;

export type {Claim};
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
		const game = new Game(readFirstLine(bytes));
		const {claim} = game;
		const withMoverAsHero = game.start(claim.toMove === 'red' ? HERO : RIVAL);
		const withMoverAsRival = game.start(claim.toMove === 'red' ? RIVAL : HERO);

		const total = bytes.word();
		const most = Math.floor(MOST_STATE_BYTES / game.edges);
		if (total > most) throw new Flaw(`${total} steps are more than the ${most} that can be checked on this board`);
		const steps = new Steps(game, bytes);
		for (let step = 0; step < total; step++) {
			place = `step ${step}`;
			onProgress?.(step, total);
			await bytes.fill();
			steps.checkStep();
		}

		place = 'the conclusion';
		await bytes.fill();
		// A draw needs both: neither player loses.
		if (claim.outcome !== 'loss') steps.checkAnswer(withMoverAsHero);
		if (claim.outcome !== 'win') steps.checkReason(withMoverAsRival);
		if (!bytes.isAtEnd) throw new Flaw('the file goes on after the proof');
		return {valid: true, ...claim};
	} catch (error) {
		if (!(error instanceof Flaw)) throw error;
		return {valid: false, error: `The proof fails at ${place}, byte ${bytes.count}: ${error.message}.`};
	} finally {
		await bytes.close();
	}
}
