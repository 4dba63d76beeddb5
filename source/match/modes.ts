// The kinds of game.
import {nextRung, ratedGame, ratedId, recordText, rungOf, rungText} from '../coach/ladder.js';
import {createGame, finalPosition, type Game, type Line, withLine} from '../game/game.js';
import {mover, outcomeFor, type Position} from '../game/position.js';
import {seatsFor} from '../game/seats.js';
import {type Autosave, isUnfinishedWithFriend, type SavedGame} from '../storage/game-library.js';
import {History} from './history.js';
import type {ActionName, Friend, Mode, Opening} from './mode.js';
import type {Services} from './services.js';

const ADVICE: readonly ActionName[] = ['hint', 'verdicts', 'review'];
const CHANGES_OF_SEAT: readonly ActionName[] = ['playOn', 'retry', 'level', 'swap'];

export type Source = {
	readonly isReplay?: boolean;
	/** The save that it was read from, which its own then replaces. */
	readonly from?: SavedGame;
};

/** Any game on this machine alone. One that is still being played for a rung is rated, however it is opened. */
export function local(services: Services, game: Game, {isReplay, from}: Source = {}): Opening {
	if (isUnfinishedWithFriend(game)) return copyOf(services, game, isReplay);
	const save = services.library.autosave(from);
	const rung = openRung(game);
	const casual = {isReplay, save, next: (usual: Game) => local(services, usual)};
	return {game, mode: rung ? rated(services, rung, ratedId(game), save) : casual};
}

/** A game with a friend, to be looked at or tried again apart from them. It has none of their tags. */
export function copyOf(services: Services, game: Game, isReplay?: boolean): Opening {
	const copy = local(services, {...game, tags: {}}, {isReplay});
	return {...copy, mode: {...copy.mode, title: 'Your own copy'}};
}

/** The rung that a game is still being played for, if any. */
function openRung(game: Game): number | undefined {
	return finalPosition(game).result ? undefined : rungOf(game);
}

function rated(services: Services, rung: number, id: string, save: Autosave): Mode {
	const {progress} = services;
	return {
		title: `Rung ${rung}`,
		save,
		refusal(action, {history, isLive, hasEnded}) {
			const isBarred = hasEnded
				? action === 'swap' || action === 'level' || (action === 'undo' && !history.isSideLine)
				: [...ADVICE, ...CHANGES_OF_SEAT, 'undo', 'next'].includes(action) || (action === 'play' && !isLive);
			return isBarred ? 'Not in a rated game: it has no verdicts, hints or take-backs.' : undefined;
		},
		onEnd({rules, result}) {
			const warning = progress.record({id, rung, won: !!result && outcomeFor(rules, result, 'blue') === 'win'});
			const next = nextRung(progress.state);
			return {warning, remark: recordText(progress.state), next: {name: `rung ${next}`, about: rungText(next)}};
		},
		next: () => local(services, ratedGame(nextRung(progress.state))),
	};
}

export function withFriend(friend: Friend, save: Autosave): Mode {
	return {
		friend,
		save,
		refusal(action, {history: {end, isAtEnd}, hasEnded}) {
			if (ADVICE.includes(action)) return hasEnded ? undefined : 'Verdicts and hints are off until the game ends.';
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
