// What a game's tags say of its place in a series: whether it was dealt, which leg it is, and the score before it.
import type {DealRequest} from '../coach/deals.js';
import {createGame, finalPosition, type Game, nameTag} from '../game/game.js';
import {GRADES, type Grade} from '../game/grades.js';
import {emptyPosition, mover} from '../game/position.js';
import {type Colour, coloursOf, type Rules} from '../game/rules.js';
import {onlyPersonIn, peopleIn, type Seats} from '../game/seats.js';
import {type Contest, type Score, scoreAfter} from '../text/score.js';
import {capitalised} from '../text/wording.js';

/** Two people play each deal twice, with the sides swapped. `leg` says which of the two games this is. */
export type Deal = {readonly grade: Grade; readonly leg?: 1 | 2};

/** A game on the empty board, which is to start from a deal once that is found. */
export type PendingDeal = {readonly game: Game; readonly request: DealRequest};

export const LEGS = [1, 2] as const;

/** The names of two people at one keyboard. Their colours change with each game, so the score cannot go by those. */
const PEOPLE = ['Player A', 'Player B'] as const;

export function dealIn({tags}: Game): Deal | undefined {
	const grade = GRADES.find(each => each === tags.Deal);
	return grade && {grade, leg: LEGS.find(each => String(each) === tags.Leg)};
}

export function withDeal(game: Game, deal: Deal | undefined): Game {
	return deal ? {...game, tags: {...game.tags, Deal: deal.grade, ...(deal.leg && {Leg: String(deal.leg)})}} : game;
}

export function dealTitle({grade, leg}: Deal): string {
	return leg ? `Game ${leg} of 2` : `${capitalised(grade)} deal`;
}

export function scoreIn({tags}: Game): Score {
	const [, first = 0, second = 0] = /^(\d+)-(\d+)$/.exec(tags.Score ?? '') ?? [];
	return [Number(first), Number(second)];
}

export function withScore(game: Game, [first, second]: Score): Game {
	return first + second > 0 ? {...game, tags: {...game.tags, Score: `${first}-${second}`}} : game;
}

/**
 * What two people play after a game on a deal, with their sides swapped. After the first leg it is the same start, so
 * there is no `request`. The next deal is for the other colour, so that they take turns to try a deal first.
 */
export function afterLeg({start}: Game, {grade, leg}: Deal): {deal: Deal; request?: DealRequest} {
	if (leg === 1) return {deal: {grade, leg: 2}};
	return {deal: {grade, leg: 1}, request: {rules: start.rules, grade, colour: mover(start) === 'red' ? 'blue' : 'red'}};
}

/** The first deal for these seats. It is for the one person's colour, and otherwise for Red. */
export function unplayedDeal(rules: Rules, seats: Seats, grade: Grade): PendingDeal {
	const game = createGame(emptyPosition(rules), seats);
	const request = {rules, grade, colour: onlyPersonIn(seats) ?? 'red'};
	if (peopleIn(seats).length < 2) return {game: withDeal(game, {grade}), request};
	return {game: withDeal({...game, tags: {RedName: PEOPLE[0], BlueName: PEOPLE[1]}}, {grade, leg: 1}), request};
}

/** `undefined` unless the game is one of a series at one keyboard. */
export function contestIn(game: Game): Contest | undefined {
	const coloursFor = (name: string): Colour[] =>
		coloursOf(game.start.rules).filter(colour => game.tags[nameTag(colour)] === name);
	const [first, second] = PEOPLE.map(name => ({name, colours: coloursFor(name)}));
	const isSeries = dealIn(game) && first.colours.length > 0 && second.colours.length > 0;
	return isSeries ? {contestants: [first, second], before: scoreIn(game)} : undefined;
}

/** Game 2 on the same deal, if this is a finished game 1 of two people at one keyboard. */
export function returnGameAfter(last: Game): Game | undefined {
	const contest = contestIn(last);
	const deal = dealIn(last);
	return contest && deal?.leg === 1 && finalPosition(last).result ? nextInSeries(last, contest, deal).game : undefined;
}

/** The next game at one keyboard, and the deal that it needs, if any. An unfinished game is just dealt again. */
export function nextInSeries(last: Game, contest: Contest, lastDeal: Deal): {game: Game; request?: DealRequest} {
	const {start, seats, tags} = last;
	const {rules} = start;
	const {grade} = lastDeal;
	const end = finalPosition(last);
	const dealtAgain = {deal: {grade, leg: 1}, request: {rules, grade, colour: mover(start)}} as const;
	const {deal, request} = end.result ? afterLeg(last, lastDeal) : dealtAgain;
	const [RedName, BlueName] = end.result ? [tags.BlueName, tags.RedName] : [tags.RedName, tags.BlueName];
	const game = {...createGame(request ? emptyPosition(rules) : start, seats), tags: {RedName, BlueName}};
	return {game: withScore(withDeal(game, deal), scoreAfter(end, contest)), request};
}
