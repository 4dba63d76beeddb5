import {pick, type Random} from '../../game/choice.js';
import {allEdges} from '../../game/edges.js';
import type {Colouring} from '../../game/position.js';
import {fiveDotSlides, gridSlide} from './five-dots.js';
import {partySlides} from './party.js';
import {pigeonholeSlides} from './six-dots.js';
import type {Slide} from './slide.js';
import {seventeenDotSlides, sixteenDotSlides} from './three-colours.js';
import {rulesTutor, strategyTutor, type Tutor} from './tutors.js';

/** A slide, a practice game with a tutor or, with neither, the page where the learner colours K6. */
export type LessonPage = {readonly slide?: Slide; readonly hasReplay?: boolean; readonly tutor?: Tutor};

export type Part = {readonly title: string; readonly about: string; readonly pages: readonly LessonPage[]};

export const PART_TITLES = [
	'The party and the game',
	'Five dots can be drawn',
	'Six dots cannot',
	'Three colours',
	'How Blue wins',
];

const emptyK6 = (...text: string[]): Slide => ({vertices: 6, colouring: allEdges(6).map(() => null), text});

const STRATEGY_SLIDES = [
	emptyK6(
		'Blue can always win, and a person can learn how.',
		'A safe set is a set of empty edges that you could colour all together with no triangle. Your largest safe sets are your best plans.',
		'The rules that follow are by Wrzos-Kaminska (2020).',
	),
	emptyK6(
		'Take the fewest dots that hold every coloured edge and a safe edge for Blue. Among them:',
		"(i) Find Blue's safe edges.",
		"(ii) Keep those in the most of Blue's largest safe sets.",
		"(iii) Keep those in the most of Red's. Any edge left wins.",
	),
];

export function randomColouring(random: Random): Colouring {
	return allEdges(6).map(() => pick(['red', 'blue'] as const, random));
}

/** The proofs follow the learner's own colouring of K6, which must be full. */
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
			about: 'Colour the board any way at all, and follow the proof on your own colouring.',
			pages: [{}, ...pagesOf(pigeonholeSlides(colouring))],
		},
		{
			about: 'Sixteen dots can be drawn, and seventeen cannot.',
			pages: [{slide: gridSlide()}, ...pagesOf(sixteenDotSlides(), true), ...pagesOf(seventeenDotSlides(colouring))],
		},
		{
			about: 'Three rules that beat any opponent, practised against the computer.',
			pages: [...pagesOf(STRATEGY_SLIDES), {tutor: strategyTutor}],
		},
	];
	return parts.map((part, index) => ({title: PART_TITLES[index], ...part}));
}
