import type {Branch, Line} from '../game/game.js';
import * as games from '../game/game.js';
import * as positions from '../game/position.js';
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
import {type Game, type Position, publishedGame, publishedPosition} from './published.js';
import {playAll} from './rules.js';

function checkedSeats(seats: Seats, {rules}: Position): Seats {
	demand(checkedList(seats, 'The seats').length === rules.players, 'The seats', `a list of ${rules.players}`, seats);
	return [...seats].map(seat => checkedChoice(seat, ['human', ...LEVELS], 'A seat'));
}

/** Checks the moves along `line`, or all of them if there is none. */
function checkBranch(branch: Branch, position: positions.Position, line?: Line): void {
	const {comment = '', next} = checkedObject(branch, "A game's root");
	checkedText(comment, 'A comment');
	const moves = checkedList(next, 'next');
	const edges = moves.map(move => checkedEdge(checkedObject(move, 'A move').edge, position.rules.vertices));
	demand(new Set(edges).size === edges.length, 'next', 'a list with no edge twice', next);
	for (const move of moves) {
		if (!line || move.edge === line[0]) checkBranch(move, positions.play(position, move.edge), line?.slice(1));
	}
}

/** A call that reads only one line of the tree names it, so that building a large game takes linear time. */
export function checkedGame(game: Game, line?: Line): games.Game {
	const start = checkedPosition(checkedObject(game, 'A game').start);
	checkedSeats(game.seats, start);
	for (const value of Object.values(checkedObject(game.tags, "A game's tags"))) checkedText(value, 'A tag');
	if (line) playAll(start, line);
	checkBranch(game.root, start, line);
	const checked = {...game, start};
	if (game.resume !== undefined && !line) {
		const resumed = checkedList(checkedObject(game.resume, 'resume').line, "resume's line");
		demand(games.branchAt(checked, resumed) !== undefined, "resume's line", 'a line of the game', resumed);
		checkedSeats(game.resume.seats, start);
	}
	return checked;
}

export function createGame(start: Position, seats?: Seats): Game {
	const position = checkedPosition(start);
	return publishedGame(games.createGame(position, seats === undefined ? seats : checkedSeats(seats, position)));
}

export function mainLine(game: Game): Line {
	return games.mainLine(checkedGame(game));
}

export function finalPosition(game: Game): Position {
	return publishedPosition(games.finalPosition(checkedGame(game)));
}

/** Adds a line, as a side line from where it leaves the moves already there. */
export function withLine(game: Game, line: Line): Game {
	return publishedGame(games.withLine(checkedGame(game, checkedList(line, 'A line')), line));
}

/** Sets the comment on the last move of a line, or on the whole game for the empty line. No text removes it. */
export function withComment(game: Game, line: Line, comment = ''): Game {
	return publishedGame(
		games.withComment(checkedGame(game, checkedList(line, 'A line')), line, checkedText(comment, 'A comment')),
	);
}
