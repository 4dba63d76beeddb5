// Other shapes and one colour, through the built command.
import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {CLI, freshHome} from '../../scripts/virtual-terminal.js';
import {fileWith, sim, simJson} from '../support/command.js';
import {samplePath} from '../support/games.js';

/** Red makes the triangle 1-2-3, which does no harm, and then the square 1-2-3-4 while safe edges are left. */
const SQUARE_GAME = '1-2 5-6 1-3 4-6 2-3 1-5 3-4 2-5 1-4';
const SQUARE_RESULT = {kind: 'shape', colour: 'red', edges: ['1-2', '1-4', '2-3', '3-4']};

const refusal = cause => ({status: 2, stdout: '', stderr: expect.stringContaining(cause)});
const linesOf = ({stdout}) => stdout.match(/.+/g).map(line => JSON.parse(line));

test("the manual's loop prints the outcomes of a separate native solver", () => {
	const loop = readFileSync('docs/commands.md', 'utf8')
		.split(/```(?:sh)?\n/)
		.find(block => block.includes('for shape in'));
	const bin = freshHome();
	writeFileSync(join(bin, 'sim'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, {mode: 0o755});
	const {stdout} = spawnSync('sh', ['-c', loop], {env: {PATH: bin + delimiter + process.env.PATH}, encoding: 'utf8'});
	expect(stdout).toBe(readFileSync(samplePath('family.tsv'), 'utf8'));
}, 180_000);

describe('a report', () => {
	test.each(['analyze', 'solve', 'review'])('of %s gives a finished square by its edges', command => {
		const game = [command, '--shape', 'square', '--moves', SQUARE_GAME];
		expect(simJson(...game).result).toEqual(SQUARE_RESULT);
		const {stdout} = sim(game);
		expect(stdout).toContain('Blue wins: Red completed the square 1-2-3-4.');
		expect(stdout).not.toContain('triangle');
	});

	test('has the shape and one colour only where they differ from plain Sim', () => {
		expect(simJson('analyze', '--shape', 'C4', '--one-colour')).toMatchObject({
			shape: 'Cl',
			oneColour: true,
			habits: null,
		});
		expect(simJson('analyze', '--shape', '1-2 2-3 1-3', '--no-one-colour')).toEqual(simJson('analyze'));
	});

	test.each([
		['avoid', 'Blue wins'],
		['make', 'Red wins'],
	])('with one colour under %s names whoever completed the triangle', (rule, winner) => {
		const game = ['solve', '--one-colour', '--rule', rule, '--moves', '1-2 1-3 2-3'];
		expect(simJson(...game).result).toEqual({kind: 'triangle', colour: 'red', vertices: [1, 2, 3]});
		expect(sim(game).stdout).toContain(`${winner}: Red completed the triangle 1-2-3.`);
	});

	test('for three players says which edge completes the shape', () => {
		const {stdout} = sim(['analyze', '--players', '3', '--graph', 'K4', '--shape', 'P3', '--moves', '1-2 3-4 1-3']);
		expect(stdout).toMatch(/^1-4 +loss in 1 .*completes 1-2 1-4$/m);
	});

	test('on a board that cannot hold the shape is a draw', () => {
		expect(simJson('solve', '--graph', 'K3,3', '--shape', 'C5').outcome).toBe('draw');
		expect(sim(['solve', '--vertices', '3', '--shape', 'square', '--moves', '12 13 23']).stdout).toContain('no square');
	});
});

test('a batch keeps to the shape for moves, positions and graphs', () => {
	const lines = linesOf(sim(['analyze', '--batch', '--shape', 'C4'], `${SQUARE_GAME}\nRRRBBR.B.R...B.\n1-2 1-2\n`));
	expect(lines).toMatchObject([{result: SQUARE_RESULT}, {result: SQUARE_RESULT}, {error: expect.any(String)}]);
	const boards = 'K2,2 1-3\n1-2 2-3 3-4\nK18\nD~{\n';
	expect(linesOf(sim(['solve', '--batch', '--graph', '-', '--shape', 'P5', '--rule', 'make'], boards))).toMatchObject([
		{graph: 'C]', moves: '1-3', outcome: 'draw'},
		{graph: 'Ch', moves: '', outcome: 'draw'},
		{error: expect.stringContaining('copies')},
		{outcome: 'win'},
	]);
});

test('the limit on copies allows K4 on 18 dots, and names the largest board for a shape that passes it', () => {
	expect(Object.keys(simJson('analyze', '--vertices', '18', '--shape', 'K4', '--time', '0.1').edges)).toHaveLength(153);
	expect(sim(['solve', '--vertices', '9', '--shape', 'P7'])).toMatchObject(refusal('board for it has 8 vertices'));
	expect(sim(['solve', '--graph', 'K6,6,6', '--shape', 'P7'])).toMatchObject(refusal('50000 copies'));
});

test.each([
	[['solve', '--shape', 'K8'], '7 at most'],
	[['solve', '--one-colour', '--players', '3'], 'One colour is for two players'],
	[['solve', '--oneColour=no'], 'takes no value'],
	[['census', '--shape', 'C4'], 'The census is only for triangles'],
	[['puzzle', '--one-colour'], 'Puzzles are only for triangles'],
	[['learn', '--shape', 'square'], 'The lesson is only for triangles'],
	[['worksheet', '--shape', 'square'], 'Worksheets are only for triangles'],
])('%j is refused', (args, cause) => {
	expect(sim(args)).toMatchObject(refusal(cause));
});

test('a command for plain Sim takes flags that spell plain Sim out', () => {
	expect(simJson('census', '--shape', 'triangle', '--no-one-colour')).toEqual(simJson('census'));
});

test.each([
	[['--shape', 'square'], '[Shape "Cl"]\n[Colours "2"]', {shape: 'Cl'}],
	[['--one-colour'], '[Shape "Bw"]\n[Colours "1"]', {oneColour: true}],
])('a game with %j is saved as version 3, and opens under its own rules alone', (flags, tags, rules) => {
	const home = freshHome();
	sim(['play', '--plain', '--as', 'all', ...flags], '1-2\n3-4\n', home);
	const save = join(home, 'games', readdirSync(join(home, 'games'))[0]);
	expect(readFileSync(save, 'utf8')).toContain(`[Sim "3"]\n[Vertices "6"]\n[Players "2"]\n[Rule "avoid"]\n${tags}`);
	expect(simJson('analyze', save)).toMatchObject({...rules, moves: '1-2 3-4'});
	expect(sim(['analyze', save, '--shape', 'P4'])).toMatchObject(refusal('contradicts --shape'));
});

describe('a graph where a game belongs', () => {
	test.each([
		['k5.g6', 'D~{\n', 'graph6, not a game (give one graph as --graph TEXT'],
		['star.g6', 'CF\n', 'graph6, not a game'],
		['graphs.txt', '>>graph6<<D~{\nEFz_\n', 'graph6, not a game'],
		['graph.s6', ':Fa@x^\n', "sparse6, not a game (convert it with nauty's copyg -g"],
		['matrix.txt', '0 1 1\n1 0 1\n1 1 0\n', 'an adjacency matrix, not a game (give the edges'],
		['matrix.json', '[[0,1,0,0],[1,0,1,0],[0,1,0,1],[0,0,1,0]]', 'an adjacency matrix'],
	])('is named: %s', (name, text, cause) => {
		expect(sim(['solve', fileWith(text, name)])).toMatchObject(refusal(cause));
	});

	test('is named in a batch, and as a word', () => {
		expect(linesOf(sim(['solve', '--batch'], 'D~{\n'))[0].error).toContain('--batch --graph -');
		expect(sim(['solve', 'K3,3'])).toMatchObject(refusal('for a board, use --graph'));
	});

	test('is a move if it can be one', () => {
		expect(simJson('solve', fileWith('CF\n')).moves).toBe('3-6');
	});
});

test('a graph6 header with no graphs gets no answer', () => {
	expect(sim(['solve', '--batch', '--graph', '-'], '>>graph6<<')).toEqual({status: 0, stdout: '', stderr: ''});
});

test('--split takes --no-json', () => {
	const {stdout} = sim(['solve', '--vertices', '9', '--journal', fileWith(''), '--split', '2', '--no-json']);
	expect(stdout).toMatch(/^([RB.]{36}\n){1,2}$/);
});
