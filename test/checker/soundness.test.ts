// The checker must accept nothing false. Plain minimax, which shares no code with it, says what is true.
import {expect, test} from 'vitest';
import {Bytes, Flaw} from '../../source/checker/bytes.js';
import {readFirstLine} from '../../source/checker/claim.js';
import {checkCount} from '../../source/checker/counting.js';
import {BOTH, Game, HERO, RIVAL} from '../../source/checker/game.js';
import {verifyProof} from '../../source/checker/verify.js';
import {pick, seededRandom} from '../../source/game/choice.js';
import {mover} from '../../source/game/position.js';
import {formatPosition} from '../../source/notation/position-text.js';
import {proofOf, smallGames, trueOutcome} from '../support/proofs.js';

const other = colour => (colour === 'red' ? 'blue' : 'red');

function firstLine(position, result) {
	const {vertices, graph = `K${vertices}`, shape, rule, oneColour} = position.rules;
	return `sim-proof 2 ${graph} ${shape} ${rule} ${oneColour ? 'one-colour' : 'two-colours'} ${formatPosition(position)} ${result}\n`;
}

/** The checker's game and state, with the mover as the rival. */
async function asChecked(position, result) {
	const bytes = new Bytes([Buffer.from(firstLine(position, result))]);
	await bytes.fill();
	const game = new Game(readFirstLine(bytes));
	return {game, state: game.start(mover(position) === 'red' ? RIVAL : HERO)};
}

function isTrue({position, outcome, shape = 'Bw', ...rules}) {
	const colouring = [...position].map(letter => ({R: 'red', B: 'blue'})[letter] ?? null);
	return trueOutcome({rules: {...rules, shape}, colouring, ply: colouring.filter(Boolean).length}) === outcome;
}

/** Files with the same body under another result, rule, shape, colouring or position. */
function withOtherClaims(proof, random) {
	const end = proof.indexOf('\n');
	const words = proof.toString('latin1', 0, end).split(' ');
	const letters = [...words[6]];
	const swapped = () => {
		const [a, b] = [0, 1].map(() => pick([...letters.keys()], random));
		return letters.with(a, letters[b]).with(b, letters[a]).join('');
	};
	const others = [
		[3, ['Bw', 'Bg', 'Cl', 'Ch', 'Cs']],
		[4, ['avoid', 'make']],
		[5, ['one-colour', 'two-colours']],
		[6, [swapped(), swapped(), swapped()]],
		[7, ['red', 'blue', 'draw']],
	];
	return others.flatMap(([place, values]) =>
		values
			.filter(value => value !== words[place])
			.map(value => Buffer.concat([Buffer.from(words.with(place, value).join(' ')), proof.subarray(end)])),
	);
}

test('a proof with a changed claim, and perhaps a changed byte, is refused unless what it then says is true', async () => {
	const random = seededRandom(1);
	const counts = {accepted: 0, refused: 0};
	for (const position of smallGames(120, 7)) {
		for (const file of withOtherClaims(proofOf(position), random)) {
			const damaged = Buffer.from(file);
			damaged[Math.floor(random() * file.length)] = pick([0, 1, 2, 3, 4, 8, 12, 46, 255], random);
			for (const found of [await verifyProof([file]), await verifyProof([damaged])]) {
				if (found.valid) expect(isTrue(found), JSON.stringify(found)).toBe(true);
				else expect(found.error).toMatch(/^The proof fails at (the header|step \d+|the conclusion), byte \d+: /);
				counts[found.valid ? 'accepted' : 'refused']++;
			}
		}
	}
	expect(counts.accepted).toBeGreaterThan(50);
	expect(counts.refused).toBeGreaterThan(1000);
});

/** Every list of some of the items, in their order, that `fits` allows at each length. */
function selections(items, fits) {
	const found = [[]];
	for (const item of items) found.push(...found.map(chosen => [...chosen, item]).filter(fits));
	return found;
}

function holds(check) {
	try {
		check();
		return true;
	} catch (error) {
		if (error instanceof Flaw) return false;
		throw error;
	}
}

