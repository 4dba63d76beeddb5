import {type ReactNode, useCallback, useEffect, useRef, useState} from 'react';
import {sceneOf} from '../../../draw/scene.js';
import {createGame, finalPosition} from '../../../game/game.js';
import {emptyPosition} from '../../../game/position.js';
import type {Match} from '../../../match/match.js';
import {invitationIn, join} from '../../../network/guest.js';
import {host} from '../../../network/host.js';
import {
	gameToResume,
	type HostedGame,
	newHostedDeal,
	newHostedGame,
	resumable,
	startingFrom,
} from '../../../network/hosted-game.js';
import {EVERY_NETWORK, parseInvitation, THIS_MACHINE} from '../../../network/invitation.js';
import {ownSaveOf} from '../../../network/saves.js';
import {rulesOf} from '../../../storage/settings.js';
import {boardText} from '../../../text/wording.js';
import {type MenuItem, MenuPage} from '../../components/page/menu-page.js';
import {useApplication, useStored} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import type {PropsOf} from '../../routes.js';
import {gradeToDeal} from './use-setup-items.js';

const LONGEST_LINE = 200;
const PLACES = [
	['Host on this machine', THIS_MACHINE, 'For a friend in another window, or at the far end of an SSH tunnel.'],
	['Host on the network', EVERY_NETWORK, 'Anyone who has the code can join. The link is not encrypted.'],
] as const;

/** Hosts a game, joins one, or resumes one: the save that it is given, or else the last that was hosted. */
export function FriendScreen({saved}: PropsOf<'friend'>): ReactNode {
	const {services, settings} = useApplication();
	const {replace} = useNavigation();
	const {say, warn, ask} = useDialog();
	const {library} = services;
	const {unfinished, joined} =
		useStored(
			useCallback(
				() => ({
					unfinished: saved ? resumable(ownSaveOf(library, saved, 'host')) : gameToResume(library),
					joined: saved && ownSaveOf(library, saved, 'guest'),
				}),
				[saved, library],
			),
		) ?? {};
	const [wantsNew, setWantsNew] = useState(false);
	const resumed = wantsNew ? undefined : unfinished;
	const game = (resumed ?? joined)?.game;
	const position = game ? finalPosition(game) : emptyPosition(rulesOf(settings));

	// The player may leave this screen before the connection is made. Its match must then be closed, not opened.
	const call = useRef<object>(undefined);
	useEffect(
		() => () => {
			call.current = undefined;
		},
		[],
	);
	const connect = async (begin: () => Promise<Match>, onFailure: (message: string) => void): Promise<void> => {
		if (call.current) return;
		const own = {};
		call.current = own;
		try {
			const match = await begin();
			if (call.current !== own) return match.close();
			say(undefined);
			replace({screen: 'game', match});
		} catch (error) {
			if (call.current !== own) return;
			call.current = undefined;
			onFailure((error as Error).message);
		}
	};
	const question = "Paste the sim join line from your friend's screen:";
	const onAnswer = (text: string): void => {
		if (text === '') return;
		say('Calling your friend.');
		connect(
			() => join(services, parseInvitation(text)),
			message => {
				warn(message);
				// The line stays in the prompt, to be mended.
				ask({question, text, onAnswer});
			},
		);
	};
	const invitation = invitationIn(joined);
	const hosted = async (): Promise<HostedGame> => {
		const rules = rulesOf(settings);
		const grade = gradeToDeal(settings);
		if (resumed || !grade) return resumed ?? newHostedGame(createGame(emptyPosition(rules)), 'red', settings.level);
		const {hosted: pending, request} = newHostedDeal(rules, 'red', grade);
		return startingFrom(pending, await services.dealer.deal(request, news => call.current && say(news)));
	};
	const joining = {
		label: joined ? 'Join your friend again' : 'Join a friend',
		about: joined
			? 'Your friend must host this game first.'
			: 'Your friend hosts, and sends you the line that their screen shows.',
		run: () => (invitation ? onAnswer(invitation) : ask({question, text: '', onAnswer})),
	};
	const hosting = PLACES.map(([label, address, about]) => ({
		label,
		about,
		run: () => connect(async () => host(services, await hosted(), {address}), warn),
	}));
	const choice: MenuItem = {
		label: 'Game',
		value: resumed ? `resume, move ${position.ply + 1}` : 'new',
		about: 'Your game with a friend is unfinished. It resumes with the same code.',
		change: () => setWantsNew(!wantsNew),
	};
	return (
		<MenuPage
			title={`Play a friend · ${boardText(position.rules)}`}
			headline={game ? 'Go on with your friend.' : 'One of you hosts, and the other joins.'}
			scene={sceneOf(position)}
			rules={position.rules}
			onPaste={text => ask({question, text: text.trim().slice(0, LONGEST_LINE), onAnswer})}
			items={
				joined && !unfinished
					? [joining]
					: [...hosting, ...(unfinished ? [choice] : []), {...joining, startsGroup: true}]
			}
		/>
	);
}
