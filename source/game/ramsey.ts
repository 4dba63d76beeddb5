// Whether every colouring of a board holds a triangle, or another shape, of one colour.
import {allEnds, type Edge, type Ends} from './edges.js';
import {edgesOf, type Graph, neighboursBy} from './graph.js';
import {remembering} from './remembering.js';
import {copiesOf, TRIANGLE} from './shape.js';

/** R(3,3) and R(3,3,3): the fewest vertices on which that many colours cannot all stay free of triangles. */
export const RAMSEY_NUMBERS = {2: 6, 3: 17} as const;

/** The question is coNP-complete, so the search gives up after this many guesses: some tens of milliseconds. */
const MOST_GUESSES = 2000;
/** For other shapes it gives up after looking at this many copies, which takes about as long. */
const MOST_LOOKS = 1_000_000;

const known = remembering<boolean>(1000);

/** By vertex, the set of its neighbours as bits. */
type Neighbours = number[];

/** `true` is a proof. `false` means that a colouring without a triangle exists, or could not be ruled out. */
function forcesTriangle(board: Graph, colours: 2 | 3): boolean {
	if (board.vertices < RAMSEY_NUMBERS[colours]) return false;
	if (board.graph === undefined) return true;
	return known(colours + board.graph, () => decide(board, colours));
}

/**
 * The same for any shape, by plain backtracking. It colours all the edges among the first dots before it touches the
 * next dot, so a large board is settled as quickly as the least part of it that forces the shape.
 */
export function forcesShape(board: Graph, shape: string, colours: 1 | 2 | 3): boolean {
	if (shape === TRIANGLE && colours !== 1) return forcesTriangle(board, colours);
	return known(`${colours} ${shape} ${board.graph ?? board.vertices}`, () => {
		const ends = allEnds(board.vertices);
		const order = edgesOf(board).sort((a, b) => ends[a][1] - ends[b][1] || a - b);
		const endingAt = order.map((): Array<readonly Edge[]> => []);
		const places = ends.map((_, edge) => order.indexOf(edge));
		for (const copy of copiesOf(board, shape).all) endingAt[Math.max(...copy.map(edge => places[edge]))].push(copy);
		const colouring = new Int8Array(ends.length);
		let looks = 0;
		const mayBeFinished = (place: number): boolean => {
			if (place === order.length || looks > MOST_LOOKS) return true;
			// The colours are alike, so the first edge needs to try only one of them.
			for (let colour = 0; colour < (place === 0 ? 1 : colours); colour++) {
				colouring[order[place]] = colour;
				looks += 1 + endingAt[place].length;
				const completes = endingAt[place].some(copy => copy.every(edge => colouring[edge] === colour));
				if (!completes && mayBeFinished(place + 1)) return true;
			}
			return false;
		};
		return !mayBeFinished(0);
	});
}

function decide(board: Graph, colours: 2 | 3): boolean {
	const edges = edgesOf(board);
	const neighbours = neighboursBy(board.vertices, edges);
	if (holdsClique(neighbours, 2 ** (board.vertices + 1) - 2, RAMSEY_NUMBERS[colours])) return true;
	const ends = edges.map(edge => allEnds(board.vertices)[edge]);
	return colours === 2 && !mayBeColoured(ends, neighbours, [...neighbours], {guesses: 0});
}

function holdsClique(neighbours: Neighbours, among: number, size: number): boolean {
	if (size === 0) return true;
	for (let rest = among; countOf(rest) >= size; rest &= rest - 1) {
		if (holdsClique(neighbours, rest & neighbours[Math.log2(rest & -rest)], size - 1)) return true;
	}
	return false;
}

/**
 * Whether two colours can fill the board with no triangle, by guessing and deducing. `red` holds the edges that are
 * or may yet be red, and `blue` likewise, so an edge in both is open. They are changed in place.
 */
function mayBeColoured(edges: readonly Ends[], red: Neighbours, blue: Neighbours, spent: {guesses: number}): boolean {
	let open = edges;
	let busiest: {ends?: Ends; weight: number};
	let before: number;
	do {
		before = open.length;
		busiest = {weight: 0};
		const stillOpen = [];
		for (const ends of open) {
			const [u, v] = ends;
			if ((red[u] & blue[u] & (1 << v)) === 0) continue;
			// The third vertices of the triangles that this edge could still make in each colour.
			const reds = red[u] & red[v];
			const blues = blue[u] & blue[v];
			const closesRed = (reds & ~blue[u] & ~blue[v]) !== 0;
			const closesBlue = (blues & ~red[u] & ~red[v]) !== 0;
			if (closesRed && closesBlue) return false;
			if (closesRed || blues === 0) ruleOut(red, ends);
			else if (closesBlue || reds === 0) ruleOut(blue, ends);
			else {
				stillOpen.push(ends);
				// A triangle with one side coloured counts more: either guess then forces an edge.
				const weight = (1 + 4 * countOf(reds & ~blues)) * (1 + 4 * countOf(blues & ~reds)) + countOf(reds & blues);
				if (weight > busiest.weight) busiest = {ends, weight};
			}
		}
		open = stillOpen;
	} while (open.length < before);

	const {ends} = busiest;
	if (!ends || ++spent.guesses > MOST_GUESSES) return true;
	return (
		mayBeColoured(open, ruleOut([...red], ends), [...blue], spent) ||
		mayBeColoured(open, red, ruleOut(blue, ends), spent)
	);
}

function ruleOut(colour: Neighbours, [u, v]: Ends): Neighbours {
	colour[u] &= ~(1 << v);
	colour[v] &= ~(1 << u);
	return colour;
}

function countOf(bits: number): number {
	let count = 0;
	for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
	return count;
}
