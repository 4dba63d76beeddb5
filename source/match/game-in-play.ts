// A game in play: its moves, the place where play goes on, and who plays. It never changes: each action gives a new one.
import {cycle} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {branchAt, type Game, type Line, mainLine, resumeOf, sameLine, withLine} from '../game/game.js';
import {mover, type Position} from '../game/position.js';
import type {Colour} from '../game/rules.js';
import {LEVELS, type Level, type Seats, sameSeats, seatsFor} from '../game/seats.js';
import {type Help, withHelp} from './help.js';
import {History} from './history.js';
import type {ActionName, Opening} from './mode.js';

export type GameInPlay = {
	readonly history: History;
	/** Where play goes on. The computer moves nowhere else, so looking around changes nothing. */
	readonly liveLine: Line;
	/** Who plays now, which can differ from the game's own seats. In a replay, people move for every colour. */
	readonly seats: Seats | undefined;
	/** The seats of the next game. Trying a position again does not change them. */
	readonly nextSeats: Seats;
	/** The colours whose moves come from a friend's machine. */
	readonly remote?: readonly Colour[];
	/** A game that was opened to be looked at, or played on from. Taking back never removes its moves. */
	readonly original?: Game;
	/** The help given since the game was opened. It is kept apart from `history`, which undo and redo replace. */
	readonly help: readonly Help[];
	readonly beforeUndo?: GameInPlay;
	readonly beforeRetry?: GameInPlay;
	/** Whether computers that play each other wait. */
	readonly isPaused?: boolean;
	readonly isAutoplaying?: boolean;
	/** Whether a position is being tried again, and no move is made yet. Verdicts would give the answer away. */
	readonly isTrying?: boolean;
};

export function openGameInPlay({game, mode: {isReplay, friend}, at, isAutoplaying}: Opening): GameInPlay {
	const {line, seats} = resumeOf(game);
	return {
		history: at ?? new History(game, isReplay ? [] : line),
		liveLine: line,
		seats: isReplay ? undefined : seats,
		nextSeats: game.seats,
		remote: friend?.colours,
		original: isReplay || game.resume ? game : undefined,
		help: [],
		isAutoplaying,
	};
}

/** Whether the position in view is the one that play goes on from. */
export function isLive({seats, history, liveLine}: GameInPlay): boolean {
	return seats !== undefined && sameLine(history.played, liveLine);
}

export function hasPeople({seats}: GameInPlay): boolean {
	return seats?.includes('human') ?? true;
}

function levelAt({seats, remote}: GameInPlay, position: Position): Level | undefined {
	const seat = seats?.[position.ply % position.rules.players];
	return position.result || seat === 'human' || remote?.includes(mover(position)) ? undefined : seat;
}

/** The move that the computer is to make now, if any. A friend is not kept waiting while the host looks back. */
export function computersTurn(current: GameInPlay): {position: Position; level: Level} | undefined {
	const {history, remote, isPaused, isAutoplaying} = current;
	const position = remote ? history.end : history.position;
	const level = levelAt(current, position);
	return level && (remote || (isLive(current) && !isPaused && !isAutoplaying)) ? {position, level} : undefined;
}

/** The game as it is saved, with where and how play goes on. */
export function gameToSave({history, seats, liveLine, help}: GameInPlay): Game {
	const game = withHelp(history.game, help);
	const {resume: _, ...plain} = game;
	if (!seats) return game.resume && branchAt(game, game.resume.line) ? game : plain;
	const isPlain = sameLine(liveLine, mainLine(game)) && sameSeats(seats, game.seats);
	return isPlain ? plain : {...plain, resume: {line: liveLine, seats}};
}

/** The help that an action other than a move has given, by how the game stands after it. */
export function helpFrom(action: ActionName, {history, seats}: GameInPlay, showsVerdicts: boolean): Help | undefined {
	if (!seats) return undefined;
	// A player who hides the verdicts before their first move on an empty board has made no use of them.
	const isFirstRound = history.end.ply < seats.length;
	if (action === 'review' || (action === 'verdicts' && (showsVerdicts || !isFirstRound))) return 'verdicts';
	if (action === 'hint') return 'hints';
	if (action === 'undo' || action === 'retry' || (action === 'playOn' && !history.isAtEnd)) return 'take-backs';
	return sameSeats(seats, history.game.seats) ? undefined : 'a new level';
}

export function lookingAt(current: GameInPlay, history: History, isAutoplaying = false): GameInPlay {
	return {...current, history, isAutoplaying: isAutoplaying && !history.isAtEnd};
}

