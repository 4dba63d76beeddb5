// The solver's one entrance. Its answers are in the words of `verdict.ts`.

import type {Edge} from '../game/edges.js';
import {isTriangleGame} from '../game/kinds.js';
import type {Position} from '../game/position.js';
import {type Rules, sameRules} from '../game/rules.js';
import {Estimator} from './estimate/estimator.js';
import type {Evaluation} from './estimate/hand-made.js';
import {Exhaustive} from './exact/exhaustive.js';
import {isSmall, SmallBoard} from './exact/small-board.js';
import type {HelperPool} from './helpers.js';
import {type Finding, Findings} from './proof/findings.js';
import {createMemory, defaultMemory, type ProofMemory} from './proof/memory.js';
import {ProofSearch} from './proof/proof-search.js';
import {AnytimeSearch, type Goal} from './search/anytime-search.js';
import type {Board} from './search/board.js';
import {boardFor, contextFor, type SearchContext} from './search/context.js';
import type {Analysis} from './verdict.js';

export {type Census, takeCensus} from './exact/census.js';
export type {Finding, Goal};
export {defaultMemory};

const DEFAULT_MEMORY = 512;
const SECONDS_BETWEEN_REPORTS = 0.1;

export type SolverOptions = {
	/** The most that the table may take, in MiB. */
	readonly memory?: number;
	/** Replaces the rules' own evaluation, so that two can be compared. */
	readonly evaluate?: Evaluation;
	/** Other threads, to help with long searches. */
	readonly pool?: HelperPool;
	/** Another thread's table, to work on in place of a new one. It serves only the rules that it was made for. */
	readonly shared?: ProofMemory;
};

export type Request = {
	/** `verdicts` unless given. */
	readonly goal?: Goal;
	/** No limit unless given. */
	readonly seconds?: number;
	readonly isCancelled?: () => boolean;
	/** Is given what is known so far: at once, and then about ten times a second. */
	readonly onProgress?: (analysis: Analysis) => void;
	/** Results of earlier runs under the same rules, to be taken on trust. */
	readonly findings?: readonly Finding[];
	/** Is given each costly result as it is proven. */
	readonly onFinding?: (finding: Finding) => void;
};

/** Whether every move under these rules is proven within a second. */
export function isSolvedInPlay(rules: Rules): boolean {
	return isSmall(rules) || (rules.vertices === 7 && rules.players === 2 && isTriangleGame(rules));
}

/** Analyses positions, and keeps what it proves for as long as the rules stay the same. */
export class Solver {
	private small: SmallBoard | undefined;
	private estimator: Estimator | undefined;
	private symmetry: {rules: Rules; board: Board; exhaustive: Exhaustive} | undefined;
	private large: {rules: Rules; context: SearchContext; prover: ProofSearch} | undefined;

	constructor(private readonly options: SolverOptions = {}) {}

	analyse(position: Position, request: Request = {}): Analysis {
		return this.atOnce(position, request.goal ?? 'verdicts') ?? this.search(position, request);
	}

	/** The full analysis if it takes no search: the board is small, or the game is over. */
	atOnce(position: Position, goal: Goal = 'lines'): Analysis | undefined {
		if (position.result) return {verdicts: new Map(), lines: new Map(), nodes: 0, tableUse: 0};
		return this.smallFor(position.rules)?.analyse(position, goal === 'lines');
	}

	/** A guess at the mover's log-odds after a safe edge, looking so many moves further. */
	foresee(position: Position, edge: Edge, depth: number): number {
		return this.estimatorFor(position.rules).foresee(position, edge, depth);
	}

	/** A guess from 0 to 1 for each player in turn order, with no search, in a game that is not over. */
	prospects(position: Position): number[] {
		return this.estimatorFor(position.rules).prospects(position);
	}

	/** The mover's exact chance after a safe edge against rivals who play at random, where `atOnce` has an answer. */
	trapChance(position: Position, edge: Edge): number | undefined {
		return this.smallFor(position.rules)?.traps.chanceAfter(position, edge);
	}

	/** A number that two unfinished games share exactly when one is a relabelling of the other. Up to K7. */
	classOf(position: Position): number {
		const {rules} = position;
		if (!isFor(rules, this.symmetry))
			this.symmetry = {rules, board: boardFor(rules), exhaustive: new Exhaustive(rules)};
		return this.symmetry.exhaustive.code(this.symmetry.board.load(position));
	}

	private smallFor(rules: Rules): SmallBoard | undefined {
		if (!isSmall(rules)) return undefined;
		if (!isFor(rules, this.small)) this.small = new SmallBoard(rules);
		return this.small;
	}

	private estimatorFor(rules: Rules): Estimator {
		if (!isFor(rules, this.estimator)) this.estimator = new Estimator(rules);
		return this.estimator;
	}

	private search(position: Position, request: Request): Analysis {
		const {goal = 'verdicts', seconds = Number.POSITIVE_INFINITY, isCancelled, onProgress} = request;
		const deadline = performance.now() + 1000 * seconds;
		const {context, prover} = this.searchFor(position.rules);
		const {findings = [], onFinding} = request;
		prover.journal =
			findings.length > 0 || onFinding ? {findings: new Findings(position.rules, findings), onFinding} : undefined;
		const search = new AnytimeSearch(position, goal, context, prover);
		const sharedSearch = {position, goal, findings, wantsFindings: onFinding !== undefined};
		const helpers = this.options.pool?.helpersFor(sharedSearch, () => prover.share(), onFinding);
		const analysis = (): Analysis => ({...search.analysis(), nodes: context.budget.nodes + (helpers?.nodes ?? 0)});
		let nextReport = 0;
		const isOver = (): boolean => {
			if (search.isProving) helpers?.poll();
			const now = performance.now();
			if (onProgress && now >= nextReport) {
				nextReport = now + 1000 * SECONDS_BETWEEN_REPORTS;
				onProgress(analysis());
			}
			return now >= deadline || isCancelled?.() === true;
		};
		context.budget.restart(isOver);
		try {
			search.run(isOver);
			return analysis();
		} finally {
			helpers?.cancel();
			prover.journal = undefined;
		}
	}

	protected searchFor(rules: Rules): {context: SearchContext; prover: ProofSearch} {
		const old = this.large;
		if (!isFor(rules, this.large)) {
			const {memory, evaluate, pool, shared} = this.options;
			const context = contextFor(rules, evaluate);
			const fresh = (): ProofMemory =>
				shared ??
				createMemory(context.board.edges, (memory ?? defaultMemory(DEFAULT_MEMORY)) * 2 ** 20, pool !== undefined);
			const prover =
				old && sameButForGraph(old.rules, rules) ? old.prover.movedTo(context) : new ProofSearch(context, fresh());
			this.large = {rules, context, prover};
		}
		return this.large;
	}
}

function isFor<Tool extends {readonly rules: Rules}>(rules: Rules, tool: Tool | undefined): tool is Tool {
	return tool !== undefined && sameRules(tool.rules, rules);
}

function sameButForGraph(a: Rules, b: Rules): boolean {
	return sameRules({...a, graph: undefined}, {...b, graph: undefined});
}
