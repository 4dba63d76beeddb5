import {finalPosition} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {createRules, type Rules} from '../../game/rules.js';
import {parsePasted} from '../../notation/pasted-game.js';
import {countText, rulesText} from '../../text/wording.js';
import {useApplication, useFeed} from './app-context.js';
import {useDialog} from './dialog.js';
import {useNavigation} from './navigation.js';

/** Outside a prompt, a paste can only be a game, which is offered for opening. It is never taken for keys. */
export function usePastedGame(rules: Rules | undefined, onPaste?: (text: string) => void): void {
	const {settings} = useApplication();
	const {prompt, ask, warn} = useDialog();
	const {open} = useNavigation();
	const offerToOpen = (text: string): void => {
		const game = parsePasted(text, rules ?? createRules(settings));
		const end = finalPosition(game);
		ask({
			question: `Open the pasted ${game.start.ply > 0 ? 'position' : 'game'}, ${countText(end.ply, 'move')} on ${rulesText(end.rules)}?`,
			onYes: () => open({screen: 'game', game, isReplay: true}),
		});
	};
	useFeed('paste', text => {
		try {
			if (!prompt) (onPaste ?? offerToOpen)(text);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			warn(`The paste is not a game. ${error.message}`);
		}
	});
}
