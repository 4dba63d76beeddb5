import {highest, pick, type Random} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {type Position, triangleClosedBy} from '../game/position.js';
import type {Rules} from '../game/rules.js';
import type {Level} from '../game/seats.js';
import {isSolvedInPlay, Solver} from '../solver/solver.js';
import {type Analysis, merit} from '../solver/verdict.js';
import {sensibleEdges} from './sensible-edges.js';

/** How a level errs: it sees only so many moves ahead, and misjudges what it sees by up to so much in log-odds. */
type Skill = {readonly depth: number; readonly blur: number};

const SKILLS: Readonly<Record<Level, Skill>> = {
	easy: {depth: 0, blur: 30},
	medium: {depth: 0, blur: 2},
	hard: {depth: 2, blur: 0.5},
	perfect: {depth: 2, blur: 0},
};
export const LEVEL_NOTES: Readonly<Record<Level, string>> = {
	easy: 'Hardly looks past its own next triangle.',
	medium: 'Judges each move at a glance, and often misjudges.',
	hard: 'Looks three moves ahead. It can be beaten.',
	perfect: 'Proves its moves where it can, and sets traps when it is losing.',
};
/** How many of the moves that look best get a look ahead. */
const SHORTLIST = 6;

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
		return level === 'perfect' ? this.byAnalysis(position, analyse()) : this.byEye(position, level);
	}

	/** A move by a level's own short sight, with no solver. */
	byEye(position: Position, level: Level, edges = sensibleEdges(position)): Edge {
		if (edges.length === 1 || triangleClosedBy(position, edges[0])) return pick(edges, this.random);
		const {depth, blur} = SKILLS[level];
		const judge = (edge: Edge, ahead: number): number =>
			this.solver.foresee(position, edge, ahead) + blur * (this.random() - this.random());
		const glanced = edges.map(edge => ({edge, value: judge(edge, 0)})).sort((a, b) => b.value - a.value);
		if (depth === 0) return glanced[0].edge;
		const shortlist = glanced.slice(0, SHORTLIST).map(({edge}) => edge);
		return pick(
			highest(shortlist, edge => judge(edge, depth)),
			this.random,
		);
	}

	/** The top level's move: the best by the analysis and, where that wins nothing, the likeliest to trip the rival. */
	byAnalysis(position: Position, {verdicts}: Analysis): Edge {
		const sensible = sensibleEdges(position);
		const options = [...verdicts].filter(([edge]) => sensible.includes(edge));
		const best = highest(options, ([, verdict]) => merit(verdict));
		const [[firstBest, {outcome}]] = best;
		if (outcome === 'win' || outcome === 'unknown' || triangleClosedBy(position, firstBest)) {
			return pick(best, this.random)[0];
		}
		const equals = options.filter(([, verdict]) => verdict.outcome === outcome).map(([edge]) => edge);
		if (this.solver.trapChance(position, firstBest) === undefined) return this.byEye(position, 'perfect', equals);
		return pick(
			highest(equals, edge => this.solver.trapChance(position, edge) ?? 0),
			this.random,
		);
	}
}
