import {type Edge, edgeName} from '../game/edges.js';
import {edgesSpoiledBy, mover, type Position, play, playAll, safeEdges, triangleClosedBy} from '../game/position.js';
import {COLOUR_NAMES, coloursOf, triangleWins} from '../game/rules.js';
import type {Analysis} from '../solver/verdict.js';
import {claimText, edgesText, endingText} from '../text/wording.js';
import {effectSentence, verdictSentence} from './why.js';

/** Why an empty edge is good or bad, for a reader with no board. With no analysis it gives no verdict away. */
export function explainEdge(position: Position, edge: Edge, analysis?: Analysis): string[] {
	const {rules} = position;
	if (triangleClosedBy(position, edge)) return [verdictSentence(position, edge)];
	const line = analysis?.lines.get(edge) ?? [];
	const [effect, ...details] = triangleWins(rules) ? [effectSentence(position, edge) ?? ''] : roomAfter(position, edge);
	const claim = analysis && `${edgeName(rules.vertices, edge)} ${claimText(rules, analysis, edge)}.`;
	const sentences = [claim ?? verdictSentence(position, edge), effect];
	if (line.length > 0) {
		sentences.push(`Best line: ${line.map(each => edgeName(rules.vertices, each)).join(' ')}.`);
		sentences.push(endingText(playAll(position, [edge, ...line])));
	}
	return [...sentences, ...details];
}

function roomAfter(position: Position, edge: Edge): string[] {
	const after = play(position, edge);
	const counts = coloursOf(position.rules).map(colour => `${COLOUR_NAMES[colour]} ${safeEdges(after, colour).length}`);
	const spoiled = edgesSpoiledBy(position, edge);
	const room = `Safe edges after it: ${counts.join(', ')}.`;
	if (spoiled.length === 0) return [room];
	const names = edgesText(position.rules.vertices, spoiled, 'and');
	return [room, `${edgeName(position.rules.vertices, edge)} spoils ${names} for ${COLOUR_NAMES[mover(position)]}.`];
}
