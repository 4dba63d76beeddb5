import {type Rules, shapeWins} from '../../game/rules.js';

// One integer holds an outcome and its distance. Higher is better: a win beats a draw beats a loss, a quick win
// beats a slow one, and a slow loss beats a quick one.

/** Above every score, and so far above the 153 moves of K18 that no distance comes near a draw. */
export const INFINITE = 200;
export const DRAW = 0;
/** As a threshold: below every win and above a draw. */
export const ANY_WIN = 1;

/** Whether a threshold asks only for an outcome, at any distance. */
export function isAboutOutcome(threshold: number): boolean {
	return threshold === ANY_WIN || threshold === DRAW;
}

export function winIn(plies: number): number {
	return INFINITE - plies;
}

export function lossIn(plies: number): number {
	return plies - INFINITE;
}

/** The mover's score for completing the shape now. */
export function closingScore(rules: Rules): number {
	return shapeWins(rules) ? winIn(1) : lossIn(1);
}

/** The distance of a win or a loss. */
export function pliesOf(score: number): number {
	return INFINITE - Math.abs(score);
}

/** The threshold that the other side reaches exactly when this side misses its own. */
export function opposite(threshold: number): number {
	return 1 - threshold;
}

/** A score as it stood one move earlier. */
export function earlier(score: number): number {
	return score > DRAW ? score - 1 : score < DRAW ? score + 1 : DRAW;
}

/** A score or threshold as it stands one move later. `DRAW` and `ANY_WIN` hold no distance. */
export function later(score: number): number {
	return score === ANY_WIN ? score : score + Math.sign(score);
}
