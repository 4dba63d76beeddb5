import {useState} from 'react';
import {whyNoDeals} from '../../../coach/deals.js';
import {LEVEL_NOTES, levelName} from '../../../coach/opponent.js';
import {samplePosition} from '../../../coach/sample-position.js';
import {sceneOf} from '../../../draw/scene.js';
import {cycle} from '../../../game/choice.js';
import {allVertices} from '../../../game/edges.js';
import {GRADES, type Grade} from '../../../game/grades.js';
import {isComplete, sizeOf} from '../../../game/graph.js';
import {GRAHAM_GRAPH} from '../../../game/graph6.js';
import {endsOnOwnTriangle} from '../../../game/kinds.js';
import {emptyPosition} from '../../../game/position.js';
import {
	canDraw,
	MIN_VERTICES,
	mostVertices,
	type Rules,
	rulesIn,
	shapeName,
	VARIANTS,
	variantOf,
} from '../../../game/rules.js';
import {LEVELS} from '../../../game/seats.js';
import {CHOICES, rulesOf, type Settings, settingsFor} from '../../../storage/settings.js';
import {aShape, goalText, graphName, WHAT_A_SQUARE_IS} from '../../../text/wording.js';
import type {MenuItem} from '../../components/page/menu-page.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';

const START_NOTES: Readonly<Record<Settings['start'], string>> = {
	empty: 'Games start from the empty board. Choose dealt for a fresh start each time, which you can win.',
	dealt: 'Games start a few moves in, where you can win if you find the way. Two people play each deal twice.',
};
const GRADE_NOTES: Readonly<Record<Grade, string>> = {
	easy: 'An easy deal starts near the end of the game. Learn a larger board with these.',
	medium: 'A medium deal starts in the middle of the game.',
	hard: 'A hard deal starts early, and the five habits will not win it for you.',
};

/** The rows of the main menu that set the next game up: its board, its level, its rules and its start. */
export function useSetupItems(rules: Rules): MenuItem[] {
	const {settings, services} = useApplication();
	const {warn} = useDialog();
	const change = (changes: Partial<Settings>): void => warn(services.settings.change(changes));
	const {level} = settings;
	const variant = variantOf(rules);

	// Other rules bring their own board, unless the player chose this one: just now, or in an earlier run.
	const [hasChosenBoard, setChosenBoard] = useState(!isComplete(rules) || rules.vertices !== variant.vertices);
	const changeVariant = (step: number): void => {
		const next = cycle(VARIANTS, variant, step);
		change({...settingsFor(next), ...(!hasChosenBoard && {vertices: next.vertices, graph: ''})});
	};
	const changeBoard = (step: number): void => {
		const board = cycle(boardsFor(rules), rules.graph === GRAHAM_GRAPH ? GRAHAM_GRAPH : rules.vertices, step);
		setChosenBoard(true);
		change(typeof board === 'string' ? {graph: board} : {vertices: board, graph: ''});
	};
	return [
		{label: 'Board', startsGroup: true, value: boardName(rules), about: aboutBoard(rules), change: changeBoard},
		{
			label: 'Level',
			value: levelName(level, rules),
			about: LEVEL_NOTES[level],
			change: step => change({level: cycle(LEVELS, level, step)}),
		},
		{
			label: 'Rules',
			value: variant.name,
			about: aboutRules(rules),
			// A finished game shows what the rules are about.
			scene: endsOnOwnTriangle(rules) ? undefined : sceneOf(samplePosition(rulesIn(variant), 1)),
			change: changeVariant,
		},
		...startItems(settings, change),
	];
}

/** The grade of the deal that the menu's games start from. It is `undefined` if they start from the empty board. */
export function gradeToDeal(settings: Settings): Grade | undefined {
	return settings.start === 'dealt' && !whyNoDeals(rulesOf(settings)) ? settings.grade : undefined;
}

function startItems(settings: Settings, change: (changes: Partial<Settings>) => void): MenuItem[] {
	const rules = rulesOf(settings);
	const refusal = whyNoDeals(rules);
	if (refusal) return [{label: 'Start', value: '  empty', about: refusal}];
	const {start, grade} = settings;
	const startItem: MenuItem = {
		label: 'Start',
		value: start,
		about: START_NOTES[start],
		scene: start === 'empty' ? sceneOf(emptyPosition(rules)) : undefined,
		change: step => change({start: cycle(CHOICES.start, start, step)}),
	};
	const gradeItem: MenuItem = {
		label: 'Grade',
		value: grade,
		about: GRADE_NOTES[grade],
		change: step => change({grade: cycle(GRADES, grade, step)}),
	};
	return start === 'dealt' ? [startItem, gradeItem] : [startItem];
}

/** Each complete board by its number of dots, and Graham's graph before the eight that it is cut from. */
function boardsFor(rules: Rules): Array<number | string> {
	return allVertices(mostVertices(rules))
		.slice(MIN_VERTICES - 1)
		.flatMap<number | string>(vertices => (vertices === 8 ? [GRAHAM_GRAPH, vertices] : vertices));
}

function boardName(rules: Rules): string {
	if (isComplete(rules)) return `${rules.vertices} dots`;
	return rules.graph === GRAHAM_GRAPH ? graphName(rules) : 'your graph';
}

function aboutBoard(rules: Rules): string {
	const size = `${rules.vertices} dots and ${sizeOf(rules)} edges.`;
	if (canDraw(rules)) return `${size} The game may end in a draw.`;
	return rules.graph === GRAHAM_GRAPH && endsOnOwnTriangle(rules)
		? `${size} No six of its dots are all joined, and still it can never end in a draw.`
		: `${size} It can never end in a draw: somebody must make ${aShape(rules)}.`;
}

function aboutRules(rules: Rules): string {
	if (rules.oneColour) return `You both use the same colour, so it does not matter whose edges make ${aShape(rules)}.`;
	const square = shapeName(rules) === 'square' ? ` ${WHAT_A_SQUARE_IS}` : '';
	return `${rules.players} players, and ${goalText(rules)}.${square}`;
}
