import {useState} from 'react';
import {comparison, edgesInvolved, effectSentence, effectsOf, lineSentences, verdictSentence} from '../../coach/why.js';
import {type Scene, sceneOf} from '../../draw/scene.js';
import type {Edge} from '../../game/edges.js';
import {type Position, playAll, positionId} from '../../game/position.js';
import {triangleWins} from '../../game/rules.js';
import type {Analysis} from '../../solver/verdict.js';
import {type Offer, offer} from '../shell/keys.js';

export type Why = {
	readonly isOpen: boolean;
	/** The cursor's edge and the best play after it, of which so many moves are on the board. */
	readonly line: readonly Edge[];
	readonly step: number;
	/** What it draws over the plain board, while it is open. */
	readonly scene?: Partial<Scene>;
	readonly sentences: readonly string[];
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
	const closing = [...offer(isOpen, 'explain', toggle, 'close'), ...offer(isOpen, 'back', toggle)];
	const common = {isOpen, toggle, line: [], step: 0};
	if (edge === undefined) return {...common, sentences: [], offers: closing};

	const line = [edge, ...(analysis?.lines.get(edge) ?? [])];
	const more = isOpen ? analysis && comparison(position, edge, analysis) : effectSentence(position, edge);
	const sentences = [verdictSentence(position, edge, analysis), ...(more ? [more] : [])];
	if (!isOpen) return {...common, line, sentences, offers: []};

	const step = Math.min(stepped.step, line.length);
	const goTo = (to: number): void => setStepped({subject, step: Math.max(0, Math.min(line.length, to))});
	const offers = [
		...offer(true, 'step', key => goTo(step + (key === ']' ? 1 : -1)), line.length > 1 && 'best line'),
		...offer(true, 'jump', key => goTo(key === 'home' ? 0 : line.length)),
		// The cursor is out of sight, so Enter must not play it.
		...offer(step > 0, 'select', () => goTo(0), 'return'),
		...closing,
	];
	if (step === 0) return {...common, line, sentences, offers, scene: effectsScene(position, edge)};
	const blank = {cursor: undefined, marks: undefined, spoiled: [], closing: [], receding: []};
	const scene = {...blank, ...sceneOf(playAll(position, line.slice(0, step))), lastMove: line[step - 1]};
	return {...common, line, step, offers, scene, sentences: lineSentences(position, line, step)};
}

function effectsScene(position: Position, edge: Edge): Partial<Scene> {
	const effects = effectsOf(position, edge);
	// With two rivals, one mark could not say whose loss it is.
	const loser =
		triangleWins(position.rules) || effects.rivals.length > 1
			? undefined
			: effects.rivals.find(({triangle}) => !triangle);
	return {
		marks: undefined,
		spoiled: effects.spoiled.map(each => each.edge),
		takenFrom: effects.completed ? undefined : loser?.colour,
		spotlight: {edges: edgesInvolved(position.rules.vertices, effects), vertices: []},
		lastMove: undefined,
	};
}
