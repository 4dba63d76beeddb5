// The ways to settle a state with no further moves, one for each kind of game. In each, the rival is to move.
import {type Bytes, Flaw} from './bytes.js';
import {BOTH, type Game, HERO, ownedBy, RIVAL, type State} from './game.js';

type Reader = Pick<Bytes, 'byte'>;

/** Throws unless the state is settled by the count that goes with its game. */
export function checkCount(game: Game, state: State, bytes: Reader): void {
	if (game.claim.oneColour) checkPasses(game, state);
	else if (game.claim.rule === 'make') checkWeights(game, state);
	else checkPlanAndGroups(game, state, bytes);
}

/** For `avoid` in two colours: the hero's plan must last as long as the rival's open edges can. */
function checkPlanAndGroups(game: Game, state: State, bytes: Reader): void {
	const planned = state.slice();
	const planSize = bytes.byte();
	for (let index = 0; index < planSize; index++) game.take(planned, HERO, bytes.byte());

	const ungrouped = state.slice();
	const groups = bytes.byte();
	for (let index = 0; index < groups; index++) {
		for (const edge of readGroup(game, state, bytes)) {
			if (ungrouped[edge] === 0) throw new Flaw(`${game.name(edge)} comes twice in the groups`);
			ungrouped[edge] = 0;
		}
	}

	let open = 0;
	let contested = 0;
	let loose = 0;
	for (let edge = 0; edge < game.edges; edge++) {
		if (!(state[edge] & RIVAL)) continue;
		open++;
		if (planned[edge] !== ownedBy(HERO)) continue;
		contested++;
		if (ungrouped[edge] !== 0) loose++;
	}
	const herosLeast = planSize - Math.ceil(contested / 2);
	const rivalsMost = open - groups - Math.floor(loose / 2);
	const toFill = game.movesToFill(state);
	const needed = game.isDrawEnough ? Math.min(rivalsMost, Math.floor(toFill / 2)) : rivalsMost;
	if (herosLeast < needed) throw new Flaw('the count leaves the hero short of moves');
	if (!game.isDrawEnough && 2 * rivalsMost >= toFill) throw new Flaw('the count lets the rival fill the board');
}

/** The rival takes a group's edges one after another, and it ends with the first that the others have closed. */
function readGroup(game: Game, state: State, bytes: Reader): number[] {
	const played = state.slice();
	const group: number[] = [];
	for (;;) {
		const isLeftUnsaid = game.format === 1 && group.length === 2;
		const edge = isLeftUnsaid ? game.thirdSide(group[0], group[1]) : bytes.byte();
		game.requireOpen(state, RIVAL, edge);
		group.push(edge);
		if (!(played[edge] & RIVAL)) return group;
		game.take(played, RIVAL, edge);
	}
}

/** For `make` in two colours: the rival's copies must weigh so little that the hero can block them all. */
function checkWeights(game: Game, state: State): void {
	if (!game.isDrawEnough) throw new Flaw('weights cannot show a win');
	const weights = new Array<number>(game.edges).fill(0);
	let total = 0;
	for (const copy of game.liveCopies(state, RIVAL)) {
		const open = copy.filter(edge => state[edge] === BOTH);
		const weight = 1 << (game.shapeSize - open.length);
		total += weight;
		for (const edge of open) weights[edge] += weight;
	}
	if (total + Math.max(...weights) >= 2 ** game.shapeSize) throw new Flaw("the rival's copies weigh too much");
}

/** For one colour: with no live copy, every move is a pass, so only the number of open edges matters. */
function checkPasses(game: Game, state: State): void {
	if (game.liveCopies(state, RIVAL).length > 0) throw new Flaw('a copy of the shape is still live');
	if (Number.isFinite(game.movesToFill(state))) {
		if (!game.isDrawEnough) throw new Flaw('the passes fill the board, which is only a draw');
	} else if (game.openEdges(state) % 2 === 1) throw new Flaw('the rival has the last pass');
}
