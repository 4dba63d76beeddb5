import fc from 'fast-check';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {Opponent} from '../../source/coach/opponent.js';
import {seededRandom} from '../../source/game/choice.js';
import {branchAt, mainLine} from '../../source/game/game.js';
import {legalEdges} from '../../source/game/position.js';
import {Analyst} from '../../source/match/analyst.js';
import {Match} from '../../source/match/match.js';
import {formatGame} from '../../source/notation/game-file.js';
import {Solver} from '../../source/solver/solver.js';
import {edge, gameOf, namesOf, positionOf, SHORT_GAME} from '../support/games.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const solver = new Solver({memory: 8});

/** An engine whose jobs end only when the test says so. */
function heldEngine() {
	return {
		jobs: [],
		atOnce: position => solver.atOnce(position, 'verdicts'),
		start(job, listener) {
			this.jobs.push({...job, ...listener, finish: () => listener.onAnalysis(solver.analyse(job.position), true)});
		},
		cancel() {},
	};
}

function matchOf(moves, seats, {rules, ponders, ...mode} = {}) {
	const engine = heldEngine();
	const saves = [];
	const analyst = new Analyst(engine);
	const settings = {current: {level: 'easy', verdicts: false}, change() {}};
	const services = {
		analyst,
		settings,
		ponders,
		opponent: new Opponent(seededRandom(1)),
		seconds: 1,
		pace: {reply: 300, watch: 800},
	};
	const save = game => void saves.push(game);
	const match = new Match(services, {game: {...gameOf(moves, rules), seats}, mode: {save, ...mode}});
	match.start();
	return {match, saves, engine, analyst};
}

const play = (match, edge) => match.dispatch({type: 'play', edge});
const look = (match, history) => match.dispatch({type: 'look', history});
const comment = (match, line, text) => match.dispatch({type: 'comment', line, text});
const PEOPLE = ['human', 'human'];
const AS_RED = ['human', 'perfect'];
const playedIn = match => namesOf(match.state.history.played);

describe('against the computer', () => {
	test('a move shows and is saved at once, and the reply follows', () => {
		const {match, saves} = matchOf('', AS_RED);
		play(match, edge('1-2'));
		expect(playedIn(match)).toBe('1-2');
		vi.runAllTimers();
		expect(saves.map(game => mainLine(game).length)).toEqual([1, 2]);
	});

	test('undo goes back to your own turn, and redo returns', () => {
		const {match, saves} = matchOf('1-2 3-4 1-3 5-6', AS_RED);
		match.dispatch({type: 'undo'});
		vi.runAllTimers();
		expect(namesOf(mainLine(saves.at(-1)))).toBe('1-2 3-4');
		match.dispatch({type: 'redo'});
		expect(namesOf(mainLine(saves.at(-1)))).toBe('1-2 3-4 1-3 5-6');
	});

	test('a move entered while it thinks is played next, or refused if its edge was taken', () => {
		const outcomes = legalEdges(positionOf('1-2')).map(next => {
			const {match} = matchOf('', AS_RED);
			play(match, 0);
			play(match, next);
			return match.state.history.line[2] === next ? 'played' : match.state.warnings[0].slice(4);
		});
		expect(new Set(outcomes)).toEqual(new Set(['played', 'was taken first. Choose again.']));
	});

	test('a queued move is dropped by looking back', () => {
		const {match} = matchOf('1-2', AS_RED, {rules: {vertices: 7}});
		play(match, 9);
		match.dispatch({type: 'autoplay'});
		expect(match.state.queued).toEqual([]);
	});

	test('a queued move outlasts a look at another screen', () => {
		const {match, engine} = matchOf('1-2 3-4 1-3', AS_RED, {rules: {vertices: 7}});
		play(match, edge('2-3', 7));
		match.watch()();
		expect(match.state.queued).toHaveLength(1);
		engine.jobs[0].finish();
		vi.runAllTimers();
		expect(match.state.position.ply).toBeGreaterThan(3);
	});

	test('an answer to a request that was taken back is not played, though the position is the same', () => {
		const {match, engine} = matchOf('1-2', AS_RED, {rules: {vertices: 7}});
		match.dispatch({type: 'undo'});
		play(match, 0);
		engine.jobs[0].finish();
		vi.runAllTimers();
		expect(match.state.position.ply).toBe(1);
		engine.jobs.at(-1).finish();
		expect(match.state.position.ply).toBe(2);
	});

	test('a dead worker is reported, and the game goes on', () => {
		const {match, engine, analyst} = matchOf('1-2', AS_RED, {rules: {vertices: 9}});
		engine.jobs[0].onFailure(new Error('gone'));
		vi.runAllTimers();
		expect(analyst.state.failure).toContain('gone');
		expect(match.state.position.ply).toBe(2);
		match.close();
		expect(analyst.state.failure).toBeUndefined();
	});

	test('a comment stays with its move though the computer has replied', () => {
		const {match} = matchOf('1-2', AS_RED);
		vi.runAllTimers();
		comment(match, [0], 'mine');
		expect(branchAt(match.state.gameToSave, [0]).comment).toBe('mine');
	});
});

