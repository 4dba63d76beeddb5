// Whether every colouring of a board holds the shape in one colour, so that no game on it is drawn.
import {allEnds, allVertices, type Edge, type Vertex} from './edges.js';
import {edgesOf, type Graph, neighboursBy} from './graph.js';
import {remembering} from './remembering.js';
import {type Copies, copiesOf, TRIANGLE} from './shape.js';

/** R(3,3) and R(3,3,3): the fewest vertices on which that many colours cannot all stay free of triangles. */
export const RAMSEY_NUMBERS = {2: 6, 3: 17} as const;

/** The question is coNP-complete, so the search gives up after looking at this many copies and edges. */
const MOST_LOOKS = 1_000_000;
/** Each side that a copy already has makes it count this many times more. */
const WEIGHT_OF_A_SIDE = 4;
/** In place of a colour, for an edge that is still to be coloured, and for one that the search has not taken in. */
const EMPTY = -1;
const LEFT_OUT = -2;

const known = remembering<boolean>(1000);

/** `true` is a proof. `false` means that a colouring without the shape exists, or could not be ruled out. */
export function forcesShape(board: Graph, shape: string, colours: 1 | 2 | 3): boolean {
	// For the triangle the answer is often known, and no search could find R(3,3,3).
	const ramseyNumber = shape === TRIANGLE && colours !== 1 ? RAMSEY_NUMBERS[colours] : undefined;
	if (ramseyNumber && board.vertices < ramseyNumber) return false;
	if (ramseyNumber && board.graph === undefined) return true;
	const id = `${colours} ${shape} ${board.graph ?? board.vertices}`;
	return known(id, () => {
		if (ramseyNumber && holdsClique(board, ramseyNumber)) return true;
		return !mayBeAvoided(board, copiesOf(board, shape), colours);
	});
}

function holdsClique(board: Graph, size: number): boolean {
	const neighbours = neighboursBy(board.vertices, edgesOf(board));
	const holdsAmong = (dots: readonly Vertex[], wanted: number): boolean => {
		const startsAt = (dot: Vertex): boolean => {
			const laterNeighbours = dots.filter(other => other > dot && neighbours[dot] & (1 << other));
			return holdsAmong(laterNeighbours, wanted - 1);
		};
		return wanted === 0 || (dots.length >= wanted && dots.some(startsAt));
	};
	return holdsAmong(allVertices(board.vertices), size);
}

/** By colour and edge, how near the copies through the edge have come in that colour. `Infinity` would complete one. */
type Threats = readonly (readonly number[])[];

/** Looks for a colouring without the shape by backtracking, and always colours the most threatened edge next. */
function mayBeAvoided(board: Graph, {through}: Copies, colours: number): boolean {
	const ends = allEnds(board.vertices);
	const colouring = ends.map(() => LEFT_OUT);
	const edges: Edge[] = [];
	let looks = 0;

	const mostThreatened = (threats: Threats): Edge | undefined => {
		let [found, most]: [Edge | undefined, number] = [undefined, 0];
		for (const edge of edges) {
			if (colouring[edge] !== EMPTY) continue;
			const threat = threats.reduce((product, ofColour) => product * (1 + ofColour[edge]), 1);
			if (threat > most) [found, most] = [edge, threat];
		}
		return found;
	};

	/** The threats of an edge's colour, now that the edge has it. */
	const raisedBy = (edge: Edge, before: readonly number[]): number[] => {
		const after = [...before];
		for (const copy of through[edge]) {
			if (copy.some(side => colouring[side] !== EMPTY && colouring[side] !== colouring[edge])) continue;
			const gaps = copy.filter(side => colouring[side] === EMPTY);
			const threat = gaps.length === 1 ? Number.POSITIVE_INFINITY : WEIGHT_OF_A_SIDE ** (copy.length - gaps.length);
			for (const gap of gaps) after[gap] += threat;
		}
		return after;
	};

	const mayBeFinished = (threats: Threats, coloursUsed: number): boolean => {
		const edge = mostThreatened(threats);
		if (edge === undefined || looks > MOST_LOOKS) return true;
		// The colours that no edge has yet are alike, so only the first of them is tried.
		for (let colour = 0; colour < Math.min(colours, coloursUsed + 1); colour++) {
			if (threats[colour][edge] === Number.POSITIVE_INFINITY) continue;
			looks += edges.length + through[edge].length;
			colouring[edge] = colour;
			const raised = threats.with(colour, raisedBy(edge, threats[colour]));
			if (mayBeFinished(raised, Math.max(coloursUsed, colour + 1))) return true;
		}
		colouring[edge] = EMPTY;
		return false;
	};

	// The dots come in one by one, so a large board is settled as quickly as its first dots that force the shape.
	return allVertices(board.vertices).every(dot => {
		// The earlier dots could be coloured, so any trouble is near the new one, and the search starts there.
		edges.unshift(...edgesOf(board).filter(edge => ends[edge][1] === dot && through[edge].length > 0));
		for (const edge of edges) colouring[edge] = EMPTY;
		return mayBeFinished(new Array(colours).fill(ends.map(() => 0)), 0);
	});
}
