import type {Opponent} from '../coach/opponent.js';
import type {Edge} from '../game/edges.js';
import type {Position} from '../game/position.js';
import type {Level} from '../game/seats.js';
import type {Analysis} from '../solver/verdict.js';
import type {Analyst} from './analyst.js';

export type TurnOptions = {
	readonly position: Position;
	readonly level: Level;
	readonly opponent: Opponent;
	readonly analyst: Analyst;
	readonly seconds: number;
	/** The least time before the move is made, so that a person sees one move at a time. */
	readonly pauseMs: number;
	/** The edges to choose among. */
	readonly edgesGiven: (position: Position, analysis: Analysis | undefined) => Edge[];
	readonly onMove: (edge: Edge) => void;
};

/** One request for the computer's move. Once it is cancelled it never answers, even if the position comes back. */
export class ComputerTurn {
	isSearching = false;
	private release: (() => void) | undefined;
	private analysis: Analysis | undefined;
	private timer: NodeJS.Timeout | undefined;
	private isOver = false;

	constructor(readonly options: TurnOptions) {
		const {position, level, analyst, seconds, pauseMs} = options;
		this.timer = setTimeout(() => this.hurry(), pauseMs);
		if (level !== 'perfect') return;
		if (analyst.isDone({position, seconds: Number.POSITIVE_INFINITY})) {
			this.analysis = analyst.analysisOf(position);
			return;
		}
		const onMove = (analysis: Analysis | undefined): void => {
			this.analysis = analysis;
			this.isSearching = false;
			if (!this.timer) this.move();
		};
		this.isSearching = true;
		this.release = analyst.want({position, seconds, onMove});
	}

	/** Drops the pause: the move is made now, or as soon as the search ends. */
	hurry(): void {
		clearTimeout(this.timer);
		this.timer = undefined;
		if (!this.isSearching) this.move();
	}

	cancel(): void {
		clearTimeout(this.timer);
		this.release?.();
		this.isOver = true;
	}

	private move(): void {
		if (this.isOver) return;
		this.isOver = true;
		const {position, level, opponent, edgesGiven, onMove} = this.options;
		const {analysis} = this;
		const edges = edgesGiven(position, analysis);
		onMove(analysis ? opponent.byAnalysis(position, analysis, edges) : opponent.byEstimate(position, level, edges));
	}
}
