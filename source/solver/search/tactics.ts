import {endsOnOwnTriangle, isDuel} from '../../game/kinds.js';
import {canDraw, type Rules, shapeWins} from '../../game/rules.js';
import {type Evaluation, evaluateLastMove, evaluateRoom, evaluateThreats} from '../estimate/hand-made.js';
import {learnedEvaluation} from '../estimate/learned.js';
import evaluationWeights from '../weights/evaluation.json' with {type: 'json'};

/** All that a search needs to know about a set of rules. */
export type Tactics = {
	readonly shapeWins: boolean;
	/** Two players, two colours and `avoid`: the only rules under which the cuts in `duel/` are sound. */
	readonly isDuel: boolean;
	readonly canDraw: boolean;
	readonly evaluate: Evaluation;
	/** What to divide the evaluation by before it is given as an estimate, with so many live edges. */
	readonly doubt: (live: number) => number;
	/** Up to this many live edges, a proof is likely enough to get most of the time. */
	readonly provableEdges: number;
};

/** The hand-made scores are not fitted to outcomes, and say less the more of the game is left. */
const doubt = (live: number): number => 1 + live / 12;

let learned: Evaluation | undefined;

export function tacticsFor(rules: Rules): Tactics {
	const facts = {shapeWins: shapeWins(rules), isDuel: isDuel(rules), canDraw: canDraw(rules)};
	if (rules.oneColour) return {...facts, evaluate: evaluateLastMove, doubt, provableEdges: 45};
	if (facts.shapeWins) {
		return {
			...facts,
			evaluate: evaluateThreats,
			doubt,
			provableEdges: endsOnOwnTriangle(rules) ? Number.POSITIVE_INFINITY : 30,
		};
	}
	if (!facts.isDuel) return {...facts, evaluate: evaluateRoom, doubt, provableEdges: 21};
	if (facts.canDraw || !endsOnOwnTriangle(rules)) return {...facts, evaluate: evaluateRoom, doubt, provableEdges: 30};
	learned ??= learnedEvaluation(evaluationWeights);
	return {...facts, evaluate: learned, doubt: () => 1, provableEdges: 34};
}
