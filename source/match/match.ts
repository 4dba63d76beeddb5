import {EventEmitter} from 'node:events';
import {levelName, Opponent} from '../coach/opponent.js';
import {cycle} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {createGame, finalPosition, type Game, type Line} from '../game/game.js';
import {emptyPosition, legalEdges, mover, type Position, playAll} from '../game/position.js';
import {LEVELS, type Level, peopleIn, type Seats, seatsFor} from '../game/seats.js';
import type {FriendState} from '../text/friend.js';
import {type Advice, Adviser, type Subject} from './adviser.js';
import {STUDY_SECONDS} from './analyst.js';
import {ComputerTurn} from './computer-turn.js';
import * as courses from './course.js';
import type {Action, ActionName, Ending, Mode, Opening, Standing} from './mode.js';
import {MoveQueue} from './move-queue.js';
import {type Refusals, refusalsIn} from './refusals.js';
import type {Services} from './services.js';

/** All that there is to show of a match. It is a new object at each change. */
export type MatchState = Readonly<
	Standing &
		Advice &
		Subject & {
			position: Position;
			title?: string;
			/** Counts the games that have begun. */
			round: number;
			/** Who plays now. `undefined` in a replay. */
			seats?: Seats;
			/** The game as it is saved. */
			record: Game;
			hasPeople: boolean;
			isAutoplaying: boolean;
			isComputerThinking: boolean;
			/** Moves that were entered while it thinks. */
			queued: Line;
			refusals: Refusals;
			warnings: readonly string[];
			ending?: Ending;
			friend?: FriendState;
		}
>;

/** A game in progress, and then each that follows it. It has no screen: a front end shows `state` and dispatches. */
export class Match extends EventEmitter<{change: []}> {
	// `begin` sets these.
	state!: MatchState;
	private mode!: Mode;
	private course!: courses.Course;
	/** For the next game. Trying a position again does not change them. */
	private ownSeats!: Seats;
	private ending: Ending | undefined;
	private isAutoplaying = false;
	private saveWarning: string | undefined;
	private readonly queue = new MoveQueue();
	private readonly opponent: Opponent;
	private readonly adviser: Adviser;
	private round = 0;
	private isRunning = false;
	private turn: ComputerTurn | undefined;
	/** Stops whatever goes on by itself now: the computer's turn, its pondering, or auto-play. */
	private interrupt = (): void => {};
	/** Releases the searches for advice. It is there only while somebody looks. */
	private unstudy: (() => void) | undefined;

	constructor(
		private readonly services: Services,
		opening: Opening,
	) {
		super();
		this.opponent = new Opponent(services.random);
		this.adviser = new Adviser(services);
		this.begin(opening);
	}

	/** Puts a game on the board, in place of any other. */
	begin({game, mode, at, isAutoplaying}: Opening): void {
		this.mode = mode;
		this.ownSeats = game.seats;
		this.ending = finalPosition(game).result ? {} : undefined;
		this.saveWarning = undefined;
		this.round++;
		this.go(courses.openCourse(game, mode.isReplay, at), isAutoplaying);
	}

	/** Lets the computer move, from now until the match is closed. */
	start(): void {
		if (this.isRunning) return;
		this.isRunning = true;
		this.reschedule();
	}

	/** Starts it, and keeps its advice up to date until the release that it gives is called. */
	watch(): () => void {
		const onProgress = (): void => this.announce();
		this.services.analyst.on('change', onProgress);
		this.unstudy = () => {};
		this.start();
		this.study();
		return () => {
			this.services.analyst.off('change', onProgress);
			this.unstudy?.();
			this.unstudy = undefined;
		};
	}

	close(): void {
		this.isRunning = false;
		this.interrupt();
		this.services.analyst.forgetFailure();
		this.mode.friend?.leave();
	}

	can(action: ActionName): boolean {
		return this.state.refusals[action] === undefined;
	}

