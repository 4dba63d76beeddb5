import type {Edge} from '../game/edges.js';
import {InputError} from '../game/input-error.js';
import type {Outcome} from '../game/rules.js';
import type {Census} from '../solver/solver.js';
import * as trusting from '../solver/solver.js';
import type {Analysis} from '../solver/verdict.js';
import * as verdicts from '../solver/verdict.js';
import {checkedCallback, checkedChoice, checkedObject, checkedPosition, checkedRules, demand} from './checks.js';
import type {Position, Rules} from './published.js';

// Journals and threads belong to the command line.
export type Request = Pick<trusting.Request, 'goal' | 'seconds' | 'isCancelled' | 'onProgress'>;
export type SolverOptions = Pick<trusting.SolverOptions, 'memory' | 'evaluate'>;

export function checkedSeconds(seconds: number | undefined): number | undefined {
	const isTime = seconds === undefined || (typeof seconds === 'number' && seconds >= 0);
	demand(isTime, 'seconds', 'a number from 0 up', seconds);
	return seconds;
}

export function checkedMemory(memory: number | undefined): number | undefined {
	demand(memory === undefined || (Number.isFinite(memory) && memory > 0), 'memory', 'a number above 0', memory);
	return memory;
}

function checkedRequest(request: Request): Request {
	const {goal = 'verdicts', seconds, isCancelled, onProgress} = checkedObject(request, 'A request');
	return {
		goal: checkedChoice(goal, ['verdicts', 'lines', 'outcome', 'move'], 'goal'),
		seconds: checkedSeconds(seconds),
		isCancelled: checkedCallback(isCancelled, 'isCancelled'),
		onProgress: checkedCallback(onProgress, 'onProgress'),
	};
}

function checkedAnalysis(analysis: Analysis): Analysis {
	const found = checkedObject(analysis, 'An analysis').verdicts;
	demand(found instanceof Map, "An analysis's verdicts", 'a Map', found);
	for (const verdict of found.values()) {
		checkedChoice(checkedObject(verdict, 'A verdict').outcome, ['win', 'draw', 'loss', 'unknown'], 'An outcome');
	}
	return analysis;
}

/** Analyses positions, and keeps what it proves for as long as the rules stay the same. */
export class Solver {
	private readonly solver: trusting.Solver;
	private isBusy = false;

	constructor(options: SolverOptions = {}) {
		const {memory, evaluate} = checkedObject(options, 'The options');
		this.solver = new trusting.Solver({memory: checkedMemory(memory), evaluate: checkedCallback(evaluate, 'evaluate')});
	}

	analyse(position: Position, request: Request = {}): Analysis {
		// A second search would move on the board of the first.
		if (this.isBusy) throw new InputError('A Solver cannot analyse inside its own callback: use a second Solver.');
		this.isBusy = true;
		try {
			return this.solver.analyse(checkedPosition(position), checkedRequest(request));
		} finally {
			this.isBusy = false;
		}
	}
}

/** The edges that share the best verdict, in edge order. */
export function bestEdges(analysis: Analysis): Edge[] {
	return verdicts.bestEdges(checkedAnalysis(analysis));
}

/** The mover's outcome with best play: proven by one winning edge, or else by all edges together. */
export function positionOutcome(analysis: Analysis): Outcome | 'unknown' {
	return verdicts.positionOutcome(checkedAnalysis(analysis));
}

export function takeCensus(rules?: Partial<Rules>, onProgress?: (positions: number) => void): Census {
	return trusting.takeCensus(checkedRules(rules), checkedCallback(onProgress, 'onProgress'));
}
