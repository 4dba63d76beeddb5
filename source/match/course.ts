// How a game goes: its moves, where play goes on, and with whom. Each function gives a new course.
import type {Edge} from '../game/edges.js';
import {branchAt, type Game, type Line, mainLine, resumeOf, sameLine, withLine} from '../game/game.js';
import {type Seats, sameSeats} from '../game/seats.js';
import {History} from './history.js';

export type Course = {
	readonly history: History;
	/** Where play goes on. The computer moves nowhere else, so looking around changes nothing. */
	readonly liveLine: Line;
	/** Who plays now, which can differ from the game's own record. In a replay, people move for every colour. */
	readonly seats: Seats | undefined;
	/** A game that was opened to be looked at, or played on from. Taking back never removes its moves. */
	readonly kept?: Game;
	readonly beforeUndo?: Course;
	/** Whether computers that play each other wait. */
	readonly isPaused?: boolean;
};

/** A replay opens at the start, and any other game where play goes on. */
export function openCourse(game: Game, isReplay = false, history?: History): Course {
	const {line, seats} = resumeOf(game);
	return {
		history: history ?? new History(game, isReplay ? [] : line),
		liveLine: line,
		seats: isReplay ? undefined : seats,
		kept: isReplay || game.resume ? game : undefined,
	};
}

/** Whether the position in view is the one that play goes on from. */
export function isLive({seats, history, liveLine}: Course): boolean {
	return seats !== undefined && sameLine(history.played, liveLine);
}

export function hasPeople({seats}: Course): boolean {
	return seats?.includes('human') ?? true;
}

/** The game as it is saved, with where and how play goes on. */
export function recordOf({history: {game}, seats, liveLine}: Course): Game {
	const {resume: _, ...plain} = game;
	if (!seats) return game.resume && branchAt(game, game.resume.line) ? game : plain;
	const isPlain = sameLine(liveLine, mainLine(game)) && sameSeats(seats, game.seats);
	return isPlain ? plain : {...plain, resume: {line: liveLine, seats}};
}

export function afterMove(course: Course, edge: Edge): Course {
	const history = course.history.playing(edge);
	return {...course, history, liveLine: history.played, beforeUndo: undefined, isPaused: false};
}

/** Plays on from the end of a line, with these seats. A game with no move yet takes them for its own. */
export function playingOn(course: Course, line: Line, seats: Seats): Course {
	const game = withLine(course.history.game, line);
	const history = new History(game.root.next.length === 0 ? {...game, seats} : game, line);
	return {...course, history, liveLine: line, seats, kept: game, isPaused: false};
}

/** Changes who plays from here on. Until the computer has moved, they are the game's own seats too. */
export function reseated(course: Course, seats: Seats): Course {
	const {game, line, depth, positions, isSideLine} = course.history;
	const isUnplayed = line.every((_, at) => game.seats[positions[at].ply % seats.length] === 'human');
	const isOwn = isUnplayed && !isSideLine && course.seats && sameSeats(course.seats, game.seats);
	return {...course, seats, history: isOwn ? new History({...game, seats}, line, depth) : course.history};
}

/** How many of the moves up to here belong to the kept game. */
function keptDepth({kept, history: {played}}: Course): number {
	return played.findLastIndex((_, at) => kept && branchAt(kept, played.slice(0, at + 1))) + 1;
}

/** The depth of a person's last turn, or -1 if there is none to go back to. */
export function undoDepth(course: Course): number {
	const {history, seats} = course;
	const isPersons = (at: number): boolean => (seats?.[history.positions[at].ply % seats.length] ?? 'human') === 'human';
	const depth = history.played.findLastIndex((_, at) => !hasPeople(course) || isPersons(at));
	return seats || depth >= keptDepth(course) ? depth : -1;
}

/** Moves are removed only from the end of a line. */
export function undone(course: Course): Course {
	const {history} = course;
	const depth = undoDepth(course);
	const back = (history.isAtEnd ? history.cutAt(Math.max(depth, keptDepth(course))) : history).at(depth);
	return {...course, history: back, liveLine: back.played, beforeUndo: course, isPaused: !hasPeople(course)};
}

export function redone(course: Course): Course {
	const {history, liveLine, beforeUndo} = course.beforeUndo ?? course;
	return {...course, history, liveLine, beforeUndo, isPaused: !hasPeople(course)};
}
