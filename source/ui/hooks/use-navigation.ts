import {createContext, useContext, useMemo, useRef, useState} from 'react';
import type {Match} from '../../match/match.js';
import type {Route} from '../routes.js';

export type Navigation = {
	readonly canGoBack: boolean;
	/** A game with a friend, and whether another screen covers it. */
	readonly withFriend?: Match;
	readonly isFriendCovered?: boolean;
	open(route: Route): void;
	/** Opens a screen in place of the one in view. */
	replace(route: Route): void;
	back(): void;
};

type Entry = {readonly id: number; readonly route: Route};

export const NavigationContext = createContext<Navigation>({canGoBack: false, open() {}, replace() {}, back() {}});

export function useNavigation(): Navigation {
	return useContext(NavigationContext);
}

export function useStack(start: readonly Route[]): {stack: readonly Entry[]; navigation: Navigation} {
	const [stack, setStack] = useState(() => start.map((route, id) => ({id, route})));
	const nextId = useRef(start.length);
	const canGoBack = stack.length > 1;
	const matches = stack.map(({route}) => (route.screen === 'game' ? route.match : undefined));
	const withFriend = matches.find(match => match?.state.friend);
	const isFriendCovered = withFriend !== matches.at(-1);
	const navigation = useMemo(() => {
		const change = (dropped: number, route?: Route): void => {
			const added = route ? [{id: nextId.current++, route}] : [];
			setStack(old => [...old.slice(0, old.length - dropped), ...added]);
		};
		return {
			canGoBack,
			withFriend,
			isFriendCovered,
			open: (to: Route) => change(0, to),
			replace: (to: Route) => change(1, to),
			back: () => change(1),
		};
	}, [canGoBack, withFriend, isFriendCovered]);
	return {stack, navigation};
}
