import {EventEmitter} from 'node:events';
import {levelName} from '../coach/opponent.js';
import type {Reason} from '../coach/reason.js';
import type {Edge} from '../game/edges.js';
import {createGame, finalPosition, type Game, type Line} from '../game/game.js';
import {emptyPosition, legalEdges, mover, type Position} from '../game/position.js';
import {onlyPersonIn, type Seats} from '../game/seats.js';
import type {FriendState} from '../text/friend.js';
import {type Advice, Adviser, type Subject} from './adviser.js';
import {STUDY_SECONDS} from './analyst.js';
import {ComputerTurn, type TurnOptions} from './computer-turn.js';
import * as inPlay from './game-in-play.js';
import {canGainHelp, type Help} from './help.js';
import type {Action, ActionName, Ending, Mode, Opening, Play, SimpleAction, Situation} from './mode.js';
import {MoveQueue} from './move-queue.js';
import {edgesForComputer, type Refusals, refusalOf, refusalsIn, slipWarning, textOf} from './refusals.js';
import type {Services} from './services.js';

/** A move that was held back, and why. If it is only a warning, the move is allowed without `checksSlip`. */
export type Objection = {
	readonly position: Position;
	readonly edge: Edge;
	readonly reason: Reason;
	readonly isWarning: boolean;
};

/** All that there is to show of a match. It is a new object at each change. */
export type MatchState = Readonly<
	Situation &
		Advice &
		Subject & {
			position: Position;
			title?: string;
			/** Counts the games that have begun. */
			round: number;
			/** The game as it is saved. */
			gameToSave: Game;
			hasPeople: boolean;
			isAutoplaying: boolean;
			isComputerThinking: boolean;
			/** Moves that were entered while it thinks. */
			queued: Line;
			refusals: Refusals;
			/** Whether what a player could count by eye is shown. A mode that refuses verdicts hides that too. */
			showsCounts: boolean;
			/** Why the last move that was asked for was held back, while its position is in view. */
			objection?: Objection;
			/** How many moves have been held back in this game. */
			objectionCount: number;
			/** What the player should hear while something else is in view. */
			alert?: string;
			warnings: readonly string[];
			/** While the board waits for a deal: how the search goes, or why it failed. */
			dealNews?: string;
			friend?: FriendState;
		}
>;

/** A game in progress, and then each that follows it. It has no screen: a front end shows `state` and dispatches. */
export class Match extends EventEmitter<{change: []}> {
	// `begin` sets these.
	state!: MatchState;
	private mode!: Mode;
	private adviser!: Adviser;
	private current!: inPlay.GameInPlay;
	private ending: Ending | undefined;
	private saveWarning: string | undefined;
	private objection: Objection | undefined;
	private objectionCount = 0;
	private readonly queue = new MoveQueue();
	private round = 0;
	private isRunning = false;
	private turn: ComputerTurn | undefined;
	private dealNews: string | undefined;
	private stopPreparing: (() => void) | undefined;
	private stopPondering: (() => void) | undefined;
	private autoplayTimer: NodeJS.Timeout | undefined;
	/** Stops the searches for advice. It is set only while the match is watched. */
	private releaseAdvice: (() => void) | undefined;

	constructor(
		private readonly services: Services,
		opening: Opening,
	) {
		super();
		this.begin(opening);
	}

	/** Puts a game on the board, in place of any other. */
	begin(opening: Opening): void {
		this.mode = opening.mode;
		this.adviser = new Adviser(this.services, opening.mode.habitWords);
		this.ending = finalPosition(opening.game).result ? {} : undefined;
		this.saveWarning = undefined;
		this.objection = undefined;
		this.objectionCount = 0;
		this.round++;
		this.prepare();
		this.go(inPlay.openGameInPlay(opening));
	}

	/** Lets the computer move, from now until the match is closed. */
	start(): void {
		if (this.isRunning) return;
		this.isRunning = true;
		this.reschedule();
	}

