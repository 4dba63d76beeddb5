import type {ReactNode} from 'react';
import {samplePosition} from '../../../coach/sample-position.js';
import {sceneOf} from '../../../draw/scene.js';
import {cycle} from '../../../game/choice.js';
import type {Side} from '../../../game/seats.js';
import {rulesOf} from '../../../storage/settings.js';
import {type MenuItem, MenuPage} from '../../components/page/menu-page.js';
import {useApplication} from '../../hooks/use-application.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {useStart} from './use-game-items.js';
import {gradeToDeal} from './use-setup-items.js';

const TEAMS = new Map<Side, string>([
	['all', 'all three'],
	['red,blue', 'Red and Blue'],
	['red,green', 'Red and Green'],
	['blue,green', 'Blue and Green'],
]);

/** The games that are not one person against the computer. */
export function PlayersScreen(): ReactNode {
	const {settings, services} = useApplication();
	const {open} = useNavigation();
	const start = useStart();
	const rules = rulesOf(settings);
	const team = TEAMS.has(settings.side) ? settings.side : 'all';
	const aboutDeals = gradeToDeal(settings)
		? 'You play each deal twice, with the sides swapped, and the score is kept.'
		: 'For a fair match, set Start to dealt in the main menu.';
	const items: MenuItem[] = [
		rules.players === 2
			? {label: 'Two people', about: `Take turns at this keyboard. ${aboutDeals}`, run: () => start('all')}
			: {
					label: 'People',
					about: 'Two or three people at this keyboard. The computer takes any seat that is left.',
					value: TEAMS.get(team),
					change: step => services.settings.change({side: cycle([...TEAMS.keys()], team, step)}),
					run: () => start(team),
				},
		{
			label: 'A friend elsewhere',
			about: 'Host a game, or join one on another machine.',
			run: () => open({screen: 'friend'}),
		},
		{label: 'Watch the computer', about: 'The computer plays itself.', run: () => start('none')},
	];
	const first = settings.side === 'none' ? items.at(-1)?.label : undefined;
	return <MenuPage title="Other players" scene={sceneOf(samplePosition(rules))} {...{items, first, rules}} />;
}
