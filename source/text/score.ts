// The score of two people who play a series of games, at one keyboard or as friends.
import {outcomeFor, type Position} from '../game/position.js';
import type {Colour} from '../game/rules.js';

/** The wins of each. */
export type Score = readonly [first: number, second: number];

/** What the score calls a person, and their colours in one game. */
type Contestant = {readonly name: string; readonly colours: readonly Colour[]};

/** Who plays a game of a series, and the score before it. */
export type Contest = {readonly contestants: readonly [Contestant, Contestant]; readonly before: Score};

/** The score that counts the game which has reached this position. */
export function scoreAfter({rules, result}: Position, {contestants: [first, second], before}: Contest): Score {
	const wins = ({colours}: Contestant): number =>
		Number(!!result && colours.every(colour => outcomeFor(rules, result, colour) === 'win'));
	return [before[0] + wins(first), before[1] + wins(second)];
}

/** As `you 2` and `friend 1`. There are none until somebody has won. */
export function scoreParts(end: Position, contest: Contest): string[] {
	const score = scoreAfter(end, contest);
	return score[0] + score[1] > 0 ? contest.contestants.map(({name}, index) => `${name} ${score[index]}`) : [];
}
