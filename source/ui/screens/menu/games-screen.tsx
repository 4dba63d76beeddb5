import type {ReactNode} from 'react';
import {samplePosition} from '../../../coach/sample-position.js';
import {sceneOf} from '../../../draw/scene.js';
import {parseGamesUnder} from '../../../notation/pasted-game.js';
import {causeOf, isExpected} from '../../../storage/files.js';
import {expandPath} from '../../../storage/folders.js';
import {rulesOf} from '../../../storage/settings.js';
import {readSource} from '../../../storage/source-file.js';
import {MenuPage} from '../../components/page/menu-page.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {openFile} from '../../open-file.js';

/** The ways to a game that has already begun. */
export function GamesScreen(): ReactNode {
	const {services, settings} = useApplication();
	const rules = rulesOf(settings);
	const {open} = useNavigation();
	const {ask, warn} = useDialog();
	const onAnswer = async (typed: string): Promise<void> => {
		if (typed === '') return;
		try {
			const path = expandPath(typed);
			const {route, notes} = openFile(services, path, await parseGamesUnder(await readSource(path), rules));
			open(route);
			warn(notes.join(' '));
		} catch (error) {
			if (!isExpected(error)) throw error;
			// The path stays in the prompt, to be mended.
			ask({question: `Not opened: ${causeOf(error)}. Open:`, text: typed, onAnswer});
		}
	};
	const items = [
		{label: 'Past games', about: 'Replay, review or delete your games.', run: () => open({screen: 'pastGames'})},
		{
			label: 'Open a file',
			about: 'A saved game, a list of moves, or the score sheets of a whole class.',
			run: () => ask({question: 'Open:', text: '', onAnswer}),
		},
		{
			label: 'Set up a position',
			about: 'Colour any edges, and then play, analyse, save or export.',
			run: () => open({screen: 'setup'}),
		},
	];
	return <MenuPage title="Games and positions" scene={sceneOf(samplePosition(rules))} {...{items, rules}} />;
}
