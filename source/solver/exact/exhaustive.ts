import {type Edge, edgeCount} from '../../game/edges.js';
import {missingEdges} from '../../game/graph.js';
import type {Rules} from '../../game/rules.js';
import {copiesOf} from '../../game/shape.js';
import type {Board} from '../search/board.js';
import {closingScore, DRAW, earlier, INFINITE} from '../search/score.js';
import {Symmetry} from './symmetry.js';

/** An entry holds one score for each player, counted round the table from the mover. */
const SCORE_BITS = 10;
const SCORE_MASK = 2 ** SCORE_BITS - 1;
const OFFSET = INFINITE + 1;

const scoreAt = (entry: number, place: number): number => ((entry >> (place * SCORE_BITS)) & SCORE_MASK) - OFFSET;

/**
 * Minimax with no pruning: it visits every position with no finished shape once, up to relabelling. Scores are stored
 * from the mover's point of view, so one table serves every colour.
 *
 * A position here is three graphs, one bit an edge: Red's, Blue's and Green's. Its code must fit one number, which
 * allows two players up to K8 and three up to K7. With one colour, Red's graph holds every coloured edge.
 */
export class Exhaustive {
	private readonly players: number;
	private readonly edges: number;
	/** One more than the largest graph, and the number of graphs that Green can have. */
	private readonly graphs: number;
	private readonly greenGraphs: number;
	private readonly missing: number;
	readonly symmetry: Symmetry;
	private readonly entries = new Map<number, number>();
	private readonly colours: number;
	/** Each copy of the shape, as a graph. */
	private readonly copies: number[];
	/** The mover's score for completing one now. */
	private readonly closingScore: number;

	/** `onSolved` is called once for each position, with the mover's score. */
	constructor(
		rules: Rules,
		private readonly onSolved?: (ply: number, score: number) => void,
	) {
		const {vertices} = rules;
		this.players = rules.players;
		this.edges = edgeCount(vertices);
		this.graphs = 1 << this.edges;
		this.greenGraphs = rules.players > 2 ? this.graphs : 1;
		this.missing = graphOf(missingEdges(rules));
		this.symmetry = new Symmetry(vertices, this.missing);
		this.colours = rules.oneColour ? 1 : rules.players;
		this.copies = copiesOf(rules, rules.shape).all.map(graphOf);
		this.closingScore = closingScore(rules);
	}

	/** How many positions are solved. */
	get size(): number {
		return this.entries.size;
	}

	/** A player's score, against all the others together. */
	score(board: Board, player: number): number {
		const [red, blue, green] = this.graphsOf(board);
		return scoreAt(this.entryOf(red, blue, green, board.ply), (player - board.turn + this.players) % this.players);
	}

	/** A number that two boards share exactly when one is a relabelling of the other. */
	code(board: Board): number {
		const [red, blue, green] = this.graphsOf(board);
		return this.codeOf(red, blue, green);
	}

	private codeOf(red: number, blue: number, green: number): number {
		const {symmetry, greenGraphs} = this;
		const {index, relabellings} = symmetry.classOf(red);
		return index * this.graphs * greenGraphs + symmetry.leastPair(blue, green, greenGraphs, relabellings);
	}

	private entryOf(red: number, blue: number, green: number, ply: number): number {
		const code = this.codeOf(red, blue, green);
		let entry = this.entries.get(code);
		if (entry === undefined) {
			// Going on from the canonical form is what keeps the Red graphs few.
			const leastGreen = code % this.greenGraphs;
			const leastBlue = ((code - leastGreen) / this.greenGraphs) % this.graphs;
			entry = this.solve(this.symmetry.classOf(red).graph, leastBlue | 0, leastGreen | 0, ply);
			this.entries.set(code, entry);
		}
		return entry;
	}

	private solve(red: number, blue: number, green: number, ply: number): number {
		const colour = ply % this.colours;
		const last = this.players - 1;
		const empty = (this.graphs - 1) & ~(red | blue | green | this.missing);
		const safe = empty & ~this.closingEdges(colour === 0 ? red : colour === 1 ? blue : green);
		// The mover's best, and the worst that the mover can do to the next player and to the one before.
		let own = empty === 0 ? DRAW : safe === empty ? -INFINITE : this.closingScore;
		let next = 0 - own;
		let previous = next;
		for (let moves = safe; moves; moves &= moves - 1) {
			const bit = moves & -moves;
			const entry = this.entryOf(
				colour === 0 ? red | bit : red,
				colour === 1 ? blue | bit : blue,
				colour === 2 ? green | bit : green,
				ply + 1,
			);
			const score = earlier(scoreAt(entry, last));
			if (score > own) own = score;
			if (last === 1) continue;
			next = Math.min(next, earlier(scoreAt(entry, 0)));
			previous = Math.min(previous, earlier(scoreAt(entry, 1)));
		}
		if (last === 1) next = 0 - own;
		this.onSolved?.(ply, own);
		return (own + OFFSET) | ((next + OFFSET) << SCORE_BITS) | ((previous + OFFSET) << (2 * SCORE_BITS));
	}

	/** The edges that are all that a colour's graph lacks of some copy. */
	private closingEdges(own: number): number {
		const {copies} = this;
		let closing = 0;
		for (let at = 0; at < copies.length; at++) {
			const lacking = copies[at] & ~own;
			if ((lacking & (lacking - 1)) === 0) closing |= lacking;
		}
		return closing;
	}

	private graphsOf({played, ply}: Board): number[] {
		const graphs = [0, 0, 0];
		for (let index = 0; index < ply; index++) graphs[index % this.colours] |= 1 << played[index];
		return graphs;
	}
}

function graphOf(edges: readonly Edge[]): number {
	return edges.reduce((graph, edge) => graph | (1 << edge), 0);
}
