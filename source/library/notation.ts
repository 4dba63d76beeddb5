import type {Edge} from '../game/edges.js';
import * as canonical from '../notation/canonical-form.js';
import * as edgeText from '../notation/edge-text.js';
import * as gameFile from '../notation/game-file.js';
import {onlyGame} from '../notation/listed-game.js';
import * as positionText from '../notation/position-text.js';
import {gamesInText} from '../notation/sheet/sheet.js';
import {checkedPosition, checkedText, givenRules} from './checks.js';
import {checkedGame} from './games.js';
import {type Game, type ParsedGame, type Position, publishedGame, publishedPosition, type Rules} from './published.js';
import {checkedVertices} from './rules.js';

/** Reads one edge: `1-2`, `2–1`, `(1,2)`, `AB`, `#0`, or `12` where that has one meaning. */
export function parseEdge(text: string, vertices: number): Edge {
	return edgeText.parseEdge(checkedText(text, 'The text'), checkedVertices(vertices));
}

/** Reads a game file, a list or a table, whole or not at all. Rules that are given must agree with its own. */
export function parseGame(text: string, rules?: Partial<Rules>): ParsedGame {
	const parsed = onlyGame(gamesInText(checkedText(text, 'The text'), givenRules(rules), [], true));
	return {...parsed, game: publishedGame(parsed.game)};
}

/** Text that `parseGame` reads back. */
export function formatGame(game: Game): string {
	return gameFile.formatGame(checkedGame(game));
}

/** Reads any position that can arise in play. Its length gives the board. */
export function parsePosition(text: string, rules?: Partial<Rules>): Position {
	return publishedPosition(positionText.parsePosition(checkedText(text, 'The text'), givenRules(rules)));
}

/** One of `R B G . x` an edge, in edge order. */
export function formatPosition(position: Position): string {
	return positionText.formatPosition(checkedPosition(position));
}

/** One text for all the relabellings of a position, on any board. */
export function canonicalForm(position: Position): canonical.CanonicalForm {
	return canonical.canonicalForm(checkedPosition(position));
}
