import {type Bytes, Flaw} from './bytes.js';
import {checkCount} from './counting.js';
import {type Game, HERO, RIVAL, type State} from './game.js';

const BY_COUNTING = 0;
const BY_EARLIER_STEP = 1;
const STEPS_PER_PAGE = 4096;

/**
 * Checks steps, and keeps their states. Each step claims that its state is *settled*: with the rival to move in it, the
 * hero wins, or in the proof of a draw does not lose.
 */
export class Steps {
	/** How many steps hold. Only these can be cited, so no argument can run in a circle. */
	private proven = 0;
	private readonly pages: Uint8Array[] = [];

	constructor(
		private readonly game: Game,
		private readonly bytes: Bytes,
	) {}

	/** Reads a state, and an answer to every edge that is open to the rival in it. */
	checkStep(): void {
		const {game, bytes} = this;
		const claimed = new Uint8Array(game.edges + 1);
		for (let edge = 0; edge < game.edges; edge++) claimed[edge] = bytes.byte();
		claimed[game.edges] = game.format === 1 ? 1 : bytes.byte();
		game.requireState(claimed);
		if (game.movesToFill(claimed) === 0) this.requireDrawIsEnough();
		const played = claimed.slice();
		for (let edge = 0; edge < game.edges; edge++) {
			if (!(claimed[edge] & RIVAL)) continue;
			played.set(claimed);
			if (game.take(played, RIVAL, edge)) throw new Flaw(`the rival wins with ${game.name(edge)}`);
			try {
				this.checkAnswer(played);
			} catch (error) {
				throw error instanceof Flaw ? new Flaw(`in the answer to ${game.name(edge)}, ${error.message}`) : error;
			}
		}
		const slot = this.proven++ % STEPS_PER_PAGE;
		if (slot === 0) this.pages.push(new Uint8Array(STEPS_PER_PAGE * claimed.length));
		this.pages[this.pages.length - 1].set(claimed, slot * claimed.length);
	}

	/** With the hero to move: unless the board is full, reads a move and plays it. Unless that wins, a reason follows. */
	checkAnswer(state: State): void {
		if (this.game.movesToFill(state) === 0) {
			this.requireDrawIsEnough();
			return;
		}
		const hasWon = this.game.take(state, HERO, this.bytes.byte());
		if (!hasWon) this.checkReason(state);
	}

	/** With the rival to move: reads why the state is settled. */
	checkReason(state: State): void {
		const kind = this.bytes.byte();
		if (kind === BY_COUNTING) checkCount(this.game, state, this.bytes);
		else if (kind === BY_EARLIER_STEP) this.checkCitation(state);
		else throw new Flaw(`${kind} is not a kind of reason`);
	}

	private requireDrawIsEnough(): void {
		if (!this.game.isDrawEnough) throw new Flaw('the board is full, which is only a draw');
	}

	/** The state must be that of an earlier step, but for its labels and for edges that can be forgotten. */
	private checkCitation(state: State): void {
		const {game, bytes} = this;
		const step = bytes.word();
		if (step >= this.proven) throw new Flaw(`step ${step} is cited before it is proven`);
		const labels = this.readLabels();
		const page = this.pages[Math.floor(step / STEPS_PER_PAGE)];
		const start = (step % STEPS_PER_PAGE) * state.length;
		for (let edge = 0; edge < game.edges; edge++) {
			const ends = game.ends[edge];
			const mark = page[start + game.between[labels[ends[0]]][labels[ends[1]]]];
			if (mark === state[edge] || (mark === 0 && game.isForgettable(state, edge))) continue;
			throw new Flaw(`step ${step} is another position: it differs at ${game.name(edge)}`);
		}
		if (page[start + game.edges] !== state[game.edges]) {
			throw new Flaw(`step ${step} is another position: it differs in whether the board can be filled`);
		}
	}

	private readLabels(): number[] {
		const {vertices} = this.game.claim;
		const labels: number[] = [];
		while (labels.length < vertices) {
			const label = this.bytes.byte();
			if (label >= vertices || labels.includes(label)) throw new Flaw('the labels do not name each vertex once');
			labels.push(label);
		}
		return labels;
	}
}
