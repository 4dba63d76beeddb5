import {type ReactNode, useEffectEvent, useLayoutEffect, useState} from 'react';
import {printable} from '../../../notation/text.js';
import {causeOf} from '../../../storage/files.js';
import {type DamagedGame, resumePosition, type SavedGame} from '../../../storage/game-library.js';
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
import {GameRow} from './game-row.js';

const WIDEST = 86;

type List = Readonly<{paths: string[]; index: number; start: number; shown: Array<SavedGame | DamagedGame>}>;

/** The saved games, newest first. Only the rows in sight are read from disk. */
export function PastGamesScreen(): ReactNode {
	const {services, body} = useApplication();
	const {library} = services;
	const openGame = useOpenGame();
	const {ask, warn} = useDialog();
	const {columns, rows} = body;
	const count = rows - 2;
	const [{paths, index, start, shown}, setList] = useState<List>({paths: [], index: 0, start: 0, shown: []});
	const highlight = (to: number, among = paths): void => {
		const place = Math.max(0, Math.min(among.length - 1, to));
		const first = windowStart(among.length, count, place);
		const known = among === paths ? shown : [];
		const load = (path: string): List['shown'][number] => known.find(each => each.path === path) ?? library.load(path);
		setList({paths: among, index: place, start: first, shown: among.slice(first, first + count).map(load)});
	};
	// A game that was changed meanwhile has a new name, at the top.
	const onShown = useEffectEvent((fresh: string[]) => highlight(fresh.indexOf(paths[index]), fresh));
	// biome-ignore lint/correctness/useExhaustiveDependencies: a taller window has more rows to read.
	useLayoutEffect(() => onShown(library.paths()), [library, count]);

	const saved = shown.at(index - start);
	if (!saved) {
		return (
			<Page title="Past games" offers={[]}>
				<Styled tone="muted">No games yet. Each game is saved here as you play.</Styled>
			</Page>
		);
	}

	const open = (isReplay: boolean): void => saved.game && openGame(saved.game, {isReplay, from: saved});
	const onYes = (): void => {
		try {
			library.remove(saved.path);
		} catch (error) {
			warn(`Not deleted: ${causeOf(error)}.`);
		}
		highlight(index, library.paths());
	};
	const offers = [
		...offer(
			true,
			'move',
			key => highlight(index + {up: -1, down: 1, left: -count, right: count}[directionOf(key)]),
			true,
		),
		...offer(saved.game !== undefined, 'select', () => open(true), 'replay'),
		...offer(saved.game !== undefined && !resumePosition(saved.game).result, 'playOn', () => open(false), true),
		...offer(true, 'delete', () => ask({question: 'Delete this game for good?', onYes}), true),
		...offer(true, 'browse', key => highlight(index + browseStep(key, count))),
		...offer(true, 'jump', key => highlight(key === 'home' ? 0 : paths.length)),
	];
	const click = ({y}: {y: number}): void => {
		if (start + y - 1 === index) open(true);
		else if (shown[y - 1]) highlight(start + y - 1);
	};
	const width = Math.min(WIDEST, columns);
	return (
		<Page
			title="Past games"
			aside={<Styled tone="muted">{countText(paths.length, 'game')}</Styled>}
			offers={offers}
			details={[!saved.game && `Damaged, and left as it is: ${printable(saved.cause)}.`, printable(saved.path)]}
		>
			<Clickable height={count + 1} onClick={click}>
				<GameRow columns={width} />
				{shown.map(each => (
					<GameRow key={each.path} saved={each} isLit={each === saved} columns={width} />
				))}
			</Clickable>
		</Page>
	);
}
