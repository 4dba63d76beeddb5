// --graph, through the commands.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {describe, expect, onTestFinished, test} from 'vitest';
import {CLI} from '../../scripts/virtual-terminal.js';
import {fileWith, sim, simJson} from '../support/command.js';

/** The edges 1-3, 1-5, 2-4 and 4-5. */
const PATH = 'DQc';
const K5_LESS_AN_EDGE = 'D~w';

test('a report lists the edges of the graph alone, and gives the board back', () => {
	const report = simJson('analyze', '--graph', `>>graph6<<${PATH}`, '--moves', '1-3');
	expect(report).toMatchObject({vertices: 5, graph: PATH, position: 'xRx.x.xxx.'});
	expect(Object.keys(report.edges)).toEqual(['1-5', '2-4', '4-5']);
	expect(simJson('analyze', '--position', report.position)).toEqual({...report, moves: ''});
	expect(simJson('analyze', '--graph', PATH, '--position', '.R........')).toEqual({...report, moves: ''});
});

test.each(['analyze', 'solve', 'census'])('%s names a complete board as a graph only if it was given so', command => {
	const plain = simJson(command, '--vertices', '5');
	expect(plain).not.toHaveProperty('graph');
	expect(simJson(command, '--graph', 'D~{')).toEqual({...plain, graph: 'D~{'});
});

test.each([
	[['--graph', 'graham', '--vertices', '7'], '--graph has 8 vertices, but --vertices says 7'],
	[['--graph', ':Fa@x^'], 'sparse6'],
	[['--graph', '-'], 'needs --batch'],
	[['--graph', PATH, '--moves', '1-2'], '"1-2" is not an edge of this board'],
	[['--graph', PATH, '--position', 'R.........'], 'colours 1-2, which the graph lacks'],
	[['--graph', PATH, '--position', 'xxx.x.xxx.'], 'lacks 1-3, which the graph has'],
	[['--graph', PATH, '--position', '...'], 'has 3 vertices, but the graph has 5'],
])('analyze refuses %j', (args, cause) => {
	expect(sim(['analyze', ...args])).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(cause)});
});

describe('--graph - with --batch', () => {
	test.each(['analyze', 'solve'])(
		'%s reads a graph a line, with moves or a position, and goes past a bad one',
		command => {
			const lines = [`>>graph6<<${PATH}`, `${PATH} 1-3 2-4`, `${PATH}\txRx.xBxxx.`, `${PATH} 12`, ':Fa@x^', '', 'B?'];
			const {stdout} = sim([command, '--batch', '--graph', '-', '--rule', 'make'], lines.join('\r\n'));
			const answers = stdout
				.trim()
				.split('\n')
				.map(line => JSON.parse(line));
			expect(answers).toMatchObject([
				{graph: PATH, rule: 'make', position: 'x.x.x.xxx.'},
				{position: 'xRx.xBxxx.'},
				{position: 'xRx.xBxxx.'},
				{error: expect.stringMatching(/^Line 4: .*not an edge of this board/)},
				{error: expect.stringMatching(/^Line 5: .*sparse6/)},
				{error: expect.stringMatching(/^Line 6: .*empty/)},
				{position: 'xxx', result: {kind: 'draw'}},
			]);
		},
	);

	test('answers each graph as it arrives', async () => {
		const child = spawn(process.execPath, [CLI, 'solve', '--batch', '--graph', '-']);
		onTestFinished(() => child.stdin.end());
		for (const [graph, outcome] of [
			[K5_LESS_AN_EDGE, 'loss'],
			[PATH, 'draw'],
		]) {
			child.stdin.write(`${graph}\n`);
			const [answer] = await once(child.stdout, 'data');
			expect(JSON.parse(answer)).toMatchObject({graph, outcome});
		}
	});
});

test('a journal serves its own graph, and no other', () => {
	const journal = fileWith('', 'journal.jsonl');
	const solve = (...board) => sim(['solve', ...board, '--journal', journal, '--json']);
	const first = JSON.parse(solve('--graph', 'F~~~o').stdout);
	expect(first.nodes).toBeGreaterThan(0);
	expect(JSON.parse(solve('--graph', 'F~~~o').stdout)).toEqual({...first, nodes: 0});
	for (const board of [
		['--vertices', '7'],
		['--graph', 'F^~~w'],
	])
		expect(solve(...board).stderr).toContain('other rules');
});

test('an export draws the edges of the graph alone, also of a colouring that no game reaches', () => {
	const edgesIn = (...args) =>
		sim(['export', ...args, '--format', 'dot'])
			.stdout.match(/\d -- \d/g)
			.join();
	expect(edgesIn('--graph', PATH, '--verdicts')).toBe('1 -- 3,1 -- 5,2 -- 4,4 -- 5');
	expect(edgesIn('--position', 'RxR')).toBe('1 -- 2,2 -- 3');
	expect(sim(['export', '--graph', 'graham']).stdout.match(/<line /g)).toHaveLength(23);
});

test.each(['K3,3', '1-2 2-3 3-4'])('text calls the board %s, as it was given', graph => {
	for (const command of ['solve', 'analyze', 'census', 'export']) {
		expect(sim([command, '--graph', graph]).stdout).toContain(`raph ${graph}`);
	}
});
