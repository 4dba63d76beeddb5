import type {Draft} from '../game/draft.js';
import {createGame, finalPosition, type Game, mainLine} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import type {Rules} from '../game/rules.js';
import {type ParsedGame, parseGame} from './game-file.js';
import {parseColouring, parsePosition} from './position-text.js';

const isColouring = (text: string): boolean => !/[^RBG.…\s]/i.test(text) && text.trim() !== '';
const playersIn = (colouring: string, rules: Rules): Rules['players'] => (/g/i.test(colouring) ? 3 : rules.players);

/** A file's game. `rules` are those in view, for a text that does not give its own. */
export function parseGameUnder(text: string, rules: Rules): ParsedGame {
	return parseGame(text, /^\s*\[(Sim|Vertices|Players|Rule|Position)\s/im.test(text) ? {} : rules);
}

/** The game in a pasted position, list of moves or game file. */
export function parsePasted(text: string, rules: Rules): Game {
	if (isColouring(text)) return createGame(parsePosition(text, {rule: rules.rule, players: playersIn(text, rules)}));
	const {game} = parseGameUnder(text, rules);
	if (mainLine(game).length === 0 && game.start.ply === 0) throw new InputError('It holds no moves.');
	return game;
}

/** The same for the editor, which also takes a colouring that cannot arise in play. */
export function parsePastedDraft(text: string, rules: Rules): Draft {
	if (!isColouring(text)) return finalPosition(parsePasted(text, rules));
	const {vertices, colouring} = parseColouring(text);
	return {rules: {...rules, vertices, players: playersIn(text, rules)}, colouring};
}
