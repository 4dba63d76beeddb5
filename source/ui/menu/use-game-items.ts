import {LEVEL_NOTES, levelName} from '../../coach/opponent.js';
import {goalText} from '../../coach/wording.js';
import {cycle} from '../../game/choice.js';
import {allVertices, edgeCount} from '../../game/edges.js';
import {createGame} from '../../game/game.js';
import {emptyPosition} from '../../game/position.js';
import {
	COLOUR_NAMES,
	canDraw,
	coloursOf,
	MAX_VERTICES,
	MIN_VERTICES,
	RAMSEY_NUMBERS,
	type Rules,
} from '../../game/rules.js';
import {LEVELS, type Side, seatsFor} from '../../game/seats.js';
import type {Settings} from '../../storage/settings.js';
import {useApplication} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {useNavigation} from '../shell/navigation.js';
import type {MenuItem} from './menu-page.js';

const PLACES = ['first', 'second', 'third'];
const BOARDS = allVertices(MAX_VERTICES).slice(MIN_VERTICES - 1);
const VARIANTS = [
	{players: 2, rule: 'avoid', name: 'Sim'},
	{players: 3, rule: 'avoid', name: 'Sim for three'},
	{players: 2, rule: 'make', name: 'Make'},
	{players: 3, rule: 'make', name: 'Make for three'},
] as const;
const TEAMS = new Map<Side, string>([
	['all', 'all three'],
	['red,blue', 'Red and Blue'],
	['red,green', 'Red and Green'],
	['blue,green', 'Blue and Green'],
]);

/** The items that start a game and those that set it up, with the label of the one that was played last. */
export function useGameItems(rules: Rules): {items: MenuItem[]; usual?: string} {
	const {settings, changeSettings} = useApplication();
	const {open} = useNavigation();
	const {warn} = useDialog();
	const {level} = settings;
	const change = (changes: Partial<Settings>): void => warn(changeSettings(changes));
	const starts = (side: Side): {side: Side; run: () => void} => ({
		side,
		run() {
			changeSettings({side});
			open({screen: 'game', game: createGame(emptyPosition(rules), seatsFor(rules, side, level))});
		},
	});

	const team = TEAMS.has(settings.side) ? settings.side : 'all';
	const seats = [
		...coloursOf(rules).map((colour, player) => ({
			label: `Play ${PLACES[player]}, as ${COLOUR_NAMES[colour]}`,
			about: `You are ${COLOUR_NAMES[colour]}, against the computer at level ${levelName(level, rules)}. The sidebar rates every move; v hides it for a fair game.`,
			...starts(colour),
		})),
		rules.players === 2
			? {label: 'Two people', about: 'Take turns at this keyboard.', ...starts('all')}
			: {
					label: 'People',
					about: 'Two or three people at this keyboard. The computer takes any seat that is left.',
					value: TEAMS.get(team),
					change: (step: number) => change({side: cycle([...TEAMS.keys()], team, step)}),
					...starts(team),
				},
		{label: 'Watch the computer', about: 'The computer plays itself.', ...starts('none')},
	];
	const variant = VARIANTS.find(({players, rule}) => players === rules.players && rule === rules.rule) ?? VARIANTS[0];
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
	return {items: [...seats, ...setup], usual: seats.find(({side}) => side === settings.side)?.label};
}
