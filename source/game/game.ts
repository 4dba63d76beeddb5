import type {Edge} from './edges.js';
import {type Position, playAll} from './position.js';
import {COLOUR_NAMES, type Colour} from './rules.js';
import type {Seats} from './seats.js';

/** A point in a game. The first of its `next` moves carries the line on; the others start side lines. */
export type Branch = {
	readonly comment?: string;
	readonly next: readonly Move[];
};

export type Move = Branch & {readonly edge: Edge};

/** Moves from a game's start position. */
export type Line = readonly Edge[];

export type Game = {
	readonly start: Position;
	readonly seats: Seats;
	/** Free text such as `Date`, `Event` or `RedName`. */
	readonly tags: Readonly<Record<string, string>>;
	readonly root: Branch;
	/** Where play goes on, and with whom, if that is not the end of the main line with the game's own seats. */
	readonly resume?: {readonly line: Line; readonly seats: Seats};
};

export function createGame(start: Position, seats: Seats = new Array(start.rules.players).fill('human')): Game {
	return {start, seats, tags: {}, root: {next: []}};
}

/** The tag that holds a player's name. */
export function nameTag(colour: Colour): string {
	return `${COLOUR_NAMES[colour]}Name`;
}

export function branchAt(game: Game, line: Line): Branch | undefined {
	let branch: Branch | undefined = game.root;
	for (const edge of line) branch = branch?.next.find(move => move.edge === edge);
	return branch;
}

/** A line carried on to its end by the first move at each turn. */
export function extendLine(game: Game, line: Line): Line {
	const edges = [...line];
	for (let move = branchAt(game, line)?.next[0]; move; move = move.next[0]) edges.push(move.edge);
	return edges;
}

export function mainLine(game: Game): Line {
	return extendLine(game, []);
}

export function finalPosition(game: Game): Position {
	return playAll(game.start, mainLine(game));
}

/** Where play goes on, and with whom. */
export function resumeOf(game: Game): NonNullable<Game['resume']> {
	return game.resume ?? {line: mainLine(game), seats: game.seats};
}

export function sameLine(a: Line, b: Line): boolean {
	return a.length === b.length && a.every((edge, depth) => edge === b[depth]);
}

/** Adds a line, as a side line from where it leaves the moves already there. */
export function withLine(game: Game, line: Line): Game {
	return {...game, root: change(game.root, line, branch => branch)};
}

/** Makes a line of the game its main line. The moves that it replaces stay, as side lines. */
export function withMainLine(game: Game, line: Line): Game {
	const lead = (branch: Branch, depth: number): Branch => {
		const move = branch.next.find(({edge}) => edge === line[depth]);
		if (!move) return branch;
		return {...branch, next: [{...move, ...lead(move, depth + 1)}, ...branch.next.filter(other => other !== move)]};
	};
	return {...game, root: lead(game.root, 0)};
}

/** Sets the comment on the last move of a line, or on the whole game for the empty line. No text removes it. */
export function withComment(game: Game, line: Line, comment: string): Game {
	return {...game, root: change(game.root, line, ({next}) => (comment ? {comment, next} : {next}))};
}

/** Removes the last move of a line, unless something hangs on it: a comment, later moves or side lines. */
export function withoutLastMove(game: Game, line: Line): Game {
	const prune = (branch: Branch): Branch => {
		const isNeeded = ({comment, next}: Move, index: number): boolean =>
			comment !== undefined || next.length > 0 || (index === 0 && branch.next.length > 1);
		return {...branch, next: branch.next.filter((move, index) => move.edge !== line.at(-1) || isNeeded(move, index))};
	};
	return {...game, root: change(game.root, line.slice(0, -1), prune)};
}

function change(branch: Branch, line: Line, edit: (branch: Branch) => Branch, depth = 0): Branch {
	if (depth === line.length) return edit(branch);
	const edge = line[depth];
	const index = branch.next.findIndex(move => move.edge === edge);
	const move = {...change(branch.next[index] ?? {next: []}, line, edit, depth + 1), edge};
	return {...branch, next: index < 0 ? [...branch.next, move] : branch.next.with(index, move)};
}