function livingAt(current: GameInPlay, history: History, isPaused = false): GameInPlay {
	return {...lookingAt(current, history), liveLine: history.played, isPaused, isTrying: false};
}

/** With a friend, any move is made at the end of the game, and brings the view back there. */
export function afterMove(current: GameInPlay, edge: Edge): GameInPlay {
	const {history, remote} = current;
	const from = remote ? history.at(history.line.length) : history;
	return {...livingAt(current, from.playing(edge)), beforeUndo: undefined};
}

/** Plays the line forward, from the start if it is at the end. Where the computer is to move, it pauses or goes on. */
export function afterAutoplayKey(current: GameInPlay): GameInPlay {
	const {history} = current;
	const isComputers = history.isAtEnd && levelAt(current, history.position);
	if (isComputers && !computersTurn(current)) return {...livingAt(current, history), original: history.game};
	if (isComputers && !hasPeople(current)) return {...current, isPaused: true};
	return lookingAt(current, history.isAtEnd ? history.at(0) : history, !current.isAutoplaying);
}

/**
 * Seats the player as the mover at the end of a line, against the computer. A game with no move yet records those
 * seats.
 */
export function playingOn(current: GameInPlay, line: Line, level: Level): GameInPlay & {seats: Seats} {
	const game = withLine(current.history.game, line);
	const history = new History(game, line);
	const seats = seatsFor(game.start.rules, mover(history.position), level);
	const own = history.line.length === 0 ? new History({...game, seats}, []) : history;
	return {...livingAt(current, own), seats, original: game};
}

/** Takes the mover's seat at the end of a line, against best play. */
export function retrying(current: GameInPlay, line: Line): GameInPlay {
	return {...playingOn(current, line, 'perfect'), isTrying: true, beforeRetry: current};
}

/** Goes back to the place and the seats from before the retry. Its moves stay in the game. */
export function afterRetry(current: GameInPlay): GameInPlay {
	const {beforeRetry = current, history, help} = current;
	const {line, depth} = beforeRetry.history;
	return {...beforeRetry, history: new History(history.game, line, depth), help, beforeUndo: undefined};
}

/**
 * Moves the level on, for the next game and for this one unless it is over. If the computer has not moved yet, the game's
 * own seats take the new level too.
 */
export function atNextLevel(current: GameInPlay, usual: Level): {current: GameInPlay; level: Level; isOver: boolean} {
	const {history, seats = [], nextSeats} = current;
	const {game, line, depth, positions, isSideLine} = history;
	const level = cycle(LEVELS, nextSeats.find(seat => seat !== 'human') ?? usual, 1);
	const atLevel = (old: Seats): Seats => old.map(seat => (seat === 'human' ? seat : level));
	const later = {...current, nextSeats: atLevel(nextSeats)};
	if ((isLive(current) ? history.position : history.end).result) return {current: later, level, isOver: true};
	const isUnplayed = line.every((_, at) => game.seats[positions[at].ply % seats.length] === 'human');
	const isOwn = isUnplayed && !isSideLine && sameSeats(seats, game.seats);
	const own = isOwn ? new History({...game, seats: atLevel(seats)}, line, depth) : history;
	return {current: {...later, seats: atLevel(seats), history: own}, level, isOver: false};
}

/** How many of the moves up to here belong to the original game. */
function originalDepth({original, history: {played}}: GameInPlay): number {
	return played.findLastIndex((_, at) => original && branchAt(original, played.slice(0, at + 1))) + 1;
}

/** The depth of a person's last turn, or -1 if there is none to go back to. */
export function undoDepth(current: GameInPlay): number {
	const {history, seats} = current;
	const depth = history.played.findLastIndex(
		(_, at) => !hasPeople(current) || !levelAt(current, history.positions[at]),
	);
	return seats || depth >= originalDepth(current) ? depth : -1;
}

/** Goes back to a person's last turn. The moves after it are removed only if the view was at the end of the line. */
export function undone(current: GameInPlay): GameInPlay {
	const {history} = current;
	const depth = undoDepth(current);
	const cut = history.isAtEnd ? history.cutAt(Math.max(depth, originalDepth(current))) : history;
	return {...livingAt(current, cut.at(depth), !hasPeople(current)), beforeUndo: current};
}

export function redone(current: GameInPlay): GameInPlay {
	const {history, liveLine, beforeUndo} = current.beforeUndo ?? current;
	return {...livingAt(current, history, !hasPeople(current)), liveLine, beforeUndo};
}