	/** Does what a player asks, if it is allowed. Gives what there is to say of that, or else why it is not. */
	dispatch(action: Action): string | undefined {
		if (!this.can(action.type)) return this.state.refusals[action.type];
		const {course, ownSeats} = this;
		const {history} = course;
		switch (action.type) {
			case 'play':
				return void this.play(action.edge);
			case 'look':
				return void this.go({...course, history: action.history});
			case 'autoplay':
				return void this.toggleAutoplay();
			case 'undo':
				return void this.commit(courses.undone(course));
			case 'redo':
				return void this.commit(courses.redone(course));
			case 'comment':
				this.course = {...course, history: history.commenting(action.line, action.text), beforeUndo: undefined};
				return void this.save();
			case 'hint':
				this.hurry();
				this.adviser.askForHint(this.course.history.position);
				return void this.study();
			case 'verdicts': {
				const warning = this.services.settings.change({verdicts: !this.state.showsVerdicts});
				this.study();
				return warning;
			}
			case 'review':
				return undefined;
			case 'retry':
				this.playOn(action.line, 'perfect');
				return 'Try again. The game that you played is kept.';
			case 'playOn': {
				const {level} = this.services.settings.current;
				this.ownSeats = this.playOn(history.played, level);
				return `The computer answers your next move, at level ${levelName(level, history.end.rules)}.`;
			}
			case 'level':
				return this.changeLevel();
			case 'swap':
				this.beginNext(history.game.start, [...ownSeats.slice(-1), ...ownSeats.slice(0, -1)]);
				return history.line.length > 0 && !history.end.result ? 'The unfinished game is in Past games.' : undefined;
			case 'next':
				if (this.mode.friend) return void this.mode.friend.askForRematch();
				return void this.beginNext(emptyPosition(history.end.rules), ownSeats);
		}
	}

	/** Makes the computer's move now if only its pause is left. */
	hurry(): void {
		while (this.state.hasPeople && this.turn && !this.turn.isSearching) this.turn.hurry();
	}

	/** Whether the friend may play this edge now, as the move with this number. */
	awaits(number: number, edge: Edge): boolean {
		const {end} = this.course.history;
		return this.isRemote(end) && number === end.ply + 1 && legalEdges(end).includes(edge);
	}

	/** A move that is awaited. */
	receive(edge: Edge): void {
		this.apply(edge);
	}

	save(): void {
		this.saveWarning = this.mode.save?.(courses.recordOf(this.course));
		this.announce();
	}

	/** Makes a new `state`. A friend calls it when theirs has changed. */
	announce(): void {
		const {course, mode, queue, ending, isAutoplaying, ownSeats} = this;
		const {history, seats} = course;
		const standing = {history, isLive: courses.isLive(course), hasEnded: ending !== undefined};
		const isSolo = seats && !mode.friend && peopleIn(ownSeats).length === 1;
		const refusals = refusalsIn(course, mode, standing);
		const subject = {
			history,
			isReview: mode.isReview,
			showsVerdicts: !refusals.verdicts && (mode.showsVerdicts ?? this.services.settings.current.verdicts),
			solo: isSolo ? ownSeats : undefined,
		};
		const warnings = [queue.warning, this.saveWarning, ending?.warning, this.services.analyst.state.failure];
		this.state = {
			...{...standing, ...subject, ...this.adviser.advise(subject), seats, refusals, ending, isAutoplaying},
			position: history.position,
			title: mode.title,
			round: this.round,
			record: courses.recordOf(course),
			hasPeople: courses.hasPeople(course),
			isComputerThinking: this.levelToMove() !== undefined,
			queued: queue.edges,
			warnings: warnings.filter(text => text !== undefined),
			friend: mode.friend?.state,
		};
		this.emit('change');
	}

	/** While the computer thinks, a person's move waits its turn. */
	private play(edge: Edge): void {
		if (!this.state.isComputerThinking) {
			this.apply(edge);
		} else if (this.state.hasPeople) {
			this.queue.add(edge);
			this.hurry();
			this.announce();
		}
	}

	/** With a friend, it brings the view back to the end of the game. */
	private apply(edge: Edge): void {
		const {course, mode, queue} = this;
		const {history} = course;
		this.course = courses.afterMove(mode.friend ? {...course, history: history.at(history.line.length)} : course, edge);
		const {position, isSideLine} = this.course.history;
		this.isAutoplaying = false;
		this.saveWarning = mode.save?.(courses.recordOf(this.course));
		if (position.result && !isSideLine) this.ending ??= mode.onEnd?.(position) ?? {};
		const isComputersTurn = this.levelToMove() !== undefined;
		if (isComputersTurn) queue.warning = undefined;
		const next = isComputersTurn ? undefined : queue.take(position);
		this.reschedule();
		if (next !== undefined) this.apply(next);
		else if (queue.edges.length > 0) this.hurry();
	}

