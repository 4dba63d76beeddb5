import type {ReactNode} from 'react';
import {samplePosition} from '../../../coach/sample-position.js';
import {sceneOf} from '../../../draw/scene.js';
import {cycle} from '../../../game/choice.js';
import {createRules} from '../../../game/rules.js';
import {CHOICES} from '../../../storage/settings.js';
import {MenuPage} from '../../components/page/menu-page.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';

const ITEMS = [
	[
		'style',
		'Drawing',
		'Auto uses blocks where there is room, Braille on a crowded board, and ASCII where the terminal has no Unicode.',
	],
	['theme', 'Background', "Auto asks the terminal. Choose your terminal's background if the colours look weak."],
	['verdicts', 'Verdicts', 'With them off, a game shows only what you could count by eye. The hint key still works.'],
	['mouse', 'Mouse', 'With the mouse off, the terminal selects text as usual.'],
] as const;

export function SettingsScreen(): ReactNode {
	const {settings, services} = useApplication();
	const {warn} = useDialog();
	const items = ITEMS.map(([name, label, about]) => {
		const value = settings[name];
		const change = (step: number): void =>
			warn(services.settings.change({[name]: cycle<string | boolean>(CHOICES[name], value, step)}));
		return {label, about, change, value: typeof value === 'string' ? value : value ? 'on' : 'off'};
	});
	return <MenuPage title="Settings" scene={sceneOf(samplePosition(createRules()))} items={items} />;
}
