// The kinds of game.
import {whyNoDeals} from '../coach/deals.js';
import {
	isBeyondHabits,
	nextRung,
	ratedGame,
	ratedId,
	recordText,
	rungOf,
	rungRules,
	rungText,
} from '../coach/ladder.js';
import {createGame, finalPosition, type Game, type Line, withLine} from '../game/game.js';
import type {Grade} from '../game/grades.js';
import {mover, outcomeFor, type Position} from '../game/position.js';
import type {Rules} from '../game/rules.js';
import {onlyPersonIn, type Seats, seatsFor} from '../game/seats.js';
import {type Autosave, isUnfinishedWithFriend, type SavedGame} from '../storage/game-library.js';
import {alertOf} from '../text/friend.js';
import {boardText} from '../text/wording.js';
import {withIdOrHeadStart} from './help.js';
import {History} from './history.js';
import type {ActionName, Ending, Friend, Mode, Opening, Situation} from './mode.js';
import {PastWins} from './past-wins.js';
import {recordGame} from './record.js';
import {contestIn, type Deal, dealIn, dealTitle, nextInSeries, type PendingDeal, unplayedDeal} from './series.js';
import type {Services} from './services.js';

const ADVICE: readonly ActionName[] = ['hint', 'verdicts', 'review'];
const CHANGES_OF_SEAT: readonly ActionName[] = ['playOn', 'retry', 'level', 'swap'];
const NO_ADVICE_YET = 'Verdicts and hints are off until the game ends.';

export type Origin = {
	readonly isReplay?: boolean;
	/** The save that it was read from, which its own then replaces. */
	readonly from?: SavedGame;
};

/** Any game on this machine alone. Its tags choose its mode, so a rated game is rated however it is opened. */
export function local(services: Services, given: Game, {isReplay, from}: Origin = {}): Opening {
	if (isUnfinishedWithFriend(given)) return copyOf(services, given, isReplay);
	const game = isReplay ? given : withIdOrHeadStart(given, from !== undefined);
	const wins = new PastWins(services, game.start.rules);
	const tags = game.tags.Mode ? {Mode: game.tags.Mode} : undefined;
	const casual: Mode = {
		isReplay,
		save: services.library.autosave(from),
		narrow: (position, edges, analysis) => wins.leastMet(position, edges, analysis),
		onEnd: (situation, ended) => ({
			...recordGame(services.progress, ended, situation.seats ?? []),
			remark: wins.remarkOn(situation, ended),
			deal: dealAfterLossAsRed(services, situation),
		}),
		// The next game is of the same kind.
		next: usual => local(services, {...usual, tags: {...tags}}),
	};
	return {game, mode: modeOf(services, game, casual)};
}

/** Chooses a game's mode by its tags. A new kind of game is added here, as changes to the casual mode. */
function modeOf(services: Services, game: Game, casual: Mode): Mode {
	const rung = openRung(game);
	if (rung) return rated(services, rung, casual);
	const deal = dealIn(game);
	return deal ? dealt(services, deal, casual) : casual;
}

/** A new deal, for one person, for two who keep score, or for the computer alone. */
export function newDeal(services: Services, rules: Rules, seats: Seats, grade: Grade): Opening {
	return dealing(services, unplayedDeal(rules, seats, grade));
}

/** An empty board that waits for a deal, and then gives way to the game on it. */
function dealing(services: Services, {game, request}: PendingDeal): Opening {
	const mode: Mode = {
		title: dealTitle(request),
		isReplay: true,
		showsVerdicts: false,
		// To refuse verdicts would take the list of edges away for a moment.
		refusal: ({type}) => (type === 'verdicts' ? undefined : 'There is no deal yet.'),
		prepare: (onReady, onNews) =>
			services.dealer.search(request, {
				onDeal: start => onReady(local(services, {...game, start})),
				onProgress: onNews,
				onFailure: onNews,
			}),
	};
	return {game, mode};
}

function dealt(services: Services, deal: Deal, casual: Mode): Mode {
	const returnGame = {name: 'game 2', about: 'the same deal, with the sides swapped'};
	return {
		...casual,
		title: dealTitle(deal),
		onEnd: (situation, game) => ({
			...casual.onEnd?.(situation, game),
			next: deal.leg === 1 && contestIn(game) ? returnGame : {name: 'a new deal'},
		}),
		next({start: {rules}, seats}, last) {
			const contest = onlyPersonIn(seats) ? undefined : contestIn(last);
			if (!contest) return newDeal(services, rules, seats, deal.grade);
			const {game, request} = nextInSeries(last, contest, deal);
			return request ? dealing(services, {game, request}) : local(services, game);
		},
	};
}

/** Red is lost from the empty board in Sim, so a player who has found that out is offered a start that Red wins. */
function dealAfterLossAsRed(services: Services, {history, seats = []}: Situation): Ending['deal'] {
	const {rules, result} = history.end;
	const hasLostAsRed = onlyPersonIn(seats) === 'red' && !!result && outcomeFor(rules, result, 'red') === 'loss';
	if (!hasLostAsRed || history.game.start.ply > 0 || whyNoDeals(rules)) return undefined;
	return {
		about: 'Press d for a deal: a start that Red can win.',
		open: () => newDeal(services, rules, seats, services.settings.current.grade),
	};
}

