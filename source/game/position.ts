import {type Edge, edgeCount, edgeName, endsOf, type Triangle, triangleOf} from './edges.js';
import {edgesOf, hasEdge, sizeOf} from './graph.js';
import {InputError} from './input-error.js';
import {COLOURS, type Colour, type Outcome, type Rules, triangleWins} from './rules.js';

export type Result =
	{readonly kind: 'draw'} | {readonly kind: 'triangle'; readonly colour: Colour; readonly vertices: Triangle};

/** The colour of every edge in edge order, `null` where it is empty or the board lacks it. */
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

/** The one way that a move is made. Completing your own triangle is legal, and ends the game. */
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
	const triangle = triangleClosedBy(position, edge);
	const draw = ply === sizeOf(rules) ? ({kind: 'draw'} as const) : null;
	return {
		rules,
		colouring: colouring.with(edge, colour),
		neighbours: joined,
		ply,
		result: triangle ? {kind: 'triangle', colour, vertices: triangle} : draw,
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

/** The triangle that a colour would complete with this edge; of several, the one with the lowest third vertex. */
export function triangleClosedBy(position: Position, edge: Edge, colour = mover(position)): Triangle | null {
	const [u, v] = endsOf(position.rules.vertices, edge);
	const common = position.neighbours[colour][u] & position.neighbours[colour][v];
	return common === 0 ? null : triangleOf(u, v, Math.log2(common & -common));
}

/** The edges that can be played: none once the game is over. */
export function legalEdges(position: Position): Edge[] {
	return position.result ? [] : edgesOf(position.rules).filter(edge => !position.colouring[edge]);
}

/** The empty edges that complete no triangle for a colour. */
export function safeEdges(position: Position, colour = mover(position)): Edge[] {
	return legalEdges(position).filter(edge => !triangleClosedBy(position, edge, colour));
}

/** The mover's safe edges that would complete a triangle once this edge is theirs. */
export function edgesSpoiledBy(position: Position, edge: Edge): Edge[] {
	const after = play(position, edge);
	if (after.result) return [];
	return safeEdges(position).filter(other => other !== edge && triangleClosedBy(after, other, mover(position)));
}

export function outcomeFor(rules: Rules, result: Result, colour: Colour): Outcome {
	if (result.kind === 'draw') return 'draw';
	return (result.colour === colour) === triangleWins(rules) ? 'win' : 'loss';
}

/** Equal for equal positions under equal rules, for use in maps. */
export function positionId({rules, colouring}: Position): string {
	const letters = colouring.map((colour, edge) => colour?.[0] ?? (hasEdge(rules, edge) ? '.' : 'x'));
	return `${rules.rule}${rules.players}${letters.join('')}`;
}
