// What the verdict and Why panels say beside an edge's reason.
import {type Edge, edgeName} from '../game/edges.js';
import {mover, type Position, play, playAll, safeEdges} from '../game/position.js';
import {COLOUR_NAMES, shapeWins} from '../game/rules.js';
import {type Analysis, bestEdges} from '../solver/verdict.js';
import {endingText} from '../text/wording.js';
import {type HabitWords, hasHabits, leadScore} from './habits.js';
import {reasonFor} from './reason.js';

/** Where a best line stands after so many of its moves. */
export function lineSentences(position: Position, line: readonly Edge[], step: number): string[] {
	const before = playAll(position, line.slice(0, step - 1));
	const after = play(before, line[step - 1]);
	const move = `${COLOUR_NAMES[mover(before)]} plays ${edgeName(position.rules.vertices, line[step - 1])}`;
	const place = line.length > 1 ? `Best play, move ${step} of ${line.length}: ${move}.` : `If ${move}.`;
	return [place, ...(after.result ? [endingText(after)] : []), 'The game itself is unchanged.'];
}

/**
 * The edges that earn a star: the best, where a star tells them apart. It does not if they are most of the list, or if
 * they are all that a player would think of anyway.
 */
export function standouts(position: Position, analysis: Analysis): Edge[] {
	const best = bestEdges(analysis);
	if (2 * best.length > analysis.verdicts.size) return [];
	const choices = shapeWins(position.rules) ? [...analysis.verdicts.keys()] : safeEdges(position);
	return choices.length === 1 || choices.some(edge => !best.includes(edge)) ? best : [];
}

/** What can be seen of an edge with no solver: whether it is safe, its score by the first habit, and what it does. */
export function countSentences(position: Position, edge: Edge, words: HabitWords = 'named'): string[] {
	const {claim, why} = reasonFor(position, edge);
	const hasScore = words === 'named' && hasHabits(position.rules);
	if (!hasScore || !safeEdges(position).includes(edge)) return [claim, why];
	const score = leadScore(position, edge);
	const counted = score > 0 ? '+1 by habit 1, the most there is' : `${score} by habit 1`;
	return [`${edgeName(position.rules.vertices, edge)} is safe, and scores ${counted}.`, why];
}

/** Advice goes by the habits and stars by the quickest win, so an edge that is advised may have no star. */
export function starNote(position: Position, analysis: Analysis | undefined, advised: Edge | undefined): string[] {
	const stars = analysis ? standouts(position, analysis) : [];
	if (advised === undefined || stars.length === 0 || stars.includes(advised)) return [];
	return [`★ wins sooner, but the habits find ${edgeName(position.rules.vertices, advised)}.`];
}
