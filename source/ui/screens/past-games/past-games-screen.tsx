import {type ReactNode, useEffectEvent, useLayoutEffect, useState} from 'react';
import {printable} from '../../../game/quoting.js';
import {isLostByDeleting, recordRatedGame} from '../../../match/record.js';
import {causeOf} from '../../../storage/files.js';
import {resumePosition} from '../../../storage/game-library.js';
import {countText} from '../../../text/wording.js';
import {Clickable} from '../../components/clickable.js';
import {Page} from '../../components/page/page.js';
import {windowStart} from '../../components/panel.js';
import {Styled} from '../../components/text.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {offer} from '../../hooks/use-keys.js';
import {useOpenGame} from '../../hooks/use-match.js';
import {browseStep, directionOf} from '../../keymap.js';
import type {PropsOf} from '../../routes.js';
import {type Entry, gamesOfFile, pastGames} from './game-list.js';
import {GameRow} from './game-row.js';

const WIDEST = 86;

type Scroll = Readonly<{keys: string[]; index: number; start: number; shown: Entry[]}>;

const UNREAD: Scroll = {keys: [], index: 0, start: 0, shown: []};

/** The saved games, newest first, or the games of one file. */
export function PastGamesScreen({file}: PropsOf<'pastGames'>): ReactNode {
	const {services, body} = useApplication();
	const openGame = useOpenGame();
	const {ask, warn} = useDialog();
	const games = file ? gamesOfFile(file.path, file.games) : pastGames(services.library);
	const count = body.rows - 2;
	const [{keys, index, start, shown}, setScroll] = useState(UNREAD);
	const highlight = (to: number, among = keys): void => {
		const place = Math.max(0, Math.min(among.length - 1, to));
		const first = windowStart(among.length, count, place);
		const load = (key: string): Entry => (among === keys && shown.find(each => each.key === key)) || games.load(key);
		setScroll({keys: among, index: place, start: first, shown: among.slice(first, first + count).map(load)});
	};
	// A game that was changed meanwhile has a new name, at the top.
	const onShown = useEffectEvent(() => {
		const fresh = games.keys();
		highlight(fresh.indexOf(keys[index]), fresh);
	});
	// biome-ignore lint/correctness/useExhaustiveDependencies: a taller window has more rows to read.
	useLayoutEffect(() => onShown(), [count]);

	const title = printable(games.title);
	const entry = shown.at(index - start);
	if (keys === UNREAD.keys) return null;
	if (!entry) {
		return (
			<Page title={title} offers={[]}>
				<Styled tone="muted">No games yet. Each game is saved here as you play.</Styled>
			</Page>
		);
	}

	const {game, saved} = entry;
	const open = (isReplay: boolean): void => game && openGame(game, {isReplay, from: saved});
	const remove = (): void => {
		const forfeited = game && isLostByDeleting(services.progress, game) ? game : undefined;
		const onYes = (): void => {
			try {
				games.remove?.(entry.key);
				if (forfeited) warn(recordRatedGame(services.progress, forfeited, false));
			} catch (error) {
				warn(`Not deleted: ${causeOf(error)}.`);
			}
			highlight(index, games.keys());
		};
		ask({
			question: forfeited ? 'Delete this rated game? It will count as a loss.' : 'Delete this game for good?',
			onYes,
		});
	};
	const offers = [
		...offer(
			true,
			'move',
			key => highlight(index + {up: -1, down: 1, left: -count, right: count}[directionOf(key)]),
			true,
		),
		...offer(game !== undefined, 'select', () => open(true), 'replay'),
		...offer(game !== undefined && !resumePosition(game).result, 'playOn', () => open(false), true),
		...offer(!file, 'delete', remove, true),
		...offer(true, 'browse', key => highlight(index + browseStep(key, count))),
		...offer(true, 'jump', key => highlight(key === 'home' ? 0 : keys.length)),
	];
	const click = ({y}: {y: number}): void => {
		if (start + y - 1 === index) open(true);
		else if (shown[y - 1]) highlight(start + y - 1);
	};
	const width = Math.min(WIDEST, body.columns);
	return (
		<Page
			title={title}
			aside={<Styled tone="muted">{countText(keys.length, 'game')}</Styled>}
			offers={offers}
			details={entry.details.map(printable)}
		>
			<Clickable height={count + 1} onClick={click}>
				<GameRow heading={games.heading} columns={width} />
				{shown.map(each => (
					<GameRow key={each.key} entry={each} isLit={each === entry} columns={width} />
				))}
			</Clickable>
		</Page>
	);
}