/** A rung that the habits cannot win is learnt from the end, by easy deals against the same level. */
export function dealForRung(services: Services, rung: number): Opening {
	return newDeal(services, rungRules(rung), ratedGame(rung).seats, 'easy');
}

/** A game with a friend, to be looked at or tried again apart from them. It has none of their tags. */
export function copyOf(services: Services, game: Game, isReplay?: boolean): Opening {
	const copy = local(services, {...game, tags: {}}, {isReplay});
	const mode = {...copy.mode, title: 'Your own copy'};
	if (!isUnfinishedWithFriend(game)) return {...copy, mode};
	// The computer's answers would be advice too, and so would a save, which opens again as a casual game.
	const refusal: Mode['refusal'] = ({type}) =>
		[...ADVICE, ...CHANGES_OF_SEAT].includes(type) ? 'Not until the game with your friend ends.' : undefined;
	return {...copy, mode: {...mode, refusal, save: undefined}};
}

/** The rung that a game is still being played for, if any. */
function openRung(game: Game): number | undefined {
	return finalPosition(game).result ? undefined : rungOf(game);
}

/** The rated games that were left in the middle, by rung, the newest first. */
export function openRatedGames({library, progress}: Services): Map<number, SavedGame> {
	const counted = new Set(progress.trials().map(({id}) => id));
	const open = new Map<number, SavedGame>();
	for (const saved of library.withTag('Rung')) {
		const rung = openRung(saved.game);
		if (rung && !open.has(rung) && !counted.has(ratedId(saved.game))) open.set(rung, saved);
	}
	return open;
}

/** The game for a rung: the one that was left in the middle, or else a new one. */
export function onRung(services: Services, rung: number): Opening {
	const from = openRatedGames(services).get(rung);
	return local(services, from?.game ?? ratedGame(rung), {from});
}

function rated(services: Services, rung: number, casual: Mode): Mode {
	const {progress} = services;
	let following = rung;
	return {
		...casual,
		isReplay: false,
		title: `Rung ${rung}`,
		refusal({type}, {history, isLive, hasEnded}) {
			const isBarred = hasEnded
				? type === 'swap' || type === 'level' || (type === 'undo' && !history.isSideLine)
				: [...ADVICE, ...CHANGES_OF_SEAT, 'undo', 'next'].includes(type) || (type === 'play' && !isLive);
			return isBarred ? 'Not in a rated game: it has no verdicts, hints or take-backs.' : undefined;
		},
		onEnd(situation, game) {
			const {rules, result} = situation.history.end;
			const won = !!result && outcomeFor(rules, result, 'blue') === 'win';
			const ending = casual.onEnd?.(situation, game);
			following = won ? nextRung(progress.state) : rung;
			const about = `The five habits are not enough on ${boardText(rules)}. Press d to learn from a deal near the end.`;
			return {
				...ending,
				remark: [recordText(progress.state), ending?.remark].filter(Boolean).join(' '),
				next: {name: `rung ${following}`, about: rungText(following)},
				deal: !won && isBeyondHabits(rung) ? {about, open: () => dealForRung(services, rung)} : undefined,
			};
		},
		next: () => onRung(services, following),
	};
}

export function withFriend(friend: Friend, save: Autosave, deal?: Deal): Mode {
	return {
		title: deal && dealTitle(deal),
		friend,
		save,
		alert: ({history}) => alertOf(history.end, friend.state),
		refusal({type: action}, {history: {end, isAtEnd}, hasEnded}) {
			if (ADVICE.includes(action)) return hasEnded ? undefined : NO_ADVICE_YET;
			if (action === 'undo') return 'A move against a friend cannot be taken back.';
			if ([...CHANGES_OF_SEAT, 'comment'].includes(action)) return 'Not in a game with a friend.';
			if (action === 'next' && friend.state.link !== 'connected') return 'Your friend is not connected.';
			if (action === 'next' && !hasEnded) return 'The game is not over yet.';
			if (action !== 'play') return undefined;
			if (hasEnded) return 'The game is over.';
			if (!friend.state.ownColours.includes(mover(end))) return 'It is not your turn.';
			return isAtEnd ? undefined : 'That is an earlier position. Press End to go back to the game.';
		},
	};
}

export function review(history: History): Opening {
	return {game: history.game, at: history, mode: {isReplay: true, isReview: true, showsVerdicts: true}};
}

/** A line played out on a board of its own. Where it stops short of the end, the computer plays on for both sides. */
export function playback(start: Position, line: Line, showsVerdicts: boolean): Opening {
	const game = withLine(createGame(start, seatsFor(start.rules, 'none', 'perfect')), line);
	return {game, mode: {showsVerdicts}, at: new History(game, line, 1), isAutoplaying: line.length > 1};
}
