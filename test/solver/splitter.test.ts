import {expect, test} from 'vitest';
import {mover, playAll} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {Exhaustive} from '../../source/solver/exact/exhaustive.js';
import {Findings} from '../../source/solver/proof/findings.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {ProofSearch} from '../../source/solver/proof/proof-search.js';
import {Splitter} from '../../source/solver/proof/splitter.js';
import {TUNING} from '../../source/solver/proof/tuning.js';
import {contextFor} from '../../source/solver/search/context.js';
import {ANY_WIN, DRAW} from '../../source/solver/search/score.js';
import {outcomeOf} from '../../source/solver/verdict.js';
import {randomPosition} from '../support/games.js';

const MOST_PARTS = 4;
const NOTHING_IS_LITTLE = {whole: 1, part: 1, liveEdges: 0};

test.each([
	[{vertices: 6}, ANY_WIN],
	[{vertices: 5}, DRAW],
	[{vertices: 5, players: 3}, DRAW],
])('on %o, solving the parts round by round gives the true answer', (given, threshold) => {
	const rules = createRules(given);
	const unpruned = new Exhaustive(rules);
	const context = contextFor(rules);
	const scoreOf = position => unpruned.score(context.board.load(position), context.board.turn);
	let handedOut = 0;
	for (let seed = 0; seed < 6; seed++) {
		const root = randomPosition(rules, seed, seed);
		const known = [];
		const cut = () => {
			const prover = new ProofSearch(context, createMemory(15, 2 ** 12), {...TUNING, duelUpTo: 8});
			const findings = new Findings(rules, known);
			prover.journal = {findings};
			context.board.load(root);
			return new Splitter(context, prover, findings, threshold, MOST_PARTS, NOTHING_IS_LITTLE).split();
		};
		let answer = cut();
		for (let round = 0; Array.isArray(answer) && round < 100; round++, answer = cut()) {
			expect(answer.length).toBeLessThanOrEqual(MOST_PARTS);
			for (const position of answer.map(line => playAll(root, line))) {
				const outcome = outcomeOf(scoreOf(position));
				known.push({position, colour: mover(position), least: outcome, most: outcome, nodes: 0});
			}
		}
		expect(answer).toBe(scoreOf(root) >= threshold);
		handedOut += known.length;
	}
	expect(handedOut).toBeGreaterThan(MOST_PARTS);
});
