import {basename} from 'node:path';
import {type ReactNode, useCallback, useEffect, useEffectEvent} from 'react';
import {rungOf} from '../../../coach/ladder.js';
import {samplePosition} from '../../../coach/sample-position.js';
import {sceneOf} from '../../../draw/scene.js';
import type {Game} from '../../../game/game.js';
import {dealIn, returnGameAfter} from '../../../match/series.js';
import {isUnfinishedWithFriend, resumePosition, type SavedGame} from '../../../storage/game-library.js';
import {rulesOf} from '../../../storage/settings.js';
import {boardText, goalText} from '../../../text/wording.js';
import {type MenuItem, MenuPage} from '../../components/page/menu-page.js';
import {useApplication, useStored} from '../../hooks/use-application.js';
import {dailyMark, useDaily} from '../../hooks/use-daily.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useOpenGame} from '../../hooks/use-match.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {aboutTriangleFeature, useGameItems} from './use-game-items.js';

export function MainMenuScreen(): ReactNode {
	const {services, settings} = useApplication();
	const {open} = useNavigation();
	const openGame = useOpenGame();
	const {warn} = useDialog();
	const stored = useStored(
		useCallback(() => {
			services.progress.refresh();
			const [newest] = services.library.recent(1);
			return {...services.library.latest(), newest};
		}, [services]),
	);
	const {unfinished, newest, damaged = []} = stored ?? {};
	const warning = damaged.length > 0 ? `A save is damaged, and left as it is: ${basename(damaged[0].path)}` : undefined;
	const report = useEffectEvent(warn);
	useEffect(() => report(warning), [warning]);

	const daily = useDaily();
	const rules = rulesOf(settings);
	const {items, usual} = useGameItems(rules);
	const others: MenuItem[] = [
		{
			label: 'Learn',
			startsGroup: true,
			about: aboutTriangleFeature(
				rules,
				'The lesson is',
				'The rules, five habits that win, and why no game ends in a draw.',
			),
			run: () => open({screen: 'lessonMenu'}),
		},
		{
			label: 'Puzzles',
			value: daily && dailyMark(daily),
			about: aboutTriangleFeature(
				rules,
				'Puzzles are',
				"Find the winning edge, in today's puzzle, a new one, or your own mistakes.",
			),
			run: () => open({screen: 'puzzleMenu'}),
		},
		{
			label: 'Games and positions',
			about: 'Replay past games, open a file, or set up a position.',
			run: () => open({screen: 'games'}),
		},
		{
			label: 'Settings',
			about: 'Drawing style, light or dark, verdicts and mouse.',
			run: () => open({screen: 'settings'}),
		},
	];
	if (!stored) return null;
	const returnGame = newest && returnGameAfter(newest.game);
	const resumption = returnGame
		? returnGameItem(returnGame, () => openGame(returnGame))
		: unfinished && continueItem(unfinished, () => openGame(unfinished.game, {from: unfinished}));
	return (
		<MenuPage
			key={returnGame ? newest.text : unfinished?.text}
			title="the game of Ramsey's theorem"
			headline={`Colour edges in turn: ${goalText(rules)}.`}
			scene={sceneOf(samplePosition(rules))}
			rules={rules}
			items={[...(resumption ? [resumption] : []), ...items, ...others]}
			first={resumption?.label ?? usual}
		/>
	);
}

function kindOf(game: Game): string {
	if (isUnfinishedWithFriend(game)) return 'game with a friend';
	if (rungOf(game)) return 'rated game';
	return dealIn(game) ? 'deal' : 'game';
}

function continueItem({game}: SavedGame, run: () => void): MenuItem {
	const position = resumePosition(game);
	return {
		label: 'Continue',
		value: `move ${position.ply + 1}`,
		about: `Your unfinished ${kindOf(game)} on ${boardText(position.rules)}.`,
		scene: sceneOf(position),
		run,
	};
}

/** A game is saved only from its first move, so two people who stop after game 1 would otherwise lose game 2. */
function returnGameItem(game: Game, run: () => void): MenuItem {
	return {
		label: 'Continue',
		value: 'game 2 of 2',
		about: 'You two have played this deal once. Now play it with the sides swapped.',
		scene: sceneOf(game.start),
		run,
	};
}
