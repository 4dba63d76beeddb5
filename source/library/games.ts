import type {Branch, Game, Line} from '../game/game.js';
import * as games from '../game/game.js';
import {type Position, play} from '../game/position.js';
import {LEVELS, type Seats} from '../game/seats.js';
import {
	checkedChoice,
	checkedEdge,
	checkedList,
	checkedObject,
	checkedPosition,
	checkedText,
	demand,
} from './checks.js';
import {playAll} from './rules.js';

function checkedSeats(seats: Seats, {rules}: Position): Seats {
	demand(checkedList(seats, 'The seats').length === rules.players, 'The seats', `a list of ${rules.players}`, seats);
	return [...seats].map(seat => checkedChoice(seat, ['human', ...LEVELS], 'A seat'));
}

/** Checks the moves along `line`, or all of them if there is none. */
function checkBranch(branch: Branch, position: Position, line?: Line): void {
	const {comment = '', next} = checkedObject(branch, "A game's root");
	checkedText(comment, 'A comment');
	const moves = checkedList(next, 'next');
	const edges = moves.map(move => checkedEdge(checkedObject(move, 'A move').edge, position.rules.vertices));
	demand(new Set(edges).size === edges.length, 'next', 'a list with no edge twice', next);
	for (const move of moves) {
		if (!line || move.edge === line[0]) checkBranch(move, play(position, move.edge), line?.slice(1));
	}
}

/** A call that reads only one line of the tree names it, so that building a large game takes linear time. */
export function checkedGame(game: Game, line?: Line): Game {
	const start = checkedPosition(checkedObject(game, 'A game').start);
	checkedSeats(game.seats, start);
	for (const value of Object.values(checkedObject(game.tags, "A game's tags"))) checkedText(value, 'A tag');
	if (line) playAll(start, line);
	checkBranch(game.root, start, line);
	if (game.resume !== undefined && !line) {
		const resumed = checkedList(checkedObject(game.resume, 'resume').line, "resume's line");
		demand(games.branchAt(game, resumed) !== undefined, "resume's line", 'a line of the game', resumed);
		checkedSeats(game.resume.seats, start);
	}
	return {...game, start};
}

export function createGame(start: Position, seats?: Seats): Game {
	const position = checkedPosition(start);
	return games.createGame(position, seats === undefined ? seats : checkedSeats(seats, position));
}

export function mainLine(game: Game): Line {
	return games.mainLine(checkedGame(game));
}

export function finalPosition(game: Game): Position {
	return games.finalPosition(checkedGame(game));
}

/** Adds a line, as a side line from where it leaves the moves already there. */
export function withLine(game: Game, line: Line): Game {
	return games.withLine(checkedGame(game, checkedList(line, 'A line')), line);
}

/** Sets the comment on the last move of a line, or on the whole game for the empty line. No text removes it. */
export function withComment(game: Game, line: Line, comment = ''): Game {
	return games.withComment(checkedGame(game, checkedList(line, 'A line')), line, checkedText(comment, 'A comment'));
}
