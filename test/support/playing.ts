import {vi} from 'vitest';
import {legalEdges, safeEdges} from '../../source/game/position.js';
import {Solver} from '../../source/solver/solver.js';
import {bestEdges} from '../../source/solver/verdict.js';

export const solver = new Solver({memory: 64});

export const best = position => bestEdges(solver.analyse(position))[0];

/** An edge that loses at once, if there is one, and otherwise one that loses. */
export function worst(position) {
	const edges = legalEdges(position);
	const {verdicts} = solver.analyse(position);
	const unsafe = edges.find(edge => !safeEdges(position).includes(edge));
	return unsafe ?? edges.find(edge => verdicts.get(edge).outcome === 'loss') ?? edges[0];
}

/** Waits until the screen's match has its deal. */
export async function dealt(ui) {
	await vi.waitUntil(() => !ui.match.state.dealNews, {timeout: 20_000, interval: 5});
	return ui.settled();
}

/** Plays the screen's game to its end, typing each person's move. */
export async function playOut(ui, choose) {
	const {match} = ui;
	for (;;) {
		await vi.waitUntil(() => !match.state.isComputerThinking, {timeout: 20_000, interval: 2});
		if (match.state.position.result) return ui.settled();
		const edge = choose(match.state.position);
		if (safeEdges(match.state.position).includes(edge)) await ui.press(`#${edge}\r`);
		// The screen would ask first.
		else match.dispatch({type: 'play', edge});
	}
}
