import {pick, type Random} from '../../game/choice.js';
import {allEdges} from '../../game/edges.js';
import type {Colouring} from '../../game/position.js';
import {fiveDotSlides, gridSlide} from './five-dots.js';
import {partySlides} from './party.js';
import {pigeonholeSlides} from './six-dots.js';
import type {Slide} from './slide.js';
import {seventeenDotSlides, sixteenDotSlides} from './three-colours.js';
import {habitsTutor, rulesTutor, type Tutor} from './tutors.js';
import {type Drill, winningPages} from './winning.js';

/** A slide, a drill, a practice game with a tutor or, with none of them, the page where the learner colours K6. */
export type LessonPage = {
	readonly slide?: Slide;
	readonly hasReplay?: boolean;
	readonly drill?: Drill;
	readonly tutor?: Tutor;
};

export type Part = {
	/** Its place in `PART_TITLES`. */
	readonly part: number;
	readonly title: string;
	readonly about: string;
	readonly pages: readonly LessonPage[];
};

/** In the order of their numbers, which `sim learn N` goes by. */
export const PART_TITLES = [
	'The party and the game',
	'Five dots can end in a draw',
	'Six dots always have a loser',
	'Three colours',
	'How Blue wins',
];

export const WINNING_PART = 4;

/** How to win comes straight after the rules, since that is what a new player asks first. */
const READING_ORDER = [0, WINNING_PART, 1, 2, 3];

export function randomColouring(random: Random): Colouring {
	return allEdges(6).map(() => pick(['red', 'blue'] as const, random));
}

/** In reading order. The proofs follow the learner's own colouring of K6, which must be full. */
export function lessonParts(colouring: Colouring): Part[] {
	const pagesOf = (slides: readonly Slide[], hasReplay = false): LessonPage[] =>
		slides.map(slide => ({slide, hasReplay}));
	const parts = [
		{
			about: 'A puzzle about a party, and a short game to learn the rules by.',
			pages: [...pagesOf(partySlides()), {tutor: rulesTutor}],
		},
		{about: 'The pentagon and the star.', pages: pagesOf(fiveDotSlides())},
		{
			about: 'Colour the board any way at all, and see why it must hold a triangle.',
			pages: [{}, ...pagesOf(pigeonholeSlides(colouring))],
		},
		{
			about: 'With three players, sixteen dots can end in a draw, and seventeen cannot.',
			pages: [{slide: gridSlide()}, ...pagesOf(sixteenDotSlides(), true), ...pagesOf(seventeenDotSlides(colouring))],
		},
		{
			about: 'Five habits that win every game on six dots, with positions to try.',
			pages: [...winningPages(), {tutor: habitsTutor}],
		},
	];
	return READING_ORDER.map(part => ({part, title: PART_TITLES[part], ...parts[part]}));
}
