// The board at a move that went wrong, with the words that go under it.
import {reasonFor, reasonText} from '../../../coach/reason.js';
import type {Judgement} from '../../../coach/review.js';
import {LINE_NAMES} from '../../../draw/print-colours.js';
import {type Mark, type Scene, sceneOf} from '../../../draw/scene.js';
import type {Edge} from '../../../game/edges.js';
import {play, safeEdges} from '../../../game/position.js';
import type {Rules} from '../../../game/rules.js';
import {edgesText, OUTCOME_VERBS} from '../../../text/wording.js';

export type Picture = {readonly scene: Scene; readonly text: string};

/** The position before the mistake, with the edge that was played and a better one marked. */
export function mistakePicture({position, edge, outcome, missed, best, reason}: Judgement): Picture {
	const marks = new Map<Edge, Mark>();
	for (const [each, kind] of [
		[edge, outcome],
		[reason?.lit.better ?? best, missed?.outcome],
	] as const) {
		if (kind && kind !== 'unknown') marks.set(each, {kind, brief: '', label: OUTCOME_VERBS[kind], isBold: true});
	}
	return {scene: {...sceneOf(position), marks}, text: reason ? reasonText(reason) : ''};
}

/** The shape that was finished while a safe edge was left. */
export function rashPicture({position, edge}: Judgement): Picture {
	const safe = edgesText(position.rules.vertices, safeEdges(position), 'and');
	return {scene: sceneOf(play(position, edge)), text: `${reasonText(reasonFor(position, edge))} Still safe: ${safe}.`};
}

/** How to tell the colours on a photocopy. */
export function keyText({oneColour}: Rules): string {
	return oneColour ? 'Both players draw in one colour.' : `Red is ${LINE_NAMES.red} and Blue is ${LINE_NAMES.blue}.`;
}
