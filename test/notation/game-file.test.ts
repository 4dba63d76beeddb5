import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {createGame, mainLine, withComment, withLine} from '../../source/game/game.js';
import {InputError} from '../../source/game/input-error.js';
import {legalEdges, play} from '../../source/game/position.js';
import {LEVELS} from '../../source/game/seats.js';
import {formatGame, parseGame} from '../../source/notation/game-file.js';
import {formatPosition, parsePosition} from '../../source/notation/position-text.js';
import {anyRules, edge, gameOf, namesOf, positionOf, randomPosition, SHORT_GAME, samplePath} from '../support/games.js';

const VERSION_1 = readFileSync(samplePath('version-1.sim'), 'utf8');

const anyText = fc.oneof(
	fc.string({unit: 'binary'}),
	fc.string({unit: fc.constantFrom(...'{}()[]"\\\n\r\u001b#1-2, nu0')}),
);
const anySeats = fc.array(fc.constantFrom('human', ...LEVELS), {minLength: 3, maxLength: 3});

/** Lines that take few different first moves, so that they branch. */
const anyGame = fc
	.record({
		rules: anyRules(),
		startPly: fc.nat(3),
		seats: anySeats,
		resumeSeats: fc.option(anySeats),
		name: anyText,
		lines: fc.array(fc.tuple(fc.array(fc.oneof(fc.nat(1), fc.nat()), {maxLength: 40}), anyText), {maxLength: 5}),
	})
	.map(({rules, startPly, seats, resumeSeats, name, lines}) => {
		const start = randomPosition(rules, startPly, 1);
		let game = {...createGame(start, seats.slice(0, rules.players)), tags: {RedName: name}};
		let line = [];
		for (const [choices, comment] of lines) {
			let position = start;
			line = choices.flatMap(choice => {
				const legal = legalEdges(position);
				if (legal.length === 0) return [];
				position = play(position, legal[choice % legal.length]);
				return [legal[choice % legal.length]];
			});
			game = withComment(withLine(game, line), line, comment);
		}
		return resumeSeats ? {...game, resume: {line, seats: resumeSeats.slice(0, rules.players)}} : game;
	});

describe('a game file', () => {
	test('of version 1 opens whole', () => {
		const {game, notes} = parseGame(VERSION_1);
		expect(notes).toEqual([]);
		expect(game.start).toEqual(positionOf('1-2 3-4'));
		expect(game.seats).toEqual(['human', 'hard']);
		expect(game.tags).toEqual({Date: '2026-12-25 10:00', Event: 'Friday "maths" club', RedName: 'Zoë'});
		expect(game.resume).toEqual({line: [edge('1-3'), edge('2-3')], seats: ['perfect', 'human']});
		const move = (name, ...next) => ({edge: edge(name), next});
		expect(game.root).toEqual({
			comment: 'From the handout.',
			next: [
				move('1-3', {...move('5-6', move('2-4')), comment: 'a try } here'}, move('2-3', move('1-4'), move('4-5'))),
			],
		});
		expect(gameOf(formatGame(game))).toEqual(game);
	});

	test('reads back as it was written, whatever it holds', () => {
		fc.assert(
			fc.property(anyGame, game => {
				const text = formatGame(game);
				expect(parseGame(Buffer.from(text).toString())).toEqual({game, notes: [], isGameFile: true});
				expect(text).not.toMatch(/[^\P{Cc}\n]/u);
			}),
			{numRuns: 300},
		);
	});

	test('is read or refused in one sentence, however it is damaged', () => {
		const change = fc.tuple(fc.nat(VERSION_1.length), fc.nat(12), anyText);
		fc.assert(
			fc.property(fc.array(change, {minLength: 1, maxLength: 4}), changes => {
				const text = changes.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), VERSION_1);
				let game = null;
				try {
					game = gameOf(text);
				} catch (error) {
					expect(error).toBeInstanceOf(InputError);
					expect(error.message).not.toMatch(/\p{Cc}/u);
				}
				if (game) expect(gameOf(formatGame(game))).toEqual(game);
			}),
			{numRuns: 3000},
		);
	});

	test.each(['\n', ' ', '1', '1 ', '1,', '{', '\\', '[a "', '(', '-', 'red ', '1 \u2028', 'a b\n', '"', '1.'])(
		'never hangs on a mebibyte of %j',
		unit => {
			expect(() => parseGame(`${unit.repeat((2 ** 20 - 9) / unit.length)}\n3-3`)).toThrow(InputError);
		},
	);

	test('from a newer release is refused as such', () => {
		expect(() => parseGame('[Sim "4"]\n<anything>')).toThrow('needs a newer release');
	});

	test('sets the rules, and refuses a flag that contradicts them', () => {
		expect(gameOf('[Sim "1"] [Vertices "9"] [Rule "make"]').start.rules).toEqual({
			vertices: 9,
			players: 2,
			rule: 'make',
			shape: 'Bw',
		});
		expect(() => parseGame(VERSION_1, {vertices: 7})).toThrow(
			'Line 2: in the tag Vertices, 6 contradicts --vertices 7',
		);
	});

	test('has its tags read in any case, so that none is written twice', () => {
		expect(gameOf('[date "today"] [REDNAME "A"] [Other "x"]').tags).toEqual({Date: 'today', RedName: 'A', Other: 'x'});
		expect(() => formatGame({...gameOf(''), tags: {rule: 'x'}})).toThrow('written twice');
	});

	test('gets a note if its moves do not give its result', () => {
		const cutShort = formatGame(gameOf(SHORT_GAME)).replace('5. 2-3', '');
		const {game, notes} = parseGame(cutShort);
		expect(namesOf(mainLine(game))).toBe('1-2 4-5 1-3 4-6');
		expect(notes).toEqual(['Line 9 gives the result "Blue wins", but the moves give "Unfinished".']);
	});
});

