import {edgeBetween, edgeName, endsOf, sidesOf, type Triangle, triangleOf, type Vertex} from '../../game/edges.js';
import type {Colouring} from '../../game/position.js';
import {COLOUR_NAMES, type Colour} from '../../game/rules.js';
import {edgesAmong, type Slide, spokes} from './slide.js';

const HUB = 1;
const RIM = [2, 3, 4, 5, 6];

export type Pigeonhole = {
	/** The colour of three edges at vertex 1, and their other ends. */
	readonly colour: Colour;
	readonly ends: readonly Vertex[];
	readonly triangle: Triangle;
	readonly triangleColour: Colour;
};

/** Follows the proof that R(3,3) ≤ 6 on a K6 whose edges are all red or blue. */
export function pigeonhole(colouring: Colouring): Pigeonhole {
	const endsIn = (colour: Colour): Vertex[] => RIM.filter(end => colouring[edgeBetween(6, HUB, end)] === colour);
	const [colour, other] = endsIn('red').length >= 3 ? (['red', 'blue'] as const) : (['blue', 'red'] as const);
	const ends = endsIn(colour).slice(0, 3);
	const alike = edgesAmong(6, ends).find(edge => colouring[edge] === colour);
	return alike === undefined
		? {colour, ends, triangle: triangleOf(ends[0], ends[1], ends[2]), triangleColour: other}
		: {colour, ends, triangle: triangleOf(HUB, ...endsOf(6, alike)), triangleColour: colour};
}

export function pigeonholeSlides(colouring: Colouring): Slide[] {
	const {colour, ends, triangle, triangleColour} = pigeonhole(colouring);
	const slide = (spotlight: Slide['spotlight'], ...text: string[]): Slide => ({
		vertices: 6,
		colouring,
		spotlight,
		text,
	});
	const [name, triangleName] = [COLOUR_NAMES[colour], COLOUR_NAMES[triangleColour]];
	const dots = `${ends[0]}, ${ends[1]} and ${ends[2]}`;
	const finding =
		triangleColour === colour
			? `Here ${edgeName(6, edgeBetween(6, triangle[1], triangle[2]))} is ${name}.`
			: `Here none of them is ${name}.`;
	return [
		slide(
			{edges: spokes(6, HUB, RIM), vertices: [HUB]},
			'Your colouring has a triangle, and we can find it without hunting.',
			'Stand at dot 1. Five edges meet there.',
		),
		slide(
			{edges: spokes(6, HUB, ends), vertices: [HUB, ...ends], colour},
			'Five edges share two colours, so one colour has at least three: two and two make only four. This idea is called the pigeonhole principle.',
			`Here three ${name} edges run to ${dots}.`,
		),
		slide(
			{edges: edgesAmong(6, [HUB, ...ends]), vertices: [HUB, ...ends]},
			`Look at the three edges among ${dots}.`,
			`If one is ${name}, it closes a ${name} triangle with dot 1. If none is, all three have the other colour, and are a triangle themselves.`,
		),
		slide(
			{edges: sidesOf(6, triangle), vertices: triangle, colour: triangleColour},
			`${finding} So ${triangle.join('-')} is a ${triangleName} triangle.`,
			'This works for all 32,768 ways to colour the board. So somebody always loses.',
			'Five dots can escape and six cannot. So 6 is called the Ramsey number for two colours.',
		),
	];
}