/** Tries every plan with every set of groups. A game whose count has no bytes reads none of them. */
function someCountHolds({game, state}) {
	const canTake = (player, edges) => {
		const played = state.slice();
		return holds(() => edges.map(edge => game.take(played, player, edge)));
	};
	const openTo = player => [...game.ends.keys()].filter(edge => state[edge] & player);
	const hasBytes = game.claim.rule === 'avoid' && !game.claim.oneColour;
	const plans = hasBytes ? selections(openTo(HERO), edges => canTake(HERO, edges)) : [[]];
	const subsets = hasBytes ? selections(openTo(RIVAL), edges => canTake(RIVAL, edges.slice(0, -1))) : [];
	const groups = subsets.filter(edges => !canTake(RIVAL, edges));
	const groupSets = selections(groups, chosen => new Set(chosen.flat()).size === chosen.flat().length);
	return plans.some(plan =>
		groupSets.some(chosen => {
			const bytes = [plan.length, ...plan, chosen.length, ...chosen.flat()];
			return holds(() => checkCount(game, state, {byte: () => bytes.shift()}));
		}),
	);
}

test('no count shows a win or a draw for a player who does not have it', async () => {
	const shown = new Set();
	for (const position of smallGames(300, 7)) {
		const {rule, oneColour} = position.rules;
		const rivals = trueOutcome(position);
		for (const claim of ['win', 'draw']) {
			if (!someCountHolds(await asChecked(position, claim === 'win' ? other(mover(position)) : 'draw'))) continue;
			expect(claim === 'win' ? ['loss'] : ['loss', 'draw'], firstLine(position, claim)).toContain(rivals);
			shown.add(`${rule} in ${oneColour ? 'one colour' : 'two'}: ${claim}`);
		}
	}
	// That is all but a win under make, which no count can show.
	expect(shown.size).toBe(6);
});

test('forgetting every edge that may be forgotten changes no open edge and no win, in any line of play', async () => {
	const random = seededRandom(1);
	const counts = {forgotten: 0, remembered: 0};
	for (const position of smallGames(300)) {
		const {game, state} = await asChecked(position, 'draw');
		const less = state.map((mark, edge) => (edge < game.edges && game.isForgettable(state, edge) ? 0 : mark));
		for (const [edge, mark] of state.entries()) if (mark > BOTH) counts[less[edge] ? 'remembered' : 'forgotten']++;
		for (let line = 0; line < 10; line++) {
			const pair = [state.slice(), less.slice()];
			for (let player = RIVAL, hasWon = false; !hasWon; player ^= BOTH) {
				const open = [...game.ends.keys()].filter(edge => pair[0][edge] & player);
				if (open.length === 0) break;
				const edge = pick(open, random);
				const [whole, forgetful] = pair.map(
					each => `${game.take(each, player, edge)} ${each.map(mark => mark & BOTH)}`,
				);
				expect(forgetful).toBe(whole);
				hasWon = whole.startsWith('true');
			}
		}
	}
	expect(Math.min(counts.forgotten, counts.remembered)).toBeGreaterThan(100);
});

const word = value => [value, 0, 0, 0];
const CITES_FIRST_STEP = [1, ...word(0), 0, 1, 2];
const errorOf = async (line, ...body) =>
	(await verifyProof([Buffer.from(`sim-proof 2 ${line}\n`), Buffer.from(body.flat())])).error;

test.each([
	// On K3, Red has 1-2 and Blue 1-3. Red is to take 2-3, which fills the board.
	[
		'a full board as a win',
		['K3 Bw avoid two-colours RB. red', word(1), [0, 0, 0, 0], 2, CITES_FIRST_STEP],
		/step 0.*only a draw/,
	],
	[
		'a full board as one that cannot be filled',
		['K3 Bw avoid two-colours RB. red', word(1), [0, 0, 0, 1], 2, CITES_FIRST_STEP],
		/whether the board can be filled/,
	],
	[
		'a rival who fills the board as beaten',
		['K3 Bw avoid two-colours RB. blue', word(1), [0, 0, 3, 0], CITES_FIRST_STEP],
		/answer to 2-3.*only a draw/,
	],
	[
		'an open edge as forgotten',
		['K3 Bg avoid two-colours ... blue', word(1), [0, 0, 0, 1], CITES_FIRST_STEP],
		/differs at 1-2/,
	],
	[
		'an edge of a live copy as forgotten',
		['K3 Bw make one-colour RB. draw', word(1), [0, 0, 3, 0], 2, CITES_FIRST_STEP],
		/differs at 1-2/,
	],
	[
		"a rival's winning move as answered",
		['K3 Bw make one-colour RB. draw', word(1), [12, 12, 3, 0]],
		/rival wins with 2-3/,
	],
	[
		'an edge that the board lacks as open',
		['Bo Bw avoid two-colours ..x draw', word(1), [0, 0, 2, 0]],
		/2 is not a mark that 2-3 can have/,
	],
])('refuses to pass off %s', async (_, file, cause) => {
	expect(await errorOf(...file)).toMatch(cause);
});
