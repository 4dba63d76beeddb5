import fc from 'fast-check';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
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

function matchOf(moves, seats, {rules, ...options} = {}) {
	const engine = heldEngine();
	const saves = [];
	const analyst = new Analyst(engine);
	const context = {analyst, random: seededRandom(1), seconds: 1, pace: {reply: 300, watch: 800}};
	const save = game => void saves.push(game);
	const match = new Match({...gameOf(moves, rules), seats}, context, {save, ...options});
	match.start();
	return {match, saves, engine, analyst};
}

const PEOPLE = ['human', 'human'];
const AS_RED = ['human', 'perfect'];
const playedIn = match => namesOf(match.history.played);

describe('against the computer', () => {
	test('a move shows and is saved at once, and the reply follows', () => {
		const {match, saves} = matchOf('', AS_RED);
		match.play(edge('1-2'));
		expect(playedIn(match)).toBe('1-2');
		vi.runAllTimers();
		expect(saves.map(game => mainLine(game).length)).toEqual([1, 2]);
	});

	test('undo goes back to your own turn, and redo returns', () => {
		const {match, saves} = matchOf('1-2 3-4 1-3 5-6', AS_RED);
		match.undo();
		vi.runAllTimers();
		expect(namesOf(mainLine(saves.at(-1)))).toBe('1-2 3-4');
		match.redo();
		expect(namesOf(mainLine(saves.at(-1)))).toBe('1-2 3-4 1-3 5-6');
	});

	test('a move entered while it thinks is played next, or refused if its edge was taken', () => {
		const outcomes = legalEdges(positionOf('1-2')).map(next => {
			const {match} = matchOf('', AS_RED);
			match.play(0);
			match.play(next);
			return match.history.line[2] === next ? 'played' : match.queue.warning.slice(4);
		});
		expect(new Set(outcomes)).toEqual(new Set(['played', 'was taken first. Choose again.']));
	});

	test('a queued move is dropped by looking back', () => {
		const {match} = matchOf('1-2', AS_RED, {rules: {vertices: 7}});
		match.play(9);
		match.toggleAutoplay();
		expect(match.queue.edges).toEqual([]);
	});

	test('a queued move outlasts a look at another screen', () => {
		const {match, engine} = matchOf('1-2 3-4 1-3', AS_RED, {rules: {vertices: 7}});
		match.play(edge('2-3', 7));
		match.stop();
		match.start();
		expect(match.queue.edges).toHaveLength(1);
		expect(engine.jobs).toHaveLength(2);
	});

	test('an answer to a request that was taken back is not played, though the position is the same', () => {
		const {match, engine} = matchOf('1-2', AS_RED, {rules: {vertices: 7}});
		match.undo();
		match.play(0);
		engine.jobs[0].finish();
		vi.runAllTimers();
		expect(match.position.ply).toBe(1);
		engine.jobs.at(-1).finish();
		expect(match.position.ply).toBe(2);
	});

	test('a dead worker is reported, and the game goes on', () => {
		const {match, engine, analyst} = matchOf('1-2', AS_RED, {rules: {vertices: 9}});
		engine.jobs[0].onFailure(new Error('gone'));
		vi.runAllTimers();
		expect(analyst.failure).toContain('gone');
		expect(match.position.ply).toBe(2);
		match.stop();
		expect(analyst.failure).toBeUndefined();
	});

	test('a comment stays with its move though the computer has replied', () => {
		const {match} = matchOf('1-2', AS_RED);
		vi.runAllTimers();
		match.comment([0], 'mine');
		expect(branchAt(match.record, [0]).comment).toBe('mine');
	});
});

describe('looking at history', () => {
	test('changes nothing, even at the end of a side line where the computer is to move', () => {
		const {match, saves} = matchOf('1-2 (1-3) 3-4', AS_RED);
		const before = match.record;
		for (const view of [match.history.at(1), match.history.at(0), match.history.otherLine()]) {
			match.show(view);
			vi.runAllTimers();
			expect(match.record).toEqual(before);
		}
		expect(playedIn(match)).toBe('1-3');
		expect(saves).toEqual([]);
	});

	test('by auto-play runs to the end and stops', () => {
		const {match} = matchOf('1-2 3-4 1-3', PEOPLE);
		match.toggleAutoplay();
		expect(match.position.ply).toBe(0);
		vi.runAllTimers();
		expect([match.position.ply, match.isAutoplaying]).toEqual([3, false]);
	});

	test('and moving there starts a side line, from which play resumes', () => {
		const {match} = matchOf('1-2 3-4 1-3', PEOPLE);
		match.show(match.history.at(1));
		match.play(edge('5-6'));
		expect(namesOf(mainLine(match.record))).toBe('1-2 3-4 1-3');
		expect(namesOf(match.record.resume.line)).toBe('1-2 5-6');
		expect(namesOf(match.history.otherLine().played)).toBe('1-2 3-4');
	});

	test('and taking back there removes no later move', () => {
		const {match} = matchOf('1-2 3-4 1-3 5-6', PEOPLE);
		match.show(match.history.at(2));
		match.undo();
		expect(playedIn(match)).toBe('1-2');
		expect(mainLine(match.record)).toHaveLength(4);
	});
});

