import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {CLI} from '../../../scripts/virtual-terminal.js';
import {Journal} from '../../../source/cli/solve/journal.js';
import {formatEntry, parseEntry} from '../../../source/cli/solve/journal-entry.js';
import {fileWith, sim, simJson} from '../../support/command.js';
import {positionOf} from '../../support/games.js';

const K8 = ['--vertices', '8'];
const journalWith = text => fileWith(text, 'journal.jsonl');
const entryFor = (...flags) => sim(['solve', '--json', ...flags]).stdout;

function started(...flags) {
	const child = spawn(process.execPath, [CLI, 'solve', ...flags], {env: {}});
	onTestFinished(() => void child.kill('SIGKILL'));
	return child;
}

test('--time ends a solve with no claim, and that line is a valid entry', () => {
	const {status, stdout} = sim(['solve', '--vertices', '12', '--time', '0.05', '--json']);
	expect([status, JSON.parse(stdout)]).toMatchObject([0, {outcome: 'unknown', best: null}]);
	expect(parseEntry(JSON.parse(stdout), positionOf('', {vertices: 12}).rules)).toEqual([]);
});

test('a solve shows its share of the proof, and each signal stops it', async () => {
	const stops = ['SIGINT', 'SIGTERM', 'SIGHUP'].map(async signal => {
		const child = started('--vertices', '12', '--threads', '2');
		expect(String(await once(child.stderr, 'data'))).toMatch(/^\d+\.\d% of the proof/);
		child.kill(signal);
		expect(await once(child, 'exit')).toEqual([null, signal]);
	});
	await Promise.all(stops);
});

test.runIf(process.platform === 'linux')('memory and threads are taken only as they fit', () => {
	const limited = flags =>
		spawnSync('sh', ['-c', `ulimit -v 2000000; exec "$0" "$1" solve ${flags}`, process.execPath, CLI], {
			encoding: 'utf8',
		});
	expect(limited('--vertices 7 --memory 4096').stdout).toContain('a loss for Red');
	expect(limited('--vertices 12 --threads 32 --time 0.5').stdout).toContain('the time ran out');
});

describe('--journal', () => {
	test('keeps what a killed run had proven', async () => {
		const path = journalWith('');
		const child = started('--vertices', '9', '--threads', '1', '--journal', path);
		await vi.waitUntil(() => readFileSync(path, 'utf8').includes('\n'), {timeout: 60_000});
		child.kill('SIGKILL');
		await once(child, 'exit');
		const {position, outcome} = JSON.parse(readFileSync(path, 'utf8').split('\n')[0]);
		expect(simJson('solve', '--position', position).outcome).toBe(outcome);
		expect(simJson('solve', '--position', position, '--journal', path)).toMatchObject({outcome, nodes: 0});
	});

	test('reads a line of sim solve for any relabelling, skips a torn line, and appends on a new one', () => {
		const entry = entryFor(...K8, '--moves', '3-7');
		const path = journalWith(`${entry}${entry.slice(0, 40)}`);
		const {stdout, stderr} = sim(['solve', ...K8, '--journal', path, '--json']);
		expect(JSON.parse(stdout)).toMatchObject({outcome: 'loss', nodes: 0});
		expect(stderr).toContain('1 torn line');
		expect(JSON.parse(readFileSync(path, 'utf8').split('\n')[2])).toEqual(JSON.parse(stdout));
	});

	test('refuses other rules, other files and contradictions, and leaves them as they were', () => {
		const entry = entryFor('--vertices', '7');
		const onK6 = entryFor();
		for (const [text, flags, cause] of [
			[entry, K8, 'other rules'],
			[entry, ['--vertices', '7', '--rule', 'make'], 'other rules'],
			['1-2 3-4\n', K8, 'is not a journal'],
			[`${entry}1-2 3-4\n`, ['--vertices', '7'], 'line 2: that is not a line of sim solve'],
			[entry + entry.replace('"loss"', '"win"'), ['--vertices', '7'], 'line 2: that makes two outcomes'],
			[onK6 + onK6.replace('"loss"', '"win"'), [], 'line 2: that makes two outcomes'],
		]) {
			const path = journalWith(text);
			expect(sim(['solve', ...flags, '--journal', path])).toMatchObject({
				status: 2,
				stderr: expect.stringContaining(cause),
			});
			expect(readFileSync(path, 'utf8')).toBe(text);
		}
	});

	test('asks more of a result as it grows, and so stays small', () => {
		const path = journalWith('');
		const position = positionOf('1-2', {vertices: 11});
		const journal = new Journal(path, position.rules);
		const offer = nodes => journal.appendIfCostly({position, colour: 'blue', least: 'win', most: 'win', nodes});
		for (let count = 0; count < 5000; count++) offer(20_000);
		offer(30_000);
		const text = readFileSync(path, 'utf8');
		expect(text.length / 200_000).toBeCloseTo(1);
		expect(text).toMatch(/"nodes":30000}\n$/);
	});

	test("keeps a bound that is not the mover's outcome apart from one", () => {
		const position = positionOf('1-2', {vertices: 7, players: 3});
		const finding = {position, colour: 'red', least: 'loss', most: 'draw', nodes: 9};
		const entry = JSON.parse(formatEntry(finding));
		expect(entry.outcome).toBe('unknown');
		expect(parseEntry(entry, position.rules)).toEqual([finding]);
	});
});

test('--split hands out parts until little is left', () => {
	let entries = '';
	for (let round = 0; ; round++) {
		const {stdout: parts, status} = sim(['solve', ...K8, '--split', '20', '--journal', journalWith(entries)]);
		expect(status).toBe(0);
		if (parts === '') break;
		expect(parts.trim().split('\n').length).toBeLessThanOrEqual(20);
		expect(round).toBeLessThan(8);
		entries += sim(['solve', '--batch', '--threads', '1'], parts).stdout;
	}
	const report = simJson('solve', ...K8, '--journal', journalWith(entries));
	expect(entries).not.toBe('');
	expect(report.outcome).toBe('loss');
	expect(report.nodes).toBeLessThan(50_000);
});

test.each([
	[['--split', '5'], '--split needs --journal'],
	[['--batch', '--journal', 'j'], '--journal does not go with --batch'],
	[['--journal', '.'], 'ordinary file'],
	[['--journal', 'no/journal.jsonl'], 'no such folder'],
])('%j is refused', (flags, cause) => {
	expect(sim(['solve', ...flags])).toMatchObject({status: 2, stderr: expect.stringContaining(cause)});
});
