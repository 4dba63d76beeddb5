// The words for rules, results and verdicts, so that every screen and report uses the same ones.

import {cycleOf, type Edge, edgeName} from '../game/edges.js';
import {type Graph, isComplete, sizeOf} from '../game/graph.js';
import {GRAHAM_GRAPH} from '../game/graph6.js';
import {isTriangleGame} from '../game/kinds.js';
import {finishedShape, type Position, resultText} from '../game/position.js';
import {COLOUR_NAMES, type Rules, shapeName, shapeWins} from '../game/rules.js';
import {shapeText} from '../game/shape.js';
import {type Analysis, type Estimate, hasChances, merit, type Proof} from '../solver/verdict.js';

export const AGAINST_BOTH = 'against the other two together';

/** `a triangle`, `a square` or `the shape`. */
export function aShape(rules: Rules): string {
	const name = shapeName(rules);
	return name === 'shape' ? 'the shape' : `a ${name}`;
}

export const WHAT_A_SQUARE_IS = 'A square is any loop of four edges, even a twisted one.';

export function goalText(rules: Rules): string {
	const shape = aShape(rules);
	const outcome = shapeWins(rules) ? 'wins' : 'loses';
	return rules.oneColour ? `whoever completes ${shape} ${outcome}` : `${shape} in your colour ${outcome}`;
}

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten'.split(' ');

/** For screens: `six dots`, `17 dots, three players`, `five dots, a square wins` or `seven dots and 19 edges`. */
export function boardText(rules: Rules): string {
	const dots = `${NUMBER_WORDS[rules.vertices] ?? rules.vertices} dots`;
	const graph = rules.graph === GRAHAM_GRAPH ? graphName(rules) : `${dots} and ${countText(sizeOf(rules), 'edge')}`;
	return commaList(isComplete(rules) ? dots : graph, rules.players > 2 && 'three players', ...twistsOf(rules));
}

/** What sets a game apart from Sim, and cannot be seen on its board: `one pencil`, `a square loses`. */
export function twistsOf(rules: Rules): string[] {
	const isUsualGoal = isTriangleGame(rules) && !shapeWins(rules);
	const goal = `${aShape(rules)} ${shapeWins(rules) ? 'wins' : 'loses'}`;
	return [...(rules.oneColour ? ['one pencil'] : []), ...(isUsualGoal ? [] : [goal])];
}

function commaList(...parts: Array<string | false | undefined>): string {
	return parts.filter(Boolean).join(', ');
}

/** `K6`, `Graham's graph` or `graph D~w`. A graph that the user typed is called as it was `given`. */
export function graphName(board: Graph, given = board.graph): string {
	if (isComplete(board)) return `K${board.vertices}`;
	return board.graph === GRAHAM_GRAPH ? "Graham's graph" : `graph ${given}`;
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For the commands' output: `K6`, `K17, 3 players`, `K5, make` or `K8, shape C4, one colour`. */
export function rulesText(rules: Rules, givenGraph?: string): string {
	return commaList(
		graphName(rules, givenGraph),
		rules.players > 2 && '3 players',
		shapeWins(rules) && 'make',
		!isTriangleGame(rules) && `shape ${shapeText(rules.shape)}`,
		rules.oneColour && 'one colour',
	);
}

/** The flags that go with `--position` to give these rules, each after a space. A position gives its own board. */
export function ruleFlags(rules: Rules): string {
	const flags = [
		rules.players > 2 && ' --players 3',
		shapeWins(rules) && ' --rule make',
		!isTriangleGame(rules) && ` --shape "${shapeText(rules.shape)}"`,
		rules.oneColour && ' --one-colour',
	];
	return flags.filter(Boolean).join('');
}

/** A copy of the shape, given its edges: a triangle `1-2-3` or a square `1-2-4-3` by the way round it, and any other by its edges. */
export function copyText(rules: Rules, edges: readonly Edge[]): string {
	const {vertices} = rules;
	const corners = shapeName(rules) === 'shape' ? undefined : cycleOf(vertices, edges);
	return corners?.join('-') ?? edges.map(edge => edgeName(vertices, edge)).join(' ');
}

export function endingText(position: Position): string {
	const {rules} = position;
	const shape = finishedShape(position);
	const name = shapeName(rules);
	if (!shape) return `Draw: the board is full and has no ${name === 'shape' ? 'copy of the shape' : name}.`;
	return `${resultText(position)}: ${COLOUR_NAMES[shape.colour]} completed the ${name} ${copyText(rules, shape.edges)}.`;
}

/** `1,234`. `toLocaleString` would load its locale data and slow the start. */
export function numberText(number: number): string {
	return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `2nd`, `11th` or `23rd`. */
function ordinalText(number: number): string {
	const isTeen = Math.floor(number / 10) % 10 === 1;
	return number + (isTeen ? 'th' : (['th', 'st', 'nd', 'rd'][number % 10] ?? 'th'));
}

export function countText(count: number, noun: string): string {
	return `${numberText(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b or c`, cut short after a few. */
export function listText(items: readonly string[], joiner: 'and' | 'or', most: number): string {
	const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
	return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}` : shown.join('');
}

export function edgesText(vertices: number, edges: readonly Edge[], joiner: 'and' | 'or', most = 4): string {
	return listText(
		edges.map(edge => edgeName(vertices, edge)),
		joiner,
		most,
	);
}

/** `win  in 14`, or `loss` while the distance is open. */
export function proofText({outcome, plies}: Proof): string {
	return plies === null ? outcome : `${outcome.padEnd(4)} in ${plies}`;
}

/** For an edge in the first, second and last third of the list. */
const THIRDS = ['good', 'fair', 'poor'];

/** An estimate as `54%` where it is a chance. Any other only puts the edges in order: `best`, `good`, `fair` or `poor`. */
export function estimateText(rules: Rules, analysis: Analysis, verdict: Estimate): string {
	if (hasChances(rules)) return `${Math.round(100 * verdict.estimate)}%`;
	const better = countBetter(analysis, verdict);
	return better === 0 ? 'best' : THIRDS[Math.floor((THIRDS.length * better) / analysis.verdicts.size)];
}

function countBetter({verdicts}: Analysis, verdict: Estimate): number {
	return [...verdicts.values()].filter(other => merit(other) > merit(verdict) + 1e-9).length;
}

/** What `~` stands before under these rules. */
export function estimateMeaning(rules: Rules): string {
	return hasChances(rules) ? 'estimated chance' : "computer's guess";
}

/** A proof, or an estimate after a `~`. */
export function verdictText(rules: Rules, analysis: Analysis, edge: Edge): string {
	const verdict = analysis.verdicts.get(edge);
	if (!verdict) return '';
	return verdict.outcome === 'unknown' ? `~${estimateText(rules, analysis, verdict)}` : proofText(verdict);
}

export const OUTCOME_VERBS = {win: 'wins', draw: 'draws', loss: 'loses'} as const;

/** A verdict as what follows the edge's name in a sentence. */
export function claimText(rules: Rules, analysis: Analysis, edge: Edge): string {
	const verdict = analysis.verdicts.get(edge);
	if (!verdict) return 'is not judged';
	if (verdict.outcome === 'unknown') {
		if (hasChances(rules)) return `has an estimated ${estimateText(rules, analysis, verdict)} chance`;
		const better = countBetter(analysis, verdict);
		return better === 0 ? 'is probably best' : `is probably ${ordinalText(better + 1)} best`;
	}
	return (
		OUTCOME_VERBS[verdict.outcome] +
		(verdict.plies === null || verdict.outcome === 'draw' ? '' : ` in ${verdict.plies}`)
	);
}
