import {highest} from '../game/choice.js';
import {type Edge, edgeName} from '../game/edges.js';
import {mover, outcomeFor, type Position, safeEdges, shapeClosedBy} from '../game/position.js';
import {COLOUR_NAMES, type Colour, coloursOf, type Outcome, shapeWins} from '../game/rules.js';
import {
	type Analysis,
	bestEdges,
	edgesBestFirst,
	hasChances,
	OUTCOME_RANKS,
	positionOutcome,
	type Verdict,
} from '../solver/verdict.js';
import {aShape, claimText, endingText} from '../text/wording.js';
import {type Reason, reasonFor} from './reason.js';

export type Judgement = {
	/** The position before the move. */
	readonly position: Position;
	readonly edge: Edge;
	readonly colour: Colour;
	/** `undefined` until the position is analysed. */
	readonly verdict?: Verdict;
	readonly outcome: Verdict['outcome'];
	/** The move itself if none was better. */
	readonly best: Edge;
	/** Whether every edge is proven to lose. */
	readonly isHopeless: boolean;
	/** Whether it completes the shape, and so loses, while a safe edge is left. */
	readonly isRash: boolean;
	/** Present only on proof: a better outcome that was on offer, and the edges that kept it, best first. */
	readonly missed?: {readonly outcome: Outcome; readonly edges: readonly Edge[]};
	/** Present with `missed`: why it is a mistake. */
	readonly reason?: Reason;
	/** Present where it is no proven mistake, but is estimated to be much worse than the best: how much, and in words. */
	readonly inaccuracy?: {readonly size: number; readonly text: string};
	/** Where every edge loses: how many moves sooner this one loses than the best. Otherwise 0. */
	readonly haste: number;
};

/**
 * An inaccuracy gives up this share of the best move's estimate, and at least `LEAST_LOSS`, so that none is marked
 * once all hope is gone. Hand-made scores lie closer together than chances do.
 */
const SHARE_LOST = {chance: 0.25, score: 0.15};
const LEAST_LOSS = 0.04;

export function judgeMove(position: Position, edge: Edge, analysis: Analysis | undefined): Judgement {
	const verdict = analysis?.verdicts.get(edge);
	const outcome = verdict?.outcome ?? 'unknown';
	const isHopeless = analysis !== undefined && positionOutcome(analysis) === 'loss';
	const isRash = !shapeWins(position.rules) && shapeClosedBy(position, edge) !== null && safeEdges(position).length > 0;
	const judgement = {
		position,
		edge,
		colour: mover(position),
		verdict,
		outcome,
		best: edge,
		isHopeless,
		isRash,
		haste: 0,
	};
	if (!analysis || !verdict) return judgement;
	const best = bestEdges(analysis).includes(edge) ? edge : bestEdges(analysis)[0];
	for (const better of ['win', 'draw'] as const) {
		if (outcome === 'unknown' || OUTCOME_RANKS[outcome] >= OUTCOME_RANKS[better]) break;
		const edges = edgesBestFirst(analysis).filter(each => analysis.verdicts.get(each)?.outcome === better);
		if (edges.length === 0) continue;
		return {
			...judgement,
			best: edges[0],
			missed: {outcome: better, edges},
			reason: reasonFor(position, edge, analysis),
		};
	}
	const bestVerdict = analysis.verdicts.get(best) ?? verdict;
	if (verdict.outcome !== 'unknown' && bestVerdict.outcome !== 'unknown') {
		const isTimed = isHopeless && verdict.plies !== null && bestVerdict.plies !== null;
		return {...judgement, best, haste: isTimed ? bestVerdict.plies - verdict.plies : 0};
	}
	if (isRash) return {...judgement, best};
	const {rules} = position;
	const size = worthOf(bestVerdict) - worthOf(verdict);
	const share = SHARE_LOST[hasChances(rules) ? 'chance' : 'score'];
	if (size < Math.max(LEAST_LOSS, share * worthOf(bestVerdict))) return {...judgement, best};
	const [own, other] = [edge, best].map(each => claimText(rules, analysis, each));
	const text = `It ${own}, and ${edgeName(rules.vertices, best)} ${other}.`;
	return {...judgement, best, inaccuracy: {size, text}};
}

function worthOf(verdict: Verdict): number {
	return verdict.outcome === 'unknown' ? verdict.estimate : (OUTCOME_RANKS[verdict.outcome] + 1) / 2;
}

/** Who can force a win after a move. With three players that is known of the mover alone. */
export function leaderAfter({position, colour, outcome}: Judgement): Colour | 'nobody' | 'unknown' {
	if (outcome === 'unknown') return outcome;
	if (outcome === 'win') return colour;
	const others = coloursOf(position.rules).filter(other => other !== colour);
	return outcome === 'loss' && others.length === 1 ? others[0] : 'nobody';
}

/** The last mistake that its maker never recovered from. */
export function decidingMove(judgements: readonly Judgement[], end: Position): Judgement | undefined {
	return judgements.findLast(
		({missed, colour, outcome}) => missed && (!end.result || outcomeFor(end.rules, end.result, colour) === outcome),
	);
}

/** The largest inaccuracy of a player who went on to lose, or of anyone in a game that nobody has lost. */
function worstInaccuracy(judgements: readonly Judgement[], {rules, result}: Position): Judgement | undefined {
	const suspects = judgements.filter(
		({inaccuracy, colour}) => inaccuracy && (!result || outcomeFor(rules, result, colour) !== 'win'),
	);
	return highest(suspects, ({inaccuracy}) => inaccuracy?.size ?? 0)[0];
}

