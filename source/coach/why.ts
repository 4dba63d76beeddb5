// What the verdict and Why panels say beside an edge's reason.
import {type Edge, edgeName} from '../game/edges.js';
import {mover, type Position, play, playAll, safeEdges} from '../game/position.js';
import {COLOUR_NAMES, triangleWins} from '../game/rules.js';
import {type Analysis, bestEdges} from '../solver/verdict.js';
import {endingText} from '../text/wording.js';

/** Where a best line stands after so many of its moves. */
export function lineSentences(position: Position, line: readonly Edge[], step: number): string[] {
	const before = playAll(position, line.slice(0, step - 1));
	const after = play(before, line[step - 1]);
	const move = `${COLOUR_NAMES[mover(before)]} plays ${edgeName(position.rules.vertices, line[step - 1])}`;
	const place = line.length > 1 ? `Best play, move ${step} of ${line.length}: ${move}.` : `If ${move}.`;
	return [place, ...(after.result ? [endingText(after)] : []), 'The game itself is unchanged.'];
}

/** The edges that earn a star: the best, unless all that a player would think of are alike. */
export function standouts(position: Position, analysis: Analysis): Edge[] {
	const best = bestEdges(analysis);
	const choices = triangleWins(position.rules) ? [...analysis.verdicts.keys()] : safeEdges(position);
	const differ = choices.length === 1 ? analysis.verdicts.size > 1 : choices.some(edge => !best.includes(edge));
	return differ ? best : [];
}