describe('looking at history', () => {
	test('changes nothing, even at the end of a side line where the computer is to move', () => {
		const {match, saves} = matchOf('1-2 (1-3) 3-4', AS_RED);
		const before = match.state.gameToSave;
		for (const view of [match.state.history.at(1), match.state.history.at(0), match.state.history.otherLine()]) {
			look(match, view);
			vi.runAllTimers();
			expect(match.state.gameToSave).toEqual(before);
		}
		expect(playedIn(match)).toBe('1-3');
		expect(saves).toEqual([]);
	});

	test('by auto-play runs to the end and stops', () => {
		const {match} = matchOf('1-2 3-4 1-3', PEOPLE);
		match.dispatch({type: 'autoplay'});
		expect(match.state.position.ply).toBe(0);
		vi.runAllTimers();
		expect([match.state.position.ply, match.state.isAutoplaying]).toEqual([3, false]);
	});

	test('and moving there starts a side line, from which play resumes', () => {
		const {match} = matchOf('1-2 3-4 1-3', PEOPLE);
		look(match, match.state.history.at(1));
		play(match, edge('5-6'));
		expect(namesOf(mainLine(match.state.gameToSave))).toBe('1-2 3-4 1-3');
		expect(namesOf(match.state.gameToSave.resume.line)).toBe('1-2 5-6');
		expect(namesOf(match.state.history.otherLine().played)).toBe('1-2 3-4');
	});

	test('and taking back there removes no later move', () => {
		const {match} = matchOf('1-2 3-4 1-3 5-6', PEOPLE);
		look(match, match.state.history.at(2));
		match.dispatch({type: 'undo'});
		expect(playedIn(match)).toBe('1-2');
		expect(mainLine(match.state.gameToSave)).toHaveLength(4);
	});
});

describe('a replay', () => {
	test('opens at the start, and its moves cannot be taken back', () => {
		const {match} = matchOf('1-2 3-4', AS_RED, {isReplay: true});
		expect(match.state.position.ply).toBe(0);
		look(match, match.state.history.at(2));
		expect(match.can('undo')).toBe(false);
	});

	test('can be played on against the computer from any position', () => {
		const {match} = matchOf('1-2 3-4 1-3', PEOPLE, {isReplay: true});
		look(match, match.state.history.at(1));
		match.dispatch({type: 'playOn'});
		play(match, edge('5-6'));
		vi.runAllTimers();
		expect(match.state.gameToSave).toMatchObject({
			seats: PEOPLE,
			resume: {seats: ['easy', 'human'], line: {length: 3}},
		});
	});
});

test.each(['1-2 3-4 {a note}', '1-2 3-4 (1-4)'])('taking back in %j loses no comment and promotes no line', moves => {
	const {match} = matchOf(moves, PEOPLE);
	match.dispatch({type: 'undo'});
	expect(playedIn(match)).toBe('1-2');
	expect(match.state.gameToSave.root).toEqual(gameOf(moves).root);
});

test('trying the last move again and taking it back leaves the finished game whole', () => {
	const {match} = matchOf(SHORT_GAME, AS_RED);
	look(match, match.state.history.at(4));
	match.dispatch({type: 'retry', line: match.state.history.played});
	play(match, edge('2-3'));
	match.dispatch({type: 'undo'});
	expect(playedIn(match)).toBe('1-2 4-5 1-3 4-6');
	expect(namesOf(mainLine(match.state.gameToSave))).toBe(SHORT_GAME);
});

test('whatever is done, each change saves the game as it stands, and redo undoes undo', () => {
	const ACTIONS = {
		play: (match, choice) =>
			legalEdges(match.state.position)
				.slice(choice % 3, 1 + (choice % 3))
				.map(each => play(match, each)),
		wait: () => vi.advanceTimersByTime(900),
		look: (match, choice) => look(match, match.state.history.at(choice)),
		switchLine: match => look(match, match.state.history.otherLine() ?? match.state.history),
		autoplay: match => match.dispatch({type: 'autoplay'}),
		playOn: (match, choice) =>
			match.dispatch({type: choice % 2 ? 'retry' : 'playOn', line: match.state.history.played}),
		undo: match => match.dispatch({type: 'undo'}),
		redo: match => match.dispatch({type: 'redo'}),
		comment: (match, choice) => comment(match, match.state.history.played, `note ${choice}`),
	};
	const anyStep = fc.tuple(fc.constantFrom('play', 'play', 'wait', ...Object.keys(ACTIONS)), fc.nat(12));
	fc.assert(
		fc.property(fc.array(anyStep, {minLength: 30, maxLength: 30}), steps => {
			const {match, saves} = matchOf('1-2 3-4', AS_RED);
			for (const [action, choice] of steps) {
				const before = {record: match.state.gameToSave, saves: saves.length};
				ACTIONS[action](match, choice);
				const record = match.state.gameToSave;
				expect(gameOf(formatGame(record))).toEqual(record);
				if (saves.length > before.saves) expect(saves.at(-1)).toEqual(record);
				else expect(record.root).toEqual(before.record.root);
				if (choice > 2 || !match.can('undo')) continue;
				match.dispatch({type: 'undo'});
				match.dispatch({type: 'redo'});
				// Only the tag that tells of the take-back stays.
				expect({...match.state.gameToSave, tags: record.tags}).toEqual(record);
			}
			match.close();
		}),
	);
});

