import {useEffect, useState} from 'react';
import {nextRung, ratedGame, recordAfter, recordText, rungOf, rungText} from '../../coach/ladder.js';
import {finalPosition, type Game} from '../../game/game.js';
import {outcomeFor} from '../../game/position.js';
import type {MatchState} from '../../match/match.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import type {Action} from '../shell/keymap.js';
import {type Offer, offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';

const BARRED: readonly Action[] = ['verdicts', 'overlay', 'hint', 'undo', 'playOn', 'review', 'swap', 'level', 'new'];

type Rating = {
	/** Whether a rated game is under way. */
	readonly isOn: boolean;
	readonly title?: string;
	/** What to say at its end. */
	readonly closing?: string[];
	/** These go before all others. */
	readonly offers: Offer[];
	refuse(): void;
};

/** The rung that a game is still being played for, if any. */
export function openRung(game: Game): number | undefined {
	return finalPosition(game).result ? undefined : rungOf(game);
}

/** Holds a game of the ladder to its terms, and records its result once. */
export function useRating(game: Game, {history, position}: MatchState, review: () => void): Rating {
	const {settings, changeSettings} = useApplication();
	const {replace} = useNavigation();
	const {say, warn} = useDialog();
	const [rung] = useState(() => openRung(game));
	const [isRecorded, setRecorded] = useState(false);
	const {rules, result} = history.end;
	useEffect(() => {
		if (!rung || !result || isRecorded) return;
		setRecorded(true);
		warn(changeSettings(recordAfter(settings, rung, outcomeFor(rules, result, 'blue') === 'win')));
	});

	const refuse = (): void => say('Not in a rated game: it has no verdicts, hints or take-backs.');
	if (!rung) return {isOn: false, offers: [], refuse};
	const title = `Rung ${rung}`;
	if (!result && !isRecorded) return {isOn: true, title, refuse, offers: BARRED.map(action => ({action, run: refuse}))};
	const next = nextRung(settings);
	const isAtResult = position.result !== null && !history.isSideLine;
	const offers = [
		...offer(isAtResult, 'select', review, 'review'),
		...offer(isAtResult, 'review', review),
		...offer(
			true,
			'new',
			() => replace({screen: 'game', game: ratedGame(next)}),
			next === rung ? 'again' : 'next rung',
		),
		...offer(!history.isSideLine, 'undo', refuse),
		...offer(true, 'swap', refuse),
		...offer(true, 'level', refuse),
	];
	const closing = [`Press Enter for the review, or n for rung ${next}: ${rungText(next)}.`, recordText(settings)];
	return {isOn: false, title, offers, refuse, closing: isAtResult ? closing : undefined};
}
