// A line of a journal is a line of `sim solve --json`. Where less than the mover's outcome is proven, `outcome` is
// "unknown" and `bounds` says what is.

import {edgeName} from '../../game/edges.js';
import {createGame} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {mover, type Position} from '../../game/position.js';
import {coloursOf, type Outcome, type Rules, sameRules} from '../../game/rules.js';
import {parseShape, TRIANGLE} from '../../game/shape.js';
import {parseEdge} from '../../notation/edge-text.js';
import {parsePosition} from '../../notation/position-text.js';
import type {Finding} from '../../solver/solver.js';
import {OUTCOME_RANKS} from '../../solver/verdict.js';
import {rulesText} from '../../text/wording.js';
import {reportFields} from '../reports/position-report.js';

const OPPOSITE: Readonly<Record<Outcome, Outcome>> = {win: 'loss', draw: 'draw', loss: 'win'};

/** Some stored journals have this after the rule, as in `avoid-variant`. It adds nothing to the other fields. */
const VARIANT = '-variant';

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});
const isOutcome = (value: unknown): value is Outcome => typeof value === 'string' && Object.hasOwn(OPPOSITE, value);
const notAnEntry = (): InputError => new InputError('That is not a line of sim solve --json.');

export function formatEntry(finding: Finding): string {
	const {position, colour, least, most, best, nodes} = finding;
	const outcome = moversOutcome(finding);
	const {rules} = position;
	const fields = {
		outcome,
		best: best === undefined ? null : edgeName(rules.vertices, best),
		nodes,
		bounds: outcome === 'unknown' ? {colour, least, most} : undefined,
	};
	return JSON.stringify(reportFields(createGame(position), position, fields));
}

/** The line of a solve that ran out of time at once. It proves nothing, but it has the rules. */
export function formatUnsolved(position: Position): string {
	return JSON.stringify(reportFields(createGame(position), position, {outcome: 'unknown', best: null, nodes: 0}));
}

/** Whether a line is what `--batch` prints for bad input. */
export function isErrorLine(entry: unknown): boolean {
	return typeof fieldsOf(entry).error === 'string';
}

function moversOutcome({position, colour, least, most}: Finding): Outcome | 'unknown' {
	if (least !== most) return 'unknown';
	if (colour === mover(position)) return least;
	return position.rules.players === 2 ? OPPOSITE[least] : 'unknown';
}

function recordedRules(fields: Fields): Rules {
	const {rule, graph = '', shape = TRIANGLE, oneColour = false} = fields;
	const isTyped = typeof rule === 'string' && typeof graph === 'string' && typeof shape === 'string';
	if (!isTyped || typeof oneColour !== 'boolean') throw notAnEntry();
	return {...fields, rule: rule.replace(VARIANT, ''), shape: parseShape(shape)} as Rules;
}

/** One finding, or none for a line that proves nothing: a finished game, a solve that ran out of time, or an error. */
export function parseEntry(entry: unknown, rules: Rules): Finding[] {
	const fields = fieldsOf(entry);
	const {outcome, best, nodes} = fields;
	if (isErrorLine(entry)) return [];
	if (typeof fields.position !== 'string' || typeof nodes !== 'number') throw notAnEntry();
	if (!sameRules(recordedRules(fields), rules)) {
		throw new InputError(`It is for other rules than these (${rulesText(rules)}).`);
	}
	const position = parsePosition(fields.position, rules);
	if (position.result || (outcome === 'unknown' && fields.bounds === undefined)) return [];

	const bounds =
		outcome === 'unknown' ? fieldsOf(fields.bounds) : {colour: mover(position), least: outcome, most: outcome};
	const {least, most} = bounds;
	const colour = coloursOf(rules).find(each => each === bounds.colour);
	if (!colour || !isOutcome(least) || !isOutcome(most) || OUTCOME_RANKS[least] > OUTCOME_RANKS[most])
		throw notAnEntry();
	return [
		{
			position,
			colour,
			least,
			most,
			nodes,
			best: typeof best === 'string' ? parseEdge(best, rules.vertices) : undefined,
		},
	];
}
