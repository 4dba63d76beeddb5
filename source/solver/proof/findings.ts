import type {Edge} from '../../game/edges.js';
import {InputError} from '../../game/input-error.js';
import {emptyPosition, type Position, playAll} from '../../game/position.js';
import {COLOURS, type Colour, canDraw, type Outcome, type Rules} from '../../game/rules.js';
import type {Board} from '../search/board.js';
import {boardFor} from '../search/context.js';
import {ANY_WIN, DRAW, INFINITE, opposite} from '../search/score.js';
import {KeyWriter} from './key.js';

/** What is proven of one player's outcome in a game that is not over, against all the others together. */
export type Finding = {
	readonly position: Position;
	readonly colour: Colour;
	readonly least: Outcome;
	readonly most: Outcome;
	/** A move by which the mover's side gets what is proven for it. */
	readonly best?: Edge;
	/** How many nodes its proof took. */
	readonly nodes: number;
};

const LOWEST: Readonly<Record<Outcome, number>> = {loss: -INFINITE, draw: DRAW, win: ANY_WIN};
const HIGHEST: Readonly<Record<Outcome, number>> = {loss: -ANY_WIN, draw: DRAW, win: INFINITE};

/** Results from other runs, which are taken on trust. The table drops entries when it is full, but these all stay. */
export class Findings {
	private readonly bounds = new Map<string, {low: number; high: number}>();
	private readonly writer: KeyWriter;
	private readonly board: Board;

	constructor(
		private readonly rules: Rules,
		findings: readonly Finding[],
	) {
		this.writer = new KeyWriter(rules.vertices);
		this.board = boardFor(rules);
		for (const finding of findings) this.add(finding);
	}

	/** Takes on a finding, and throws if it contradicts an earlier one. */
	add({position, colour, least, most, best}: Finding): void {
		const {board} = this;
		const player = COLOURS.indexOf(colour);
		const isMover = board.load(position).turn === player;
		this.narrow(board, player, LOWEST[least], HIGHEST[most]);
		if (best === undefined || !board.isSafe(board.turn, best)) return;
		board.play(best);
		this.narrow(board, player, isMover ? LOWEST[least] : -INFINITE, isMover ? INFINITE : HIGHEST[most]);
	}

	/** Whether a player's score is at least the threshold, or `undefined` if no finding says. */
	reaches(board: Board, player: number, threshold: number): boolean | undefined {
		const known = this.bounds.size === 0 ? undefined : this.bounds.get(`${player} ${this.nameOf(board)}`);
		if (!known) return undefined;
		if (known.low >= threshold) return true;
		return known.high < threshold ? false : undefined;
	}

	/** A text that only relabellings of this board can share, and that nearly all of them do. */
	nameOf(board: Board): string {
		this.writer.addColouring(board);
		return this.writer.writeThoroughly().join();
	}

	/** What is known of a player once the mover's side has reached or missed a threshold of `ANY_WIN` or `DRAW`. */
	describe(board: Board, player: number, moversThreshold: number, moverReached: boolean): Omit<Finding, 'nodes'> {
		const isMover = board.turn === player;
		const threshold = isMover ? moversThreshold : opposite(moversThreshold);
		const reached = moverReached === isMover;
		const isAboutDraw = threshold === DRAW && canDraw(this.rules);
		const belowWin = threshold === ANY_WIN && canDraw(this.rules) ? 'draw' : 'loss';
		return {
			position: playAll(emptyPosition(this.rules), [...board.played.subarray(0, board.ply)]),
			colour: COLOURS[player],
			least: reached ? (isAboutDraw ? 'draw' : 'win') : 'loss',
			most: reached ? 'win' : belowWin,
		};
	}

	private narrow(board: Board, player: number, low: number, high: number): void {
		const name = this.nameOf(board);
		const add = (key: string, from: number, to: number): void => {
			const known = this.bounds.get(key) ?? {low: from, high: to};
			const both = {low: Math.max(known.low, from), high: Math.min(known.high, to)};
			if (both.low > both.high) throw new InputError('That makes two outcomes for one position.');
			this.bounds.set(key, both);
		};
		add(`${player} ${name}`, low, high);
		if (board.players === 2) add(`${player ^ 1} ${name}`, -high, -low);
	}
}
