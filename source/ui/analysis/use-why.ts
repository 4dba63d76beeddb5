import {useState} from 'react';
import {comparison, edgesInvolved, effectSentence, effectsOf, verdictSentence} from '../../coach/why.js';
import {endingText} from '../../coach/wording.js';
import {type Scene, sceneOf} from '../../draw/scene.js';
import {type Edge, edgeName} from '../../game/edges.js';
import {mover, type Position, playAll, positionId} from '../../game/position.js';
import {COLOUR_NAMES, triangleWins} from '../../game/rules.js';
import type {Analysis} from '../../solver/verdict.js';
import {type Offer, offer} from '../shell/keys.js';
import type {Messages} from '../shell/page.js';

export type Why = {
	readonly isOpen: boolean;
	/** The cursor's edge and the best play after it, of which so many moves are on the board. */
	readonly line: readonly Edge[];
	readonly step: number;
	/** What it draws over the plain board, while it is open. */
	readonly scene?: Partial<Scene>;
	readonly messages: Messages;
	/** These come before the board's own keys while it is open. */
	readonly offers: Offer[];
	toggle(): void;
};

/** Why the cursor's edge is good or bad: in a sentence or two, or, once it is opened, on the board. */
export function useWhy(position: Position, edge: Edge | undefined, analysis: Analysis | undefined): Why {
	const [isWanted, setWanted] = useState(false);
	const [stepped, setStepped] = useState({subject: '', step: 0});
	const subject = `${positionId(position)} ${edge}`;
	if (stepped.step > 0 && stepped.subject !== subject) setStepped({subject, step: 0});
	const toggle = (): void => {
		setWanted(!isWanted);
		setStepped({subject, step: 0});
	};
	const isOpen = isWanted && !position.result;
	const closing = offer(isOpen, 'explain', toggle, 'close');
	if (edge === undefined) return {isOpen, line: [], step: 0, messages: {}, offers: closing, toggle};

	const line = [edge, ...(analysis?.lines.get(edge) ?? [])];
	const step = Math.min(stepped.step, line.length);
	const goTo = (to: number): void => setStepped({subject, step: Math.max(0, Math.min(line.length, to))});
	const headline = verdictSentence(position, edge, analysis);
	if (!isOpen)
		return {isOpen, line, step, messages: {headline, details: [effectSentence(position, edge)]}, offers: [], toggle};

	const offers = [
		...offer(true, 'step', key => goTo(step + (key === ']' ? 1 : -1)), line.length > 1 && 'best line'),
		...offer(true, 'jump', key => goTo(key === 'home' ? 0 : line.length)),
		// The cursor is out of sight, so Enter must not play it.
		...offer(step > 0, 'select', () => goTo(0), 'return'),
		...closing,
		...offer(true, 'back', toggle),
	];
	const shown =
		step > 0
			? lineSoFar(position, line, step)
			: {
					scene: effectsScene(position, edge),
					messages: {headline, details: [analysis && comparison(position, edge, analysis)]},
				};
	return {isOpen, line, step, offers, toggle, ...shown};
}

function effectsScene(position: Position, edge: Edge): Partial<Scene> {
	const effects = effectsOf(position, edge);
	const loser = triangleWins(position.rules) ? undefined : effects.rivals.find(({triangle}) => !triangle);
	return {
		marks: undefined,
		spoiled: effects.spoiled.map(each => each.edge),
		takenFrom: effects.completed ? undefined : loser?.colour,
		spotlight: {edges: edgesInvolved(position.rules.vertices, effects), vertices: []},
		lastMove: undefined,
	};
}

function lineSoFar(position: Position, line: readonly Edge[], step: number): Pick<Why, 'scene' | 'messages'> {
	const before = playAll(position, line.slice(0, step - 1));
	const after = playAll(position, line.slice(0, step));
	const move = `${COLOUR_NAMES[mover(before)]} plays ${edgeName(position.rules.vertices, line[step - 1])}`;
	const blank = {cursor: undefined, marks: undefined, spoiled: [], closing: [], receding: []};
	return {
		scene: {...blank, ...sceneOf(after), lastMove: line[step - 1]},
		messages: {
			headline: line.length > 1 ? `Best line, move ${step} of ${line.length}: ${move}.` : `If ${move}.`,
			details: [after.result ? endingText(after) : undefined, 'The game itself is unchanged.'],
		},
	};
}
