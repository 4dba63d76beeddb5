import {EventEmitter} from 'node:events';
import type {Engine} from '../engine/engine.js';
import {type Position, positionId} from '../game/position.js';
import type {Analysis, Verdict} from '../solver/verdict.js';

/** Enough for every position of the longest game, twice over. */
const POSITIONS_KEPT = 320;

/** A position to analyse for so long. With `onMove` it is a request for a move, and the object itself is its id. */
export type Errand = {
	readonly position: Position;
	readonly seconds: number;
	readonly onMove?: (analysis: Analysis | undefined) => void;
};

/** `seconds` is the longest analysis that ran to its end. */
type Entry = {readonly analysis: Analysis; readonly seconds: number};

/** A new object at each change. `latest` is the last that the engine reported, of any position. */
export type AnalystState = {readonly isThinking: boolean; readonly failure?: string; readonly latest?: Analysis};

/** Keeps analyses under their positions, so that none can be shown for another, and keeps the engine at work. */
export class Analyst extends EventEmitter<{change: []}> {
	state: AnalystState = {isThinking: false};
	/** Why the engine stopped, until it finishes an errand or the match stops. */
	failure: string | undefined;
	private readonly entries = new Map<string, Entry>();
	private errands: readonly Errand[] = [];
	private running: Errand | undefined;

	constructor(private readonly engine: Engine) {
		super();
	}

	get isThinking(): boolean {
		return this.running !== undefined;
	}

	analysisOf(position: Position): Analysis | undefined {
		const known = this.entries.get(positionId(position));
		if (known) return known.analysis;
		const analysis = this.engine.atOnce(position);
		if (analysis) this.store(position, analysis, Number.POSITIVE_INFINITY);
		return analysis;
	}

	/** Sets what is wanted, most urgent first. Anything else that is running is dropped. */
	plan(errands: readonly Errand[]): void {
		this.errands = errands;
		const next = errands.find(errand => errand.onMove || !this.isDone(errand));
		if (next && this.running && isSameErrand(next, this.running)) return;
		this.running = next;
		this.announce();
		if (!next) {
			this.engine.cancel();
			return;
		}
		const {position, seconds, onMove} = next;
		this.engine.start(
			{position, seconds, goal: onMove ? 'move' : 'lines'},
			{
				onAnalysis: (analysis, isFinal) => {
					this.store(position, analysis, isFinal && !onMove ? seconds : 0);
					this.announce(analysis);
					if (isFinal) this.finish(next, this.errands, undefined);
				},
				// The engine starts afresh on the next plan, not now, so that a lasting fault cannot spin.
				onFailure: error => this.finish(next, [], `The solver stopped (${error.message}). The game is safe.`),
			},
		);
	}

	private announce(latest = this.state.latest): void {
		const {isThinking, failure, state} = this;
		if (state.isThinking === isThinking && state.failure === failure && state.latest === latest) return;
		this.state = {isThinking, failure, latest};
		this.emit('change');
	}

	private finish(errand: Errand, errands: readonly Errand[], failure: string | undefined): void {
		this.running = undefined;
		this.failure = failure;
		this.plan(errands.filter(other => other !== errand));
		errand.onMove?.(failure ? undefined : this.analysisOf(errand.position));
	}

	/** Whether a position has been analysed for so long, or needs no more. */
	isDone({position, seconds}: Errand): boolean {
		return this.analysisOf(position) !== undefined && (this.entries.get(positionId(position))?.seconds ?? 0) >= seconds;
	}

	private store(position: Position, analysis: Analysis, seconds: number): void {
		const id = positionId(position);
		const old = this.entries.get(id);
		this.entries.delete(id);
		const merged = old ? merge(old.analysis, analysis) : analysis;
		this.entries.set(id, {analysis: merged, seconds: Math.max(old?.seconds ?? 0, seconds)});
		if (this.entries.size > POSITIONS_KEPT) this.entries.delete([...this.entries.keys()][0]);
	}
}

function isSameErrand(a: Errand, b: Errand): boolean {
	if (a.onMove || b.onMove) return a === b;
	return a.seconds === b.seconds && positionId(a.position) === positionId(b.position);
}

/** A search that starts again must not take back what an earlier one proved, nor its estimates before it gets as far. */
function merge(old: Analysis, fresh: Analysis): Analysis {
	const isBehind = fresh.nodes < old.nodes;
	const certainty = (verdict: Verdict): number => (verdict.outcome === 'unknown' ? 0 : verdict.plies === null ? 1 : 2);
	const verdicts = [...fresh.verdicts].map(([edge, verdict]) => {
		const earlier = old.verdicts.get(edge) ?? verdict;
		const gain = certainty(verdict) - certainty(earlier);
		return [edge, gain < 0 || (gain === 0 && isBehind) ? earlier : verdict] as const;
	});
	return {...(isBehind ? old : fresh), verdicts: new Map(verdicts), lines: new Map([...old.lines, ...fresh.lines])};
}
