import {allEdges, allEnds, allVertices, endsOf, sidesOf, triangleOf} from '../../game/edges.js';
import {createGame, finalPosition, type Game, withLine} from '../../game/game.js';
import {type Colouring, emptyPosition} from '../../game/position.js';
import {COLOUR_NAMES, COLOURS, type Colour, createRules} from '../../game/rules.js';
import {pigeonhole} from './six-dots.js';
import {edgesAmong, only, type Slide, spokes} from './slide.js';

/** x⁴ + x + 1. Under it, the powers of x run through all 15 elements of GF(16) but 0. */
const MODULUS = 0b10011;

/**
 * Greenwood and Gleason's K16. The vertices are the elements of GF(16), and an edge's colour is the coset of the
 * cubes that holds its ends' difference: the exponent of x, modulo 3.
 */
function cubicResidueColouring(): Colouring {
	const powers = [1];
	while (powers.length < 15) {
		const doubled = powers[powers.length - 1] << 1;
		powers.push(doubled & 0b10000 ? doubled ^ MODULUS : doubled);
	}
	return allEnds(16).map(([u, v]) => COLOURS[powers.indexOf((u - 1) ^ (v - 1)) % 3]);
}

/** That colouring as a game. Each colour has 40 edges, so the players can take turns to the end. */
export function drawnGame(): Game {
	const colouring = cubicResidueColouring();
	const byColour = COLOURS.map(colour => allEdges(16).filter(edge => colouring[edge] === colour));
	const line = colouring.map((_, ply) => byColour[ply % 3][Math.floor(ply / 3)]);
	return withLine(createGame(emptyPosition(createRules({vertices: 16, players: 3}))), line);
}

export function countTriangles(vertices: number, colouring: Colouring): {triples: number; inOneColour: number} {
	const triples = allEnds(vertices).flatMap(([u, v]) => allVertices(u - 1).map(low => triangleOf(low, u, v)));
	const colours = triples.map(triple => new Set(sidesOf(vertices, triple).map(edge => colouring[edge])));
	return {triples: triples.length, inOneColour: colours.filter(set => set.size === 1 && !set.has(null)).length};
}

export function sixteenDotSlides(): Slide[] {
	const {colouring, ply} = finalPosition(drawnGame());
	const slide = (shown: Colouring, ...text: string[]): Slide => ({
		vertices: 16,
		colouring: shown,
		hidesEmpty: true,
		text,
	});
	const {triples, inOneColour} = countTriangles(16, colouring);
	const layer = (colour: Colour): Slide => {
		const shown = only(colour, colouring);
		const found = countTriangles(16, shown).inOneColour;
		return slide(
			shown,
			`${COLOUR_NAMES[colour]} alone.`,
			`${shown.filter(Boolean).length} edges, five at each dot. The program finds ${found} triangles.`,
		);
	};
	return [
		slide(
			colouring,
			'With three colours, sixteen dots can still end in a draw.',
			`The program has just checked all ${triples} sets of three dots, and found ${inOneColour} triangles in one colour.`,
			`Played in turn, these edges make a draw in ${ply} moves.`,
		),
		...COLOURS.map(layer),
		slide(
			colouring,
			'Greenwood and Gleason found it by algebra, in 1955.',
			'They gave the dots sixteen numbers with their own way to add and multiply, and coloured each edge by the sum of its ends.',
			'All three colours make the same pattern, on the dots in another order.',
		),
	];
}

/** The argument for K17, ending on a full two-colouring of K6 with its red edges turned green. */
export function seventeenDotSlides(sixDots: Colouring): Slide[] {
	const rim = allVertices(16).map(vertex => vertex + 1);
	const star = allEnds(17).map(([u, v]) => (u === 1 ? COLOURS[(v - 2) % 3] : null));
	const six = rim.filter(vertex => (vertex - 2) % 3 === 0);
	const inner = edgesAmong(17, six);
	const recolour = (colour: Colour | null): Colour | null => (colour === 'red' ? 'green' : colour);
	const filled = star.map((colour, edge) => (inner.includes(edge) ? recolour(sixDots[inner.indexOf(edge)]) : colour));
	const {triangle, triangleColour} = pigeonhole(sixDots);
	const corners = triangle.map(vertex => six[vertex - 1]);
	const slide = (colouring: Colouring, spotlight: Slide['spotlight'], ...text: string[]): Slide => ({
		vertices: 17,
		colouring,
		spotlight,
		hidesEmpty: true,
		text,
	});
	const closing = [1, ...endsOf(17, inner[0])];
	return [
		slide(
			star,
			{edges: spokes(17, 1, rim), vertices: [1]},
			'On seventeen dots, somebody must lose.',
			'Stand at dot 1. Sixteen edges meet there, in three colours.',
		),
		slide(
			star,
			{edges: spokes(17, 1, six), vertices: [1, ...six], colour: 'red'},
			'Three fives make only fifteen, so one colour has at least six of them.',
			`Say it is Red, running to ${six.join(', ')}.`,
		),
		slide(
			star.with(inner[0], 'red'),
			{edges: edgesAmong(17, closing), vertices: [1, ...six], colour: 'red'},
			'A Red edge between any two of those six closes a Red triangle with dot 1.',
			'So all their edges must be Blue or Green.',
		),
		slide(
			filled,
			{edges: edgesAmong(17, corners), vertices: corners, colour: recolour(triangleColour) ?? undefined},
			`That is six dots in two colours, and those always hold a triangle. Here it is ${corners.join('-')}.`,
			'Sixteen dots can escape and seventeen cannot. So 17 is the Ramsey number for three colours.',
		),
	];
}
