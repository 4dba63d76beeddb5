import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {pick, seededRandom} from '../../source/game/choice.js';
import {allEdges, edgeName} from '../../source/game/edges.js';
import {finalPosition} from '../../source/game/game.js';
import {graphWith} from '../../source/game/graph.js';
import {emptyPosition, play, safeEdges} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {parseEdge} from '../../source/notation/edge-text.js';
import {parseGame} from '../../source/notation/game-file.js';

/** Red completes 1-2-3 on move 5. */
export const SHORT_GAME = '1-2 4-5 1-3 4-6 2-3';

/** Blue throws the win away with 4-5 on move 6. */
export const THROWN_GAME = '3-6 1-3 2-4 2-3 1-6 4-5 2-5 5-6 3-5 2-6 1-5 3-4 4-6 1-2';

export const gameOf = (text, rules = {}) => parseGame(text, rules).game;
export const positionOf = (moves, rules = {}) => finalPosition(gameOf(moves, rules));
export const edge = (name, vertices = 6) => parseEdge(name, vertices);
export const namesOf = (edges, vertices = 6) => edges.map(each => edgeName(vertices, each)).join(' ');

export const samplePath = name => new URL(`../samples/${name}`, import.meta.url).pathname;
export const sampleLines = name =>
	readFileSync(samplePath(name), 'utf8')
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));

/** Random safe edges, fewer than asked for if they run out. */
export function randomLine(rules, plies, seed) {
	const random = seededRandom(seed);
	const line = [];
	let position = emptyPosition(createRules(rules));
	while (line.length < plies && safeEdges(position).length > 0) {
		line.push(pick(safeEdges(position), random));
		position = play(position, line.at(-1));
	}
	return {line, position};
}

export const randomPosition = (rules, plies, seed) => randomLine(rules, plies, seed).position;

export const anyRules = (largest = 18) =>
	fc.record(
		{
			vertices: fc.integer({min: 3, max: largest}),
			players: fc.constantFrom(2, 3),
			rule: fc.constantFrom('avoid', 'make'),
		},
		{noNullPrototype: true},
	);

/** The same, on a board that may lack any of its edges. */
export const anyRulesOnGraph = (largest = 18) =>
	anyRules(largest).chain(rules =>
		fc
			.subarray(allEdges(rules.vertices))
			.map(missing => ({...rules, ...graphWith(rules.vertices, each => !missing.includes(each))})),
	);
