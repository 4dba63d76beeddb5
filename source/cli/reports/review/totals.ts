// What the games of a class add up to.
import type {Judgement} from '../../../coach/review.js';
import {type Game, mainLine, nameTag} from '../../../game/game.js';
import {outcomeFor, type Position, play} from '../../../game/position.js';
import {COLOUR_NAMES, COLOURS, coloursOf, rulesId, shapeName} from '../../../game/rules.js';
import {canonicalForm} from '../../../notation/canonical-form.js';
import {formatEdges} from '../../../notation/edge-text.js';
import {formatPosition} from '../../../notation/position-text.js';
import {plainName} from '../../../notation/text.js';
import {countText, listText, numberText} from '../../../text/wording.js';
import {type Entry, isReviewed, type Reviewed} from './entries.js';
import {playerText} from './table.js';

const MOST_PITFALLS = 4;
const MOST_NAMES = 6;

export const PITFALLS_TITLE = 'Where most pupils went wrong';
export const PITFALLS_SCOPE = 'Positions that differ only in the numbers of their dots count as one.';

/** A move by a person, in one of the games. */
type Lapse = {readonly game: Game; readonly judgement: Judgement; readonly pupil: string};

/** Lapses in one position, up to relabelling. The first is an example of the commonest move there. */
export type Pitfall = readonly Lapse[];

export function totalsText(all: readonly Entry[]): string[] {
	const entries = all.filter(({repeats}) => !repeats);
	const games = entries.filter(isReviewed).filter(({error}) => !error);
	const count = (isCounted: (game: Reviewed) => unknown): number => games.filter(isCounted).length;
	const shape = shapeOf(games);
	const wins = COLOURS.filter(colour => count(({end}) => coloursOf(end.rules).includes(colour)) > 0).map(colour => {
		const won = ({end: {rules, result}}: Reviewed): unknown =>
			result && coloursOf(rules).includes(colour) && outcomeFor(rules, result, colour) === 'win';
		return `${COLOUR_NAMES[colour]} won ${numberText(count(won))}`;
	});
	const others = Object.entries({
		drawn: count(({end}) => end.result?.kind === 'draw'),
		unfinished: count(({end}) => !end.result),
		'could not be read': entries.length - games.length,
	}).flatMap(([kind, number]) => (number > 0 ? `${numberText(number)} ${kind}` : []));
	const needless = count(({judgements}) => judgements.at(-1)?.isRash);
	const playedOn = count(({read}) => read.ignoredMoves > 0);
	const isUnproven = count(({judgements}) => judgements.some(({outcome}) => outcome === 'unknown')) > 0;
	return [
		`${countText(entries.length, 'game')}: ${[...wins, ...others].join(', ')}.`,
		...(all.length > entries.length
			? [`${countText(all.length - entries.length, 'game')} entered twice, and counted once.`]
			: []),
		...(needless > 0 ? [`${countText(needless, `needless ${shape}`)}, made while a safe edge was left.`] : []),
		...(playedOn > 0 ? [`${countText(playedOn, 'game')} went on past a ${shape}, and the review stops at it.`] : []),
		...(isUnproven
			? ['Mistakes are proven, and inaccuracies estimated. An unproven move may hide a mistake: try a longer --time.']
			: []),
	];
}

/** What the games call their shape, if they agree. */
export function shapeOf(games: readonly Reviewed[]): string {
	const [name = 'triangle', other] = new Set(games.map(({end}) => shapeName(end.rules)));
	return other ? 'shape' : name;
}

/** The positions where most people made a lapse of one kind. A tie goes to the one met more often, and then sooner. */
export function pitfallsOf(games: readonly Reviewed[], kind: 'missed' | 'isRash'): Pitfall[] {
	const counted = games.filter(({repeats}) => !repeats);
	const lapses = counted.flatMap(({read: {game}, judgements}, index) =>
		judgements
			.filter(judgement => judgement[kind] && game.seats[COLOURS.indexOf(judgement.colour)] === 'human')
			.map(judgement => {
				const name = plainName(game.tags[nameTag(judgement.colour)] ?? '');
				return {game, judgement, pupil: name || `\n${index} ${judgement.colour}`};
			}),
	);
	const plyOf = ([{judgement}]: Pitfall): number => judgement.position.ply;
	return byPosition(lapses, ({position}) => position)
		.sort((a, b) => pupilsOf(b).length - pupilsOf(a).length || b.length - a.length || plyOf(a) - plyOf(b))
		.slice(0, MOST_PITFALLS)
		.map(pitfall => byPosition(pitfall, ({position, edge}) => play(position, edge)).flat());
}

/** In groups whose positions are relabellings of one another, the largest first. */
function byPosition(lapses: readonly Lapse[], positionOf: (judgement: Judgement) => Position): Lapse[][] {
	const groups = new Map<string, Lapse[]>();
	for (const lapse of lapses) {
		const position = positionOf(lapse.judgement);
		const key = `${rulesId({...position.rules, graph: undefined})} ${canonicalForm(position).text}`;
		groups.set(key, [...(groups.get(key) ?? []), lapse]);
	}
	return [...groups.values()].sort((a, b) => b.length - a.length);
}

function pupilsOf(pitfall: Pitfall): Lapse[] {
	return [...new Map(pitfall.map(lapse => [lapse.pupil, lapse])).values()];
}

/** `2 pupils, 3 times: Ann and Bob`. */
export function pupilsText(pitfall: Pitfall): string {
	const pupils = pupilsOf(pitfall);
	const names = pupils.flatMap(({game, judgement}) => playerText(game, judgement.colour) ?? []);
	const times = pitfall.length > pupils.length ? `, ${countText(pitfall.length, 'time')}` : '';
	return `${countText(pupils.length, 'pupil')}${times}${names.length > 0 ? `: ${listText(names, 'and', MOST_NAMES)}` : ''}`;
}

/** `Blue to move after 1-2 3-4 1-3`. */
export function situationText({game, judgement: {position, colour}}: Lapse): string {
	const moves = formatEdges(position.rules.vertices, mainLine(game).slice(0, position.ply));
	return `${COLOUR_NAMES[colour]} to move ${game.start.ply === 0 && moves ? `after ${moves}` : `at ${formatPosition(position)}`}`;
}
