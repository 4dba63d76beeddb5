// Writes source/solver/weights/. The same seed and the same search give the same weights.
import {writeFileSync} from 'node:fs';
import {seededRandom} from '../../source/game/choice.js';
import {trainEvaluation} from './evaluation.js';
import {COMPLETE_BOARDS, otherGraphs, trainOrder} from './order.js';

const SEED = 1;
const fileOf = (name: string): URL => new URL(`../../source/solver/weights/${name}.json`, import.meta.url);
const wanted = (name: string): boolean => process.argv.length === 2 || process.argv.includes(name);

function save(name: string, weights: Iterable<number>): void {
	writeFileSync(fileOf(name), `${JSON.stringify([...weights])}\n`);
}

// The proofs that train the order use the evaluation as it was at the start, so it takes a second run to follow a new one.
if (wanted('evaluation')) save('evaluation', trainEvaluation(seededRandom(SEED), console.log));
if (wanted('order')) save('order', trainOrder(COMPLETE_BOARDS, seededRandom(SEED), console.log));
if (wanted('graph-order')) {
	const random = seededRandom(SEED);
	save('graph-order', trainOrder(otherGraphs(random), random, console.log));
}
