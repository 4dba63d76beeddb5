import {nextRung, RUNGS, recordText, rungText} from '../../../coach/ladder.js';
import {levelName} from '../../../coach/opponent.js';
import {createGame} from '../../../game/game.js';
import {endsOnOwnTriangle, ownTrianglesOnly} from '../../../game/kinds.js';
import {emptyPosition} from '../../../game/position.js';
import {COLOUR_NAMES, COLOURS, type Colour, coloursOf, type Rules} from '../../../game/rules.js';
import {type Side, seatsFor} from '../../../game/seats.js';
import {Match} from '../../../match/match.js';
import {local, newDeal} from '../../../match/modes.js';
import {rulesOf} from '../../../storage/settings.js';
import type {MenuItem} from '../../components/page/menu-page.js';
import {useApplication, useChanging} from '../../hooks/use-application.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {gradeToDeal, useSetupItems} from './use-setup-items.js';

const PLACES = ['first', 'second', 'third'];

/** For a row that leads to something that is only for triangles. Under other rules it says that first. */
export function aboutTriangleFeature(rules: Rules, feature: string, about: string): string {
	return endsOnOwnTriangle(rules) ? about : `${ownTrianglesOnly(feature)} ${about}`;
}

/** Gives a function that starts a game under the remembered settings, with people on one side. */
export function useStart(): (side: Side) => void {
	const {settings, services} = useApplication();
	const {open} = useNavigation();
	const rules = rulesOf(settings);
	return side => {
		services.settings.change({side});
		const seats = seatsFor(rules, side, settings.level);
		const grade = gradeToDeal(settings);
		const opening = grade
			? newDeal(services, rules, seats, grade)
			: local(services, createGame(emptyPosition(rules), seats));
		open({screen: 'game', match: new Match(services, opening)});
	};
}

/** The items that start a game and those that set it up, with the label of the one that was played last. */
export function useGameItems(rules: Rules): {items: MenuItem[]; usual?: string} {
	const {settings, services} = useApplication();
	const progress = useChanging(services.progress, 'state');
	const {open} = useNavigation();
	const {level} = settings;
	const start = useStart();

	const rung = nextRung(progress);
	const help = settings.verdicts
		? 'The game shows which edges win. Press v there to hide that.'
		: 'Which edges win is hidden. Press v there to show that.';
	const from = gradeToDeal(settings) ? ', from a deal that you can win' : '';
	const seats = coloursOf(rules).map((colour, player) => ({
		label: `Play ${PLACES[player]}, as ${COLOUR_NAMES[colour]}`,
		about: `You are ${COLOUR_NAMES[colour]}, against the computer at level ${levelName(level, rules)}${from}. ${help}`,
		run: () => start(colour),
	}));
	const ladder = {
		label: 'Ladder',
		value: `${rung}: ${rungText(rung)}`,
		about: aboutTriangleFeature(
			rules,
			'The ladder is',
			`Rung ${rung} of ${RUNGS.length}. ${recordText(progress)} A rated game has no verdicts, hints or take-backs.`,
		),
		run: () => open({screen: 'ladder'}),
	};
	const others = {
		label: 'Other players',
		about: 'People at this keyboard, a friend on another machine, or the computer alone.',
		run: () => open({screen: 'players'}),
	};
	const setup = useSetupItems(rules);
	const usual =
		settings.side === 'green' && rules.players === 2 ? seats[1] : seats[COLOURS.indexOf(settings.side as Colour)];
	return {items: [...seats, ladder, others, ...setup], usual: (usual ?? others).label};
}
