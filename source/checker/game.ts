import {Flaw} from './bytes.js';
import type {Claim, FirstLine} from './claim.js';
import {copiesOf, edgeNumbers, type Pair, pairsOf} from './copies.js';

// The hero is the player whose strategy the proof gives.
export const RIVAL = 1;
export const HERO = 2;
export const BOTH = RIVAL + HERO;
export type Player = typeof RIVAL | typeof HERO;

/**
 * A mark for each edge: the sum of the players to whom it is open, or `ownedBy` one or both of them. One more byte
 * follows, which is 1 once the board can no longer be filled.
 */
export type State = Uint8Array;

export const ownedBy = (players: number): number => 4 * players;

/** The rules of the game that a proof is about. Vertices and edges count from 0. */
export class Game {
	readonly format: 1 | 2;
	readonly claim: Claim;
	/** Whether the hero only has to avoid losing. If not, the hero has to win. */
	readonly isDrawEnough: boolean;
	/** How many edges the complete graph has, which is also the place of a state's last byte. */
	readonly edges: number;
	readonly ends: readonly Pair[];
	readonly between: readonly Uint8Array[];
	readonly shapeSize: number;
	private readonly copies: ReadonlyArray<readonly number[]>;
	private readonly isOnBoard: readonly boolean[];
	private readonly marks: readonly number[];
	/** For each edge, the other edges of each copy that holds it, one copy after another. */
	private readonly others: readonly Uint8Array[];

	constructor({format, claim, board, shape}: FirstLine) {
		this.format = format;
		this.claim = claim;
		this.isDrawEnough = claim.outcome === 'draw';
		this.ends = pairsOf(board.vertices);
		this.edges = this.ends.length;
		this.between = edgeNumbers(board.vertices);
		this.copies = copiesOf(shape, board);
		this.shapeSize = shape.has.filter(Boolean).length;
		this.isOnBoard = board.has;
		const openMarks = claim.rule === 'avoid' && !claim.oneColour ? [RIVAL, HERO, BOTH] : [BOTH];
		this.marks = [0, ...openMarks, ownedBy(this.colourOf(RIVAL)), ownedBy(this.colourOf(HERO))];
		const others = this.ends.map((): number[] => []);
		for (const copy of this.copies) for (const edge of copy) others[edge].push(...copy.filter(each => each !== edge));
		this.others = others.map(edges => Uint8Array.from(edges));
	}

	/** The state of the claim's position, in which Red is the hero or the rival. It refuses a finished shape. */
	start(red: Player): State {
		// Format 1 is for triangles on K6 and up, which by Ramsey's theorem can never be filled.
		const state = Uint8Array.of(...this.isOnBoard.map(isThere => (isThere ? BOTH : 0)), this.format === 1 ? 1 : 0);
		for (const [edge, letter] of [...this.claim.position].entries()) {
			if (letter !== 'R' && letter !== 'B') continue;
			const owner = (letter === 'R') === (red === HERO) ? HERO : RIVAL;
			if (!(state[edge] & owner) || this.take(state, owner, edge)) {
				throw new Flaw(`the game is over, as ${this.name(edge)} completes the shape`);
			}
		}
		return state;
	}

	requireState(state: State): void {
		for (let edge = 0; edge < this.edges; edge++) {
			const isAllowed = this.isOnBoard[edge] ? this.marks.includes(state[edge]) : state[edge] === 0;
			if (!isAllowed) throw new Flaw(`${state[edge]} is not a mark that ${this.name(edge)} can have`);
		}
		const last = state[this.edges];
		if (last > (this.claim.rule === 'avoid' ? 1 : 0)) throw new Flaw(`a state cannot end with ${last}`);
	}

	requireOpen(state: State, player: Player, edge: number): void {
		if (edge < this.edges && state[edge] & player) return;
		throw new Flaw(`${this.name(edge)} is not open to the ${player === HERO ? 'hero' : 'rival'}`);
	}

	/**
	 * The one move: a player takes an open edge. Under `avoid`, each edge that would then complete a copy is closed to
	 * that colour. Under `make` none is closed, and it says whether the player has won by completing a copy.
	 */
	take(state: State, player: Player, edge: number): boolean {
		this.requireOpen(state, player, edge);
		const colour = this.colourOf(player);
		const owned = ownedBy(colour);
		const isMake = this.claim.rule === 'make';
		const others = this.others[edge];
		const stride = this.shapeSize - 1;
		state[edge] = owned;
		for (let start = 0; start < others.length; start += stride) {
			let lacking = 0;
			let last = 0;
			for (let at = start; at < start + stride && lacking < 2; at++) {
				if (state[others[at]] === owned) continue;
				lacking++;
				last = others[at];
			}
			if (isMake && lacking === 0) return true;
			if (isMake || lacking !== 1 || !(state[last] & colour)) continue;
			state[last] &= ~colour;
			if (state[last] === 0) state[this.edges] = 1;
		}
		return false;
	}

	/** How many more moves would fill the board. That is never, once an empty edge is closed to both players. */
	movesToFill(state: State): number {
		return state[this.edges] === 1 ? Number.POSITIVE_INFINITY : this.openEdges(state);
	}

	/** How many edges are open to at least one player. */
	openEdges(state: State): number {
		let open = 0;
		for (let edge = 0; edge < this.edges; edge++) if (state[edge] & BOTH) open++;
		return open;
	}

	/** A copy is *live* for a colour if each of its edges has that colour or is open to it. */
	liveCopies(state: State, player: Player): Array<readonly number[]> {
		const withinReach = player | ownedBy(player);
		return this.copies.filter(copy => copy.every(edge => state[edge] & withinReach));
	}

	/** An owned edge can be forgotten if no copy that holds it is live for its colour. */
	isForgettable(state: State, edge: number): boolean {
		const colour = state[edge] >> 2;
		if (colour === 0) return false;
		const withinReach = colour | ownedBy(colour);
		const others = this.others[edge];
		const stride = this.shapeSize - 1;
		for (let start = 0; start < others.length; start += stride) {
			let at = start;
			while (at < start + stride && state[others[at]] & withinReach) at++;
			if (at === start + stride) return false;
		}
		return true;
	}

	/** Where the shape is the triangle, the edge that makes one with two others. */
	thirdSide(first: number, second: number): number {
		const at = this.others[first].indexOf(second);
		if (at >= 0) return this.others[first][at ^ 1];
		throw new Flaw(`${this.name(first)} and ${this.name(second)} are not two sides of a triangle`);
	}

	/** As people write it, with vertices from 1. */
	name(edge: number): string {
		return this.ends[edge]?.map(vertex => vertex + 1).join('-') ?? `#${edge}`;
	}

	/** The players whose copies a player's edges count towards. */
	private colourOf(player: Player): number {
		return this.claim.oneColour ? BOTH : player;
	}
}
