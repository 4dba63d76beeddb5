import type {ReactNode} from 'react';
import {samplePosition} from '../../coach/sample-position.js';
import {sceneOf} from '../../draw/scene.js';
import {cycle} from '../../game/choice.js';
import {createRules} from '../../game/rules.js';
import {CHOICES} from '../../storage/settings.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {MenuPage} from './menu-page.js';

const ITEMS = [
	['style', 'Drawing', 'Auto uses blocks up to K7, Braille beyond, and ASCII where the terminal has no Unicode.'],
	['theme', 'Background', "Auto asks the terminal. Choose your terminal's background if the colours look weak."],
	['verdicts', 'Verdicts', 'Turn them off for a fair game. The hint key still shows one move.'],
	['mouse', 'Mouse', 'With the mouse off, the terminal selects text as usual.'],
] as const;

export function SettingsScreen(): ReactNode {
	const {settings, changeSettings} = useApplication();
	const {warn} = useDialog();
	const items = ITEMS.map(([name, label, about]) => {
		const value = settings[name];
		const change = (step: number): void =>
			warn(changeSettings({[name]: cycle<string | boolean>(CHOICES[name], value, step)}));
		return {label, about, change, value: typeof value === 'string' ? value : value ? 'on' : 'off'};
	});
	return <MenuPage title="Settings" scene={sceneOf(samplePosition(createRules()))} items={items} />;
}
