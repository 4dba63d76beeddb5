import {type Edge, edgeName, endsOf} from '../../game/edges.js';
import {legalEdges, type Position, safeEdges, triangleClosedBy} from '../../game/position.js';
import type {Seats} from '../../game/seats.js';
import {countText, edgesText, endingText, type ShortVerdict} from '../../text/wording.js';
import {type Advice, adviseBlue} from './blue-strategy.js';

/** What a lesson adds to a practice game. */
export type Tutor = {
	readonly seats: Seats;
	text(position: Position, cursor: Edge | undefined): string[];
	marks(position: Position, cursor: Edge): Map<Edge, ShortVerdict>;
	/** Gives a reason to hold a move back, if there is one. */
	object?(position: Position, edge: Edge): string | undefined;
};

const DANGER: ShortVerdict = {kind: 'loss', brief: '△', label: '△'};

function closingEdges(position: Position): Edge[] {
	return legalEdges(position).filter(edge => triangleClosedBy(position, edge, 'red'));
}

export const rulesTutor: Tutor = {
	seats: ['human', 'easy'],
	marks: position => new Map(closingEdges(position).map(edge => [edge, DANGER])),
	text(position) {
		const closing = closingEdges(position);
		if (position.result)
			return [endingText(position), 'That is the whole game. Did somebody have to lose? The next parts find out.'];
		if (position.ply === 0) {
			return [
				'You are Red. Colour any edge.',
				'Choose one with the arrow keys, then press Enter. Blue answers with another.',
			];
		}
		if (closing.length === 0) {
			const isBlocked = position.colouring.some((colour, edge) => colour && triangleClosedBy(position, edge, 'red'));
			return [
				'A triangle in your own colour loses.',
				'Only the numbered dots count as corners.',
				isBlocked
					? 'Blue took the edge that would have closed yours, which only helps you. Touch one of yours again.'
					: 'Colour an edge that touches one of yours, and see what happens.',
			];
		}
		const safe = safeEdges(position, 'red').length;
		return [
			`${edgesText(6, closing, 'or')} would complete a Red triangle.`,
			'Those edges are marked △. The others are safe for you.',
			safe > 0
				? `You have ${countText(safe, 'safe edge')} left. Whoever runs out first loses.`
				: 'You have no safe edge left, and you must still move.',
		];
	},
};

/** The smallest subgraphs are all alike, so it shows the one that the cursor is in. */
function adviceAt(position: Position, cursor: Edge): Advice {
	const advice = adviseBlue(position);
	return advice.find(({safe}) => safe.includes(cursor)) ?? advice[0];
}

export const strategyTutor: Tutor = {
	seats: ['perfect', 'human'],
	marks(position, cursor) {
		const {safe, bestForBlue, worstForRed} = adviceAt(position, cursor);
		const markOf = (edge: Edge): ShortVerdict => {
			if (worstForRed.includes(edge)) return {kind: 'win', brief: '★', label: 'iii'};
			return bestForBlue.includes(edge)
				? {kind: 'draw', brief: '+', label: 'ii'}
				: {kind: 'unknown', brief: 'i', label: 'i'};
		};
		return new Map(safe.map(edge => [edge, markOf(edge)]));
	},
	text(position, cursor) {
		if (position.result) return [endingText(position), 'The three rules win against every line that Red can try.'];
		if (cursor === undefined) return ['Red is thinking.'];
		const {subgraph, safe, bestForBlue, worstForRed} = adviceAt(position, cursor);
		const list = (edges: readonly Edge[]): string => edgesText(6, edges, 'and', 6);
		return [
			`Work within dots ${subgraph.join(' ')}.`,
			`(i) Safe for Blue: ${list(safe)}.`,
			`(ii) In the most of Blue's largest safe sets: ${list(bestForBlue)}.`,
			`(iii) Of those, in the most of Red's: ${list(worstForRed)}.`,
			worstForRed.length > 1 ? 'Play any of them.' : 'Play it.',
		];
	},
	object(position, edge) {
		if (position.result || adviseBlue(position).some(({worstForRed}) => worstForRed.includes(edge))) return undefined;
		const {subgraph, safe, bestForBlue} = adviceAt(position, edge);
		if (endsOf(6, edge).some(end => !subgraph.includes(end))) {
			return `${edgeName(6, edge)} leaves dots ${subgraph.join(' ')}. Choose an edge among them.`;
		}
		const rule = bestForBlue.includes(edge) ? '(iii)' : safe.includes(edge) ? '(ii)' : '(i)';
		return `Rule ${rule} drops ${edgeName(6, edge)}. Choose an edge that passes all three.`;
	},
};
