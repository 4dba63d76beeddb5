import type {Draft} from '../game/draft.js';
import {allEnds, allVertices, edgeBetween, type Vertex} from '../game/edges.js';
import {MAX_VERTICES} from '../game/rules.js';
import {formatPosition} from './position-text.js';

export type CanonicalForm = {
	/** A position string that two colourings share exactly when one is a relabelling of the other. */
	readonly text: string;
	/** Vertex 1 of `text` is `order[0]` of the colouring that was given, and so on. */
	readonly order: readonly Vertex[];
};

/** The vertices in order, grouped where nothing has told them apart yet. */
type Groups = readonly (readonly Vertex[])[];
/** By the two ends of an edge, a weight for its letter. Sums of weights are equal only for equal counts of each. */
type Weights = readonly (readonly number[])[];
const WEIGHTS: Readonly<Record<string, number>> = {
	'.': 0,
	R: 1,
	B: MAX_VERTICES,
	G: MAX_VERTICES ** 2,
	x: MAX_VERTICES ** 3,
};

/**
 * Individualisation and refinement: sort the vertices by how they are joined, break a tie in every way that it can
 * be broken, and keep the least text. No step looks at a vertex's number, so relabelling changes no text that is met.
 */
export function canonicalForm(draft: Draft): CanonicalForm {
	const {vertices} = draft.rules;
	const letters = formatPosition(draft);
	const weights = Array.from({length: vertices + 1}, () => new Array<number>(vertices + 1).fill(0));
	for (const [edge, [u, v]] of allEnds(vertices).entries()) {
		weights[u][v] = weights[v][u] = WEIGHTS[letters[edge]];
	}
	const met = new Map<string, {order: Vertex[]; choices: readonly Vertex[]}>();

	/** Gives how many of the choices are still worth keeping. */
	const explore = (unrefined: Groups, choices: readonly Vertex[]): number => {
		const groups = refine(unrefined, weights);
		const tie = groups.findIndex(group => group.length > 1);
		if (tie < 0) {
			const order = groups.flat();
			const text = allEnds(vertices)
				.map(([u, v]) => letters[edgeBetween(vertices, order[u - 1], order[v - 1])])
				.join('');
			const twin = met.get(text);
			// A text met twice is a symmetry, which maps this branch, from where the two parted, onto a finished one.
			if (twin) return choices.findIndex((choice, depth) => choice !== twin.choices[depth]);
			met.set(text, {order, choices});
			return choices.length;
		}
		for (const chosen of groups[tie]) {
			const others = groups[tie].filter(vertex => vertex !== chosen);
			const kept = explore(groups.toSpliced(tie, 1, [chosen], others), [...choices, chosen]);
			if (kept < choices.length) return kept;
		}
		return choices.length;
	};

	explore([allVertices(vertices)], []);
	const [text, {order}] = [...met].reduce((least, each) => (each[0] < least[0] ? each : least));
	return {text, order};
}

/** Splits groups until the vertices of each have as many edges of each colour to every group. */
function refine(groups: Groups, weights: Weights): Groups {
	const signatureOf = (vertex: Vertex): string =>
		groups.map(group => group.reduce((sum, other) => sum + weights[vertex][other], 0)).join();
	const finer = groups.flatMap(group => {
		if (group.length === 1) return [group];
		const signatures = group.map(signatureOf);
		return [...new Set(signatures)].sort().map(kind => group.filter((_, index) => signatures[index] === kind));
	});
	return finer.length === groups.length ? groups : refine(finer, weights);
}
