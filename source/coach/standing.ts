import {type Position, play} from '../game/position.js';
import {type Colour, coloursOf} from '../game/rules.js';
import {Solver} from '../solver/solver.js';
import {hasChances} from '../solver/verdict.js';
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
	const prospects = new Solver().prospects(position);
	const best = Math.max(...prospects);
	return {leader: coloursOf(position.rules)[prospects.indexOf(best)], lead: Math.max(0, 2 * best - 1)};
}
