import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createInterface} from 'node:readline';
import {describe, expect, test} from 'vitest';
import {CLI, freshHome} from '../../../scripts/virtual-terminal.js';
import {fileWith, sim, simJson} from '../../support/command.js';
import {SHORT_GAME, sampleLines, samplePath} from '../../support/games.js';

const K6 = {vertices: 6, players: 2, rule: 'avoid'};
const TRIANGLE = {kind: 'triangle', colour: 'red', vertices: [1, 2, 3]};

describe('analyze', () => {
	test('gives a verdict for every empty edge as JSON', () => {
		const report = simJson('analyze', '--moves', '1-2');
		expect(report).toMatchObject({...K6, moves: '1-2', toMove: 'blue', result: null, best: '1-3'});
		expect(Object.values(report.edges)).toEqual(new Array(14).fill({outcome: 'win', plies: 14}));
	});

	test('gives the result of a finished game', () => {
		const {toMove, best, edges, result} = simJson('analyze', '--moves', SHORT_GAME);
		expect([toMove, best, edges, result]).toEqual([null, null, {}, TRIANGLE]);
	});

	test('gives a table for people', () => {
		expect(sim(['analyze', '--moves', '1-2 4-5 1-3 4-6']).stdout).toMatch(
			/Red to move.*2-3 +loss in 1 +completes 1-2-3/s,
		);
	});

	test('marks what it cannot prove in time as an estimate', () => {
		const {edges} = simJson('analyze', '--vertices', '15', '--time', '0.1');
		expect(edges['1-2']).toEqual({outcome: 'unknown', estimate: expect.any(Number)});
	});

	test.each([
		[['--vertices', '15'], /~\d+%.*estimated chance/s],
		[['--players', '3'], /^[^%]*~best[^%]*computer's guess[^%]*$/],
	])('shows a percentage only where it is a chance: %j', (flags, shown) => {
		expect(sim(['analyze', ...flags, '--time', '0.1']).stdout).toMatch(shown);
	});

	test.each([
		[['--moves', '']],
		[['--shape=']],
		[['--rule', ' ']],
		[['--column=']],
		[['--column=', '--column', 'red=A']],
	])('refuses the empty value in %j', flags => {
		expect(sim(['analyze', ...flags])).toMatchObject({status: 2, stderr: expect.stringContaining('needs a value')});
	});

	test('takes a game from a file, standard input, moves or a position alike', () => {
		const text = 'Friday club\r\n1-2 1-5\r\n';
		const fromFile = sim(['analyze', fileWith(text), '--json']);
		expect(fromFile.stderr).toBe('Skipped line 1 as a title: "Friday club".\n');
		expect(sim(['analyze', '-', '--json'], text).stdout).toBe(fromFile.stdout);
		expect(simJson('analyze', '--position', 'R..B...........').edges).toEqual(JSON.parse(fromFile.stdout).edges);
		expect(simJson('analyze', samplePath('version-1.sim')).position).toBe('RR....R..B....B');
	});
});

describe('--batch', () => {
	test.each(['analyze', 'solve'])('%s answers each line, and goes on after a bad one', command => {
		const {status, stdout} = sim([command, '--batch'], '\r\n1-2 2-1\r\n1-2');
		const answers = stdout.trim().split('\n').map(JSON.parse);
		expect(answers).toMatchObject([{moves: ''}, {error: expect.stringContaining('Line 2')}, {moves: '1-2'}]);
		expect(status).toBe(0);
	});

	test('answers at once, so that a program can play against it', async () => {
		const child = spawn(process.execPath, [CLI, 'analyze', '--batch']);
		let moves = '';
		child.stdin.write('\n');
		for await (const line of createInterface({input: child.stdout})) {
			const {best, result} = JSON.parse(line);
			if (result) break;
			moves += ` ${best}`;
			child.stdin.write(`${moves}\n`);
		}
		child.stdin.end();
		await once(child, 'exit');
		expect(moves.trim().split(' ')).toHaveLength(15);
	});

	test('ends quietly when its reader does', () => {
		const script = `yes 1-2 2>/dev/null | ("${process.execPath}" "${CLI}" analyze --batch; echo "status $?" >&2) | head -1`;
		const {stdout, stderr} = spawnSync('sh', ['-c', script], {encoding: 'utf8'});
		expect([JSON.parse(stdout).moves, stderr]).toEqual(['1-2', 'status 0\n']);
	});
});

test('solve proves an outcome and gives a move that keeps it', () => {
	const report = simJson('solve', '--vertices', '7', '--moves', '1-2', '--memory', '1');
	expect(report).toMatchObject({vertices: 7, toMove: 'blue', outcome: 'win', nodes: expect.any(Number)});
	expect(simJson('solve', '--vertices', '7', '--moves', `1-2 ${report.best}`).outcome).toBe('loss');
});

test('review judges each move', () => {
	const {moves, result} = simJson('review', '--moves', SHORT_GAME);
	expect(moves[0]).toEqual({
		edge: '1-2',
		colour: 'red',
		outcome: 'loss',
		mistake: false,
		inaccuracy: false,
		best: '1-2',
		reason: null,
		habit: null,
	});
	expect(result).toEqual(TRIANGLE);
	expect(sim(['review', '--moves', '1-2 3-4 1-3 5-6']).stdout).toMatch(
		/4 +Blue +5-6 +loss +Red +mistake.*Refutation: /s,
	);
});

test('census prints a line in the form of the sample', () => {
	expect(simJson('census')).toEqual(sampleLines('census.jsonl')[3]);
});

test('--version and --help answer', () => {
	expect(sim(['--version']).stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
	expect(sim(['--help']).stdout).toMatch(/sim census.*--vertices N.*Examples/s);
	expect(sim(['solve', '-h']).stdout).toBe(sim(['help', 'solve']).stdout);
	expect(sim(['solve', '--help']).stdout).not.toContain('--level');
});

describe('bad usage exits with 2 and one sentence', () => {
	test.each([
		[['frobnicate'], 'no command "frobnicate"'],
		[['analyze', '--colour'], 'no flag "--colour"'],
		[['census', '--level', 'easy'], '--level does not go with sim census'],
		[['analyze', '--vertices', '19'], 'from 3 to 18, not "19"'],
		[['analyze', '--time', '-1'], 'above 0'],
		[['analyze', '--moves'], '--moves needs a value'],
		[['analyze', '--moves', '--json'], '--moves needs a value'],
		[['analyze', '--no-moves'], '--moves needs a value'],
		[['analyze', '--json=yes'], '--json takes no value'],
		[['analyze', '--rule', 'make', '--rule', 'avoid'], '--rule can only be set once'],
		[['analyze', '--max-time', '3'], 'no flag "--max-time"'],
		[['analyze', '-j'], 'no flag "-j"'],
		[['analyze', '--moves', '1-2', '3-4'], 'give moves in quotes'],
		[['analyze', '1-2'], 'for moves, use --moves'],
		[['analyze', '--moves', '1-7'], '--vertices 7'],
		[['analyze', '--moves', '1-2', '--position', 'R..'], 'in one way only'],
		[['analyze', '--position', 'RRR.R..........'], 'cannot arise in play'],
		[['census', '--vertices', '9'], 'cannot fit'],
		[['play', '--as', 'green'], 'needs --players 3'],
		[['learn', '6'], 'parts 1 to 5'],
		[['puzzle', '--vertices', '8'], 'on K6 and K7'],
		[['puzzle', '--daily', '--seed', '1'], 'does not go with'],
		[['replay'], 'needs a FILE'],
		[['play'], 'needs a terminal'],
		[[], 'needs a terminal'],
	])('%j', (args, cause) => {
		expect(sim(args)).toEqual({status: 2, stdout: '', stderr: expect.stringMatching(`^[^\\n]*${cause}[^\\n]*\\n$`)});
	});

	test.each([
		['no such file', () => `${freshHome()}/missing`],
		['a folder', freshHome],
		['a binary file', () => fileWith(Buffer.alloc(64))],
		['over the limit of 1 MiB', () => '/dev/zero'],
		['needs a newer release', () => fileWith('[Sim "4"]')],
	])('for %s', (cause, path) => {
		expect(sim(['review', path()])).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(cause)});
	});
});