	/** Plays the line forward, from the start if it is at the end. Where the computer is to move, it pauses or goes on. */
	private toggleAutoplay(): void {
		const {course} = this;
		const {history, seats} = course;
		const isComputersTurn = seats && history.isAtEnd && this.levelAt(history.position);
		if (isComputersTurn && !this.turn) this.go(courses.playingOn(course, history.played, seats));
		else if (isComputersTurn && !this.state.hasPeople) this.go({...course, isPaused: true});
		else this.go({...course, history: history.isAtEnd ? history.at(0) : history}, !this.isAutoplaying);
	}

	private playOn(line: Line, level: Level): Seats {
		const position = playAll(this.course.history.game.start, line);
		const seats = seatsFor(position.rules, mover(position), level);
		this.go(courses.playingOn(this.course, line, seats));
		return seats;
	}

	private changeLevel(): string {
		const {course, ownSeats} = this;
		const {history, seats = []} = course;
		const next = cycle(LEVELS, ownSeats.find(seat => seat !== 'human') ?? this.services.settings.current.level, 1);
		const atLevel = (old: Seats): Seats => old.map(seat => (seat === 'human' ? seat : next));
		const isOver = (this.state.isLive ? history.position : history.end).result !== null;
		this.ownSeats = atLevel(ownSeats);
		if (!isOver) this.go(courses.reseated(course, atLevel(seats)));
		if (!isOver && history.line.length > 0) this.save();
		const news = `${isOver ? 'The next game is' : 'The computer now plays'} at level ${levelName(next, history.end.rules)}.`;
		return this.services.settings.change({level: next}) ?? news;
	}

	private beginNext(start: Position, seats: Seats): void {
		const game = createGame(start, seats);
		this.begin(this.mode.next?.(game) ?? {game, mode: this.mode});
	}

	private commit(course: courses.Course): void {
		this.go(course);
		this.save();
	}

	/** Any change but a move. */
	private go(course: courses.Course, isAutoplaying = false): void {
		this.course = course;
		this.isAutoplaying = isAutoplaying && !course.history.isAtEnd;
		this.queue.clear();
		this.reschedule();
	}

	private isRemote(position: Position): boolean {
		return this.mode.friend?.colours.includes(mover(position)) ?? false;
	}

	private levelAt(position: Position): Level | undefined {
		const seat = this.course.seats?.[position.ply % position.rules.players];
		return position.result || seat === 'human' || this.isRemote(position) ? undefined : seat;
	}

	/** The computer's level, if it is to move now. A friend is not kept waiting while the host looks back. */
	private levelToMove(): Level | undefined {
		const {course} = this;
		if (this.mode.friend) return this.levelAt(course.history.end);
		const isWaiting = !courses.isLive(course) || course.isPaused || this.isAutoplaying;
		return isWaiting ? undefined : this.levelAt(course.history.position);
	}

	private reschedule(): void {
		this.interrupt();
		this.turn = undefined;
		const stops = this.isRunning ? [this.scheduleMove(), this.scheduleAutoplay()] : [];
		this.interrupt = () => {
			for (const stop of stops) stop?.();
		};
		this.study();
	}

	private scheduleMove(): (() => void) | undefined {
		const {analyst, seconds, pace, ponders} = this.services;
		const {history, seats} = this.course;
		const position = this.mode.friend ? history.end : history.position;
		const level = this.levelToMove();
		if (!level) {
			const isPondering = ponders && !this.mode.friend && courses.isLive(this.course) && seats?.includes('perfect');
			return isPondering ? analyst.want({position, seconds: STUDY_SECONDS}) : undefined;
		}
		const pauseMs = courses.hasPeople(this.course) ? pace.reply : this.watchMs();
		const onMove = (edge: Edge): void => this.apply(edge);
		const turn = new ComputerTurn({position, level, opponent: this.opponent, analyst, seconds, pauseMs, onMove});
		this.turn = turn;
		return () => turn.cancel();
	}

	private scheduleAutoplay(): (() => void) | undefined {
		if (!this.isAutoplaying) return undefined;
		const timer = setTimeout(() => {
			const {course} = this;
			this.go({...course, history: course.history.at(course.history.depth + 1)}, true);
		}, this.watchMs());
		return () => clearTimeout(timer);
	}

	private study(): void {
		this.announce();
		if (!this.unstudy) return;
		this.unstudy();
		this.unstudy = this.services.analyst.want(...this.adviser.errands(this.state));
	}

	/** Long games go by faster. */
	private watchMs(): number {
		return this.services.pace.watch * Math.min(1, 8 / this.course.history.end.rules.vertices) ** 1.5;
	}
}
