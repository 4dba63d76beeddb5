// What there is to say of a finished game, besides who won.
import {levelName} from '../coach/opponent.js';
import {decidingMove, isProvenFrom, type Judgement} from '../coach/review.js';
import {edgeName} from '../game/edges.js';
import {COLOUR_NAMES, type Colour, coloursOf} from '../game/rules.js';
import {countText} from '../text/wording.js';
import {helpIn, isUnaided} from './help.js';
import type {MatchState} from './match.js';
import {tallyText} from './record.js';
import {ownColour, scoreOf} from './status.js';

/** A few short lines under a heading. `fewerLines` stand in for them in a small window. */
export type ResultSection = {
	readonly heading: string;
	readonly lines: readonly string[];
	readonly fewerLines?: readonly string[];
};

/** In the order of reading, which is also that of importance. */
export function resultSections(state: MatchState): ResultSection[] {
	if (!state.showsResult) return [];
	const sections = [mistakesSection(state), helpSection(state), recordSection(state), scoreSection(state)];
	return sections.filter(section => section !== undefined);
}

function mistakesSection(state: MatchState): ResultSection | undefined {
	const {judgements = [], position} = state;
	if (judgements.length === 0) return undefined;
	const own = ownColour(state);
	const countOf = (colour: Colour): number => judgements.filter(each => each.missed && each.colour === colour).length;
	// On a large board, or before the solver is done, a mistake may still be unproven.
	const isCertain = isProvenFrom(judgements);
	const deciding = decidingMove(judgements, position);
	const lines = deciding ? decidingLines(deciding, judgements, own) : [];
	if (own) return {heading: ownMistakesText(countOf(own), isCertain), lines};
	const counts = coloursOf(position.rules).map(colour => `${COLOUR_NAMES[colour]} ${countOf(colour)}`);
	return {heading: isCertain ? 'Mistakes' : 'Mistakes found', lines: [counts.join(', '), ...lines]};
}

function ownMistakesText(count: number, isCertain: boolean): string {
	if (count === 0) return isCertain ? 'You made no mistake' : 'No mistake found';
	return isCertain ? `You made ${countText(count, 'mistake')}` : `${countText(count, 'mistake')} found`;
}

function decidingLines(deciding: Judgement, judgements: readonly Judgement[], own: Colour | undefined): string[] {
	const {position, colour, edge} = deciding;
	const isProven = isProvenFrom(judgements, deciding);
	const whose = colour === own ? 'your' : `${COLOUR_NAMES[colour]}'s`;
	const lead = isProven ? `Move ${position.ply + 1} decided:` : `Last on move ${position.ply + 1}:`;
	return [lead, `${whose} ${edgeName(position.rules.vertices, edge)}`];
}

function helpSection({gameToSave, history}: MatchState): ResultSection | undefined {
	if (history.isSideLine) return undefined;
	if (isUnaided(gameToSave)) return {heading: 'You had no help', lines: []};
	const help = helpIn(gameToSave);
	return help.length > 0 ? {heading: 'You had help', lines: [help.join(', ')]} : undefined;
}

function recordSection({ending, history, position}: MatchState): ResultSection | undefined {
	if (!ending?.record || history.isSideLine) return undefined;
	const {level, sitting, total} = ending.record;
	return {
		heading: `Against ${levelName(level, position.rules)}`,
		lines: ['This sitting:', tallyText(sitting), 'In all:', tallyText(total)],
		fewerLines: [tallyText(total)],
	};
}

function scoreSection(state: MatchState): ResultSection | undefined {
	const lines = scoreOf(state);
	return lines.length > 0 ? {heading: 'Score', lines} : undefined;
}
