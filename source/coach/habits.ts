// Five habits that can be checked by eye. On K6 they win every game for Blue who keeps to them from the first move.
// Anywhere else they are only a guide, so whoever cites one asks the solver first.

import {highest} from '../game/choice.js';
import {type Edge, edgeBetween, endsOf, type Vertex} from '../game/edges.js';
import {hasEdge} from '../game/graph.js';
import {isTriangleDuel} from '../game/kinds.js';
import {mover, type Position, safeEdges} from '../game/position.js';
import {COLOUR_NAMES, type Colour, type Rules} from '../game/rules.js';

/** A habit's number. Each chooses among the edges that those before it have kept. */
export type Habit = 1 | 2 | 3 | 4 | 5;

/** In order, as they are said to Blue. */
export const HABITS = [
	{
		name: 'Keep your lead',
		line: 'Look for an edge that Red could use (+1), and that spoils none of yours (-1 for each).',
	},
	{name: "Close Red's square", line: 'Join the ends of a chain of 3 red edges.'},
	{name: 'Reach a new dot', line: 'Touch a dot where you have no edge yet.'},
	{name: 'Join busy dots', line: 'Touch as many coloured edges as you can.'},
	{name: 'Stay with your own', line: 'Touch as many blue edges as you can.'},
] as const;

/** What each habit counts. More is better. */
const SCORES: ReadonlyArray<(position: Position, edge: Edge) => number> = [
	leadScore,
	(position, edge) => Number(squareClosedBy(position, edge) !== undefined),
	(position, edge) => Number(newDots(position, edge).length > 0),
	(position, edge) => countTouching(position, edge, 'red') + countTouching(position, edge, 'blue'),
	(position, edge) => countTouching(position, edge, mover(position)),
];

/** The stages are the same for every edge that the cursor visits. Only one position's are kept, as a class has thousands. */
let latest: {readonly position: Position; readonly stages: Edge[][]} | undefined;

export function hasHabits(rules: Rules): boolean {
	return isTriangleDuel(rules);
}

/**
 * Six lists in edge order: the mover's safe edges, and what is left of them after each habit. Empty under other rules.
 */
export function habitStages(position: Position): ReadonlyArray<readonly Edge[]> {
	if (latest?.position === position) return latest.stages;
	const stages = [hasHabits(position.rules) ? safeEdges(position) : []];
	for (const score of SCORES) {
		const left = stages[stages.length - 1];
		stages.push(left.length > 1 ? highest(left, edge => score(position, edge)) : left);
	}
	latest = {position, stages};
	return stages;
}

/** The edges that all five habits keep for the mover. */
export function habitEdges(position: Position): Edge[] {
	return [...habitStages(position)[HABITS.length]];
}

/** The habit that drops a safe edge, if one does. */
export function habitAgainst(position: Position, edge: Edge): Habit | undefined {
	const stage = habitStages(position).findIndex(edges => !edges.includes(edge));
	return stage > 0 ? (stage as Habit) : undefined;
}

/** A habit's name, as it is said to the mover. */
export function habitName(position: Position, habit: Habit): string {
	const {name} = HABITS[habit - 1];
	return mover(position) === 'red' ? name.replace('Red', 'Blue') : name;
}

/** How a text speaks of a habit: by its name in the lesson, or in words for a player who has not had the lesson. */
export type HabitWords = 'named' | 'plain';

export function habitLead(position: Position, habit: Habit, words: HabitWords): string {
	if (words === 'named') return habitName(position, habit);
	const rival = rivalOf(position);
	return [
		`Keep more safe edges than ${COLOUR_NAMES[rival]}`,
		`Close a square with three ${rival} sides`,
		'Reach a dot where you have no edge',
		'Play where many edges are coloured',
		'Play next to your own edges',
	][habit - 1];
}

/** The first habit's score for a safe edge: 1 if the rival could use it, less 1 for each that it makes unsafe. */
export function leadScore(position: Position, edge: Edge): number {
	const [u, v] = endsOf(position.rules.vertices, edge);
	const rival = position.neighbours[rivalOf(position)];
	return Number((rival[u] & rival[v]) === 0) - countSpoiled(position, u, v) - countSpoiled(position, v, u);
}

/** The mover's safe edges from one end to its neighbours at the other. Batches ask often, so it plays no move. */
function countSpoiled(position: Position, end: Vertex, other: Vertex): number {
	const {rules, colouring, neighbours} = position;
	const own = neighbours[mover(position)];
	const isSpoiled = (far: Vertex): boolean => {
		const side = edgeBetween(rules.vertices, end, far);
		return (own[end] & own[far]) === 0 && !colouring[side] && hasEdge(rules, side);
	};
	return neighboursOf(position, other, mover(position)).filter(isSpoiled).length;
}

function countTouching(position: Position, edge: Edge, colour: Colour): number {
	const [u, v] = endsOf(position.rules.vertices, edge);
	return neighboursOf(position, u, colour).length + neighboursOf(position, v, colour).length;
}

export function rivalOf(position: Position): Colour {
	return mover(position) === 'red' ? 'blue' : 'red';
}

/** The corners, in order, of a square that has this empty edge for one side and the rival's for the other three. */
export function squareClosedBy(position: Position, edge: Edge): Vertex[] | undefined {
	const [u, v] = endsOf(position.rules.vertices, edge);
	const rival = rivalOf(position);
	for (const second of neighboursOf(position, u, rival)) {
		const third = neighboursOf(position, v, rival).find(each => neighboursOf(position, second, rival).includes(each));
		if (third) return [u, second, third, v];
	}
	return undefined;
}

/** The ends of an edge at which the mover has no edge yet. */
export function newDots(position: Position, edge: Edge): Vertex[] {
	return endsOf(position.rules.vertices, edge).filter(end => position.neighbours[mover(position)][end] === 0);
}

/** The edges in these colours at the two ends of an empty edge. */
export function edgesTouching(position: Position, edge: Edge, colours: readonly Colour[]): Edge[] {
	const {vertices} = position.rules;
	return endsOf(vertices, edge).flatMap(end =>
		colours.flatMap(colour => neighboursOf(position, end, colour)).map(other => edgeBetween(vertices, end, other)),
	);
}

function neighboursOf({rules, neighbours}: Position, vertex: Vertex, colour: Colour): Vertex[] {
	const found: Vertex[] = [];
	for (let other = 1; other <= rules.vertices; other++)
		if ((neighbours[colour][vertex] >> other) & 1) found.push(other);
	return found;
}
