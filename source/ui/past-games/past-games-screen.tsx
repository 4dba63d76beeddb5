import {type ReactNode, useEffectEvent, useLayoutEffect, useState} from 'react';
import {printable} from '../../notation/text.js';
import {causeOf} from '../../storage/files.js';
import {type DamagedGame, resumePosition, type SavedGame} from '../../storage/game-library.js';
import {countText} from '../../text/wording.js';
import {Clickable} from '../parts/clickable.js';
import {windowStart} from '../parts/panel.js';
import {Styled} from '../parts/text.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {browseStep, directionOf} from '../shell/keymap.js';
import {offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';
import {Page, useBody} from '../shell/page.js';
import {GameRow} from './game-row.js';

const WIDEST = 86;

/** The saved games, newest first. Only the rows in sight are read from disk. */
export function PastGamesScreen(): ReactNode {
	const {library} = useApplication();
	const {open} = useNavigation();
	const {ask, warn} = useDialog();
	const {columns, rows} = useBody();
	const list = (): {paths: string[]; loaded: Map<string, SavedGame | DamagedGame>} => ({
		paths: library.paths(),
		loaded: new Map(),
	});
	const [{paths, loaded}, setList] = useState(list);
	const [index, setIndex] = useState(0);
	const highlight = (to: number, count = paths.length): void => setIndex(Math.max(0, Math.min(count - 1, to)));
	const refresh = (placeIn: (fresh: string[]) => number): void => {
		const fresh = list();
		setList(fresh);
		highlight(placeIn(fresh.paths), fresh.paths.length);
	};
	// A game that was changed meanwhile has a new name, at the top.
	const onShown = useEffectEvent(() => refresh(fresh => fresh.indexOf(paths[index])));
	useLayoutEffect(() => onShown(), []);

	const count = rows - 2;
	const start = windowStart(paths.length, count, index);
	const shown = paths.slice(start, start + count).map(path => loaded.get(path) ?? library.load(path));
	for (const each of shown) loaded.set(each.path, each);
	const saved = shown.at(index - start);
	if (!saved) {
		return (
			<Page title="Past games" offers={[]}>
				<Styled tone="muted">No games yet. Each game is saved here as you play.</Styled>
			</Page>
		);
	}

	const openGame = (isReplay: boolean): void =>
		saved.game && open({screen: 'game', game: saved.game, isReplay, from: saved});
	const onYes = (): void => {
		try {
			library.remove(saved.path);
		} catch (error) {
			warn(`Not deleted: ${causeOf(error)}.`);
		}
		refresh(() => index);
	};
	const offers = [
		...offer(
			true,
			'move',
			key => highlight(index + {up: -1, down: 1, left: -count, right: count}[directionOf(key)]),
			true,
		),
		...offer(saved.game !== undefined, 'select', () => openGame(true), 'replay'),
		...offer(saved.game !== undefined && !resumePosition(saved.game).result, 'playOn', () => openGame(false), true),
		...offer(true, 'delete', () => ask({question: 'Delete this game for good?', onYes}), true),
		...offer(true, 'browse', key => highlight(index + browseStep(key, count))),
		...offer(true, 'jump', key => highlight(key === 'home' ? 0 : paths.length)),
	];
	const click = ({y}: {y: number}): void => {
		if (start + y - 1 === index) openGame(true);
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
