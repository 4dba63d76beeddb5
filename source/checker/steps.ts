import {type Bytes, Flaw} from './bytes.js';
import {Counting} from './counting.js';
import {type Graph, LOSER, MARKS, type State, WINNER} from './graph.js';

const BY_COUNTING = 0;
const BY_EARLIER_STEP = 1;
const STEPS_PER_PAGE = 4096;

/** Checks steps, each of which claims that the loser loses if it is their move in a state, and keeps those states. */
export class Steps {
	/** How many steps hold. Only these can be cited, so no argument can run in a circle. */
	private proven = 0;
	private readonly pages: Uint8Array[] = [];
	private readonly counting: Counting;
	private readonly claimed: State;
	private readonly played: State;
	private readonly labels: Uint8Array;

	constructor(
		private readonly graph: Graph,
		private readonly bytes: Bytes,
	) {
		this.counting = new Counting(graph);
		this.claimed = new Uint8Array(graph.ends.length);
		this.played = new Uint8Array(graph.ends.length);
		this.labels = new Uint8Array(graph.vertices);
	}

	/** Reads a state, and an answer to every safe edge that the loser has in it. */
	checkStep(): void {
		const {graph, bytes, claimed, played} = this;
		for (let edge = 0; edge < claimed.length; edge++) {
			claimed[edge] = bytes.byte();
			if (!MARKS.includes(claimed[edge])) throw new Flaw(`${claimed[edge]} is not a mark for an edge`);
		}
		for (let edge = 0; edge < claimed.length; edge++) {
			if (!(claimed[edge] & LOSER)) continue;
			played.set(claimed);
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
		else if (!this.counting.settles(state, this.bytes)) throw new Flaw('the count leaves the winner short of moves');
	}

	/** The state must be that of an earlier step, but for its labels and for edges that can be forgotten. */
	private checkCitation(state: State): void {
		const {graph, labels} = this;
		const step = this.bytes.word();
		if (step >= this.proven) throw new Flaw(`step ${step} is cited before it is proven`);
		this.readLabels();
		const page = this.pages[Math.floor(step / STEPS_PER_PAGE)];
		const start = (step % STEPS_PER_PAGE) * state.length;
		for (let edge = 0; edge < state.length; edge++) {
			const ends = graph.ends[edge];
			const mark = page[start + graph.between[labels[ends[0]]][labels[ends[1]]]];
			if (mark === state[edge] || (mark === 0 && graph.isForgettable(state, edge))) continue;
			throw new Flaw(`step ${step} is another position: it differs at ${graph.name(edge)}`);
		}
	}

	private readLabels(): void {
		const {labels} = this;
		let used = 0;
		for (let vertex = 0; vertex < labels.length; vertex++) {
			const label = this.bytes.byte();
			if (label >= labels.length || used & (1 << label)) throw new Flaw('the labels do not name each vertex once');
			used |= 1 << label;
			labels[vertex] = label;
		}
	}
}
