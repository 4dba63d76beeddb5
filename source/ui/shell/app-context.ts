import type {EventEmitter} from 'node:events';
import {createContext, useCallback, useContext, useEffect, useEffectEvent, useSyncExternalStore} from 'react';
import type {Size} from '../../draw/view.js';
import type {MatchContext} from '../../match/match.js';
import type {GameLibrary} from '../../storage/game-library.js';
import type {Settings, SettingsStore} from '../../storage/settings.js';
import type {FeedEvents} from '../../terminal/input-feed.js';
import type {Display} from '../../terminal/terminal.js';
import type {Theme} from './theme.js';

export type Services = MatchContext & {readonly library: GameLibrary; readonly settings: SettingsStore};

type Application = Omit<Services, 'settings'> & {
	readonly display: Display;
	readonly size: Size;
	readonly theme: Theme;
	readonly settings: Settings;
	/** Gives a warning if they cannot be stored. */
	readonly changeSettings: (changes: Partial<Settings>) => string | undefined;
};

export const AppContext = createContext<Application | undefined>(undefined);

export function useApplication(): Application {
	const application = useContext(AppContext);
	if (!application) throw new Error('A screen was drawn outside the app.');
	return application;
}

/** A value from outside React, read again whenever its owner says that it has changed. */
export function useChanging<Value>(owner: EventEmitter<{change: []}>, read: () => Value): Value {
	const subscribe = useCallback(
		(onChange: () => void) => {
			owner.on('change', onChange);
			return () => owner.off('change', onChange);
		},
		[owner],
	);
	return useSyncExternalStore(subscribe, read);
}

/** Hears what never reaches Ink as a key: a `click`, a `paste`, or that any `input` is about to be handled. */
export function useFeed<Name extends keyof FeedEvents>(
	name: Name,
	listener: (...event: FeedEvents[Name]) => void,
): void {
	const feed = useApplication().display.feed as EventEmitter;
	const onEvent = useEffectEvent(listener);
	useEffect(() => {
		const hear = (...event: unknown[]): void => onEvent(...(event as FeedEvents[Name]));
		feed.on(name, hear);
		return () => void feed.off(name, hear);
	}, [feed, name]);
}
