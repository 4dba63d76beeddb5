import type {Edge} from '../../../game/edges.js';
import type {ShapeBoard} from '../../search/shape-board.js';

/** An empty edge after which a player could complete the shape by any of two or more `threats`. */
export type Fork = {readonly edge: Edge; readonly threats: readonly Edge[]};

export function forksOf(board: ShapeBoard, player: number): Fork[] {
	const threatsAfter = new Map<Edge, Edge[]>();
	const add = (edge: Edge, threat: Edge): void => {
		const threats = threatsAfter.get(edge) ?? [];
		if (!threats.includes(threat)) threatsAfter.set(edge, [...threats, threat]);
	};
	for (const copy of board.copiesFor(player).twoShort()) {
		const [first, second] = board.emptyEdgesOf(copy);
		add(first, second);
		add(second, first);
	}
	const forks: Fork[] = [];
	for (const [edge, threats] of threatsAfter) if (threats.length > 1) forks.push({edge, threats});
	return forks;
}

/** Whether the rival's taking an edge leaves the fork with one threat at most. */
export function stops(edge: Edge, fork: Fork): boolean {
	return edge === fork.edge || (fork.threats.length === 2 && fork.threats.includes(edge));
}
