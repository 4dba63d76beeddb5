import {EventEmitter} from 'node:events';
import {Opponent} from '../coach/opponent.js';
import type {Random} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {branchAt, type Game, type Line, mainLine, resumeOf, sameLine} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {legalEdges, mover, type Position} from '../game/position.js';
import type {Colour} from '../game/rules.js';
import {type Level, type Seat, type Seats, sameSeats} from '../game/seats.js';
import type {Analyst, Errand} from './analyst.js';
import {ComputerTurn} from './computer-turn.js';
import {History} from './history.js';
import {MoveQueue} from './move-queue.js';

export const MOVE_SECONDS = 1;

/** Milliseconds before the computer answers a person, and between moves that people only watch. */
export type Pace = {readonly reply: number; readonly watch: number};

export type MatchContext = {
	readonly analyst: Analyst;
	readonly random: Random;
	/** For each move of the top level. */
	readonly seconds: number;
	readonly pace: Pace;
};

export type MatchOptions = {
	/** A replay opens at the start, and people move for every colour until one of them plays on. */
	readonly isReplay?: boolean;
	/** The place to open at, if not the usual one, and whether to play the line forward from there. */
	readonly at?: History;
	readonly isAutoplaying?: boolean;
	/** The colours whose moves come from another machine, through `receive`. Such a game only ever goes forward. */
	readonly remote?: readonly Colour[];
	/** Gives a warning if it fails. */
	readonly save?: (game: Game) => string | undefined;
};

/** All that there is to show of a match. It is a new object at each change. */
export type MatchState = Readonly<
	Pick<Match, 'history' | 'position' | 'seats' | 'isLive' | 'isAutoplaying' | 'isComputerThinking'> &
		Pick<Match, 'hasPeople' | 'canUndo' | 'canRedo' | 'saveWarning'> & {queued: Line; queueWarning?: string}
>;

/** A game in progress, with no screen: who moves, what is being looked at, and what the engine is asked. */
export class Match extends EventEmitter<{change: []}> {
	state: MatchState;
	history: History;
	/** Who plays now, which can differ from the game's own record. `undefined` in a replay. */
	seats: Seats | undefined;
	isAutoplaying: boolean;
	saveWarning: string | undefined;
	readonly queue = new MoveQueue();

	/** Where play goes on. The computer moves nowhere else, so looking around changes nothing. */
	private liveLine: Line;
	private isPaused = false;
	private isRunning = false;
	private readonly opponent: Opponent;
	private turn: ComputerTurn | undefined;
	private autoplayTimer: NodeJS.Timeout | undefined;
	private undone: Array<{history: History; liveLine: Line}> = [];
	/** A game that was opened to be looked at, or played on from. Taking back never removes its moves. */
	private kept: Game | undefined;
	private studies: (position: Position) => Errand[] = () => [];

	constructor(
		opened: Game,
		private readonly context: MatchContext,
		private readonly options: MatchOptions = {},
	) {
		super();
		const {line, seats} = resumeOf(opened);
		this.history = options.at ?? new History(opened, options.isReplay ? [] : line);
		this.isAutoplaying = options.isAutoplaying ?? false;
		this.liveLine = line;
		this.kept = options.isReplay || opened.resume ? opened : undefined;
		this.seats = options.isReplay ? undefined : seats;
		this.opponent = new Opponent(context.random);
		this.state = this.snapshot();
	}

	get position(): Position {
		return this.history.position;
	}

	/** Whether the position in view is the one that play goes on from. */
	get isLive(): boolean {
		return this.seats !== undefined && sameLine(this.history.played, this.liveLine);
	}

	/** Whether the next move is the computer's to make now, which it does while the match runs. */
	get isComputerThinking(): boolean {
		const {position, isLive, isPaused, isAutoplaying} = this;
		return isLive && !isPaused && !isAutoplaying && this.levelAt(position) !== undefined;
	}

	get hasPeople(): boolean {
		return this.seats?.includes('human') ?? true;
	}

	get canUndo(): boolean {
		return this.undoDepth() >= 0;
	}

	get canRedo(): boolean {
		return this.undone.length > 0;
	}

