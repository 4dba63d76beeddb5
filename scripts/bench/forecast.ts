// The cost of proofs that are too large to run, from a sample of their parts (Knuth's estimate of a tree's size).
import {pick, type Random, seededRandom} from '../../source/game/choice.js';
import {createRules} from '../../source/game/rules.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {ProofSearch} from '../../source/solver/proof/proof-search.js';
import {contextFor, type SearchContext} from '../../source/solver/search/context.js';
import {ANY_WIN} from '../../source/solver/search/score.js';
import {report} from './measure.js';

const SAMPLES = 500;
const BLUE = 1;

/** Each part is solved alone, so the totals count shared work many times. K9 and K10, whose cost is known, show how many. */
export function forecast(): void {
	for (const vertices of [9, 10, 11]) {
		const random = seededRandom(vertices);
		const context = contextFor(createRules({vertices}));
		const prover = new ProofSearch(context, createMemory(context.board.edges, 2 ** 21));
		let wins = 0;
		const totals = Array.from({length: SAMPLES}, () => {
			const parts = walkToPart(context, prover, random);
			prover.table.clear();
			context.budget.restart(() => false);
			if (prover.reaches(BLUE, ANY_WIN)) wins++;
			return parts * context.budget.nodes;
		});
		const mean = totals.reduce((sum, total) => sum + total) / SAMPLES;
		const error = Math.hypot(...totals.map(total => total - mean)) / SAMPLES;
		const nodes = `${mean.toExponential(1)} nodes ± ${Math.round((100 * error) / mean)}%`;
		report(`K${vertices} in the smallest parts, each solved alone`, `${nodes}; Blue wins ${wins} of ${SAMPLES}`);
	}
}

/** Plays Blue's best-looking moves and Red's at random, and gives the number of parts that this one stands for. */
function walkToPart(context: SearchContext, prover: ProofSearch, random: Random): number {
	const {board} = context;
	let parts = 1;
	for (board.rewind(0); !prover.isInEndgame() && context.finalScore(BLUE) === undefined; ) {
		const moves = context.rank(BLUE);
		if (board.turn !== BLUE) parts *= moves.length;
		board.play((board.turn === BLUE ? moves[0] : pick(moves, random)).edge);
	}
	return parts;
}
