import type {Draft} from '../game/draft.js';
import {allEdges, dotsOf, type Edge, type Vertex} from '../game/edges.js';
import {missingEdges} from '../game/graph.js';
import {type Colouring, finishedShape, type Position} from '../game/position.js';
import {type Colour, type Outcome, type Rules, shapeName} from '../game/rules.js';
import {TRIANGLE} from '../game/shape.js';
import type {Tone} from './span.js';

/** A verdict as it is drawn: `brief` is one character, and `label` a few. */
export type Mark = {
	readonly kind: Outcome | 'unknown';
	readonly brief: string;
	readonly label: string;
	/** Whether a picture draws its edge as thick as a coloured one. */
	readonly isBold?: boolean;
};

export const MARK_TONES: Readonly<Record<Mark['kind'], Tone | undefined>> = {
	win: 'win',
	draw: undefined,
	loss: 'loss',
	unknown: 'muted',
};

const SHAPE_SIGNS = {triangle: '△', square: '□', shape: '!'} as const;

/** The sign for an edge that would complete the shape. */
export function shapeSign({shape = TRIANGLE}: Pick<Scene, 'shape'>): string {
	return SHAPE_SIGNS[shapeName({shape})];
}

/** All that is to be shown of a board. It knows no rules. */
export type Scene = {
	readonly vertices: number;
	readonly colouring: Colouring;
	/** What ends the game, as the rules give it. It only chooses a sign. */
	readonly shape?: Rules['shape'];
	/** Whether the edges share one colour, which names no player. */
	readonly oneColour?: boolean;
	/** Edges that the board lacks, which are not drawn. */
	readonly missing?: readonly Edge[];
	readonly cursor?: Edge;
	readonly lastMove?: Edge;
	/** Edges and vertices to light, with every other edge dimmed. */
	readonly spotlight?: {
		readonly edges: readonly Edge[];
		readonly vertices: readonly Vertex[];
		readonly colour?: Colour;
	};
	readonly marks?: ReadonlyMap<Edge, Mark>;
	/** Empty edges that would complete the mover's shape now, and those that would after the cursor's edge. */
	readonly closing?: readonly Edge[];
	readonly spoiled?: readonly Edge[];
	/** Empty edges that are of no use to the mover. */
	readonly receding?: readonly Edge[];
	/** An empty edge that was better than the last move. */
	readonly better?: Edge;
	/** An empty edge that a rival would answer with. */
	readonly reply?: {readonly edge: Edge; readonly colour: Colour};
	/** Leaves out the empty edges, where they would hide a pattern. */
	readonly hidesEmpty?: boolean;
};

/** On screen, a shared pencil draws in the colour that neither of its two players has. */
const PENCIL: Colour = 'green';

/** A draft, or a position with its finished shape lit if it has one. */
export function sceneOf({rules, colouring, result = null}: Draft & Partial<Position>): Scene {
	const {vertices, oneColour} = rules;
	const drawn = oneColour ? {colouring: colouring.map(owner => owner && PENCIL), oneColour} : {colouring};
	const scene = {vertices, shape: rules.shape, ...drawn, missing: missingEdges(rules)};
	const shape = finishedShape({result});
	if (!shape) return scene;
	const {edges, colour} = shape;
	return {...scene, spotlight: {edges, vertices: dotsOf(vertices, edges), colour: oneColour ? PENCIL : colour}};
}

/** The edges of the board, and the cursor's, which in the editor may be missing. */
export function drawnEdges({vertices, missing, cursor}: Scene): Edge[] {
	return allEdges(vertices).filter(edge => edge === cursor || !missing?.includes(edge));
}

export function isDimmed({spotlight}: Scene, edge: Edge): boolean {
	return spotlight !== undefined && !spotlight.edges.includes(edge);
}
