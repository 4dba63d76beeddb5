import {InputError} from '../game/input-error.js';
import {type Position, playAll} from '../game/position.js';
import {canDraw, type Outcome} from '../game/rules.js';
import type {ProofSink} from './proof/file/proof-output.js';
import {ProofWriter} from './proof/file/proof-writer.js';
import {FalseOutcome} from './proof/file/strategy-writer.js';
import {type Finding, Findings} from './proof/findings.js';
import {Splitter} from './proof/splitter.js';
import {ANY_WIN, DRAW} from './search/score.js';
import {Solver} from './solver.js';

export {FalseOutcome, Findings, type ProofSink};
export type ProofSize = {readonly steps: number; readonly bytes: number};

export type ProofRequest = {
	/** The mover's outcome, to be shown or else refuted with `FalseOutcome`. The search finds it unless it is given. */
	readonly outcome?: Outcome;
	/** No limit unless given. */
	readonly seconds?: number;
	/** Hears how much is written so far, every few hundred nodes. */
	readonly onProgress?: (size: ProofSize) => void;
};

/** Throws unless a proof file can be written for the position. */
export function requireProvable({rules, result}: Position): void {
	if (rules.players !== 2) throw new InputError('Proof files are for games of two players, and this one has three.');
	if (result) throw new InputError('The game is over, so there is nothing to prove.');
}

/** A `Solver` that also splits proofs and writes them. It stands apart, so the game and `sim analyze` load neither. */
export class ProofSolver extends Solver {
	/** At most so many positions whose outcomes would prove this one's, or come nearer. None if little is left to do. */
	split(position: Position, most: number, known: readonly Finding[]): Position[] {
		if (this.atOnce(position, 'outcome')) return [];
		const {context, prover} = this.searchFor(position.rules);
		const findings = new Findings(position.rules, known);
		const cut = (threshold: number): ReturnType<Splitter['split']> => {
			context.board.load(position);
			return new Splitter(context, prover, findings, threshold, most).split();
		};
		context.budget.restart(() => false);
		prover.journal = {findings};
		const forWin = cut(ANY_WIN);
		const lines = forWin === false && canDraw(position.rules) ? cut(DRAW) : forWin;
		prover.journal = undefined;
		return typeof lines === 'boolean' ? [] : lines.map(line => playAll(position, line));
	}

	/** Writes a proof of the outcome, with the help of all that is proven so far. Gives nothing if time runs out. */
	writeProof(position: Position, sink: ProofSink, request: ProofRequest = {}): ProofSize | undefined {
		requireProvable(position);
		const {outcome, seconds = Number.POSITIVE_INFINITY, onProgress} = request;
		const deadline = performance.now() + 1000 * seconds;
		const {context, prover} = this.searchFor(position.rules);
		let writer: ProofWriter | undefined;
		const sizeSoFar = (): ProofSize => ({steps: writer?.steps.count ?? 0, bytes: writer?.output.size ?? 0});
		context.budget.restart(() => {
			onProgress?.(sizeSoFar());
			return performance.now() >= deadline;
		});
		return context.budget.attempt(Number.POSITIVE_INFINITY, () => {
			const {turn} = context.board.load(position);
			const search = (): Outcome => {
				if (prover.reaches(turn, ANY_WIN)) return 'win';
				return canDraw(position.rules) && prover.reaches(turn, DRAW) ? 'draw' : 'loss';
			};
			writer = new ProofWriter(context, prover, sink);
			writer.write(position, outcome ?? search());
			return sizeSoFar();
		});
	}
}
