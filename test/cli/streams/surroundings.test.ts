// Signals, streams and folders that are not as a command would like them.
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, readFileSync, rmSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {CLI, freshHome, VirtualTerminal} from '../../../scripts/virtual-terminal.js';
import {inputLines} from '../../../source/cli/streams/input-lines.js';
import {mainLine} from '../../../source/game/game.js';
import {GameLibrary} from '../../../source/storage/game-library.js';
import {fileWith, sim} from '../../support/command.js';
import {namesOf} from '../../support/games.js';

function start(args, home = freshHome()) {
	const child = spawn(process.execPath, [CLI, ...args], {env: {SIM_HOME: home}});
	onTestFinished(() => child.kill('SIGKILL'));
	return child;
}

function heard(stream, text) {
	let all = '';
	return new Promise(resolve =>
		stream.on('data', chunk => {
			all += chunk;
			if (all.includes(text)) resolve();
		}),
	);
}

const savedMoves = home => namesOf(mainLine(new GameLibrary(join(home, 'games')).latest().unfinished.game));

test.each([
	['SIGINT', 'analyze'],
	['SIGTERM', 'review'],
	['SIGHUP', 'export', '--verdicts'],
])('%s ends sim %s in an hour-long search', async (signal, ...command) => {
	const child = start([...command, fileWith('A title\n1-2 3-4'), '--vertices', '12', '--time', '3600']);
	await heard(child.stderr, 'Skipped');
	child.kill(signal);
	expect(await once(child, 'exit')).toEqual([null, signal]);
});

test('a closed standard error is no failure', async () => {
	const child = start(['analyze', fileWith('A title\n1-2')]);
	child.stderr.destroy();
	expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
	[0, 'analyze'],
	[2, 'verify', fileWith('no proof'), '--json'],
	[2, 'review', fileWith('1-2'), fileWith('1-2 1-2'), '--json'],
])('a reader that stops early leaves the status %i of sim %s', async (status, ...command) => {
	const child = start(command);
	child.stdout.destroy();
	expect(await once(child, 'exit')).toEqual([status, null]);
});

test.runIf(process.platform === 'linux').each([
	['worksheet --puzzles 0 >', 1],
	['export >', 1],
	['review --moves "12 45 13 46 14 25 36 26" --json >', 1],
	['worksheet --puzzles 0 --force --output', 2],
	['review --moves 12 --force --output', 2],
])('a disk that fills under sim %s FILE is a failure', (command, status) => {
	const file = fileWith('kept', 'out');
	const script = `ulimit -f 1; exec "$0" "$1" ${command} "$2"`;
	const result = spawnSync('sh', ['-c', script, process.execPath, CLI, file], {encoding: 'utf8'});
	expect(result).toMatchObject({status, stderr: expect.stringContaining('too large for the disk')});
	if (status === 2) expect([readdirSync(dirname(file)), readFileSync(file, 'utf8')]).toEqual([['out'], 'kept']);
});

test.each(['quit', 'SIGINT'])('plain play saves on %s what it could not save before', async ending => {
	const home = fileWith('a file where the folder should be');
	const child = start(['play', '--plain', '--as', 'all'], home);
	child.stdin.write('12\n');
	await heard(child.stderr, 'Not saved');
	rmSync(home);
	if (ending === 'quit') child.stdin.write('quit\n');
	else child.kill(ending);
	expect(await once(child, 'exit')).toEqual(ending === 'quit' ? [0, null] : [null, ending]);
	expect(savedMoves(home)).toBe('1-2');
});

test('the interface saves on quitting what it could not save before', async () => {
	const home = fileWith('a file where the folder should be');
	const terminal = new VirtualTerminal(['play', '--as', 'all'], {env: {SIM_HOME: home}});
	onTestFinished(() => terminal.close());
	await terminal.waitFor('q quit');
	terminal.press('12\r');
	await terminal.waitFor('Not saved');
	rmSync(home);
	terminal.press('q');
	await expect.poll(() => savedMoves(home), {timeout: 10_000}).toBe('1-2');
});

test('a deleted working folder does not stop a worker', () => {
	const script = 'cd "$1" && rmdir "$1" && exec "$2" "$3" solve --vertices 7 --json';
	const {stdout} = spawnSync('sh', ['-c', script, 'sh', freshHome(), process.execPath, CLI]);
	expect(JSON.parse(stdout).outcome).toBe('loss');
});

test('with no home folder SIM_HOME is enough, and is asked for', () => {
	const homeless = fileWith('require("os").homedir = () => { throw new Error("no home"); };', 'homeless.cjs');
	const play = env => spawnSync(process.execPath, ['-r', homeless, CLI, 'play', '--plain'], {env, encoding: 'utf8'});
	expect(play({SIM_HOME: freshHome()})).toMatchObject({status: 0, stderr: ''});
	expect(play({})).toMatchObject({status: 2, stderr: expect.stringContaining('set SIM_HOME')});
});

test('a line of a batch is read as a file is', () => {
	const line = Buffer.from('1\x962 3\x974\n', 'latin1');
	const answer = sim(['analyze', fileWith(line), '--json', '--encoding', 'windows-1252']).stdout;
	expect(JSON.parse(answer).moves).toBe('1-2 3-4');
	expect(sim(['analyze', '--batch', '--encoding', 'windows-1252'], line).stdout).toBe(answer);
	expect(sim(['analyze', '--batch'], Buffer.concat([line, Buffer.from('1–2 3—4')])).stdout).toMatch(
		/^{"error".*\n.*"1-2 3-4"/,
	);
});

async function linesOf(bytes, size) {
	const chunks = Array.from({length: Math.ceil(bytes.length / size)}, (_, at) =>
		bytes.subarray(at * size, (at + 1) * size),
	);
	const lines = [];
	for await (const line of inputLines(chunks)) lines.push(line);
	return lines;
}

test('lines are the same in every encoding, wherever the stream is cut', async () => {
	const text = '\ufeff1–2\r\n\r\n\u0a0d\r3-4\n5-6';
	for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
		for (const size of [2, 3, 5, 99]) expect(await linesOf(bytes, size)).toEqual(['1–2', '', '\u0a0d', '3-4', '5-6']);
	}
});

test('a line over the limit stays over it, and the next is read', async () => {
	const [long, next] = await linesOf(Buffer.from(`${'é'.repeat(2 ** 21)}\n1-2`), 65_536);
	expect([long.length, next]).toEqual([2 ** 20 + 1, '1-2']);
});

test.each([
	['analyze --batch', 'over the limit of 1 MiB'],
	['play --plain --vertices 7', 'is not an edge'],
])('an endless line into sim %s is refused, and ends the input', (command, refusal) => {
	const script = `tr '\\0' 1 < /dev/zero | "$0" "$1" ${command}`;
	const env = {PATH: process.env.PATH, SIM_HOME: freshHome()};
	const {status, stdout, stderr} = spawnSync('sh', ['-c', script, process.execPath, CLI], {env, encoding: 'utf8'});
	expect(stdout + stderr).toContain(refusal);
	expect({status, stderr}).toEqual({status: 2, stderr: expect.stringContaining('has not ended after 16 MiB')});
});

test('JSON escapes the characters that could command a terminal, and keeps its meaning', () => {
	const name = 'A\u009b\u202e\u007fé😀.sim';
	const {stdout} = sim(['review', fileWith('1-2', name), fileWith('1-2'), '--json']);
	expect(stdout).toContain(String.raw`A\u009b\u202e\u007fé😀.sim`);
	expect(JSON.parse(stdout.split('\n')[0]).file).toContain(name);
});
