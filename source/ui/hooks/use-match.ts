import {useCallback, useEffect, useSyncExternalStore} from 'react';
import type {Game} from '../../game/game.js';
import {Match, type MatchState} from '../../match/match.js';
import {local, type Origin} from '../../match/modes.js';
import {isUnfinishedWithFriend} from '../../storage/game-library.js';
import {useApplication, useChanging} from './use-application.js';
import {useNavigation} from './use-navigation.js';

/** A match's state. The engine works on its advice only while the screen is in view, but the game goes on. */
export function useMatch(match: Match): MatchState {
	useEffect(() => match.watch(), [match]);
	return useChanging(match, 'state');
}

/**
 * What a covered match wants the player to know. The match of the screen in view counts too, if its messages are
 * hidden.
 */
export function useAlert(areMessagesHidden: boolean): string | undefined {
	const {matches} = useNavigation();
	const subscribe = useCallback(
		(onChange: () => void) => {
			for (const match of matches) match?.on('change', onChange);
			return () => {
				for (const match of matches) match?.off('change', onChange);
			};
		},
		[matches],
	);
	const hidden = areMessagesHidden ? matches : matches.slice(0, -1);
	return useSyncExternalStore(subscribe, () => hidden.find(match => match?.state.alert)?.state.alert);
}

/** Gives a function that opens a game. A saved one with a friend goes on over its link. */
export function useOpenGame(): (game: Game, origin?: Origin) => void {
	const {services} = useApplication();
	const {open} = useNavigation();
	return (game, origin = {}) => {
		if (origin.from && !origin.isReplay && isUnfinishedWithFriend(game)) open({screen: 'friend', saved: origin.from});
		else open({screen: 'game', match: new Match(services, local(services, game, origin))});
	};
}
