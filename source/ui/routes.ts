import type {ComponentProps} from 'react';
import {FriendScreen} from './friend/friend-screen.js';
import {HostingScreen} from './friend/hosting-screen.js';
import {GameScreen} from './game/game-screen.js';
import {PlaybackScreen} from './game/playback-screen.js';
import {HelpScreen} from './help/help-screen.js';
import {PositionScreen} from './help/position-screen.js';
import {LessonMenuScreen} from './lesson/lesson-menu-screen.js';
import {LessonScreen} from './lesson/lesson-screen.js';
import {GamesScreen} from './menu/games-screen.js';
import {MainMenuScreen} from './menu/main-menu-screen.js';
import {PlayersScreen} from './menu/players-screen.js';
import {SettingsScreen} from './menu/settings-screen.js';
import {PastGamesScreen} from './past-games/past-games-screen.js';
import {PuzzleMenuScreen} from './puzzle/puzzle-menu-screen.js';
import {PuzzleScreen} from './puzzle/puzzle-screen.js';
import {ReviewScreen} from './review/review-screen.js';
import {SetupScreen} from './setup/setup-screen.js';

export const SCREENS = {
	menu: MainMenuScreen,
	players: PlayersScreen,
	settings: SettingsScreen,
	games: GamesScreen,
	setup: SetupScreen,
	pastGames: PastGamesScreen,
	game: GameScreen,
	hosting: HostingScreen,
	friend: FriendScreen,
	review: ReviewScreen,
	playback: PlaybackScreen,
	puzzleMenu: PuzzleMenuScreen,
	puzzle: PuzzleScreen,
	lessonMenu: LessonMenuScreen,
	lesson: LessonScreen,
	help: HelpScreen,
	position: PositionScreen,
};

type Screens = typeof SCREENS;

/** A screen's name, with that screen's props. */
export type Route = {[Name in keyof Screens]: {readonly screen: Name} & ComponentProps<Screens[Name]>}[keyof Screens];
