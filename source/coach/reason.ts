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
	const nameOf = (each: Edge): string => edgeName(position.rules.vertices, each);
	const {habit, better} = analysis ? groundsFor(position, edge, analysis) : {};
	const but = analysis && better !== undefined ? `, but ${nameOf(better)} ${verbFor(better, analysis)}` : '';
	// After a better edge has been named, "it" could be either.
	const subject = but ? nameOf(edge) : 'it';
	const {text, lit} = !habit
		? plainFact(position, edge, subject, analysis)
		: better === undefined
			? caseFor(position, habit, edge)
			: caseAgainst(position, habit, edge, better);
	const why = habit ? `${habitName(position, habit)}: ${text}` : capitalised(text);
	return {
		text: `${nameOf(edge)} ${verdictOn(position, edge, analysis)}${but}. ${why}.`,
		habit: habit ?? null,
		lit: {...lit, edges: [...new Set([edge, better ?? edge, ...lit.edges])], better},
	};
}

function verdictOn(position: Position, edge: Edge, analysis?: Analysis): string {
	const isMake = triangleWins(position.rules);
	if (triangleClosedBy(position, edge)) return isMake ? 'wins at once' : 'loses at once';
	const outcome = analysis?.verdicts.get(edge)?.outcome;
	if (!analysis || !outcome) return isMake ? 'makes no triangle yet' : 'is safe';
	if (outcome === 'unknown') return claimText(position.rules, analysis, edge);
	const best = positionOutcome(analysis);
	if (best === 'loss') return 'loses, as every edge does';
	if (outcome === 'draw' && best === 'win') return 'only draws';
	const isAnyGood = surestHabit(position, analysis) === 0 && safeEdges(position).length > 1;
	return isAnyGood ? 'wins, as every safe edge does' : verbFor(edge, analysis);
}

function verbFor(edge: Edge, {verdicts}: Analysis): string {
	return {...OUTCOME_VERBS, unknown: 'may win'}[verdicts.get(edge)?.outcome ?? 'unknown'];
}

/** The habit that decides for or against an edge, where the solver bears it out, and an edge that does better. */
function groundsFor(position: Position, edge: Edge, analysis: Analysis): {habit?: Habit; better?: Edge} {
	const outcome = analysis.verdicts.get(edge)?.outcome ?? 'unknown';
	if (outcome === 'unknown') return {};
	const sure = surestHabit(position, analysis);
	if (outcome === 'win') return sure && habitStages(position)[sure].includes(edge) ? {habit: sure} : {};
	const habit = sure && habitAgainst(position, edge);
	if (habit) return {habit, better: habitEdges(position)[0]};
	const better = edgesBestFirst(analysis).find(each => {
		const other = analysis.verdicts.get(each)?.outcome ?? 'unknown';
		return other !== 'unknown' && OUTCOME_RANKS[other] > OUTCOME_RANKS[outcome];
	});
	return {better};
}

/** Where no habit speaks: how the game ends, if that is known and turns on the edge, or else what the edge does. */
function plainFact(position: Position, edge: Edge, subject: string, analysis?: Analysis): Fact {
	const {rules} = position;
	const triangle = triangleClosedBy(position, edge);
	if (triangle) {
		const lit = {edges: sidesOf(rules.vertices, triangle), vertices: triangle};
		return {text: `${subject} makes the ${mover(position)} triangle ${triangle.join('-')}`, lit};
	}
	const wins = analysis?.verdicts.get(edge)?.outcome === 'win';
	const isPlainWin =
		wins && (triangleWins(rules) || (surestHabit(position, analysis) === 0 && safeEdges(position).length > 1));
	const line = isPlainWin ? undefined : analysis?.lines.get(edge);
	return (line && endOf(position, edge, line, subject)) ?? effectOf(position, edge, subject);
}

/** How many habits it takes until every edge that is left is proven to win: 0 if every safe edge does. */
export function surestHabit(position: Position, {verdicts}: Analysis): Habit | 0 | undefined {
	const stage = habitStages(position).findIndex(
		edges => edges.length > 0 && edges.every(edge => verdicts.get(edge)?.outcome === 'win'),
	);
	return stage < 0 ? undefined : (stage as Habit | 0);
}

/** How best play after an edge comes to a triangle, if it does. */
function endOf(position: Position, edge: Edge, line: readonly Edge[], subject: string): Fact | undefined {
	const [, ...positions] = positionsAlong(position, [edge, ...line]);
	const {result, rules} = positions[line.length];
	if (result?.kind !== 'triangle') return undefined;
	const maker = COLOUR_NAMES[result.colour];
	const [reply] = line;
	const answer = `${COLOUR_NAMES[mover(positions[0])]} answers ${subject} with ${edgeName(rules.vertices, reply)}, and`;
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
