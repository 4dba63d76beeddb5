import type {Puzzle, PuzzleMaker} from '../coach/puzzles.js';
import {type Edge, edgeName} from '../game/edges.js';
import {mover, type Position, play} from '../game/position.js';
import {COLOUR_NAMES} from '../game/rules.js';
import {bestEdges} from '../solver/verdict.js';
import {endingText} from '../text/wording.js';

/** A puzzle being played out. Every move must keep the win, and the defence holds out as long as it can. */
export type Attempt = {
	readonly puzzle: Puzzle;
	readonly position: Position;
	/** The last edge tried, and the answer to it: the best defence, or else the line that refutes it. */
	readonly tried?: {readonly edge: Edge; readonly defence?: Edge; readonly refutation?: readonly Edge[]};
	/** Whether it has needed neither a second try nor a hint. */
	readonly isClean: boolean;
};

export function startAttempt(puzzle: Puzzle): Attempt {
	return {puzzle, position: puzzle.position, isClean: true};
}

/** Plays a winning edge and the best defence. For any other edge it plays nothing. */
export function tryEdge(attempt: Attempt, edge: Edge, maker: PuzzleMaker): Attempt {
	const {verdicts, lines} = maker.analyse(attempt.position);
	if (verdicts.get(edge)?.outcome !== 'win') {
		return {...attempt, isClean: false, tried: {edge, refutation: [edge, ...(lines.get(edge) ?? [])]}};
	}
	const after = play(attempt.position, edge);
	const defence = bestEdgeIn(after, maker);
	return {...attempt, position: play(after, defence), tried: {edge, defence}};
}

export function bestEdgeIn(position: Position, maker: PuzzleMaker): Edge {
	return bestEdges(maker.analyse(position, 'verdicts'))[0];
}

/** The task, and how the last try went. */
export function attemptText({position, puzzle, tried, isClean}: Attempt): string[] {
	if (position.result) {
		return [
			'Solved!',
			endingText(position),
			isClean ? 'Your streak grows.' : 'Solve one with no slip or hint to start a streak.',
		];
	}
	const nameOf = (edge: Edge): string => edgeName(position.rules.vertices, edge);
	const odds = `Of ${puzzle.choices} safe edges, counting symmetric ones as one, ${puzzle.winners === 1 ? 'only one wins' : 'only two win'}.`;
	const task = position === puzzle.position ? `Find the winning edge. ${odds}` : 'Keep the win to the end.';
	const outcome =
		tried?.defence === undefined ? 'loses. Try another edge.' : `wins. The best defence is ${nameOf(tried.defence)}.`;
	return [
		`${COLOUR_NAMES[mover(position)]} to move and win.`,
		task,
		...(tried ? [`${nameOf(tried.edge)} ${outcome}`] : []),
	];
}
