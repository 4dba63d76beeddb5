import {createGame, type Game, mainLine} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import type {Rules} from '../game/rules.js';
import {parseGame} from './game-file.js';
import {parsePosition} from './position-text.js';

/** The game in a pasted position, list of moves or game file. `rules` fill in what the text does not say. */
export function parsePasted(text: string, rules: Rules): Game {
	if (!/[^RBG.…\s]/i.test(text) && text.trim() !== '') {
		return createGame(parsePosition(text, {rule: rules.rule, players: /g/i.test(text) ? 3 : rules.players}));
	}
	const hasOwnRules = /^\s*\[(Sim|Vertices|Players|Rule|Position)\s/im.test(text);
	const {game} = parseGame(text, hasOwnRules ? {} : rules);
	if (mainLine(game).length === 0 && game.start.ply === 0) throw new InputError('It holds no moves.');
	return game;
}
