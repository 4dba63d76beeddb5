import {Box, Text} from 'ink';
import {Activity, type ComponentType, type ReactNode, useEffect, useInsertionEffect, useMemo, useState} from 'react';
import type {Services} from '../match/services.js';
import type {Display} from '../terminal/terminal.js';
import {AppContext, useApplication, useChanging} from './hooks/use-application.js';
import {DialogProvider} from './hooks/use-dialog.js';
import {offer, useKeys} from './hooks/use-keys.js';
import {NavigationContext, useStack} from './hooks/use-navigation.js';
import {bodyOf} from './layout.js';
import type {Route} from './routes.js';
import {SCREENS} from './screens/all.js';
import {createTheme, setChalkLevel} from './theme.js';

const SMALLEST = {columns: 60, rows: 18};

type Props = {readonly display: Display; readonly services: Services; readonly start: readonly Route[]};

/** A stack of screens. Those below the top keep their state, but draw nothing and hear nothing. */
export function App({display, services, start}: Props): ReactNode {
	const size = useChanging(display, 'size');
	const capabilities = useChanging(display, 'capabilities');
	const settings = useChanging(services.settings, 'current');
	const {stack, navigation} = useStack(start);
	const application = useMemo(
		() => ({services, display, size, body: bodyOf(size), settings, theme: createTheme(capabilities, settings)}),
		[services, display, size, settings, capabilities],
	);

	const isAscii = application.theme.style === 'ascii';
	const needsBackground = settings.theme === 'auto' && capabilities.colours > 0;
	// Ink paints before any other kind of effect runs.
	useInsertionEffect(() => setChalkLevel(capabilities), [capabilities]);
	useInsertionEffect(() => display.setPainting({isAscii}), [display, isAscii]);
	useEffect(() => (needsBackground ? display.askBackground() : undefined), [display, needsBackground]);

	const isTooSmall = size.columns < SMALLEST.columns || size.rows < SMALLEST.rows;
	return (
		<AppContext value={application}>
			<NavigationContext value={navigation}>
				<DialogProvider warning={services.settings.warning}>
					{stack.map(({id, route}, index) => (
						<Screen key={id} route={route} isInView={index === stack.length - 1 && !isTooSmall} />
					))}
					{isTooSmall && <TooSmall />}
				</DialogProvider>
			</NavigationContext>
		</AppContext>
	);
}

function Screen({route: {screen, ...props}, isInView}: Readonly<{route: Route; isInView: boolean}>): ReactNode {
	const Component = SCREENS[screen] as ComponentType<typeof props>;
	const match = 'match' in props ? props.match : undefined;
	// Outside the `Activity`, whose effects also end when it is only covered.
	useEffect(() => () => match?.close(), [match]);
	// React would render a covered screen ahead of time. The menu under a command's first screen may never be seen.
	const [hasBeenInView, setHasBeenInView] = useState(isInView);
	if (isInView && !hasBeenInView) setHasBeenInView(true);
	if (!hasBeenInView) return null;
	return (
		<Activity mode={isInView ? 'visible' : 'hidden'}>
			<Component {...props} />
		</Activity>
	);
}

function TooSmall(): ReactNode {
	const {size, display} = useApplication();
	useKeys(offer(true, 'quit', () => display.quit()));
	return (
		<Box width={size.columns} height={size.rows} flexDirection="column" justifyContent="center" alignItems="center">
			<Text>{`Window too small.\nSim needs ${SMALLEST.columns}×${SMALLEST.rows}.\nYour game is kept. q quits.`}</Text>
		</Box>
	);
}
