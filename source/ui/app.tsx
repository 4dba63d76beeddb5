import {Box, Text} from 'ink';
import {Activity, type ComponentType, type ReactNode, useEffect, useInsertionEffect, useMemo, useState} from 'react';
import type {Settings} from '../storage/settings.js';
import type {Display} from '../terminal/terminal.js';
import {type Route, SCREENS} from './routes.js';
import {AppContext, type Services, useApplication, useChanging} from './shell/app-context.js';
import {DialogProvider} from './shell/dialog.js';
import {offer, useKeys} from './shell/keys.js';
import {NavigationContext, useStack} from './shell/navigation.js';
import {createTheme} from './shell/theme.js';

const SMALLEST = {columns: 60, rows: 18};

type Props = {readonly display: Display; readonly services: Services; readonly start: readonly Route[]};

/** A stack of screens. Those below the top keep their state, but draw nothing and hear nothing. */
export function App({display, services, start}: Props): ReactNode {
	const size = useChanging(display, () => display.size);
	const capabilities = useChanging(display, () => display.capabilities);
	const [settings, setSettings] = useState(() => services.settings.current);
	const {stack, navigation} = useStack(start);
	const application = useMemo(() => {
		const changeSettings = (changes: Partial<Settings>): string | undefined => {
			services.settings.change(changes);
			setSettings(services.settings.current);
			return services.settings.warning;
		};
		return {
			...services,
			display,
			size,
			settings,
			changeSettings,
			theme: createTheme(capabilities, settings),
		};
	}, [services, display, size, settings, capabilities]);

	const isAscii = application.theme.style === 'ascii';
	const needsBackground = settings.theme === 'auto' && capabilities.colours > 0;
	// Ink paints before any other kind of effect runs.
	useInsertionEffect(() => display.setPainting({isAscii}), [display, isAscii]);
	useEffect(() => (needsBackground ? display.askBackground() : undefined), [display, needsBackground]);

	const isTooSmall = size.columns < SMALLEST.columns || size.rows < SMALLEST.rows;
	return (
		<AppContext value={application}>
			<NavigationContext value={navigation}>
				<DialogProvider warning={services.settings.warning}>
					{stack.map(({id, route: {screen, ...props}}, index) => {
						const Screen = SCREENS[screen] as ComponentType<typeof props>;
						return (
							<Activity key={id} mode={index === stack.length - 1 && !isTooSmall ? 'visible' : 'hidden'}>
								<Screen {...props} />
							</Activity>
						);
					})}
					{isTooSmall && <TooSmall />}
				</DialogProvider>
			</NavigationContext>
		</AppContext>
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
