import {finalPosition} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import type {Rules} from '../../game/rules.js';
import {parsePasted} from '../../notation/pasted-game.js';
import {rulesOf} from '../../storage/settings.js';
import {boardText, countText} from '../../text/wording.js';
import {useApplication, useFeed} from './use-application.js';
import {useDialog} from './use-dialog.js';
import {useOpenGame} from './use-match.js';

/** Outside a prompt, a paste can only be a game, which is offered for opening. It is never taken for keys. */
export function usePastedGame(rules: Rules | undefined, onPaste?: (text: string) => void | Promise<void>): void {
	const {settings} = useApplication();
	const {prompt, ask, warn} = useDialog();
	const openGame = useOpenGame();
	const offerToOpen = async (text: string): Promise<void> => {
		const game = await parsePasted(text, rules ?? rulesOf(settings));
		const end = finalPosition(game);
		ask({
			question: `Open the pasted ${game.start.ply > 0 ? 'position' : 'game'}, ${countText(end.ply, 'move')} on ${boardText(end.rules)}?`,
			onYes: () => openGame(game, {isReplay: true}),
		});
	};
	useFeed('paste', async text => {
		try {
			if (!prompt) await (onPaste ?? offerToOpen)(text);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			warn(`The paste is not a game. ${error.message}`);
		}
	});
}
