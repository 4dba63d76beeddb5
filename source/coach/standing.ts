import {highest} from '../game/choice.js';
import {type Position, play} from '../game/position.js';
import {type Colour, coloursOf} from '../game/rules.js';
import {chanceOf} from '../solver/estimate-search.js';
import {rankerFor} from '../solver/move-ranker.js';
import {hasChances} from '../solver/tactics.js';
import {type Judgement, leaderAfter} from './review.js';

/** Who stands better, and by how much, from 0 to 1. Only a proof reaches 1. */
export type Standing = {readonly leader: Colour; readonly lead: number};

/** After a move. Nothing where the game is a proven draw, or the move is not judged yet. */
export function standingAfter(judgement: Judgement): Standing | undefined {
	const {position, edge, colour, verdict} = judgement;
	const proven = leaderAfter(judgement);
	if (proven !== 'nobody' && proven !== 'unknown') return {leader: proven, lead: 1};
	if (!verdict || verdict.outcome === 'draw') return undefined;
	if (verdict.outcome !== 'unknown' || !hasChances(position.rules)) return standingByEye(play(position, edge));
	const [rival] = coloursOf(position.rules).filter(other => other !== colour);
	return {leader: verdict.estimate > 0.5 ? colour : rival, lead: Math.abs(2 * verdict.estimate - 1)};
}

/** A verdict speaks of the mover alone, so among three it is the evaluation that says who leads. */
function standingByEye(position: Position): Standing | undefined {
	if (position.result) return undefined;
	const {board, tactics} = rankerFor(position.rules);
	board.load(position);
	const values = coloursOf(position.rules).map((leader, player) => ({leader, value: tactics.evaluate(board, player)}));
	const [{leader, value}] = highest(values, each => each.value);
	return {leader, lead: Math.max(0, 2 * chanceOf(value / tactics.doubt(board.liveCount())) - 1)};
}