describe('a game on a graph', () => {
	const graham = {graph: 'graham'};
	const saved = formatGame(gameOf('1-3 6-7', graham));

	test('is saved with its graph, and a complete board never is', () => {
		expect(saved).toMatch(/^\[Sim "3"\]\n\[Vertices "8"\]\n\[Graph "GUZ~~\{"\]\n/);
		expect(formatGame(gameOf('1-2', {graph: 'E~~w'}))).toBe(formatGame(gameOf('1-2')));
	});

	test('reads back, whatever letters its graph has', () => {
		fc.assert(
			fc.property(
				fc.array(fc.integer({min: 63, max: 125}), {minLength: 6, maxLength: 6}),
				fc.nat(4),
				(codes, plies) => {
					const start = randomPosition({graph: String.fromCharCode(63 + 9, ...codes)}, plies, 1);
					const game = withLine(createGame(start), legalEdges(start).slice(0, 1));
					expect(parseGame(formatGame(game))).toEqual({game, notes: [], isGameFile: true});
				},
			),
		);
	});

	test.each(['1-3\n1-2', 'Red,Blue\n1-3,1-2', 'Red: 1-3 6-7\nBlue: 1-2'])('%j may use only its edges', text => {
		expect(() => parseGame(text, graham)).toThrow('Line 2: "1-2" is not an edge of this board.');
	});

	test.each([
		[saved, {graph: 'DQc', vertices: 5}, '8 contradicts --graph.'],
		[saved, {graph: 'G~~~~{'}, 'contradicts --graph'],
		[formatGame(gameOf('1-3', {vertices: 8})), graham, 'contradicts --graph'],
		['[Sim "2"] [Vertices "8"]', {}, 'Line 1: a file of version 2 needs the tag Graph'],
		[saved.replace('"8"', '"7"'), {}, 'Line 3: in the tag Graph, the graph has 8 vertices, not 7'],
		['1-9', graham, /no such vertex on K8\.$/],
	])('refusal %#', (text, rules, cause) => {
		expect(() => parseGame(text, rules)).toThrow(cause);
	});

	test('may be a list under a tag, but in version 1 that tag stays text', () => {
		expect(gameOf('[Graph "graham"]\n1-3 6-7')).toEqual(gameOf(saved, graham));
		for (const text of ['[Sim "1"] [Graph "graham"]\n1-2', '[Graph "K6"]\n1-2']) {
			const {game, notes} = parseGame(text);
			expect([game.start, notes]).toEqual([positionOf(''), [expect.stringContaining('kept as text')]]);
			expect(Object.keys(game.tags)).toEqual(['GraphText']);
			expect(gameOf(formatGame(game))).toEqual(game);
		}
	});
});

describe('a position string', () => {
	test('reads back on any board', () => {
		fc.assert(
			fc.property(anyRules(), fc.nat(153), fc.nat(), (rules, plies, seed) => {
				const position = randomPosition(rules, plies, seed);
				expect(parsePosition(formatPosition(position), rules)).toEqual(position);
			}),
			{numRuns: 50},
		);
	});

	test('can be a finished game', () => {
		expect(parsePosition(formatPosition(positionOf(SHORT_GAME)))).toEqual(positionOf(SHORT_GAME));
	});

	test.each([
		['RRR.R..........', 'cannot arise in play'],
		['RR...R......BB B', 'a triangle would have ended the game earlier'],
		['R....', 'fits no board'],
		['RBG............', 'needs --players 3'],
		['Y..............', 'each edge is R, B, G, a dot, or x'],
	])('%s is refused', (text, cause) => {
		expect(() => parsePosition(text)).toThrow(cause);
	});
});
