import type {Day} from '../coach/daily.js';
import type {Habit} from '../coach/habits.js';
import type {PuzzleKind} from '../coach/puzzles.js';
import type {Draft} from '../game/draft.js';
import type {Edge} from '../game/edges.js';
import type {Rules} from '../game/rules.js';
import type {History} from '../match/history.js';
import type {Match} from '../match/match.js';
import type {ListedGame} from '../notation/game-file.js';
import type {SavedGame} from '../storage/game-library.js';
import type {BindingName} from './keymap.js';

/** Each screen's name and props. A `match` is closed when its screen leaves the stack, and not when it is covered. */
type Routes = {
	menu: object;
	/** It opens on the next rung to win, or on the `least` if that is higher. */
	ladder: {least?: number};
	players: object;
	friend: {saved?: SavedGame};
	settings: object;
	games: object;
	pastGames: {file?: {path: string; games: readonly ListedGame[]}};
	setup: {start?: Draft};
	game: {match: Match};
	/**
	 * Unless it `staysPut`, a review follows the most notable move as verdicts arrive. `onRetry` leads away from it, and
	 * `onSwap` is given where the player's side was lost from the start.
	 */
	review: {match: Match; staysPut?: boolean; onRetry: (place: History, edge?: Edge) => void; onSwap?: () => void};
	playback: {match: Match; caption: string};
	puzzleMenu: object;
	mistakes: object;
	drills: {habit: Habit};
	/** With a `day`, the first puzzle is that day's. */
	puzzle: {seed?: number; kind?: PuzzleKind; day?: Day};
	lessonMenu: object;
	lesson: {part: number};
	help: {bindingNames: readonly BindingName[]; rules: Rules};
	position: {history: History};
};

export type ScreenName = keyof Routes;

export type PropsOf<Name extends ScreenName> = Readonly<Routes[Name]>;

export type Route = {[Name in ScreenName]: {readonly screen: Name} & PropsOf<Name>}[ScreenName];
