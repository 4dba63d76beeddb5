import {highest, pick, type Random} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {type Position, shapeClosedBy} from '../game/position.js';
import type {Rules} from '../game/rules.js';
import type {Level} from '../game/seats.js';
import {isSolvedInPlay, Solver} from '../solver/solver.js';
import {type Analysis, hasChances, merit} from '../solver/verdict.js';
import {guessedTraps} from './guessed-traps.js';
import {hasHabits} from './habits.js';
import {sensibleEdges} from './sensible-edges.js';

/** How a level errs: it sees only so many moves ahead, and misjudges what it sees by up to so much in log-odds. */
type Skill = {readonly depth: number; readonly noise: number};

const SKILLS: Readonly<Record<Level, Skill>> = {
	easy: {depth: 0, noise: 30},
	medium: {depth: 0, noise: 2},
	hard: {depth: 2, noise: 0.5},
	perfect: {depth: 2, noise: 0},
};
export const LEVEL_NOTES: Readonly<Record<Level, string>> = {
	easy: 'Plays almost any safe edge.',
	medium: 'Takes a quick look at each move, and is often wrong.',
	hard: 'Looks three moves ahead. It can be beaten.',
	perfect: 'Works the game out to the end where it can, and sets traps when it is losing.',
};
/** How many of the moves that look best get a look ahead. */
const SHORTLIST = 6;
/** The least estimate for which an unproven edge is preferred to a trap. Hand-made scores say only who seems to lead. */
const LEAST_HOPE = {chance: 0.2, score: 0.5};

/** A level's name on screen. The top one is called perfect only where every move of it is proven in time. */
export function levelName(level: Level, rules: Rules): string {
	return level === 'perfect' && !isSolvedInPlay(rules) ? 'strongest' : level;
}

/** The computer's choice of moves. */
export class Opponent {
	private readonly solver = new Solver();

	constructor(private readonly random: Random) {}

	/** Any level's move, for a caller that can wait. Only the top level asks for the analysis. */
	choose(position: Position, level: Level, analyse: () => Analysis): Edge {
		return level === 'perfect' ? this.byAnalysis(position, analyse()) : this.byEstimate(position, level);
	}

	/** A move by a level's own short sight, with no solver. */
	byEstimate(position: Position, level: Level, edges = sensibleEdges(position)): Edge {
		if (edges.length === 1 || shapeClosedBy(position, edges[0])) return pick(edges, this.random);
		const {depth, noise} = SKILLS[level];
		const judge = (edge: Edge, ahead: number): number =>
			this.solver.foresee(position, edge, ahead) + noise * (this.random() - this.random());
		const glanced = edges.map(edge => ({edge, value: judge(edge, 0)})).sort((a, b) => b.value - a.value);
		if (depth === 0) return glanced[0].edge;
		const shortlist = glanced.slice(0, SHORTLIST).map(({edge}) => edge);
		return pick(
			highest(shortlist, edge => judge(edge, depth)),
			this.random,
		);
	}

	/** The top level's move: the best by the analysis and, where that wins nothing, the likeliest to trip the rival. */
	byAnalysis(position: Position, {verdicts}: Analysis, sensible = sensibleEdges(position)): Edge {
		const options = [...verdicts].filter(([edge]) => sensible.includes(edge));
		const best = highest(options, ([, verdict]) => merit(verdict));
		const [[firstBest, verdict]] = best;
		// The search refutes the best-looking edges first, so those that it has left unproven may be the worst of all.
		const isForlorn =
			verdict.outcome === 'unknown' &&
			verdict.estimate < LEAST_HOPE[hasChances(position.rules) ? 'chance' : 'score'] &&
			options.some(([, {outcome}]) => outcome === 'loss');
		if (isForlorn) return this.trapAmong(position, sensible);
		if (verdict.outcome === 'win' || verdict.outcome === 'unknown' || shapeClosedBy(position, firstBest)) {
			return pick(best, this.random)[0];
		}
		const equals = options.filter(([, {outcome}]) => outcome === verdict.outcome).map(([edge]) => edge);
		return this.trapAmong(position, equals);
	}

	private trapAmong(position: Position, edges: Edge[]): Edge {
		const exact = (edge: Edge): number | undefined => this.solver.trapChance(position, edge);
		if (exact(edges[0]) !== undefined)
			return pick(
				highest(edges, edge => exact(edge) ?? 0),
				this.random,
			);
		if (hasHabits(position.rules)) return pick(guessedTraps(position, edges, this.solver), this.random);
		return this.byEstimate(position, 'perfect', edges);
	}
}
