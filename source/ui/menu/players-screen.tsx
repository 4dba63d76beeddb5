import type {ReactNode} from 'react';
import {samplePosition} from '../../coach/sample-position.js';
import {sceneOf} from '../../draw/scene.js';
import {cycle} from '../../game/choice.js';
import {createRules} from '../../game/rules.js';
import type {Side} from '../../game/seats.js';
import {useApplication} from '../shell/app-context.js';
import {useNavigation} from '../shell/navigation.js';
import {type MenuItem, MenuPage} from './menu-page.js';
import {useStart} from './use-game-items.js';

const TEAMS = new Map<Side, string>([
	['all', 'all three'],
	['red,blue', 'Red and Blue'],
	['red,green', 'Red and Green'],
	['blue,green', 'Blue and Green'],
]);

/** The games that are not one person against the computer. */
export function PlayersScreen(): ReactNode {
	const {settings, changeSettings} = useApplication();
	const {open} = useNavigation();
	const start = useStart();
	const rules = createRules(settings);
	const team = TEAMS.has(settings.side) ? settings.side : 'all';
	const items: MenuItem[] = [
		rules.players === 2
			? {label: 'Two people', about: 'Take turns at this keyboard.', run: () => start('all')}
			: {
					label: 'People',
					about: 'Two or three people at this keyboard. The computer takes any seat that is left.',
					value: TEAMS.get(team),
					change: step => changeSettings({side: cycle([...TEAMS.keys()], team, step)}),
					run: () => start(team),
				},
		{
			label: 'A friend elsewhere',
			about: 'Host a game that another machine joins.',
			run: () => open({screen: 'hosting'}),
		},
		{label: 'Watch the computer', about: 'The computer plays itself.', run: () => start('none')},
	];
	const first = settings.side === 'none' ? items.at(-1)?.label : undefined;
	return <MenuPage title="Other players" scene={sceneOf(samplePosition(rules))} items={items} first={first} />;
}
