import {basename} from 'node:path';
import {type ReactNode, useEffect, useEffectEvent, useMemo} from 'react';
import {rungOf} from '../../coach/ladder.js';
import {samplePosition} from '../../coach/sample-position.js';
import {sceneOf} from '../../draw/scene.js';
import {createRules} from '../../game/rules.js';
import {resumePosition, type SavedGame} from '../../storage/game-library.js';
import {goalText, rulesText} from '../../text/wording.js';
import type {Route} from '../routes.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {useNavigation} from '../shell/navigation.js';
import {type MenuItem, MenuPage} from './menu-page.js';
import {useGameItems} from './use-game-items.js';

const OTHERS = [
	['Learn', 'The rules, why nobody can draw, and how Blue wins.', {screen: 'lessonMenu'}],
	['Puzzles', "Find the winning edge, in today's puzzle or one of your choice.", {screen: 'puzzleMenu'}],
	['Games and positions', 'Replay past games, open a file, or set up a position.', {screen: 'games'}],
	['Settings', 'Drawing style, light or dark, verdicts and mouse.', {screen: 'settings'}],
] as const;

export function MainMenuScreen(): ReactNode {
	const {library, settings} = useApplication();
	const {open, canGoBack} = useNavigation();
	const {warn} = useDialog();
	// biome-ignore lint/correctness/useExhaustiveDependencies: read again whenever the menu comes back into view.
	const {unfinished, damaged} = useMemo(() => library.latest(), [library, canGoBack]);
	const warning = damaged.length > 0 ? `A save is damaged, and left as it is: ${basename(damaged[0].path)}` : undefined;
	const report = useEffectEvent(warn);
	useEffect(() => report(warning), [warning]);

	const rules = createRules(settings);
	const {items, usual} = useGameItems(rules, unfinished);
	const others = OTHERS.map(([label, about, route], index) => ({
		label,
		about,
		startsGroup: index === 0,
		run: () => open(route),
	}));
	return (
		<MenuPage
			key={unfinished?.text}
			title="the game of Ramsey's theorem"
			headline={`Colour edges in turn: ${goalText(rules)}.`}
			scene={sceneOf(samplePosition(rules))}
			items={[...(unfinished ? [continueItem(unfinished, open)] : []), ...items, ...others]}
			first={unfinished ? 'Continue' : usual}
		/>
	);
}

function continueItem(saved: SavedGame, open: (route: Route) => void): MenuItem {
	const position = resumePosition(saved.game);
	return {
		label: 'Continue',
		value: `K${position.rules.vertices}, move ${position.ply + 1}`,
		about: `Your unfinished ${rungOf(saved.game) ? 'rated ' : ''}game on ${rulesText(position.rules)}.`,
		scene: sceneOf(position),
		run: () => open({screen: 'game', game: saved.game, from: saved}),
	};
}