	/** Starts it, and keeps its advice up to date until the release that it gives is called. */
	watch(): () => void {
		const onProgress = (): void => {
			// The search for a deal analyses many starts, and to draw the screen for each would slow it.
			if (!this.mode.prepare) this.announce();
		};
		this.services.analyst.on('change', onProgress);
		this.releaseAdvice = () => {};
		this.start();
		this.study();
		return () => {
			this.services.analyst.off('change', onProgress);
			this.releaseAdvice?.();
			this.releaseAdvice = undefined;
		};
	}

	close(): void {
		this.isRunning = false;
		this.stopPreparing?.();
		this.reschedule();
		this.services.analyst.forgetFailure();
		this.mode.friend?.leave();
	}

	can(action: ActionName): boolean {
		return this.state.refusals[action] === undefined;
	}

	/** Whether the mode itself forbids it, and not only the lack of anything to act on. */
	bars(type: SimpleAction): boolean {
		return this.mode.refusal?.({type}, this.state) !== undefined;
	}

	/** Does what a player asks, if it is allowed. Gives what there is to say of that, or else why it is not. */
	dispatch(action: Action): string | undefined {
		if (action.type === 'play') return this.play(action);
		const refusal = refusalOf(action, this.current, this.mode, this.state);
		if (refusal) return textOf(refusal);
		const news = this.perform(action);
		this.noteHelp(inPlay.helpFrom(action.type, this.current, this.state.showsVerdicts));
		return news;
	}

	/** Marks the game as helped. A front end calls it for help that it shows by itself. */
	noteHelp(help: Help | undefined): void {
		const {current, mode} = this;
		if (!help || current.help.includes(help) || mode.friend || !canGainHelp(current.history.game)) return;
		this.current = {...current, help: [...current.help, help]};
		if (current.history.line.length > 0) this.save();
	}

	private perform(action: Exclude<Action, Play>): string | undefined {
		const {current, mode} = this;
		const {history, nextSeats} = current;
		const {settings} = this.services;
		const {rules} = history.end;
		switch (action.type) {
			case 'look':
				return void this.go(inPlay.lookingAt(current, action.history));
			case 'autoplay':
				return void this.go(inPlay.afterAutoplayKey(current));
			case 'undo':
			case 'redo':
				this.go(action.type === 'undo' ? inPlay.undone(current) : inPlay.redone(current));
				return void this.save();
			case 'comment':
				this.current = {...current, history: history.commenting(action.line, action.text), beforeUndo: undefined};
				return void this.save();
			case 'keepLine':
				this.current = {...current, history: history.asMainLine(), beforeUndo: undefined};
				this.save();
				return 'This line is now the game. The old moves are kept as a side line.';
			case 'hint':
				this.objection = undefined;
				this.hurry();
				this.adviser.askForHint(this.state.position);
				return void this.study();
			case 'verdicts':
				this.current = {...current, isTrying: false};
				settings.change({verdicts: !this.state.showsVerdicts});
				this.study();
				return settings.warning;
			case 'review':
				return undefined;
			case 'retry':
				this.go(inPlay.retrying(current, action.line));
				return 'Try again: verdicts are hidden until you move. Your game is kept.';
			case 'endRetry':
				this.go(inPlay.afterRetry(current));
				// A try with no move has saved nothing, and a game that was only opened must not be saved by it.
				return current.isTrying ? undefined : void this.save();
			case 'playOn': {
				const next = inPlay.playingOn(current, history.played, settings.current.level);
				this.go({...next, nextSeats: next.seats});
				return `The computer answers your next move, at level ${levelName(settings.current.level, rules)}.`;
			}
			case 'level': {
				const {current: next, level, isOver} = inPlay.atNextLevel(current, settings.current.level);
				this.go(next);
				if (!isOver && history.line.length > 0) this.save();
				const news = `${isOver ? 'The next game is' : 'The computer now plays'} at level ${levelName(level, rules)}.`;
				return settings.change({level}) ?? news;
			}
			case 'swap':
				this.beginNext(history.game.start, [...nextSeats.slice(-1), ...nextSeats.slice(0, -1)]);
				return history.line.length > 0 && !history.end.result ? 'The unfinished game is in Past games.' : undefined;
			case 'next':
				return void (mode.friend ? mode.friend.askForRematch() : this.beginNext(emptyPosition(rules), nextSeats));
			case 'deal':
				return void (this.ending?.deal && this.begin(this.ending.deal.open()));
		}
	}

