import {type ReactNode, useRef, useState} from 'react';
import {sceneOf} from '../../draw/scene.js';
import {createGame, finalPosition} from '../../game/game.js';
import {emptyPosition} from '../../game/position.js';
import {createRules} from '../../game/rules.js';
import {host} from '../../network/host.js';
import {gameToResume, newHostedGame} from '../../network/hosted-game.js';
import {EVERY_NETWORK, THIS_MACHINE} from '../../network/invitation.js';
import {rulesText} from '../../text/wording.js';
import {type MenuItem, MenuPage} from '../menu/menu-page.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {useNavigation} from '../shell/navigation.js';

const PLACES = [
	['On this machine alone', THIS_MACHINE, 'For a friend in another window, or at the far end of an SSH tunnel.'],
	['On the network', EVERY_NETWORK, 'Anyone who has the code can join. The link is not encrypted.'],
] as const;

/** Asks where to wait for a friend, and then hosts a game there. */
export function HostingScreen(): ReactNode {
	const application = useApplication();
	const {library, settings} = application;
	const {replace} = useNavigation();
	const {warn} = useDialog();
	const [unfinished] = useState(() => gameToResume(library));
	const [wantsNew, setWantsNew] = useState(false);
	const resumed = wantsNew ? undefined : unfinished;
	const position = resumed ? finalPosition(resumed.game) : emptyPosition(createRules(settings));

	const isOpening = useRef(false);
	const listen = async (address: string): Promise<void> => {
		if (isOpening.current) return;
		isOpening.current = true;
		const hosted = resumed ?? newHostedGame(createGame(position), 'red', settings.level);
		await host(application, hosted, {address}).then(
			session => replace({screen: 'friend', session}),
			(error: Error) => warn(error.message),
		);
		isOpening.current = false;
	};
	const choice: MenuItem = {
		label: 'Game',
		value: resumed ? `resume, move ${position.ply + 1}` : 'new',
		about: 'Your last game with a friend is unfinished. It resumes with the same code.',
		change: () => setWantsNew(!wantsNew),
		startsGroup: true,
	};
	const places = PLACES.map(([label, address, about]) => ({label, about, run: () => listen(address)}));
	return (
		<MenuPage
			title={`Play a friend · ${rulesText(position.rules)}`}
			headline="Where should Sim wait for your friend?"
			scene={sceneOf(position)}
			items={unfinished ? [...places, choice] : places}
		/>
	);
}
