// What callers get, and give back. `checks.ts` goes the other way.
import type * as review from '../coach/game-review.js';
import type * as puzzles from '../coach/puzzles.js';
import type * as games from '../game/game.js';
import type * as positions from '../game/position.js';
import {type PublishedResult, type PublishedRules, publishedResult, publishedRules} from '../game/published.js';
import type * as gameFile from '../notation/game-file.js';

export type Rules = PublishedRules;
export type Result = PublishedResult;

export type Position = Pick<positions.Position, 'colouring' | 'ply'> & {
	readonly rules: Rules;
	/** `null` while the game goes on. */
	readonly result: Result | null;
};

export type Game = Omit<games.Game, 'start'> & {readonly start: Position};
export type ParsedGame = Omit<gameFile.ParsedGame, 'game'> & {readonly game: Game};
export type Review = Omit<review.Review, 'result'> & {readonly result: Result | null};
export type SolvedPuzzle = Omit<puzzles.SolvedPuzzle, 'position'> & {readonly position: Position};

export function publishedPosition(position: positions.Position): Position {
	const {rules, colouring, ply} = position;
	return {rules: publishedRules(rules), colouring, ply, result: publishedResult(position)};
}

export function publishedGame(game: games.Game): Game {
	return {...game, start: publishedPosition(game.start)};
}
