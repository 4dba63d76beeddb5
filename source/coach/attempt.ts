import {type Edge, edgeName} from '../game/edges.js';
import {mover, type Position, play, safeEdges} from '../game/position.js';
import {COLOUR_NAMES} from '../game/rules.js';
import {type Analysis, bestEdges} from '../solver/verdict.js';
import {endingText} from '../text/wording.js';
import {rivalOf} from './habits.js';
import {hintFor} from './hint.js';
import type {PuzzleMaker} from './puzzles.js';
import {type Reason, reasonFor} from './reason.js';

/** A won position in which the player looks for the winning edge. */
export type Attempt = {
	readonly position: Position;
	readonly analysis: Analysis;
	/** Whether the win must be kept to the end, against the longest defence. Otherwise one edge solves it. */
	readonly playsOut: boolean;
	/** The edge last tried or hinted at in this position, with its reason. The first step of a hint has no edge. */
	readonly shown?: {readonly edge?: Edge; readonly reason: Reason};
	/** The winning edge that led to this position, and the answer to it. */
	readonly round?: {readonly reason: Reason; readonly defence: Edge};
	readonly isSolved: boolean;
	/** Whether it has needed neither a second try nor a hint. */
	readonly isClean: boolean;
};

export function startAttempt(position: Position, playsOut: boolean, maker: PuzzleMaker): Attempt {
	return {position, analysis: maker.analyse(position), playsOut, isSolved: false, isClean: true};
}

/** An edge that does not win is explained, and not played. */
export function tryEdge(attempt: Attempt, edge: Edge, maker: PuzzleMaker): Attempt {
	const {position, analysis, playsOut, isClean} = attempt;
	const reason = reasonFor(position, edge, analysis);
	if (analysis.verdicts.get(edge)?.outcome !== 'win') return {...attempt, shown: {edge, reason}, isClean: false};
	if (!playsOut) return {...attempt, shown: {edge, reason}, isSolved: true};
	const after = play(position, edge);
	const [defence] = bestEdges(maker.analyse(after, 'verdicts'));
	const next = startAttempt(play(after, defence), playsOut, maker);
	return {...next, round: {reason, defence}, isSolved: next.position.result !== null, isClean};
}

/** The next step of a hint. */
export function withHint(attempt: Attempt): Attempt {
	const {edge, nudge, answer} = hintFor(attempt.position, attempt.analysis);
	const isAgain = [nudge.text, answer.text].includes(attempt.shown?.reason.text ?? '');
	return {...attempt, shown: isAgain ? {edge, reason: answer} : {reason: nudge}, isClean: false};
}

/** The task, or how it ended. */
export function attemptText({position, analysis, round, isSolved}: Attempt): string[] {
	if (isSolved) return ['Solved!', ...(position.result ? [endingText(position)] : [])];
	const lead = `${COLOUR_NAMES[mover(position)]} to move and win.`;
	if (round) {
		const answer = `${COLOUR_NAMES[rivalOf(position)]} played ${edgeName(position.rules.vertices, round.defence)}. Keep the win to the end.`;
		return [lead, round.reason.text, answer];
	}
	const safe = safeEdges(position);
	const winners = safe.filter(edge => analysis.verdicts.get(edge)?.outcome === 'win').length;
	if (winners === safe.length) return [lead, 'Any safe edge wins.'];
	return [lead, `Of your ${safe.length} safe edges, ${winners === 1 ? 'only one wins' : `${winners} win`}.`];
}
