import {freshId} from '../game/choice.js';
import {createGame, type Game} from '../game/game.js';
import {emptyPosition} from '../game/position.js';
import {createRules, type Rules, sameRules} from '../game/rules.js';
import {type Level, sameSeats} from '../game/seats.js';
import {levelName} from './opponent.js';

/** The person is Blue on each, who has a forced win on these boards. So every rung can be won. */
export const RUNGS: ReadonlyArray<readonly [vertices: number, level: Level]> = [
	[6, 'easy'],
	[6, 'medium'],
	[6, 'hard'],
	[6, 'perfect'],
	[7, 'medium'],
	[7, 'hard'],
	[7, 'perfect'],
	[8, 'hard'],
	[8, 'perfect'],
];

/** The rung of the game that the lesson teaches to win. */
export const PERFECT_RUNG = 1 + RUNGS.findIndex(([, level]) => level === 'perfect');

/** How many rungs are won, and how all rated games have ended. */
export type LadderRecord = {readonly rungs: number; readonly wins: number; readonly losses: number};

/** Rungs count from 1. The top one can be played again and again. */
export function nextRung({rungs}: LadderRecord): number {
	return Math.min(rungs + 1, RUNGS.length);
}

/** The habits win every game on six dots, and are not enough on more. */
export function isBeyondHabits(rung: number): boolean {
	return rung > PERFECT_RUNG;
}

export function rungRules(rung: number): Rules {
	return createRules({vertices: RUNGS[rung - 1][0]});
}

export function rungText(rung: number): string {
	const [vertices, level] = RUNGS[rung - 1];
	return `${vertices} dots, ${levelName(level, rungRules(rung))}`;
}

/** Its tags keep it rated when it is saved and taken up again, and let it count only once. */
export function ratedGame(rung: number): Game {
	const [, level] = RUNGS[rung - 1];
	const tags = {Rung: String(rung), Id: freshId()};
	return {...createGame(emptyPosition(rungRules(rung)), [level, 'human']), tags};
}

/** The same for every copy of one rated game. A save with no `Id` has only its date to go by. */
export function ratedId({tags}: Game): string {
	return `rung ${tags.Rung} ${tags.Id ?? tags.Date}`;
}

/** The rung that a game is for, if it is just as the ladder began it and nobody has played on in another way. */
export function rungOf(game: Game): number | undefined {
	const rung = Number(game.tags.Rung);
	if (!RUNGS[rung - 1] || game.resume || game.start.ply > 0) return undefined;
	const {start, seats} = ratedGame(rung);
	return sameRules(start.rules, game.start.rules) && sameSeats(seats, game.seats) ? rung : undefined;
}

export function recordAfter(
	{rungs, wins, losses}: LadderRecord,
	rung: number,
	hasWon: boolean,
	countsBelow = false,
): LadderRecord {
	if (!hasWon) return {rungs, wins, losses: losses + 1};
	const climbs = countsBelow || rung === rungs + 1;
	return {rungs: climbs ? Math.max(rung, rungs) : rungs, wins: wins + 1, losses};
}

export function recordText({rungs, wins, losses}: LadderRecord): string {
	return `${rungs >= RUNGS.length ? 'You have won every rung. ' : ''}Rated games: won ${wins}, lost ${losses}.`;
}
