// What one edge does, and how it differs from the best. Every sentence is computed from the position and its analysis.
import {highest} from '../game/choice.js';
import {type Edge, edgeName, sidesOf, type Triangle} from '../game/edges.js';
import {edgesSpoiledBy, mover, type Position, play, playAll, safeEdges, triangleClosedBy} from '../game/position.js';
import {COLOUR_NAMES, type Colour, coloursOf, triangleWins} from '../game/rules.js';
import {type Analysis, bestEdges} from '../solver/verdict.js';
import {claimText, countText, edgesText, endingText, listText} from '../text/wording.js';

const MOST_TRIANGLES_NAMED = 5;

export type Effects = {
	/** The mover's safe edges that would then complete a triangle, each with that triangle. */
	readonly spoiled: ReadonlyArray<{readonly edge: Edge; readonly triangle: Triangle}>;
	/** Each rival, with the triangle that the edge would have completed for them, if any. */
	readonly rivals: ReadonlyArray<{readonly colour: Colour; readonly triangle: Triangle | null}>;
	/** The mover's triangle that it completes now. */
	readonly completed: Triangle | null;
};

export function effectsOf(position: Position, edge: Edge): Effects {
	const colour = mover(position);
	const after = play(position, edge);
	return {
		spoiled: edgesSpoiledBy(position, edge).flatMap(other => {
			const triangle = triangleClosedBy(after, other, colour);
			return triangle ? {edge: other, triangle} : [];
		}),
		rivals: coloursOf(position.rules)
			.filter(other => other !== colour)
			.map(other => ({colour: other, triangle: triangleClosedBy(position, edge, other)})),
		completed: triangleClosedBy(position, edge),
	};
}

/** The sides of every triangle that has a part in an edge's effects. */
export function edgesInvolved(vertices: number, {spoiled, rivals, completed}: Effects): Edge[] {
	const triangles = completed
		? [completed]
		: [...spoiled, ...rivals].flatMap(({triangle}) => (triangle ? [triangle] : []));
	return triangles.flatMap(triangle => sidesOf(vertices, triangle));
}

/** The verdict on an edge, as a sentence. With no analysis it gives none away. */
export function verdictSentence(position: Position, edge: Edge, analysis?: Analysis): string {
	const {rules} = position;
	const name = edgeName(rules.vertices, edge);
	const triangle = triangleClosedBy(position, edge);
	if (triangle) {
		const verb = triangleWins(rules) ? 'wins' : 'loses';
		return `${name} completes ${COLOUR_NAMES[mover(position)]}'s triangle ${triangle.join('-')} and ${verb} at once.`;
	}
	const verdict = analysis?.verdicts.get(edge);
	if (!analysis || !verdict) return `${name} ${triangleWins(rules) ? 'does not win at once' : 'is safe'}.`;
	const others = [...analysis.verdicts].flatMap(([other, {outcome}]) => (other === edge ? [] : outcome));
	const isAlone = verdict.outcome === 'win' && others.every(outcome => outcome === 'loss' || outcome === 'draw');
	return isAlone ? `${name} is the only edge that wins.` : `${name} ${claimText(rules, analysis, edge)}.`;
}

/** Both effects in one short sentence. Nothing, for an edge that ends the game. */
export function effectSentence(position: Position, edge: Edge): string | undefined {
	const {spoiled, rivals, completed} = effectsOf(position, edge);
	if (completed) return undefined;
	const {rules} = position;
	const edges = edgesText(
		rules.vertices,
		spoiled.map(each => each.edge),
		'and',
		3,
	);
	if (triangleWins(rules)) {
		const blocked = namesOf(rivals.filter(({triangle}) => triangle));
		const deeds = [blocked && `blocks ${blocked}`, edges && `threatens ${edges}`].filter(Boolean);
		return `It ${deeds.join(' and ') || 'makes no threat'}.`;
	}
	const losers = namesOf(rivals.filter(({triangle}) => !triangle));
	const taken = losers ? `takes a safe edge from ${losers}` : `costs ${namesOf(rivals)} nothing`;
	return `It spoils ${edges || 'nothing'} for ${COLOUR_NAMES[mover(position)]}, and ${taken}.`;
}

/** The same effects in full, with the triangle behind each. */
export function effectParagraphs(position: Position, edge: Edge): string[] {
	const {spoiled, rivals, completed} = effectsOf(position, edge);
	const {rules} = position;
	const name = COLOUR_NAMES[mover(position)];
	if (completed) return [`It completes ${name}'s triangle ${completed.join('-')}, which ends the game.`];
	const isMake = triangleWins(rules);
	const items = spoiled.map(
		(each, index) =>
			`${edgeName(rules.vertices, each.edge)} (${index === 0 ? 'triangle ' : ''}${each.triangle.join('-')})`,
	);
	const list = listText(items, 'and', MOST_TRIANGLES_NAMED);
	const own = isMake
		? `It ${list ? `threatens ${list}` : 'makes no threat'}.`
		: `It spoils ${list || 'nothing'} for ${name}.`;
	const theirs = rivals.map(({colour, triangle}) => {
		const rival = COLOUR_NAMES[colour];
		if (isMake)
			return triangle ? `It blocks ${rival}'s triangle ${triangle.join('-')}.` : `${rival} had no threat there.`;
		if (triangle) return `${rival} could not use it: it would complete ${triangle.join('-')}.`;
		const count = safeEdges(position, colour).length;
		return `It takes ${count > 1 ? `one of ${rival}'s ${count} safe edges` : `${rival}'s last safe edge`}.`;
	});
	return [own, theirs.join(' ')];
}

