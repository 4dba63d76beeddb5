import {type Edge, edgeCount, edgeName, endsOf, sidesOf, triangleOf} from './edges.js';
import {edgesOf, hasEdge, sizeOf} from './graph.js';
import {InputError} from './input-error.js';
import {endsOnOwnTriangle} from './kinds.js';
import {COLOUR_NAMES, COLOURS, type Colour, coloursOf, type Outcome, type Rules, rulesId, shapeWins} from './rules.js';
import {type Copies, copiesOf} from './shape.js';

/** A copy of the shape, and the player who completed it. */
export type FinishedShape = {readonly kind: 'shape'; readonly colour: Colour; readonly edges: readonly Edge[]};

export type Result = {readonly kind: 'draw'} | FinishedShape;

/** The colour of every edge in edge order, `null` where it is empty or the board lacks it. With one colour, its owner. */
export type Colouring = readonly (Colour | null)[];

export type Position = {
	readonly rules: Rules;
	readonly colouring: Colouring;
	/** Bit w of `neighbours[colour][v]` is set when the edge v-w has that colour. */
	readonly neighbours: Readonly<Record<Colour, readonly number[]>>;
	/** How many edges are coloured. */
	readonly ply: number;
	/** `null` while the game goes on. */
	readonly result: Result | null;
};

export function emptyPosition(rules: Rules): Position {
	const none = new Array<number>(rules.vertices + 1).fill(0);
	return {
		rules,
		colouring: new Array<null>(edgeCount(rules.vertices)).fill(null),
		neighbours: {red: none, blue: none, green: none},
		ply: 0,
		result: sizeOf(rules) === 0 ? {kind: 'draw'} : null,
	};
}

/** Whose turn it is, or would be if the game were not over. */
export function mover(position: Position): Colour {
	return COLOURS[position.ply % position.rules.players];
}

/** The one way that a move is made. Completing the shape is legal, and ends the game. */
export function play(position: Position, edge: Edge): Position {
	const {rules, colouring, neighbours} = position;
	if (position.result) throw new InputError(`The game ended at move ${position.ply}.`);
	if (colouring[edge]) throw new InputError(`The edge ${edgeName(rules.vertices, edge)} is already coloured.`);
	if (!hasEdge(rules, edge)) throw new InputError(`This board has no edge ${edgeName(rules.vertices, edge)}.`);

	const colour = mover(position);
	const [u, v] = endsOf(rules.vertices, edge);
	const own = [...neighbours[colour]];
	own[u] |= 1 << v;
	own[v] |= 1 << u;
	// A computed key in the literal would slow a batch.
	const joined = {...neighbours};
	joined[colour] = own;

	const ply = position.ply + 1;
	const edges = shapeClosedBy(position, edge, colour);
	const draw = ply === sizeOf(rules) ? ({kind: 'draw'} as const) : null;
	return {
		rules,
		colouring: colouring.with(edge, colour),
		neighbours: joined,
		ply,
		result: edges ? {kind: 'shape', colour, edges} : draw,
	};
}

export function playAll(position: Position, edges: readonly Edge[]): Position {
	return edges.reduce((reached, edge) => play(reached, edge), position);
}

/** The start, then the position after each move. */
export function positionsAlong(start: Position, edges: readonly Edge[]): Position[] {
	const positions = [start];
	for (const [index, edge] of edges.entries()) positions.push(play(positions[index], edge));
	return positions;
}

/** Whether an edge goes towards a colour's shape. With one colour, anyone's edge does. */
function countsFor({rules, colouring}: Position, colour: Colour, edge: Edge): boolean {
	return rules.oneColour ? colouring[edge] !== null : colouring[edge] === colour;
}

/** A screen asks again on every key, and a large board holds tens of thousands of copies to look through. */
const knownSafeEdges = new WeakMap<Position, Partial<Record<Colour, readonly Edge[]>>>();

/** The edges of the shape that a colour would complete with this edge, in order. Of several copies, it is the lowest. */
export function shapeClosedBy(position: Position, edge: Edge, colour = mover(position)): Edge[] | null {
	const {rules, neighbours} = position;
	if (endsOnOwnTriangle(rules)) {
		// The same answer, but far quicker: the third corner is a neighbour that both ends share.
		const [u, v] = endsOf(rules.vertices, edge);
		const shared = neighbours[colour][u] & neighbours[colour][v];
		return shared === 0 ? null : sidesOf(rules.vertices, triangleOf(u, v, Math.log2(shared & -shared)));
	}
	if (knownSafeEdges.get(position)?.[colour]?.includes(edge)) return null;
	const isThere = (side: Edge): boolean => side === edge || countsFor(position, colour, side);
	const copy = copiesOf(rules, rules.shape).through[edge].find(each => each.every(isThere));
	return copy ? [...copy] : null;
}

