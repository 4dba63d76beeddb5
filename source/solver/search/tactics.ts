// The one place that chooses how a game is searched. The triangle is a shape like any other, except under `avoid`
// with a colour for each player, where a board and a duel of its own are several times faster.
import {endsOnOwnTriangle} from '../../game/kinds.js';
import {canDraw, type Rules, shapeWins} from '../../game/rules.js';
import {evaluateLastMove, evaluateShapeRoom, evaluateThreats} from '../estimate/any-shape.js';
import {evaluateRoom} from '../estimate/hand-made.js';
import {learnedEvaluation} from '../estimate/learned.js';
import {shapeDuel} from '../proof/duel/shape/duel.js';
import {triangleDuel} from '../proof/duel/triangle/duel.js';
import {AvoidingRules} from '../proof/rules/avoiding.js';
import {MakingRules} from '../proof/rules/making.js';
import {OneColourRules} from '../proof/rules/one-colour.js';
import type {SearchRules, SearchTools} from '../proof/rules/search-rules.js';
import {edgesByWeight, ThreePlayerRules} from '../proof/rules/three-players.js';
import {SHAPE_TUNING, TUNING, type Tuning} from '../proof/tuning.js';
import evaluationWeights from '../weights/evaluation.json' with {type: 'json'};
import type {Board} from './board.js';
import {ShapeBoard} from './shape-board.js';
import {TriangleBoard} from './triangle-board.js';

/** A new board for a set of rules, with all that the searches need to know about those rules. */
export type Tactics = {
	readonly board: Board;
	/** A guess at a player's prospects on the board, against all the others, as the log-odds of winning. */
	readonly evaluate: (player: number) => number;
	/** What to divide the evaluation by before it is given as an estimate, with so many live edges. */
	readonly doubt: (live: number) => number;
	/** Up to this many live edges, a proof is likely enough to get most of the time. */
	readonly provableEdges: number;
	readonly tuning: Tuning;
	readonly searchRules: (tools: SearchTools) => SearchRules;
};

const USUAL = {
	// The hand-made scores are not fitted to outcomes, and say less the more of the game is left.
	doubt: (live: number): number => 1 + live / 12,
	provableEdges: 30,
	tuning: TUNING,
};
const PROVABLE_EDGES = {learned: 34, oneColour: 45, threeAvoiding: 21};
/** A shape with no more edges than this is made within a few moves on any board. */
const EDGES_OF_QUICK_SHAPE = 3;

const learned = learnedEvaluation(evaluationWeights);

export function tacticsFor(rules: Rules): Tactics {
	if (rules.oneColour) return forOneColour(new ShapeBoard(rules));
	if (shapeWins(rules)) return forMaking(new ShapeBoard(rules));
	if (endsOnOwnTriangle(rules)) return forAvoidingTriangle(new TriangleBoard(rules), canDraw(rules));
	return forAvoidingShape(new ShapeBoard(rules), canDraw(rules));
}

function forOneColour(board: ShapeBoard): Tactics {
	return {
		...USUAL,
		board,
		evaluate: player => evaluateLastMove(board, player),
		provableEdges: PROVABLE_EDGES.oneColour,
		searchRules: () => new OneColourRules(board),
	};
}

function forMaking(board: ShapeBoard): Tactics {
	return {
		...USUAL,
		board,
		evaluate: player => evaluateThreats(board, player),
		provableEdges: board.copies.size <= EDGES_OF_QUICK_SHAPE ? Number.POSITIVE_INFINITY : USUAL.provableEdges,
		searchRules: () =>
			board.players === 2 ? new MakingRules(board) : new ThreePlayerRules(board, () => edgesByWeight(board)),
	};
}

function forAvoidingShape(board: ShapeBoard, mayBeDrawn: boolean): Tactics {
	const tactics = {...USUAL, board, evaluate: (player: number) => evaluateShapeRoom(board, player)};
	if (board.players > 2) {
		const searchRules = (): SearchRules => new ThreePlayerRules(board, () => edgesByWeight(board));
		return {...tactics, provableEdges: PROVABLE_EDGES.threeAvoiding, searchRules};
	}
	const searchRules = (tools: SearchTools): SearchRules =>
		new AvoidingRules(board, shapeDuel(board), mayBeDrawn, tools);
	return {...tactics, tuning: SHAPE_TUNING, searchRules};
}

function forAvoidingTriangle(board: TriangleBoard, mayBeDrawn: boolean): Tactics {
	const tactics = {...USUAL, board, evaluate: (player: number) => evaluateRoom(board, player)};
	if (board.players > 2) {
		const searchRules = ({rank}: SearchTools): SearchRules => new ThreePlayerRules(board, rank);
		return {...tactics, provableEdges: PROVABLE_EDGES.threeAvoiding, searchRules};
	}
	const searchRules = (tools: SearchTools): SearchRules =>
		new AvoidingRules(board, triangleDuel(board), mayBeDrawn, tools);
	const duel = {...tactics, searchRules};
	// The evaluation was learned from games that cannot be drawn.
	if (mayBeDrawn) return duel;
	return {...duel, evaluate: player => learned(board, player), doubt: () => 1, provableEdges: PROVABLE_EDGES.learned};
}
