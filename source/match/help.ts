// The help that one person has had in a game against the computer. It is kept in the game's `Help` tag.
import {freshId} from '../game/choice.js';
import {finalPosition, type Game, mainLine} from '../game/game.js';
import {onlyPersonIn} from '../game/seats.js';
import {dealIn} from './series.js';

/** In the words that the tag and the screen use. A head start is a game that began from given moves or a position. */
const KINDS = ['verdicts', 'hints', 'take-backs', 'a new level', 'a head start'] as const;
export type Help = (typeof KINDS)[number];

export function helpIn({tags}: Game): Help[] {
	const named = tags.Help?.split(', ') ?? [];
	return KINDS.filter(kind => named.includes(kind));
}

/** Adds to the help that the game already names. */
export function withHelp(game: Game, added: readonly Help[]): Game {
	const earlier = helpIn(game);
	const help = KINDS.filter(kind => earlier.includes(kind) || added.includes(kind));
	return help.length > 0 ? {...game, tags: {...game.tags, Help: help.join(', ')}} : game;
}

/** Only an unfinished game of one person against the computer can gain help. */
export function canGainHelp(game: Game): boolean {
	return onlyPersonIn(game.seats) !== undefined && !finalPosition(game).result;
}

/**
 * Makes a game ready for the record. One that is followed from its first move gets an `Id`, by which it counts once
 * however often it is opened or played to the end. No other counts. It is marked as a head start, unless it is one of
 * the player's own saves from the empty board, whose moves they may well have made themselves.
 */
export function withIdOrHeadStart(game: Game, isOwnSave: boolean): Game {
	if (!canGainHelp(game) || game.tags.Id || game.tags.Rung) return game;
	const isAtStart = mainLine(game).length === 0 && (game.start.ply === 0 || dealIn(game) !== undefined);
	if (isAtStart) return {...game, tags: {...game.tags, Id: freshId()}};
	return isOwnSave && game.start.ply === 0 ? game : withHelp(game, ['a head start']);
}

/** Whether the game is known to have had no help. */
export function isUnaided(game: Game): boolean {
	return 'Id' in game.tags && helpIn(game).length === 0;
}