/** The move most worth a second look: the deciding one, or else the plainest slip. */
export function notableMove(judgements: readonly Judgement[], end: Position): Judgement | undefined {
	const hasty = judgements.filter(({haste}) => haste > 0);
	return (
		decidingMove(judgements, end) ??
		judgements.find(({isRash}) => isRash) ??
		worstInaccuracy(judgements, end) ??
		judgements.findLast(({missed}) => missed) ??
		highest(hasty, ({haste}) => haste)[0]
	);
}

export function summaryText(judgements: readonly Judgement[], end: Position): string {
	return summaryOf(judgements, end).text;
}

/** Whether the outcome of every move is proven, from this one on or else from the first. */
export function isProvenFrom(judgements: readonly Judgement[], first?: Judgement): boolean {
	return judgements.slice(first ? judgements.indexOf(first) : 0).every(({outcome}) => outcome !== 'unknown');
}

/** The game in one sentence, and the move that the sentence names, if it names one. */
function summaryOf(judgements: readonly Judgement[], end: Position): {text: string; named?: Judgement} {
	if (judgements.length === 0) return {text: 'There are no moves to review yet.'};
	const deciding = decidingMove(judgements, end);
	const isProven = isProvenFrom(judgements, deciding);
	if (deciding) {
		const deed = end.result && isProven ? 'decided the game' : 'is the last proven mistake';
		return {text: `Move ${deciding.position.ply + 1}, ${moveText(deciding)}, ${deed}.`, named: deciding};
	}
	const last = judgements[judgements.length - 1];
	if (last.isRash)
		return {text: `Move ${end.ply}, ${moveText(last)}, ended the game with safe edges left.`, named: last};
	const worst = worstInaccuracy(judgements, end);
	if (worst)
		return {text: `By estimate, move ${worst.position.ply + 1}, ${moveText(worst)}, cost the most.`, named: worst};
	return {text: noMoveToBlameText(judgements, end, isProven)};
}

function noMoveToBlameText(judgements: readonly Judgement[], end: Position, isProven: boolean): string {
	if (judgements.some(({verdict}) => !verdict)) return 'Not every move is judged yet.';
	if (!isProven) {
		const hasSlips = judgements.some(({missed, inaccuracy}) => missed || inaccuracy);
		return hasSlips
			? 'No single move is known to have decided the game.'
			: 'No move is proven or estimated to be a mistake.';
	}
	if (end.rules.players > 2) return 'No single mistake decided the game.';
	const leader = leaderAfter(judgements[0]);
	if (leader === 'nobody' || leader === 'unknown') return 'No mistakes: with best play it was a draw from the start.';
	return `No mistakes: ${COLOUR_NAMES[leader]} could win from the start, and never let go.`;
}

export function judgementText(judgement: Judgement): string {
	return judgementSentences(judgement, false).join(' ');
}

/** Set `isNamed` if the sentence before has said which move this is, so that its number and player are left out. */
function judgementSentences(judgement: Judgement, isNamed: boolean): string[] {
	const {position, colour, edge, outcome, reason, haste} = judgement;
	const lead = isNamed ? '' : `Move ${position.ply + 1}: ${COLOUR_NAMES[colour]}'s `;
	if (reason) return [lead + reason.claim, reason.why];
	const [name, best] = [edge, judgement.best].map(each => edgeName(position.rules.vertices, each));
	const move = lead + name;
	if (judgement.inaccuracy) return [`${move} looks doubtful.`, judgement.inaccuracy.text];
	if (judgement.isRash && best !== name) {
		const though = judgement.isHopeless ? ', though every edge loses' : '';
		return [`${move} makes ${aShape(position.rules)}.`, `${best} would have held out longer${though}.`];
	}
	if (haste > 0) return [`${move} loses, as every edge does.`, `${best} would have held out ${haste} moves longer.`];
	if (!judgement.verdict) return [`${move} is not judged yet.`];
	if (outcome === 'unknown')
		return [`${move} looks ${best === name ? 'best' : 'nearly as good as the best'}, by estimate.`];
	return outcome === 'loss'
		? [`${move} loses, ${judgement.isHopeless ? 'as every edge does' : 'but no edge is proven to do better'}.`]
		: [`${move} keeps the ${outcome}.`];
}

/** What a review says of the move after `depth` others. It has a summary at the end, and at the `notable` move. */
export function reviewSentences(
	judgements: readonly Judgement[],
	depth: number,
	notable: number,
	end: Position,
): {summary?: string; sentences: string[]} {
	const current = judgements.at(depth);
	const summary = !current || depth === notable ? summaryOf(judgements, end) : undefined;
	const atEnd = end.result ? [endingText(end)] : [];
	return {summary: summary?.text, sentences: current ? judgementSentences(current, summary?.named === current) : atEnd};
}

function moveText({position, colour, edge}: Judgement): string {
	return `${COLOUR_NAMES[colour]}'s ${edgeName(position.rules.vertices, edge)}`;
}

/** The time for each position of a review, so that a long game on a large board is gone through in under a minute. */
export function reviewSeconds(moves: number): number {
	return Math.min(5, Math.max(0.3, 40 / moves));
}