test('computers play each other to the end, can be paused, and take no move from a watcher', () => {
	const {match} = matchOf('', ['easy', 'hard', 'medium'], {rules: {players: 3, vertices: 7}});
	play(match, 0);
	match.dispatch({type: 'autoplay'});
	vi.runAllTimers();
	expect(match.state.position.ply).toBe(0);
	match.dispatch({type: 'autoplay'});
	vi.runAllTimers();
	expect(match.state.position.result).not.toBeNull();
});

test('an analysis is kept under its own position, and a later search takes back no proof', () => {
	const engine = heldEngine();
	const analyst = new Analyst(engine);
	const [first, second] = ['1-2', '1-3'].map(moves => positionOf(moves, {vertices: 7}));
	analyst.want({position: first, seconds: 1});
	engine.jobs[0].finish();
	expect(analyst.analysisOf(second)).toBeUndefined();
	analyst.want({position: first, seconds: 5});
	engine.jobs[1].onAnalysis({verdicts: new Map([[1, {outcome: 'unknown', estimate: 0.5}]]), lines: new Map()}, false);
	expect(analyst.analysisOf(first).verdicts.get(1)).toEqual(solver.analyse(first).verdicts.get(1));
});

test('a search that starts again keeps the estimates of a deeper one until it gets as far', () => {
	const engine = heldEngine();
	const analyst = new Analyst(engine);
	const position = positionOf('1-2', {vertices: 12});
	analyst.want({position, seconds: 1});
	const estimates = [900, 10, 2000].map(nodes => {
		const verdicts = new Map([[1, {outcome: 'unknown', estimate: nodes / 10_000}]]);
		engine.jobs[0].onAnalysis({verdicts, lines: new Map(), nodes}, false);
		return analyst.analysisOf(position).verdicts.get(1).estimate;
	});
	expect(estimates).toEqual([0.09, 0.09, 0.2]);
});

test("a new level is the game's own until the computer has moved, and after that only plays on", () => {
	const seatsAfter = moves => {
		const {match} = matchOf(moves, AS_RED);
		match.dispatch({type: 'level'});
		return [match.state.gameToSave.seats[1], match.state.gameToSave.resume?.seats[1]];
	};
	expect(seatsAfter('1-2')).toEqual(['easy', undefined]);
	expect(seatsAfter('1-2 3-4')).toEqual(['perfect', 'easy']);
});

test('each caller of the analyst keeps its requests, and a move comes before them all', async () => {
	const engine = heldEngine();
	const analyst = new Analyst(engine);
	const [first, second, third] = ['1-2', '1-3', '1-4'].map(moves => positionOf(moves, {vertices: 7}));
	analyst.want({position: first, seconds: 1});
	analyst.want({position: second, seconds: 1, onMove() {}});
	const release = analyst.want({position: third, seconds: 1});
	engine.jobs.at(-1).finish();
	release();
	await Promise.resolve();
	expect(engine.jobs.map(({position}) => position)).toEqual([first, second, third, first]);
});

test("the top level thinks in a person's time, though verdicts are hidden, unless a script plays", () => {
	const jobsOf = (seats, ponders) => matchOf('', seats, {rules: {vertices: 9}, ponders}).engine.jobs;
	expect(jobsOf(AS_RED, true)).toMatchObject([{position: {ply: 0}, seconds: 30}]);
	expect([jobsOf(AS_RED, false), jobsOf(['human', 'hard'], true)]).toEqual([[], []]);
});

test('a hint does not outlive its game, though the next starts from the same position', () => {
	const {match} = matchOf('', PEOPLE);
	match.dispatch({type: 'hint'});
	expect(match.state.hint.reason).toBeDefined();
	match.begin({game: match.state.gameToSave, mode: {}});
	expect(match.state.hint).toBeUndefined();
});

test("a host who looks back does not start the computer's turn again", () => {
	const friend = {colours: ['blue']};
	const {match} = matchOf('1-2 3-4', ['human', 'human', 'easy'], {rules: {players: 3, vertices: 7}, friend});
	for (const depth of [1, 0, 1]) {
		look(match, match.state.history.at(depth));
		vi.advanceTimersByTime(100);
	}
	expect(match.state.position.ply).toBe(3);
});