	/** Makes the computer's move now if only its pause is left. */
	hurry(): void {
		while (this.state.hasPeople && this.turn && !this.turn.isSearching) this.turn.hurry();
	}

	/** Plays the friend's move, which has this number, if it is theirs to make. */
	receive(number: number, edge: Edge): boolean {
		const {history, remote} = this.current;
		const {end} = history;
		if (!remote?.includes(mover(end)) || number !== end.ply + 1 || !legalEdges(end).includes(edge)) return false;
		this.apply(edge);
		return true;
	}

	save(): void {
		this.saveWarning = this.mode.save?.(inPlay.gameToSave(this.current));
		this.announce();
	}

	/** Makes a new `state`, and emits `change`. The link to a friend calls it when its own state has changed. */
	announce(): void {
		const {current, mode, queue, ending, objection, objectionCount, situation} = this;
		const {history, seats, nextSeats, isTrying, isAutoplaying = false} = current;
		const isSolo = seats && !mode.friend && onlyPersonIn(nextSeats) !== undefined;
		const refusals = refusalsIn(current, mode, situation);
		const showsCounts = !refusals.verdicts;
		const subject = {
			history,
			isReview: mode.isReview,
			showsResult: situation.hasEnded && history.position.result !== null && mode.save !== undefined,
			showsVerdicts: showsCounts && !isTrying && (mode.showsVerdicts ?? this.services.settings.current.verdicts),
			solo: isSolo ? nextSeats : undefined,
		};
		const warnings = [queue.warning, this.saveWarning, ending?.warning, this.services.analyst.state.failure];
		this.state = {
			...situation,
			...subject,
			...this.adviser.advise(subject),
			refusals,
			showsCounts,
			objectionCount,
			objection: objection?.position === history.position ? objection : undefined,
			alert: mode.alert?.(situation),
			dealNews: this.dealNews,
			isAutoplaying,
			position: history.position,
			title: mode.title,
			round: this.round,
			gameToSave: inPlay.gameToSave(current),
			hasPeople: inPlay.hasPeople(current),
			isComputerThinking: inPlay.computersTurn(current) !== undefined,
			queued: queue.moves.map(({edge}) => edge),
			warnings: warnings.filter(text => text !== undefined),
			friend: mode.friend?.state,
		};
		this.emit('change');
	}

	private get situation(): Situation {
		const {current, ending} = this;
		const {history, seats} = current;
		return {history, seats, ending, isLive: inPlay.isLive(current), hasEnded: ending !== undefined};
	}

	/** While the computer thinks, a person's move waits its turn, and only then is it checked. */
	private play(move: Play): string | undefined {
		if (!this.state.isComputerThinking) return this.playIfAllowed(move);
		if (!this.state.hasPeople) return undefined;
		this.queue.add(move);
		this.hurry();
		return void this.announce();
	}

	private playIfAllowed(move: Play): string | undefined {
		const {position} = this.state;
		const {edge, checksSlip} = move;
		const warning = checksSlip ? slipWarning(position, edge) : undefined;
		const refusal = refusalOf(move, this.current, this.mode, this.state) ?? warning;
		this.objection =
			typeof refusal === 'object' ? {position, edge, reason: refusal, isWarning: refusal === warning} : undefined;
		if (!refusal) {
			const isWatched = this.releaseAdvice !== undefined;
			if (isWatched && this.state.showsVerdicts) this.noteHelp('verdicts');
			if (!this.state.isLive) this.noteHelp('take-backs');
			return void this.apply(edge);
		}
		if (this.objection) this.objectionCount++;
		this.queue.clear();
		this.announce();
		return textOf(refusal);
	}

