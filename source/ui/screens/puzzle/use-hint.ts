import {useState} from 'react';
import {hintedVertex} from '../../../coach/hint.js';
import {type Edge, edgeName, type Vertex} from '../../../game/edges.js';
import {type Position, positionId} from '../../../game/position.js';

export type Hint = {
	/** Whether one is asked for, and its edge is still being sought. */
	readonly isWanted: boolean;
	readonly vertex?: Vertex;
	readonly text?: string;
	/** Gives the edge on the second step, for the cursor. */
	ask(about?: Position): Edge | undefined;
};

/** A hint in two steps: a dot, then the edge. `findBest` gives `undefined` until the solver has had its time. */
export function useHint(position: Position, findBest: () => Edge | undefined): Hint {
	const [asked, setAsked] = useState<{turn: string; edge?: Edge; isWhole?: boolean}>();
	const hint = asked?.turn === positionId(position) ? asked : undefined;
	// Both steps are about one edge, though the search goes on between them.
	const edge = hint && (hint.edge ?? findBest());
	if (hint && hint.edge !== edge) setAsked({...hint, edge});

	const ask = (about = position): Edge | undefined => {
		setAsked({turn: positionId(about), edge, isWhole: edge !== undefined});
		return edge;
	};
	if (edge === undefined) return {isWanted: hint !== undefined, text: hint && 'Looking for a hint.', ask};
	if (hint?.isWhole) return {isWanted: false, text: `Hint: ${edgeName(position.rules.vertices, edge)}.`, ask};
	const vertex = hintedVertex(position, edge);
	return {isWanted: false, vertex, text: `Hint: look at dot ${vertex}. Press i again for the edge.`, ask};
}