describe('a replay', () => {
	test('opens at the start, and its moves cannot be taken back', () => {
		const {match} = matchOf('1-2 3-4', AS_RED, {isReplay: true});
		expect(match.position.ply).toBe(0);
		match.show(match.history.at(2));
		expect(match.canUndo).toBe(false);
	});

	test('can be played on against the computer from any position', () => {
		const {match} = matchOf('1-2 3-4 1-3', PEOPLE, {isReplay: true});
		match.show(match.history.at(1));
		match.playOn(['easy', 'human']);
		match.play(edge('5-6'));
		vi.runAllTimers();
		expect(match.record).toMatchObject({seats: PEOPLE, resume: {seats: ['easy', 'human'], line: {length: 3}}});
	});
});

test.each(['1-2 3-4 {a note}', '1-2 3-4 (1-4)'])('taking back in %j loses no comment and promotes no line', moves => {
	const {match} = matchOf(moves, PEOPLE);
	match.undo();
	expect(playedIn(match)).toBe('1-2');
	expect(match.record.root).toEqual(gameOf(moves).root);
});

test('trying the last move again and taking it back leaves the finished game whole', () => {
	const {match} = matchOf(SHORT_GAME, AS_RED);
	match.show(match.history.at(4));
	match.playOn(AS_RED);
	match.play(edge('2-3'));
	match.undo();
	expect(playedIn(match)).toBe('1-2 4-5 1-3 4-6');
	expect(namesOf(mainLine(match.record))).toBe(SHORT_GAME);
});

test('whatever is done, each change saves the game as it stands, and redo undoes undo', () => {
	const ACTIONS = {
		play: (match, choice) =>
			legalEdges(match.position)
				.slice(choice % 3, 1 + (choice % 3))
				.map(each => match.play(each)),
		wait: () => vi.advanceTimersByTime(900),
		look: (match, choice) => match.show(match.history.at(choice)),
		switchLine: match => match.show(match.history.otherLine() ?? match.history),
		autoplay: match => match.toggleAutoplay(),
		playOn: (match, choice) => match.playOn(choice % 2 ? AS_RED : ['easy', 'human']),
		undo: match => match.undo(),
		redo: match => match.redo(),
		comment: (match, choice) => match.comment(match.history.played, `note ${choice}`),
	};
	const anyStep = fc.tuple(fc.constantFrom('play', 'play', 'wait', ...Object.keys(ACTIONS)), fc.nat(12));
	fc.assert(
		fc.property(fc.array(anyStep, {minLength: 30, maxLength: 30}), steps => {
			const {match, saves} = matchOf('1-2 3-4', AS_RED);
			for (const [action, choice] of steps) {
				const before = {record: match.record, saves: saves.length};
				ACTIONS[action](match, choice);
				const {record} = match;
				expect(gameOf(formatGame(record))).toEqual(record);
				if (saves.length > before.saves) expect(saves.at(-1)).toEqual(record);
				else expect(record.root).toEqual(before.record.root);
				if (choice > 2 || !match.canUndo) continue;
				match.undo();
				match.redo();
				expect(match.record).toEqual(record);
			}
			match.stop();
		}),
	);
});

test('computers play each other to the end, can be paused, and take no move from a watcher', () => {
	const {match} = matchOf('', ['easy', 'hard', 'medium'], {rules: {players: 3, vertices: 7}});
	match.play(0);
	match.toggleAutoplay();
	vi.runAllTimers();
	expect(match.position.ply).toBe(0);
	match.toggleAutoplay();
	vi.runAllTimers();
	expect(match.position.result).not.toBeNull();
});

test('an analysis is kept under its own position, and a later search takes back no proof', () => {
	const engine = heldEngine();
	const analyst = new Analyst(engine);
	const [first, second] = ['1-2', '1-3'].map(moves => positionOf(moves, {vertices: 7}));
	analyst.plan([{position: first, seconds: 1}]);
	engine.jobs[0].finish();
	expect(analyst.analysisOf(second)).toBeUndefined();
	analyst.plan([{position: first, seconds: 5}]);
	engine.jobs[1].onAnalysis({verdicts: new Map([[1, {outcome: 'unknown', estimate: 0.5}]]), lines: new Map()}, false);
	expect(analyst.analysisOf(first).verdicts.get(1)).toEqual(solver.analyse(first).verdicts.get(1));
});

test('a search that starts again keeps the estimates of a deeper one until it gets as far', () => {
	const engine = heldEngine();
	const analyst = new Analyst(engine);
	const position = positionOf('1-2', {vertices: 12});
	analyst.plan([{position, seconds: 1}]);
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
		match.reseat(['human', 'easy']);
		return [match.record.seats[1], match.record.resume?.seats[1]];
	};
	expect(seatsAfter('1-2')).toEqual(['easy', undefined]);
	expect(seatsAfter('1-2 3-4')).toEqual(['perfect', 'easy']);
});
