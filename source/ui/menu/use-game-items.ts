import {nextRung, RUNGS, ratedGame, recordText, rungOf, rungText} from '../../coach/ladder.js';
import {LEVEL_NOTES, levelName} from '../../coach/opponent.js';
import {cycle} from '../../game/choice.js';
import {allVertices, edgeCount} from '../../game/edges.js';
import {createGame} from '../../game/game.js';
import {emptyPosition} from '../../game/position.js';
import {
	COLOUR_NAMES,
	COLOURS,
	type Colour,
	canDraw,
	coloursOf,
	createRules,
	MAX_VERTICES,
	MIN_VERTICES,
	RAMSEY_NUMBERS,
	type Rules,
	VARIANTS,
	variantOf,
} from '../../game/rules.js';
import {LEVELS, type Side, seatsFor} from '../../game/seats.js';
import type {SavedGame} from '../../storage/game-library.js';
import type {Settings} from '../../storage/settings.js';
import {goalText} from '../../text/wording.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {useNavigation} from '../shell/navigation.js';
import type {MenuItem} from './menu-page.js';

const PLACES = ['first', 'second', 'third'];
const BOARDS = allVertices(MAX_VERTICES).slice(MIN_VERTICES - 1);

/** Gives what starts a game under the remembered settings, with people on one side. */
export function useStart(): (side: Side) => void {
	const {settings, changeSettings} = useApplication();
	const {open} = useNavigation();
	const rules = createRules(settings);
	return side => {
		changeSettings({side});
		open({screen: 'game', game: createGame(emptyPosition(rules), seatsFor(rules, side, settings.level))});
	};
}

/** The items that start a game and those that set it up, with the label of the one that was played last. */
export function useGameItems(rules: Rules, unfinished?: SavedGame): {items: MenuItem[]; usual?: string} {
	const {settings, changeSettings} = useApplication();
	const {open} = useNavigation();
	const {warn} = useDialog();
	const {level} = settings;
	const change = (changes: Partial<Settings>): void => warn(changeSettings(changes));
	const start = useStart();

	const rung = nextRung(settings);
	const seats = coloursOf(rules).map((colour, player) => ({
		label: `Play ${PLACES[player]}, as ${COLOUR_NAMES[colour]}`,
		about: `You are ${COLOUR_NAMES[colour]}, against the computer at level ${levelName(level, rules)}. The sidebar rates every move; v hides it for a fair game.`,
		run: () => start(colour),
	}));
	const begun = unfinished && rungOf(unfinished.game) === rung ? unfinished : undefined;
	const ladder = {
		label: 'Ladder',
		value: `${rung}: ${rungText(rung)}`,
		about: `Rung ${rung} of ${RUNGS.length}. ${recordText(settings)} A rated game has no verdicts, hints or take-backs.`,
		run: () => open({screen: 'game', game: begun?.game ?? ratedGame(rung), from: begun}),
	};
	const others = {
		label: 'Other players',
		about: 'People at this keyboard, a friend on another machine, or the computer alone.',
		run: () => open({screen: 'players'}),
	};
	const variant = variantOf(rules);
	const changeVariant = (step: number): void => {
		const {players, rule} = cycle(VARIANTS, variant, step);
		change({players, rule, vertices: players === rules.players ? rules.vertices : RAMSEY_NUMBERS[players]});
	};
	const setup: MenuItem[] = [
		{
			label: 'Board',
			startsGroup: true,
			value: `K${rules.vertices}`,
			about: `${rules.vertices} dots and ${edgeCount(rules.vertices)} edges. ${canDraw(rules) ? 'A draw is possible.' : "Ramsey's theorem rules out a draw."}`,
			change: step => change({vertices: cycle(BOARDS, rules.vertices, step)}),
		},
		{
			label: 'Level',
			value: levelName(level, rules),
			about: LEVEL_NOTES[level],
			change: step => change({level: cycle(LEVELS, level, step)}),
		},
		{
			label: 'Rules',
			value: variant.name,
			about: `${rules.players} players, and ${goalText(rules)}.`,
			change: changeVariant,
		},
	];
	const usual =
		settings.side === 'green' && rules.players === 2 ? seats[0] : seats[COLOURS.indexOf(settings.side as Colour)];
	return {items: [...seats, ladder, others, ...setup], usual: (usual ?? others).label};
}
