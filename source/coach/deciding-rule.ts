import {type Edge, edgeName, endsOf} from '../game/edges.js';
import {mover, type Position, safeEdges} from '../game/position.js';
import {createRules, sameRules} from '../game/rules.js';
import type {Analysis} from '../solver/verdict.js';
import {type Advice, adviseBlue} from './lesson/blue-strategy.js';

const SETS = 'largest safe sets';

/** Blue's rules from the lesson, each with the edges that it keeps. */
const RULES = [
	{name: '(i)', kept: 'safe', best: 'is safe and needs the fewest new dots', better: 'needs fewer new dots'},
	{name: '(ii)', kept: 'bestForBlue', best: `is in the most of Blue's ${SETS}`, better: `is in more of Blue's ${SETS}`},
	{name: '(iii)', kept: 'worstForRed', best: `is in the most of Red's ${SETS}`, better: `is in more of Red's ${SETS}`},
] as const satisfies ReadonlyArray<{name: string; kept: keyof Advice; best: string; better: string}>;

/** The advice is the same for every edge that the cursor visits. */
const known = new WeakMap<Position, Advice[]>();

/**
 * Which of Blue's three rules decides for or against an edge, as a sentence. They are proven only for games in which
 * Blue has always kept to them, so it speaks only where the solver agrees: all that they keep wins, and some edge loses.
 */
export function decidingRule(position: Position, edge: Edge, {verdicts}: Analysis): string | undefined {
	if (!sameRules(position.rules, createRules()) || mover(position) !== 'blue') return undefined;
	const wins = (each: Edge): boolean => verdicts.get(each)?.outcome === 'win';
	const advice = known.get(position) ?? adviseBlue(position);
	known.set(position, advice);
	const stages = RULES.map(rule => ({...rule, edges: advice.flatMap(each => each[rule.kept])}));
	const chosen = stages[stages.length - 1].edges;
	if (chosen.length === 0 || !chosen.every(wins) || safeEdges(position).every(wins)) return undefined;

	const isChosen = chosen.includes(edge);
	if (!safeEdges(position).includes(edge) || (!isChosen && wins(edge))) return undefined;
	const rule = stages.find(({edges}) => (isChosen ? edges.every(wins) : !edges.includes(edge)));
	if (!rule) return undefined;
	if (isChosen) return `Blue's rule ${rule.name} picks it: it ${rule.best}.`;
	// Of the smallest subgraphs, which are all alike, the one that the edge is in.
	const local = advice.find(({subgraph}) => endsOf(6, edge).every(end => subgraph.includes(end))) ?? advice[0];
	return `Blue's rule ${rule.name} drops it: ${edgeName(6, local.worstForRed[0])} ${rule.better}.`;
}
