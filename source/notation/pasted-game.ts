import type {Draft} from '../game/draft.js';
import {createGame, finalPosition, type Game, mainLine} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {type Rules, rulesIn} from '../game/rules.js';
import {type ListedGame, onlyGame} from './listed-game.js';
import {looksLikePosition, parseDraft, parsePosition} from './position-text.js';
import {gamesIn, type Source} from './source.js';

/** A position gives its own board, and three players if it holds Green. */
const rulesFor = (position: string, rules: Rules): Partial<Rules> => ({
	...rulesIn(rules),
	vertices: undefined,
	graph: undefined,
	...(/g/i.test(position) && {players: 3, oneColour: undefined}),
});

/** The rules in view hold only for a text that does not give its own. */
const unlessTagged = (text: string, rules: Rules): Partial<Rules> =>
	/^\s*\[(Sim|Vertices|Graph|Players|Rule|Shape|Colours|Position)\s/im.test(text) ? {} : rules;

export function parseGamesUnder(source: Source, rules: Rules): Promise<ListedGame[]> {
	if (typeof source !== 'string') return gamesIn(source, {rules});
	return gamesIn(source, {rules: looksLikePosition(source) ? rulesFor(source, rules) : unlessTagged(source, rules)});
}

/** The game in a pasted position, list of moves or game file. */
export async function parsePasted(text: string, rules: Rules): Promise<Game> {
	if (looksLikePosition(text)) return createGame(parsePosition(text, rulesFor(text, rules)));
	const {game} = onlyGame(await gamesIn(text, {rules: unlessTagged(text, rules), isOne: true}));
	if (mainLine(game).length === 0 && game.start.ply === 0) throw new InputError('It holds no moves.');
	return game;
}

/** The same for the editor, which also takes a colouring that cannot arise in play. */
export async function parsePastedDraft(text: string, rules: Rules): Promise<Draft> {
	return looksLikePosition(text)
		? parseDraft(text, rulesFor(text, rules))
		: finalPosition(await parsePasted(text, rules));
}
