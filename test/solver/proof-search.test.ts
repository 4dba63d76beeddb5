import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {isDuel} from '../../source/game/kinds.js';
import {COLOURS, createRules} from '../../source/game/rules.js';
import {Exhaustive} from '../../source/solver/exact/exhaustive.js';
import {Findings} from '../../source/solver/proof/findings.js';
import {createMemory} from '../../source/solver/proof/memory.js';
import {ProofSearch} from '../../source/solver/proof/proof-search.js';
import {Table} from '../../source/solver/proof/table.js';
import {TUNING} from '../../source/solver/proof/tuning.js';
import {boardFor, contextFor} from '../../source/solver/search/context.js';
import {ANY_WIN, DRAW, lossIn, winIn} from '../../source/solver/search/score.js';
import {Solver} from '../../source/solver/solver.js';
import {OUTCOME_RANKS} from '../../source/solver/verdict.js';
import {randomPosition} from '../support/games.js';

const TINY_TABLE = 256;
const NEVER = 999;

/** Boards that can be solved unpruned are too small to meet the real thresholds, so these move them. */
const TUNINGS = {
	'as it ships': {},
	'with a late hand-off to the duel': {duelUpTo: 12},
	'with every short cut at every node': {
		duelUpTo: 32,
		tableFrom: 0,
		hopefulTableFrom: 0,
		allMovesFrom: 12,
		lookAheadFrom: 0,
		countingUpTo: NEVER,
	},
	'with no counting': {tableFrom: 0, lookAheadFrom: 0, countingUpTo: 0},
};

describe.each([
	[{vertices: 6}, 0],
	[{vertices: 7}, 3],
	[{vertices: 8}, 12],
	[{vertices: 5}, 0],
	[{vertices: 6, rule: 'make'}, 2],
	[{vertices: 6, players: 3}, 6],
	[{vertices: 6, players: 3, rule: 'make'}, 6],
])('on %o, the search with all its cuts', (given, fewestPlies) => {
	const rules = createRules(given);
	const unpruned = new Exhaustive(rules);

	const tunings = isDuel(rules) ? Object.keys(TUNINGS) : ['as it ships'];
	const cases = [...tunings.map(name => [name, 2 ** 22]), ['as it ships', TINY_TABLE]];

	test.each(cases)('brackets the unpruned score %s, with a table of %i bytes', (name, bytes) => {
		const context = contextFor(rules);
		const search = new ProofSearch(context, createMemory(context.board.edges, bytes), {...TUNING, ...TUNINGS[name]});
		for (let seed = 0; seed < (name === 'as it ships' ? 120 : 18); seed++) {
			const position = randomPosition(rules, fewestPlies + (seed % 9), seed);
			const player = seed % rules.players;
			const score = unpruned.score(boardFor(rules).load(position), player);
			const thresholds = [score, score + 1, ANY_WIN, DRAW, lossIn(1), lossIn(2), lossIn(3), winIn(1), winIn(2)];
			context.board.load(position);
			expect(thresholds.map(threshold => search.reaches(player, threshold))).toEqual(
				thresholds.map(threshold => score >= threshold),
			);
		}
	});
});

test.each([
	{vertices: 6},
	{vertices: 5},
	{vertices: 5, rule: 'make'},
	{vertices: 5, players: 3},
	{vertices: 6, shape: 'C4'},
	{vertices: 6, shape: 'C5', rule: 'make'},
	{vertices: 6, oneColour: true},
])('on %o, every finding holds, and so does a search that trusts them', given => {
	const rules = createRules(given);
	const unpruned = new Exhaustive(rules);
	const context = contextFor(rules);
	const searchWith = journal => {
		const search = new ProofSearch(context, createMemory(15, 2 ** 16), {
			...TUNING,
			duelUpTo: rules.vertices === 6 ? 8 : 4,
			costlyNodes: 0,
		});
		search.journal = journal;
		for (let seed = 0; seed < 12; seed++) {
			const board = context.board.load(randomPosition(rules, 3 + (seed % 3), seed));
			const [player, threshold] = [seed % rules.players, seed < 6 ? ANY_WIN : DRAW];
			expect(search.reaches(player, threshold)).toBe(unpruned.score(board, player) >= threshold);
		}
	};
	const found = [];
	searchWith({findings: new Findings(rules, []), onFinding: finding => found.push(finding)});
	const isWrong = ({position, colour, least, most}) => {
		const rank = Math.sign(unpruned.score(context.board.load(position), COLOURS.indexOf(colour)));
		return rank < OUTCOME_RANKS[least] || rank > OUTCOME_RANKS[most];
	};
	expect(found.length).toBeGreaterThan(10);
	expect(found.filter(isWrong)).toEqual([]);
	searchWith({
		findings: new Findings(
			rules,
			found.filter((_, index) => index % 3 === 0),
		),
	});
});

