import {type Rules, triangleWins} from '../../game/rules.js';
import {type Evaluation, evaluateRoom, evaluateThreats} from '../estimate/hand-made.js';
import {learnedEvaluation} from '../estimate/learned.js';
import {hasChances} from '../verdict.js';
import evaluationWeights from '../weights/evaluation.json' with {type: 'json'};

/** All that a search needs to know about a set of rules. */
export type Tactics = {
	readonly triangleWins: boolean;
	/** Two players, `avoid` and no draw: the only rules under which the cuts in `duel/` are sound. */
	readonly isDuel: boolean;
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
	if (triangleWins(rules)) {
		return {
			triangleWins: true,
			isDuel: false,
			evaluate: evaluateThreats,
			doubt,
			provableEdges: Number.POSITIVE_INFINITY,
		};
	}
	if (!hasChances(rules)) {
		return {triangleWins: false, isDuel: false, evaluate: evaluateRoom, doubt, provableEdges: 21};
	}
	learned ??= learnedEvaluation(evaluationWeights);
	return {triangleWins: false, isDuel: true, evaluate: learned, doubt: () => 1, provableEdges: 30};
}
