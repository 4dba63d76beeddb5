import {Opponent} from '../coach/opponent.js';
import {Engine, type EngineOptions} from '../engine/engine.js';
import {freshSeed, type Random, seededRandom} from '../game/choice.js';
import type {Position} from '../game/position.js';
import type {Folders} from '../storage/folders.js';
import {GameLibrary} from '../storage/game-library.js';
import {SettingsStore} from '../storage/settings.js';
import {Analyst} from './analyst.js';
import {Dealer} from './dealer.js';
import type {Friend} from './mode.js';
import {Progress} from './progress.js';
import {dealIn} from './series.js';

/** How many saves the dealer looks through for deals that are not to come again. */
const GAMES_FOR_DEALS = 20;

/** Milliseconds before the computer answers a person, and between moves that people only watch. */
export type Pace = {readonly reply: number; readonly watch: number};

/** What every match of a run shares. */
export type Services = {
	readonly analyst: Analyst;
	/** One for all, since it keeps the traps that it has worked out. */
	readonly opponent: Opponent;
	readonly dealer: Dealer;
	readonly library: GameLibrary;
	readonly settings: SettingsStore;
	readonly progress: Progress;
	readonly random: Random;
	/** For each move of the top level, and each hint. */
	readonly seconds: number;
	readonly pace: Pace;
	/** Whether the top level thinks in a person's time. A script's games repeat only if it does not. */
	readonly ponders: boolean;
	/** Whether the top level goes by the saved games that it lost. With a seed it does not, so that games repeat. */
	readonly remembersWins: boolean;
	readonly friends: Set<Friend>;
	/** Ends the run, and gives what is left to say: how to go on with a friend, and what could not be saved. */
	close(isOnPurpose: boolean, flags?: string): string[];
};

type ServiceOptions = EngineOptions & Pick<Services, 'pace' | 'ponders'> & Readonly<{seed?: number; time?: number}>;

export function createServices(folders: Folders, options: ServiceOptions): Services {
	const {seed = freshSeed(), time: seconds = 1, pace, ponders} = options;
	const engine = new Engine(options);
	const library = new GameLibrary(folders.games);
	const settings = new SettingsStore(folders.settings);
	const progress = new Progress(folders.settings, settings.current);
	const random = seededRandom(seed);
	const friends = new Set<Friend>();
	const analyst = new Analyst(engine);
	const isRepeatable = options.seed !== undefined;
	const earlierDeals = (): Position[] =>
		isRepeatable ? [] : library.recent(GAMES_FOR_DEALS).flatMap(({game}) => (dealIn(game) ? game.start : []));
	return {
		library,
		settings,
		friends,
		random,
		seconds,
		pace,
		ponders,
		progress,
		analyst,
		remembersWins: !isRepeatable,
		// It has random numbers of its own, so that a seed gives the same deals however the games go.
		dealer: new Dealer(analyst, seededRandom(seed), earlierDeals),
		opponent: new Opponent(random),
		close(isOnPurpose, flags = '') {
			const commands = [...friends].flatMap(({state}) => state.resumeCommand ?? []);
			if (isOnPurpose) for (const friend of friends) friend.leave();
			friends.clear();
			engine.close();
			const resumptions = commands.map(command => `To go on with your friend: ${command}${flags}`);
			return [...resumptions, ...library.retry(), ...progress.retry()];
		},
	};
}
