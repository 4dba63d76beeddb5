// The one explanation of an edge, for every screen and report.
import {dotsOf, type Edge, edgeName} from '../game/edges.js';
import {finishedShape, mover, type Position, positionsAlong, safeEdges, shapeClosedBy} from '../game/position.js';
import {COLOUR_NAMES, shapeName, shapeWins} from '../game/rules.js';
import {type Analysis, bestEdges, edgesBestFirst, OUTCOME_RANKS, positionOutcome} from '../solver/verdict.js';
import {aShape, capitalised, claimText, copyText, OUTCOME_VERBS} from '../text/wording.js';
import {caseAgainst, caseFor, effectOf, type Fact, type Lit, shortfallOf} from './facts.js';
import {type Habit, type HabitWords, habitAgainst, habitEdges, habitLead, habitStages} from './habits.js';

export type {Lit};

export type Reason = {
	/** A sentence that gives the edge with its verdict: `2-6 wins.` */
	readonly claim: string;
	/** A sentence that says why: `Join busy dots: it touches 4 coloured edges.` */
	readonly why: string;
	/** The habit that `why` names. */
	readonly habit: Habit | null;
	readonly lit: Lit;
};

/** Both sentences of a reason, for a place that shows them as one paragraph. */
export function reasonText({claim, why}: Reason): string {
	return `${claim} ${why}`;
}

/** Why an empty edge is good or bad. With no analysis it gives no verdict away, and with `lines` it gives the reply. */
export function reasonFor(position: Position, edge: Edge, analysis?: Analysis, words: HabitWords = 'named'): Reason {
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
	return {
		claim: `${nameOf(edge)} ${verdictOn(position, edge, analysis)}${but}.`,
		why: habit ? `${habitLead(position, habit, words)}: ${text}.` : `${capitalised(text)}.`,
		habit: habit ?? null,
		lit: {...lit, edges: [...new Set([edge, better ?? edge, ...lit.edges])], better},
	};
}

/** Why an edge fails where another wins, with no word or light that would tell which one that is. */
export function whyNot(position: Position, edge: Edge, analysis: Analysis, words: HabitWords = 'named'): Reason {
	if (shapeClosedBy(position, edge)) return reasonFor(position, edge);
	const claim = `${edgeName(position.rules.vertices, edge)} ${verbFor(edge, analysis)}.`;
	const {habit, better} = groundsFor(position, edge, analysis);
	if (habit && better !== undefined) {
		const {text, lit} = shortfallOf(position, habit, edge, better);
		return {claim, why: `${habitLead(position, habit, words)}: ${text}.`, habit, lit};
	}
	const end = replyGivesAway(edge, analysis) ? undefined : endOf(position, edge, analysis.lines.get(edge) ?? [], 'it');
	const text = end?.text ?? `with best play ${COLOUR_NAMES[mover(position)]} runs out of safe edges first`;
	return {
		claim,
		why: `${capitalised(text)}.`,
		habit: null,
		lit: {vertices: [], ...end?.lit, edges: [edge, ...(end?.lit.edges ?? [])]},
	};
}

/** Whether the rival's best answer to an edge is one that would have won in its place, as it often is. */
export function replyGivesAway(edge: Edge, {lines, verdicts}: Analysis): boolean {
	const [reply] = lines.get(edge) ?? [];
	return verdicts.get(reply)?.outcome === 'win';
}

/** An edge that the habits keep and, if they leave the choice, one of the best by the solver. */
export function habitChoice(position: Position, analysis: Analysis): Edge {
	const kept = habitEdges(position);
	return bestEdges(analysis).find(edge => kept.includes(edge)) ?? kept[0];
}

function verdictOn(position: Position, edge: Edge, analysis?: Analysis): string {
	const isMake = shapeWins(position.rules);
	if (shapeClosedBy(position, edge)) return isMake ? 'wins at once' : 'loses at once';
	const outcome = analysis?.verdicts.get(edge)?.outcome;
	if (!analysis || !outcome) return isMake ? `makes no ${shapeName(position.rules)} yet` : 'is safe';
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
	if (habit) return {habit, better: habitChoice(position, analysis)};
	const better = edgesBestFirst(analysis).find(each => {
		const other = analysis.verdicts.get(each)?.outcome ?? 'unknown';
		return other !== 'unknown' && OUTCOME_RANKS[other] > OUTCOME_RANKS[outcome];
	});
	return {better};
}

/** Where no habit speaks: how the game ends, if that is known and turns on the edge, or else what the edge does. */
function plainFact(position: Position, edge: Edge, subject: string, analysis?: Analysis): Fact {
	const {rules} = position;
	const sides = shapeClosedBy(position, edge);
	if (sides) {
		const name = rules.oneColour ? shapeName(rules) : `${mover(position)} ${shapeName(rules)}`;
		const lit = {edges: sides, vertices: dotsOf(rules.vertices, sides)};
		return {text: `${subject} makes the ${name} ${copyText(rules, sides)}`, lit};
	}
	const wins = analysis?.verdicts.get(edge)?.outcome === 'win';
	const isPlainWin =
		wins && (shapeWins(rules) || (surestHabit(position, analysis) === 0 && safeEdges(position).length > 1));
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

/** How best play after an edge comes to a finished shape, if it does. */
function endOf(position: Position, edge: Edge, line: readonly Edge[], subject: string): Fact | undefined {
	const [, ...positions] = positionsAlong(position, [edge, ...line]);
	const {rules} = position;
	const result = finishedShape(positions[line.length]);
	if (!result) return undefined;
	const maker = COLOUR_NAMES[result.colour];
	const [reply] = line;
	const answer = `${COLOUR_NAMES[mover(positions[0])]} answers ${subject} with ${edgeName(rules.vertices, reply)}, and`;
	const lit = {edges: [reply], vertices: [], reply};
	if (shapeWins(rules)) {
		return {
			text: line.length === 1 ? `${answer} has ${aShape(rules)}` : `${answer} ${maker} gets ${aShape(rules)} first`,
			lit,
		};
	}
	const turnsLeft = positions.filter(each => !each.result && mover(each) === result.colour).length;
	const runsOut = rules.oneColour
		? `the safe edges run out on ${maker}'s turn`
		: `${maker} runs out of safe edges first`;
	const end = turnsLeft > 1 ? runsOut : `${maker} has no safe edge`;
	if (result.colour === mover(position)) return {text: `${answer} ${end}`, lit};
	return {text: `${line.length === 1 ? 'then' : 'with best play'} ${end}`, lit: {edges: [], vertices: []}};
}