/** The shape that ended the game. There is none in a draw, or before the end. */
export function finishedShape({result}: Pick<Position, 'result'>): FinishedShape | undefined {
	return result?.kind === 'shape' ? result : undefined;
}

/** The edges that can be played: none once the game is over. */
export function legalEdges(position: Position): Edge[] {
	return position.result ? [] : edgesOf(position.rules).filter(edge => !position.colouring[edge]);
}

/** The empty edges that do not complete the shape for a colour. */
export function safeEdges(position: Position, colour = mover(position)): Edge[] {
	// Triangles are found at once, so the many positions of a class's games need not keep their answers.
	if (endsOnOwnTriangle(position.rules)) {
		return legalEdges(position).filter(edge => !shapeClosedBy(position, edge, colour));
	}
	const known = knownSafeEdges.get(position) ?? {};
	knownSafeEdges.set(position, known);
	known[colour] ??= findSafeEdges(position, colour);
	return [...known[colour]];
}

function findSafeEdges(position: Position, colour: Colour): Edge[] {
	const {rules} = position;
	// Asking edge by edge would visit each copy once for each of its edges.
	const closing = lastGapsOf(copiesOf(rules, rules.shape).all, position, colour);
	return legalEdges(position).filter(edge => !closing.has(edge));
}

/** The empty edges that would complete the shape for a colour. */
export function closingEdges(position: Position, colour = mover(position)): Edge[] {
	const safe = new Set(safeEdges(position, colour));
	return legalEdges(position).filter(edge => !safe.has(edge));
}

/** Of each copy in which a colour lacks just one edge, that edge. */
function lastGapsOf(copies: Copies['all'], position: Position, colour: Colour): Set<Edge> {
	const isGap = position.colouring.map((_, side) => !countsFor(position, colour, side));
	const lastGaps = new Set<Edge>();
	for (const copy of copies) {
		const gap = onlyGapIn(copy, isGap);
		if (gap !== undefined) lastGaps.add(gap);
	}
	return lastGaps;
}

/** It stops at a second gap, which most copies have among their first few edges. */
function onlyGapIn(copy: readonly Edge[], isGap: readonly boolean[]): Edge | undefined {
	let gap: Edge | undefined;
	for (const side of copy) {
		if (!isGap[side]) continue;
		if (gap !== undefined) return undefined;
		gap = side;
	}
	return gap;
}

/** The mover's safe edges that would complete the shape once this edge is theirs. */
export function edgesSpoiledBy(position: Position, edge: Edge): Edge[] {
	const after = play(position, edge);
	if (after.result) return [];
	const {rules} = position;
	const lastGaps = lastGapsOf(copiesOf(rules, rules.shape).through[edge], after, mover(position));
	return safeEdges(position).filter(other => lastGaps.has(other));
}

export function outcomeFor(rules: Rules, result: Result, colour: Colour): Outcome {
	if (result.kind === 'draw') return 'draw';
	return (result.colour === colour) === shapeWins(rules) ? 'win' : 'loss';
}

/** `Blue wins`, `Red and Green win`, `Draw` or `Unfinished`. */
export function resultText({rules, result}: Position): string {
	if (!result) return 'Unfinished';
	const winners = coloursOf(rules).filter(colour => outcomeFor(rules, result, colour) === 'win');
	if (winners.length === 0) return 'Draw';
	return `${winners.map(colour => COLOUR_NAMES[colour]).join(' and ')} ${winners.length > 1 ? 'win' : 'wins'}`;
}

/** Equal for equal positions under equal rules. Saves of hosted games hold it as one word, so its form must not change. */
export function positionId({rules, colouring}: Position): string {
	const letters = colouring.map((colour, edge) => colour?.[0] ?? (hasEdge(rules, edge) ? '.' : 'x'));
	return `${endsOnOwnTriangle(rules) ? rules.rule + rules.players : rulesId(rules)}${letters.join('')}`;
}
