import {nextRung, RUNGS, ratedGame, recordText, rungOf, rungText} from '../../../coach/ladder.js';
import {LEVEL_NOTES, levelName} from '../../../coach/opponent.js';
import {cycle} from '../../../game/choice.js';
import {allVertices} from '../../../game/edges.js';
import {createGame} from '../../../game/game.js';
import {isComplete, sizeOf} from '../../../game/graph.js';
import {GRAHAM_GRAPH} from '../../../game/graph6.js';
import {emptyPosition} from '../../../game/position.js';
import {
	COLOUR_NAMES,
	COLOURS,
	type Colour,
	canDraw,
	coloursOf,
	MAX_VERTICES,
	MIN_VERTICES,
	RAMSEY_NUMBERS,
	type Rules,
	VARIANTS,
	variantOf,
} from '../../../game/rules.js';
import {LEVELS, type Side, seatsFor} from '../../../game/seats.js';
import type {SavedGame} from '../../../storage/game-library.js';
import {rulesOf, type Settings} from '../../../storage/settings.js';
import {goalText, graphName} from '../../../text/wording.js';
import type {MenuItem} from '../../components/page/menu-page.js';
import {useApplication, useChanging} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import {useOpenGame} from '../../hooks/use-match.js';
import {useNavigation} from '../../hooks/use-navigation.js';

const PLACES = ['first', 'second', 'third'];
/** Each complete board by its number of dots, and Graham's graph before the eight that it is cut from. */
const BOARDS = allVertices(MAX_VERTICES)
	.slice(MIN_VERTICES - 1)
	.flatMap<number | string>(vertices => (vertices === 8 ? [GRAHAM_GRAPH, vertices] : vertices));

function aboutBoard(rules: Rules): string {
	const size = `${rules.vertices} dots and ${sizeOf(rules)} edges.`;
	if (canDraw(rules)) return `${size} The game may end in a draw.`;
	return rules.graph === GRAHAM_GRAPH
		? `${size} No six of its dots are all joined, and still it can never end in a draw.`
		: `${size} It can never end in a draw: somebody must make a triangle.`;
}

/** Gives what starts a game under the remembered settings, with people on one side. */
export function useStart(): (side: Side) => void {
	const {settings, services} = useApplication();
	const openGame = useOpenGame();
	const rules = rulesOf(settings);
	return side => {
		services.settings.change({side});
		openGame(createGame(emptyPosition(rules), seatsFor(rules, side, settings.level)));
	};
}

/** The items that start a game and those that set it up, with the label of the one that was played last. */
export function useGameItems(rules: Rules, unfinished?: SavedGame): {items: MenuItem[]; usual?: string} {
	const {settings, services} = useApplication();
	const progress = useChanging(services.progress, 'state');
	const openGame = useOpenGame();
	const {open} = useNavigation();
	const {warn} = useDialog();
	const {level} = settings;
	const change = (changes: Partial<Settings>): void => warn(services.settings.change(changes));
	const start = useStart();

	const rung = nextRung(progress);
	const seats = coloursOf(rules).map((colour, player) => ({
		label: `Play ${PLACES[player]}, as ${COLOUR_NAMES[colour]}`,
		about: `You are ${COLOUR_NAMES[colour]}, against the computer at level ${levelName(level, rules)}. The game shows which edges win. Press v there to hide that.`,
		run: () => start(colour),
	}));
	const begun = unfinished && rungOf(unfinished.game) === rung ? unfinished : undefined;
	const ladder = {
		label: 'Ladder',
		value: `${rung}: ${rungText(rung)}`,
		about: `Rung ${rung} of ${RUNGS.length}. ${recordText(progress)} A rated game has no verdicts, hints or take-backs.`,
		run: () => openGame(begun?.game ?? ratedGame(rung), {from: begun}),
	};
	const others = {
		label: 'Other players',
		about: 'People at this keyboard, a friend on another machine, or the computer alone.',
		run: () => open({screen: 'players'}),
	};
	const variant = variantOf(rules);
	const changeVariant = (step: number): void => {
		const {players, rule} = cycle(VARIANTS, variant, step);
		change({players, rule, ...(players !== rules.players && {vertices: RAMSEY_NUMBERS[players], graph: ''})});
	};
	const changeBoard = (step: number): void => {
		const board = cycle(BOARDS, rules.graph === GRAHAM_GRAPH ? GRAHAM_GRAPH : rules.vertices, step);
		change(typeof board === 'string' ? {graph: board} : {vertices: board, graph: ''});
	};
	const setup: MenuItem[] = [
		{
			label: 'Board',
			startsGroup: true,
			value: isComplete(rules)
				? `${rules.vertices} dots`
				: rules.graph === GRAHAM_GRAPH
					? graphName(rules)
					: 'your graph',
			about: aboutBoard(rules),
			change: changeBoard,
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
