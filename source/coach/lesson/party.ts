import {allEnds, sidesOf} from '../../game/edges.js';
import {pigeonhole} from './six-dots.js';
import type {Slide} from './slide.js';

const FRIENDSHIPS = ['12', '14', '23', '26', '34', '35', '45', '56'];

/** The party problem, which the game acts out. */
export function partySlides(): Slide[] {
	const colouring = allEnds(6).map(ends => (FRIENDSHIPS.includes(ends.join('')) ? 'red' : 'blue'));
	const {triangle, triangleColour} = pigeonhole(colouring);
	return [
		{
			vertices: 6,
			colouring,
			text: [
				'Among any six people, three are all friends or three are all strangers.',
				'Each dot is a guest at a party. Red joins friends, and Blue joins strangers. Can you find the three?',
			],
		},
		{
			vertices: 6,
			colouring,
			spotlight: {edges: sidesOf(6, triangle), vertices: triangle, colour: triangleColour},
			text: [
				`Here ${triangle.join('-')} are all ${triangleColour === 'red' ? 'friends' : 'strangers'}: a triangle in one colour.`,
				'Every party of six has one. A later part shows why.',
				'Sim makes a game of it: take turns to colour, and leave the triangle to your rival.',
			],
		},
	];
}
