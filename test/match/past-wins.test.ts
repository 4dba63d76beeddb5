import {expect, test} from 'vitest';
import {freshHome} from '../../scripts/virtual-terminal.js';
import {habitEdges} from '../../source/coach/habits.js';
import {createGame} from '../../source/game/game.js';
import {emptyPosition, safeEdges} from '../../source/game/position.js';
import {createRules} from '../../source/game/rules.js';
import {Match} from '../../source/match/match.js';
import {local} from '../../source/match/modes.js';
import {PastWins} from '../../source/match/past-wins.js';
import {canonicalForm} from '../../source/notation/canonical-form.js';
import {Solver} from '../../source/solver/solver.js';
import {gameOf, positionOf, SHORT_GAME} from '../support/games.js';
import {servicesIn} from '../support/services.js';

const AS_BLUE = ['perfect', 'human'];
const byHabits = position => habitEdges(position)[0];
const anyhow = position => safeEdges(position).at(-1) ?? position.colouring.findIndex(colour => !colour);

/** A run with no `--seed`, though its chance is seeded so that the test repeats. */
async function unseeded(home, seed) {
	return {...(await servicesIn(home, {seed})), remembersWins: true};
}

function playGame(services, choose) {
	const match = new Match(services, local(services, createGame(emptyPosition(createRules()), AS_BLUE)));
	match.start();
	for (match.hurry(); !match.state.position.result; match.hurry())
		match.dispatch({type: 'play', edge: choose(match.state.position)});
	return match.state;
}

const differentAtMove9 = games => new Set(games.map(({history}) => canonicalForm(history.positions[9]).text)).size;

test.each([1, 2, 3])('ten wins by the habits, each in a new run, meet eight positions or more (%i)', async seed => {
	const home = freshHome();
	const games = [];
	for (let run = 0; run < 10; run++) games.push(playGame(await unseeded(home, 10 * seed + run), byHabits));
	expect(games.map(({position}) => position.result.colour)).toEqual(new Array(10).fill('red'));
	expect(differentAtMove9(games)).toBeGreaterThanOrEqual(8);
	expect(games[0].ending.remark).toContain('your first win');
	expect(games[1].ending.remark).toBe('That was a new line of play: you have now won in 2 ways.');
});

test('only a run with no seed goes by the saved wins', async () => {
	const home = freshHome();
	const [first, second] = [await servicesIn(home), await servicesIn(home)].map(each => playGame(each, byHabits));
	expect([second.history.line, second.ending.remark]).toEqual([first.history.line, undefined]);
	expect((await servicesIn(home, {seed: undefined})).remembersWins).toBe(true);
});

test('until it is beaten, it plays just as it does with no memory', async () => {
	const [withMemory, without] = [await unseeded(freshHome(), 1), await servicesIn()];
	for (let game = 0; game < 3; game++) {
		const {history, position} = playGame(withMemory, anyhow);
		expect([position.result.colour, history.line]).toEqual(['blue', playGame(without, anyhow).history.line]);
	}
});

test('a win counts under any labels, and only against the top level under the same rules', async () => {
	const remarkAfter = async saved => {
		const services = await unseeded(freshHome(), 1);
		services.library.autosave()(saved);
		const match = new Match(
			services,
			local(services, {...gameOf('6-5 3-2 6-4 3-1 5-4'), seats: AS_BLUE, tags: {Id: 'a'}}),
		);
		return new PastWins(services, createRules()).remarkOn(match.state, match.state.gameToSave);
	};
	expect(await remarkAfter({...gameOf(SHORT_GAME), seats: AS_BLUE})).toContain('not a new line');
	expect(await remarkAfter({...gameOf(SHORT_GAME), seats: AS_BLUE, tags: {Help: 'hints'}})).toContain('first win');
	expect(await remarkAfter({...gameOf(SHORT_GAME), seats: ['hard', 'human']})).toContain('first win');
	expect(await remarkAfter({...gameOf(SHORT_GAME, {vertices: 7}), seats: AS_BLUE})).toContain('first win');
});

test('it gives up no win for the sake of a new line', async () => {
	const services = await unseeded(freshHome(), 1);
	const moves = '3-6 1-3 2-4 2-3 1-6 4-5';
	services.library.autosave()({...gameOf(`${moves} 2-5 5-6 2-6 1-4 4-6`), seats: AS_BLUE});
	const position = positionOf(moves);
	const edges = safeEdges(position);
	expect(new PastWins(services, createRules()).leastMet(position, edges, new Solver().analyse(position))).toEqual(
		edges,
	);
});