/** The best edge to hold against this one: of equals, one that spoils least. Nothing, if this is among the best. */
function betterEdge(position: Position, edge: Edge, analysis: Analysis): Edge | undefined {
	const best = bestEdges(analysis);
	if (best.includes(edge)) return undefined;
	return triangleWins(position.rules) ? best[0] : highest(best, each => -edgesSpoiledBy(position, each).length)[0];
}

/** How an edge differs from the best one. */
export function comparison(position: Position, edge: Edge, analysis: Analysis): string {
	const {rules} = position;
	const better = betterEdge(position, edge, analysis);
	const isProven = [...analysis.verdicts.values()].every(({outcome}) => outcome !== 'unknown');
	if (better === undefined) {
		const equals = bestEdges(analysis).length - 1;
		if (equals === 0) return isProven ? 'It is the one best edge.' : 'No other edge looks as good.';
		const others = equals === analysis.verdicts.size - 1 ? 'Every other edge' : countText(equals, 'other edge');
		const verb = isProven ? ['is just as good', 'are just as good'] : ['looks as good', 'look as good'];
		return `${others} ${verb[others.endsWith('s') ? 1 : 0]}.`;
	}
	const isSure = isProven || analysis.verdicts.get(better)?.outcome === 'win';
	const claim = `${edgeName(rules.vertices, better)} ${isSure ? 'is' : 'looks'} best: it ${claimText(rules, analysis, better)}`;
	return `${claim}${contrast(position, edge, better)}.`;
}

/** What speaks for the better edge, and then what speaks against it: counting is a guide, and the solver overrules it. */
function contrast(position: Position, edge: Edge, better: Edge): string {
	const [own, best] = [edge, better].map(each => effectsOf(position, each));
	if (own.completed || best.completed) return '';
	const isMake = triangleWins(position.rules);
	const more = best.spoiled.length - own.spoiled.length;
	const difference = `${countText(Math.abs(more), isMake ? 'edge' : 'safe edge')} ${more > 0 ? 'more' : 'fewer'}`;
	const points = [{isFor: isMake === more > 0, text: `${isMake ? 'threatens' : 'spoils'} ${difference}`}].filter(
		() => more !== 0,
	);
	for (const [index, {colour, triangle}] of best.rivals.entries()) {
		if (Boolean(triangle) === Boolean(own.rivals[index].triangle)) continue;
		const isFor = isMake === Boolean(triangle);
		const deeds = isMake ? ['blocks', 'does not block'] : ['takes a safe edge from', 'takes nothing from'];
		points.push({isFor, text: `${deeds[isFor ? 0 : 1]} ${COLOUR_NAMES[colour]}`});
	}
	if (points.length === 0) return `, though the two ${isMake ? 'make as many threats' : 'leave as many safe edges'}`;
	const [pros, cons] = [true, false].map(side =>
		points.flatMap(({isFor, text}) => (isFor === side ? text : [])).join(' and '),
	);
	return `${pros && `, ${pros.includes(' and ') ? '' : 'and '}${pros}`}${cons && `, though it ${cons}`}`;
}

/** Where a best line stands after so many of its moves. */
export function lineSentences(position: Position, line: readonly Edge[], step: number): string[] {
	const before = playAll(position, line.slice(0, step - 1));
	const after = play(before, line[step - 1]);
	const move = `${COLOUR_NAMES[mover(before)]} plays ${edgeName(position.rules.vertices, line[step - 1])}`;
	const place = line.length > 1 ? `Best line, move ${step} of ${line.length}: ${move}.` : `If ${move}.`;
	return [place, ...(after.result ? [endingText(after)] : []), 'The game itself is unchanged.'];
}

function namesOf(players: ReadonlyArray<{colour: Colour}>): string {
	return players.map(({colour}) => COLOUR_NAMES[colour]).join(' and ');
}

/** The edges that earn a star: the best, unless all that a player would think of are alike. */
export function standouts(position: Position, analysis: Analysis): Edge[] {
	const best = bestEdges(analysis);
	const choices = triangleWins(position.rules) ? [...analysis.verdicts.keys()] : safeEdges(position);
	const differ = choices.length === 1 ? analysis.verdicts.size > 1 : choices.some(edge => !best.includes(edge));
	return differ ? best : [];
}
