import {type Bytes, Flaw} from './bytes.js';
import {countSettles} from './counting.js';
import {type Graph, LOSER, MARKS, type State, WINNER} from './graph.js';

const BY_COUNTING = 0;
const BY_EARLIER_STEP = 1;
const STEPS_PER_PAGE = 4096;

/** Checks steps, each of which claims that the loser loses if it is their move in a state, and keeps those states. */
export class Steps {
	/** How many steps hold. Only these can be cited, so no argument can run in a circle. */
	private proven = 0;
	private readonly pages: Uint8Array[] = [];

	constructor(
		private readonly graph: Graph,
		private readonly bytes: Bytes,
	) {}

	/** Reads a state, and an answer to every safe edge that the loser has in it. */
	checkStep(): void {
		const {graph} = this;
		const claimed = this.bytes.read(graph.ends.length);
		for (const mark of claimed) if (!MARKS.includes(mark)) throw new Flaw(`${mark} is not a mark for an edge`);
		for (let edge = 0; edge < claimed.length; edge++) {
			if (!(claimed[edge] & LOSER)) continue;
			const played = claimed.slice();
			graph.take(played, LOSER, edge);
			try {
				this.checkAnswer(played);
			} catch (error) {
				throw error instanceof Flaw ? new Flaw(`in the answer to ${graph.name(edge)}, ${error.message}`) : error;
			}
		}
		const slot = this.proven++ % STEPS_PER_PAGE;
		if (slot === 0) this.pages.push(new Uint8Array(STEPS_PER_PAGE * claimed.length));
		this.pages[this.pages.length - 1].set(claimed, slot * claimed.length);
	}

	/** Reads the winner's move, plays it, and reads why the loser then loses. */
	checkAnswer(state: State): void {
		this.graph.take(state, WINNER, this.bytes.byte());
		this.checkReason(state);
	}

	/** Reads why the loser, who is to move, loses. */
	checkReason(state: State): void {
		const kind = this.bytes.byte();
		if (kind === BY_EARLIER_STEP) this.checkCitation(state);
		else if (kind !== BY_COUNTING) throw new Flaw(`${kind} is not a kind of reason`);
		else if (!countSettles(this.graph, state, this.bytes)) throw new Flaw('the count leaves the winner short of moves');
	}

	/** The state must be that of an earlier step, but for its labels and for edges that can be forgotten. */
	private checkCitation(state: State): void {
		const {graph} = this;
		const step = this.bytes.word();
		if (step >= this.proven) throw new Flaw(`step ${step} is cited before it is proven`);
		const labels = this.bytes.read(graph.vertices);
		const isRelabelling = labels.every((_, vertex) => labels.includes(vertex));
		if (!isRelabelling) throw new Flaw('the labels do not name each vertex once');
		const page = this.pages[Math.floor(step / STEPS_PER_PAGE)];
		const start = (step % STEPS_PER_PAGE) * state.length;
		for (let edge = 0; edge < state.length; edge++) {
			const ends = graph.ends[edge];
			const mark = page[start + graph.between[labels[ends[0]]][labels[ends[1]]]];
			if (mark === state[edge] || (mark === 0 && graph.isForgettable(state, edge))) continue;
			throw new Flaw(`step ${step} is another position: it differs at ${graph.name(edge)}`);
		}
	}
}
