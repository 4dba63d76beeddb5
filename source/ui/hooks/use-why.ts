import {useEffect, useState} from 'react';
import {reasonFor} from '../../coach/reason.js';
import {countSentences, lineSentences, starNote} from '../../coach/why.js';
import {type Scene, sceneOf} from '../../draw/scene.js';
import type {Edge} from '../../game/edges.js';
import {playAll, positionId} from '../../game/position.js';
import type {MatchState} from '../../match/match.js';
import {litScene} from '../lit-scene.js';
import {type Offer, offer} from './use-keys.js';

export type Why = {
	readonly isOpen: boolean;
	/**
	 * The edge with its verdict, and why. While verdicts are hidden it has the counts, and in a bare game only whether it
	 * is safe.
	 */
	readonly sentences: readonly string[];
	/** The cursor's edge and the best play after it, of which so many moves are on the board. */
	readonly line: readonly Edge[];
	readonly step: number;
	readonly stepSentences?: readonly string[];
	/** What it draws over the plain board, while it is open. */
	readonly scene?: Partial<Scene>;
	/** These go over the board's own keys while it is open. */
	readonly offers: Offer[];
	toggle(): void;
};

/** Why the cursor's edge is good or bad: in a sentence or two and, once it is opened, on the board. */
export function useWhy({position, analysis, showsVerdicts, showsCounts}: MatchState, edge: Edge | undefined): Why {
	const [isWanted, setWanted] = useState(false);
	const [stepped, setStepped] = useState({subject: '', step: 0});
	const subject = `${positionId(position)} ${edge}`;
	useEffect(() => setStepped(old => (old.step > 0 ? {subject, step: 0} : old)), [subject]);
	const toggle = (): void => {
		setWanted(!isWanted);
		setStepped({subject, step: 0});
	};
	const isOpen = isWanted && !position.result && showsCounts;
	const closing = [...offer(isOpen, 'explain', toggle, 'close'), ...offer(isOpen, 'back', toggle)];
	const common = {isOpen, toggle, step: 0, offers: closing};
	if (edge === undefined) return {...common, sentences: [], line: []};

	const line = [edge, ...(analysis?.lines.get(edge) ?? [])];
	const {claim, why, lit} = reasonFor(position, edge, analysis);
	const judged = [claim, why, ...starNote(position, analysis, lit.better)];
	const sentences = showsVerdicts ? judged : showsCounts ? countSentences(position, edge) : [claim];
	if (!isOpen) return {...common, line, sentences};

	const step = stepped.subject === subject ? Math.min(stepped.step, line.length) : 0;
	const goTo = (to: number): void => setStepped({subject, step: Math.max(0, Math.min(line.length, to))});
	const offers = [
		...offer(true, 'step', key => goTo(step + (key === ']' ? 1 : -1)), line.length > 1 && 'best play'),
		...offer(true, 'jump', key => goTo(key === 'home' ? 0 : line.length)),
		// The cursor is out of sight, so Enter must not play it.
		...offer(step > 0, 'select', () => goTo(0), 'return'),
		...closing,
	];
	if (step === 0) return {...common, line, sentences, offers, scene: litScene(position, lit)};
	const blank = {cursor: undefined, marks: undefined, spotlight: undefined, spoiled: [], closing: [], receding: []};
	const scene = {...blank, ...sceneOf(playAll(position, line.slice(0, step))), lastMove: line[step - 1]};
	return {...common, line, sentences, step, offers, scene, stepSentences: lineSentences(position, line, step)};
}
