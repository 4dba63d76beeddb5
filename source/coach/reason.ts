// The one explanation of an edge, for every screen and report.
import {type Edge, edgeName, sidesOf} from '../game/edges.js';
import {mover, type Position, positionsAlong, safeEdges, triangleClosedBy} from '../game/position.js';
import {COLOUR_NAMES, triangleWins} from '../game/rules.js';
import {type Analysis, edgesBestFirst, OUTCOME_RANKS, positionOutcome} from '../solver/verdict.js';
import {capitalised, claimText, OUTCOME_VERBS} from '../text/wording.js';
import {caseAgainst, caseFor, effectOf, type Fact, type Lit} from './facts.js';
import {type Habit, habitAgainst, habitEdges, habitName, habitStages} from './habits.js';

export type {Lit};

export type Reason = {
	/** Two short sentences: the edge with its verdict, and why. */
	readonly text: string;
	/** The habit that the text names. */
	readonly habit: Habit | null;
	readonly lit: Lit;
};

/** A longer run of counts is cut in the middle. */
const MOST_COUNTS = 6;

/** Why an empty edge is good or bad. With no analysis it gives no verdict away, and with `lines` it gives the reply. */
export function reasonFor(position: Position, edge: Edge, analysis?: Analysis): Reason {
	const {rules} = position;
	const name = edgeName(rules.vertices, edge);
	const triangle = triangleClosedBy(position, edge);
	const outcome = analysis?.verdicts.get(edge)?.outcome;
	const say = (verdict: string, {text, lit}: Fact, better?: Edge, habit: Habit | null = null): Reason => {
		const other = better === undefined ? undefined : analysis?.verdicts.get(better)?.outcome;
		const but =
			better !== undefined && other && other !== 'unknown'
				? `, but ${edgeName(rules.vertices, better)} ${OUTCOME_VERBS[other]}`
				: '';
		const why = habit ? `${habitName(position, habit)}: ${text}` : capitalised(text);
		const edges = [...new Set([edge, better ?? edge, ...lit.edges])];
		return {text: `${name} ${verdict}${but}. ${why}.`, habit, lit: {...lit, edges, better}};
	};
	if (triangle) {
		const lit = {edges: sidesOf(rules.vertices, triangle), vertices: triangle};
		const fact = {text: `it makes the ${mover(position)} triangle ${triangle.join('-')}`, lit};
		return say(triangleWins(rules) ? 'wins at once' : 'loses at once', fact, analysis && betterThan(edge, analysis));
	}
	const {text, lit} = effectOf(position, edge);
	const effect = {text: `it ${text}`, lit};
	if (!analysis || !outcome) return say(triangleWins(rules) ? 'makes no triangle yet' : 'is safe', effect);
	if (outcome === 'unknown') return say(claimText(rules, analysis, edge), effect);

	const sure = surestHabit(position, analysis);
	if (outcome === 'win') {
		if (sure && habitStages(position)[sure].includes(edge)) {
			return say('wins', caseFor(position, sure, edge), undefined, sure);
		}
		if (triangleWins(rules)) return say('wins', effect);
		if (sure === 0 && safeEdges(position).length > 1) return say('wins, as every safe edge does', effect);
		return say('wins', endOf(position, edge, analysis) ?? effect);
	}
	const verb = outcome === 'draw' && positionOutcome(analysis) === 'win' ? 'only draws' : OUTCOME_VERBS[outcome];
	const against = sure === undefined ? undefined : habitAgainst(position, edge);
	if (against) {
		const [better] = habitEdges(position);
		return say(verb, caseAgainst(position, against, edge, better), better, against);
	}
	const verdict = positionOutcome(analysis) === 'loss' ? 'loses, as every edge does' : verb;
	return say(verdict, endOf(position, edge, analysis) ?? effect, betterThan(edge, analysis));
}

/** How many habits it takes until every edge that is left is proven to win: 0 if every safe edge does. */
export function surestHabit(position: Position, {verdicts}: Analysis): Habit | 0 | undefined {
	const stage = habitStages(position).findIndex(
		edges => edges.length > 0 && edges.every(edge => verdicts.get(edge)?.outcome === 'win'),
	);
	return stage < 0 ? undefined : (stage as Habit | 0);
}

/** The best edge that is proven to have a better outcome. */
function betterThan(edge: Edge, analysis: Analysis): Edge | undefined {
	const rankOf = (each: Edge): number => {
		const outcome = analysis.verdicts.get(each)?.outcome ?? 'unknown';
		return outcome === 'unknown' ? Number.NaN : OUTCOME_RANKS[outcome];
	};
	return edgesBestFirst(analysis).find(each => rankOf(each) > rankOf(edge));
}

/** How best play after an edge comes to a triangle, if its line is known. */
function endOf(position: Position, edge: Edge, {lines}: Analysis): Fact | undefined {
	const line = lines.get(edge) ?? [];
	const [, ...positions] = positionsAlong(position, [edge, ...line]);
	const {result, rules} = positions[line.length];
	if (result?.kind !== 'triangle') return undefined;
	const maker = COLOUR_NAMES[result.colour];
	const [reply] = line;
	const answer = `${COLOUR_NAMES[mover(positions[0])]} answers ${edgeName(rules.vertices, reply)}, and`;
	const lit = {edges: [reply], vertices: [], reply};
	if (triangleWins(rules)) {
		return {text: line.length === 1 ? `${answer} has a triangle` : `${answer} ${maker} gets a triangle first`, lit};
	}
	const turns = positions.filter(each => !each.result && mover(each) === result.colour);
	const counts = turns.map(each => String(safeEdges(each).length));
	const shown = counts.length > MOST_COUNTS ? [...counts.slice(0, 2), `… ${counts.at(-2)}`, '0'] : counts;
	const end = counts.length > 1 ? `${maker}'s safe edges run out: ${shown.join(', ')}` : `${maker} has no safe edge`;
	if (result.colour === mover(position)) return {text: `${answer} ${end}`, lit};
	return {text: `${line.length === 1 ? 'then' : 'with best play'} ${end}`, lit: {edges: [], vertices: []}};
}