	/** The game as it is saved, with where and how play goes on. */
	get record(): Game {
		const {game} = this.history;
		const {resume: _, ...plain} = game;
		if (!this.seats) return game.resume && branchAt(game, game.resume.line) ? game : plain;
		const isPlain = sameLine(this.liveLine, mainLine(game)) && sameSeats(this.seats, game.seats);
		return isPlain ? plain : {...plain, resume: {line: this.liveLine, seats: this.seats}};
	}

	seatAt(position: Position): Seat | 'remote' {
		if (this.options.remote?.includes(mover(position))) return 'remote';
		return this.seats?.[position.ply % position.rules.players] ?? 'human';
	}

	/** Lets the computer move and the engine work. */
	start(): void {
		this.isRunning = true;
		this.reschedule();
	}

	stop(): void {
		this.isRunning = false;
		this.isAutoplaying = false;
		this.context.analyst.failure = undefined;
		this.context.analyst.plan([]);
		this.reschedule();
	}

	/** Says what to analyse, by the position in view, when no move is wanted. */
	study(studies: (position: Position) => Errand[]): void {
		this.studies = studies;
		this.replan();
	}

	/** Makes the computer's move now if only its pause is left. */
	hurry(): void {
		while (this.hasPeople && this.turn && !this.turn.errand) this.turn.hurry();
	}

	/** A person's move. While the computer thinks, it waits its turn, if people have one. */
	play(edge: Edge): void {
		if (this.options.remote) this.checkOwnTurn();
		if (!this.turn) {
			this.apply(edge);
		} else if (this.hasPeople) {
			this.queue.add(edge);
			this.hurry();
			this.announce();
		}
	}

	/** Whether a remote seat may play this edge now, as the move with this number. */
	awaitsRemote(number: number, edge: Edge): boolean {
		const {end} = this.history;
		return this.seatAt(end) === 'remote' && number === end.ply + 1 && legalEdges(end).includes(edge);
	}

	/** The move of a remote seat that is awaited. It brings the view back to the end of the game. */
	receive(edge: Edge): void {
		this.history = this.history.at(this.history.line.length);
		this.apply(edge);
	}

	/** Looks at another place in the game, which changes nothing in it. */
	show(history: History, isAutoplaying = false): void {
		this.history = history;
		this.queue.clear();
		this.isAutoplaying = isAutoplaying && !history.isAtEnd;
		this.reschedule();
	}

	/** Plays the line forward, from the start if it is at the end. Where the computer is to move, it pauses or goes on. */
	toggleAutoplay(): void {
		const {history, position, seats} = this;
		const isComputersTurn = seats && history.isAtEnd && this.levelAt(position) !== undefined;
		if (isComputersTurn && !this.turn) {
			this.playOn(seats);
		} else if (isComputersTurn && !this.hasPeople) {
			this.isPaused = true;
			this.reschedule();
		} else {
			this.show(history.isAtEnd ? history.at(0) : history, !this.isAutoplaying);
		}
	}

	/** Plays on from the position in view, with these seats. A game with no move yet takes them for its own. */
	playOn(seats: Seats): void {
		const {game, line, played} = this.history;
		this.seats = seats;
		this.kept = game;
		this.liveLine = played;
		this.isPaused = false;
		this.show(line.length === 0 ? new History({...game, seats}, []) : this.history);
	}

	/** Changes who plays from here on. Until the computer has moved, they are the game's own seats too. */
	reseat(seats: Seats): void {
		const {game, line, depth, positions} = this.history;
		const isUnplayed = line.every((_, at) => game.seats[positions[at].ply % seats.length] === 'human');
		if (isUnplayed && !this.history.isSideLine && this.seats && sameSeats(this.seats, game.seats)) {
			this.history = new History({...game, seats}, line, depth);
		}
		this.seats = seats;
		if (line.length > 0) this.save();
		this.reschedule();
	}

	/** Goes back to a person's last turn. Moves are removed only from the end of a line. */
	undo(): void {
		const {history} = this;
		const depth = this.undoDepth();
		if (depth < 0) return;
		this.undone.push({history, liveLine: this.liveLine});
		this.queue.clear();
		const cut = history.isAtEnd ? history.cutAt(Math.max(depth, this.keptDepth())) : history;
		this.commit(cut.at(depth), !this.hasPeople);
	}

