import type {Edge} from '../game/edges.js';
import {
	branchAt,
	extendLine,
	type Game,
	type Line,
	mainLine,
	sameLine,
	withComment,
	withLine,
	withMainLine,
	withoutLastMove,
} from '../game/game.js';
import {type Position, play, positionsAlong} from '../game/position.js';

/** A game, one line through it to its end, and a place on that line. It is immutable, so redo is an older one. */
export class History {
	readonly line: Line;
	/** The start, then the position after each move of the line. */
	readonly positions: readonly Position[];

	/** `depth` counts moves from the start of the line, which is `through` carried on to its end. */
	constructor(
		readonly game: Game,
		through: Line,
		readonly depth = through.length,
		known?: History,
	) {
		this.line = extendLine(game, through);
		this.positions = known && sameLine(known.line, this.line) ? known.positions : positionsAlong(game.start, this.line);
	}

	get position(): Position {
		return this.positions[this.depth];
	}

	get end(): Position {
		return this.positions[this.line.length];
	}

	get isAtEnd(): boolean {
		return this.depth === this.line.length;
	}

	/** The moves up to here. */
	get played(): Line {
		return this.line.slice(0, this.depth);
	}

	get comment(): string | undefined {
		return branchAt(this.game, this.played)?.comment;
	}

	/** The moves that the game holds at a depth of this line, the main one first. */
	choicesAt(depth: number): Edge[] {
		return branchAt(this.game, this.line.slice(0, depth))?.next.map(({edge}) => edge) ?? [];
	}

	get isSideLine(): boolean {
		return !sameLine(this.line, mainLine(this.game));
	}

	at(depth: number): History {
		return new History(this.game, this.line, Math.max(0, Math.min(this.line.length, depth)), this);
	}

	/** The history just after a move that the game holds at a depth of this line. */
	branching(depth: number, edge: Edge): History {
		return new History(this.game, [...this.line.slice(0, depth), edge]);
	}

	/** The next line at the nearest fork: the last one played, or else the first one ahead. */
	otherLine(): History | undefined {
		const forks = this.line.map((_, depth) => depth).filter(depth => this.choicesAt(depth).length > 1);
		const fork = forks.findLast(depth => depth < this.depth) ?? forks[0];
		if (fork === undefined) return undefined;
		const choices = this.choicesAt(fork);
		return this.branching(fork, choices[(choices.indexOf(this.line[fork]) + 1) % choices.length]);
	}

	/** The history after a move from here. In the past that starts a side line. Throws if the move is illegal. */
	playing(edge: Edge): History {
		play(this.position, edge);
		const line = [...this.played, edge];
		return new History(withLine(this.game, line), line);
	}

	/** Removes the line's moves from a depth on, except those that a comment or a side line depends on. */
	cutAt(depth: number): History {
		let {game} = this;
		for (let length = this.line.length; length > depth; length--)
			game = withoutLastMove(game, this.line.slice(0, length));
		return new History(game, this.line.slice(0, depth));
	}

	asMainLine(): History {
		return new History(withMainLine(this.game, this.line), this.line, this.depth, this);
	}

	commenting(line: Line, text: string): History {
		return new History(withComment(this.game, line, text), this.line, this.depth, this);
	}
}