	private apply(edge: Edge): void {
		const {mode, queue} = this;
		this.current = inPlay.afterMove(this.current, edge);
		const {position, isSideLine} = this.current.history;
		const game = inPlay.gameToSave(this.current);
		// Before the save, so that the mode does not find this game among the earlier ones.
		if (position.result && !isSideLine) this.ending = mode.onEnd?.(this.situation, game) ?? {};
		this.saveWarning = mode.save?.(game);
		queue.warning = undefined;
		const next = inPlay.computersTurn(this.current) ? undefined : queue.take(position);
		this.reschedule();
		if (next) this.playQueued(next);
		else if (queue.moves.length > 0) this.hurry();
	}

	/** The call that queued this move has returned, so a refusal must reach the player as an objection or a warning. */
	private playQueued(move: Play): void {
		const refusal = this.playIfAllowed(move);
		if (!refusal || this.objection) return;
		this.queue.warning = refusal;
		this.announce();
	}

	private beginNext(start: Position, seats: Seats): void {
		const game = createGame(start, seats);
		this.begin(this.mode.next?.(game, this.state.gameToSave) ?? {game, mode: this.mode});
	}

	/** Starts the search for the game, if the mode only waits for one. */
	private prepare(): void {
		const onNews = (sentence: string): void => {
			this.dealNews = sentence;
			this.announce();
		};
		this.stopPreparing?.();
		this.stopPreparing = this.mode.prepare?.(opening => this.begin(opening), onNews);
		this.dealNews = this.stopPreparing && 'Looking for a deal.';
	}

	/** Makes any change but a move. It drops the moves that were typed ahead. */
	private go(current: inPlay.GameInPlay): void {
		this.current = current;
		this.queue.clear();
		this.reschedule();
	}

	/**
	 * Starts or stops whatever goes on by itself: the computer's turn, its thinking in a person's time, and auto-play.
	 */
	private reschedule(): void {
		const {current, mode, isRunning} = this;
		const {analyst, opponent, seconds, pace, ponders} = this.services;
		const {position} = current.history;
		this.stopPondering?.();
		clearTimeout(this.autoplayTimer);
		if (mode.solve) analyst.adopt(position, mode.solve);

		// Long games go by faster.
		const watchMs = pace.watch * Math.min(1, 8 / position.rules.vertices) ** 1.5;
		const pauseMs = inPlay.hasPeople(current) ? pace.reply : watchMs;
		const turn = isRunning ? inPlay.computersTurn(current) : undefined;
		// A look around does not make the computer think again.
		if (turn?.position !== this.turn?.options.position || turn?.level !== this.turn?.options.level) {
			this.turn?.cancel();
			const onMove = (edge: Edge): void => this.apply(edge);
			const edgesGiven: TurnOptions['edgesGiven'] = (at, analysis) =>
				edgesForComputer(at, analysis, mode, this.situation);
			this.turn = turn && new ComputerTurn({...turn, opponent, analyst, seconds, pauseMs, edgesGiven, onMove});
		}
		const facesTopLevel = !current.remote && inPlay.isLive(current) && current.seats?.includes('perfect');
		const isPondering = isRunning && ponders && facesTopLevel && !turn;
		this.stopPondering = isPondering ? analyst.want({position, seconds: STUDY_SECONDS}) : undefined;
		if (isRunning && current.isAutoplaying) this.autoplayTimer = setTimeout(() => this.stepForward(), watchMs);
		this.study();
	}

	private stepForward(): void {
		const {history} = this.current;
		this.go(inPlay.lookingAt(this.current, history.at(history.depth + 1), true));
	}

	private study(): void {
		this.announce();
		if (!this.releaseAdvice) return;
		this.releaseAdvice();
		this.releaseAdvice = this.services.analyst.want(...this.adviser.requests(this.state));
	}
}