	redo(): void {
		const before = this.undone.pop();
		if (!before) return;
		this.queue.clear();
		this.commit(before.history, !this.hasPeople, before.liveLine);
	}

	/** Comments on the last move of a line, which need not be in view any more. */
	comment(line: Line, text: string): void {
		this.undone = [];
		this.history = this.history.commenting(line, text);
		this.save();
		this.announce();
	}

	save(): void {
		this.saveWarning = this.options.save?.(this.record);
	}

	/** The computer's level, if it is to move there. */
	private levelAt(position: Position): Level | undefined {
		const seat = this.seatAt(position);
		return position.result || seat === 'human' || seat === 'remote' ? undefined : seat;
	}

	private checkOwnTurn(): void {
		const {end, isAtEnd} = this.history;
		if (end.result) throw new InputError('The game is over.');
		if (this.seatAt(end) !== 'human') throw new InputError('It is not your turn.');
		if (!isAtEnd) throw new InputError('That is an earlier position. Press End to go back to the game.');
	}

	private undoDepth(): number {
		if (this.options.remote) return -1;
		const {played, positions} = this.history;
		const depth = played.findLastIndex((_, at) => !this.hasPeople || this.seatAt(positions[at]) === 'human');
		return this.seats || depth >= this.keptDepth() ? depth : -1;
	}

	/** How many of the moves up to here belong to the kept game. */
	private keptDepth(): number {
		const {kept, history} = this;
		return history.played.findLastIndex((_, at) => kept && branchAt(kept, history.played.slice(0, at + 1))) + 1;
	}

	private apply(edge: Edge): void {
		const history = this.history.playing(edge);
		this.undone = [];
		this.commit(history, false);
		if (this.turn) {
			this.queue.warning = undefined;
			if (this.queue.edges.length > 0) this.hurry();
		} else {
			const next = this.queue.take(this.position);
			if (next !== undefined) this.apply(next);
		}
		this.announce();
	}

	private commit(history: History, isPaused: boolean, liveLine = history.played): void {
		this.history = history;
		this.liveLine = liveLine;
		this.isPaused = isPaused;
		this.isAutoplaying = false;
		this.save();
		this.reschedule();
	}

	private reschedule(): void {
		const {analyst, seconds, pace} = this.context;
		const {position, opponent} = this;
		this.turn?.cancel();
		this.turn = undefined;
		clearTimeout(this.autoplayTimer);
		const level = this.levelAt(position);
		if (this.isRunning && this.isAutoplaying) {
			this.autoplayTimer = setTimeout(() => this.show(this.history.at(this.history.depth + 1), true), this.watchMs());
		} else if (this.isRunning && this.isComputerThinking && level) {
			const pauseMs = this.hasPeople ? pace.reply : this.watchMs();
			this.turn = new ComputerTurn({
				position,
				level,
				opponent,
				analyst,
				seconds,
				pauseMs,
				onMove: edge => this.apply(edge),
			});
		}
		this.replan();
		this.announce();
	}

	private replan(): void {
		// A remote move can come while another match has the engine.
		if (!this.isRunning) return;
		const errands = this.turn?.errand ? [this.turn.errand] : this.studies(this.position);
		this.context.analyst.plan(errands);
	}

	private announce(): void {
		this.state = this.snapshot();
		this.emit('change');
	}

	private snapshot(): MatchState {
		const {history, position, seats, isLive, isAutoplaying, isComputerThinking, hasPeople, canUndo, canRedo} = this;
		const flags = {isLive, isAutoplaying, isComputerThinking, hasPeople, canUndo, canRedo};
		const {saveWarning, queue} = this;
		return {history, position, seats, ...flags, saveWarning, queued: queue.edges, queueWarning: queue.warning};
	}

	/** Long games go by faster. */
	private watchMs(): number {
		return this.context.pace.watch * Math.min(1, 8 / this.position.rules.vertices) ** 1.5;
	}
}