describe('the table', () => {
	const keyOf = number => Int32Array.of(number, ~number);

	test('keeps bounds as it grows', () => {
		const table = new Table(2, createMemory(15, 2 ** 24));
		const numbers = Array.from({length: 20_000}, (_, number) => number);
		for (const number of numbers) table.save(keyOf(number), 1, winIn(9), number % 2 === 0, 1);
		const answers = numbers.map(number => table.reaches(keyOf(number), 1, winIn(9)));
		expect(answers.filter((answer, number) => answer === (number % 2 !== 0))).toEqual([]);
		expect(answers.filter(answer => answer !== undefined).length).toBeGreaterThan(15_000);
	});

	test('names --memory when the system has no more to give', () => {
		const table = new Table(2, createMemory(15, 2 ** 24));
		vi.stubGlobal('ArrayBuffer', function refuse() {
			throw new RangeError('Array buffer allocation failed');
		});
		let failure: unknown;
		try {
			for (let number = 0; number < 5000; number++) table.save(keyOf(number), 1, DRAW, true, 1);
		} catch (error) {
			failure = error;
		}
		vi.unstubAllGlobals();
		expect(failure).toMatchObject({name: 'InputError', message: expect.stringContaining('--memory 1')});
	});

	test('lets no thread read an entry that another has half written', () => {
		const first = new ProofSearch(contextFor(createRules()), createMemory(15, 64, true));
		const tables = [first.table, new Table(2, first.share())];
		// A thread that would wait for a lock gives up, since here both are one.
		const {exchange} = Atomics;
		vi.spyOn(Atomics, 'exchange').mockImplementation((...given) => {
			if (exchange(...given) !== 0) throw new Error('waits');
			return 0;
		});
		onTestFinished(() => vi.restoreAllMocks());
		for (const [writer, reader] of [tables, tables.toReversed()]) {
			writer.clear();
			for (let number = 1; number <= 4; number++) writer.save(Int32Array.of(number, 7), 1, DRAW, true, 1);
			// The reader comes in whenever the writer turns to the key's second word.
			const heard = new Set();
			const read = () => {
				try {
					heard.add(reader.reaches(Int32Array.of(9, 7), 1, DRAW));
				} catch (error) {
					heard.add(error.message);
				}
				return 7;
			};
			writer.save(Object.defineProperty([9], 1, {get: read}), 1, DRAW, false, 1);
			expect(heard).toEqual(new Set([undefined, 'waits']));
			expect(reader.reaches(Int32Array.of(9, 7), 1, DRAW)).toBe(false);
		}
	});

	test("stays within the system's limit on memory, unless it is given a size", () => {
		const tableUse = options => new Solver(options).analyse(randomPosition({vertices: 7}, 4, 1)).tableUse;
		const unlimited = tableUse({});
		vi.spyOn(process, 'constrainedMemory').mockReturnValue(256 * 2 ** 20);
		onTestFinished(() => vi.restoreAllMocks());
		expect(tableUse({})).toBeGreaterThanOrEqual(tableUse({memory: 128}));
		expect(tableUse({memory: 512})).toBe(unlimited);
		expect(tableUse({memory: 128})).toBeGreaterThan(unlimited);
	});

	test('never answers for another key or tag, even when full', () => {
		const table = new Table(2, createMemory(15, TINY_TABLE));
		for (let number = 0; number < 1000; number++) table.save(keyOf(number), 1, DRAW, true, 1);
		expect(table.use).toBe(1);
		expect(table.reaches(keyOf(999), 1, DRAW)).toBe(true);
		expect(table.reaches(keyOf(999), 2, DRAW)).toBeUndefined();
		for (let number = 1000; number < 2000; number++) expect(table.reaches(keyOf(number), 1, DRAW)).toBeUndefined();
	});
});
