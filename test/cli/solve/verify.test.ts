import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync, symlinkSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {gzipSync} from 'node:zlib';
import {expect, test} from 'vitest';
import {CLI, freshHome} from '../../../scripts/virtual-terminal.js';
import {InputError, verifyProof} from '../../../source/index.js';
import {fileWith, sim, simJson} from '../../support/command.js';
import {SHORT_GAME, samplePath} from '../../support/games.js';

const K6 = readFileSync(samplePath('k6-version-1.proof'));

test('solve writes a proof that verify accepts, from a file or a pipe', () => {
	const file = fileWith(K6, 'k7.proof');
	const {position, outcome} = simJson('solve', '--vertices', '7', '--moves', '1-2', '--proof', file);
	expect(outcome).toBe('win');
	expect(sim(['verify', file, '--json']).stdout).toBe(
		`{"valid":true,"vertices":7,"players":2,"rule":"avoid","position":"${position}","toMove":"blue","outcome":"win"}\n`,
	);
	expect(sim(['verify', '-'], readFileSync(file)).stdout).toMatch(/holds: K7 at R\.+ is a win for Blue/);
	expect(readdirSync(dirname(file))).toEqual(['k7.proof']);
});

test.each([
	[['--vertices', '5'], 'the empty K5 is a draw for Red'],
	[['--rule', 'make', '--shape', 'square'], 'the empty K6 (--rule make --shape "C4") is a win for Red'],
	[['--vertices', '7', '--one-colour'], 'the empty K7 (--one-colour) is a loss for Red'],
	[['--graph', 'K2,2', '--shape', 'P3', '--moves', '1-3'], 'graph C] (--shape "P3") at xR...x is a win for Blue'],
])('the proof for solve %j names the game and the outcome that solve gave', (flags, claim) => {
	const file = join(freshHome(), 'proof');
	const {vertices, graph, players, rule, shape, oneColour, position, toMove, outcome} = simJson(
		'solve',
		...flags,
		'--proof',
		file,
	);
	const solved = {vertices, graph, players, rule, shape, oneColour, position, toMove, outcome};
	expect(sim(['verify', file, '--json']).stdout).toBe(`${JSON.stringify({valid: true, ...solved})}\n`);
	expect(sim(['verify', file]).stdout).toBe(`The proof holds: ${claim}, who is to move.\n`);
});

test('a compressed proof is named as such, with the way to check it', () => {
	const file = fileWith(gzipSync(K6), 'k6.proof.gz');
	expect(sim(['verify', file])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining(`gzip -dc ${file} | sim verify -`),
	});
});

test('a proof that does not hold gets status 2 and the place', () => {
	const {status, stdout, stderr} = sim(['verify', '-', '--json'], K6.subarray(0, 1000));
	expect(status).toBe(2);
	expect(stderr).toMatch(/fails at step \d+, byte 1000: .*ends too soon/);
	expect(JSON.parse(stdout)).toEqual({valid: false, error: stderr.trim()});
});

test.each([
	[['--players', '3'], /for games of two players, and this one has three/],
	[['--moves', SHORT_GAME], /game is over/],
	[['--batch'], /--batch/],
])('solve %j --proof is refused, and leaves the file alone', (flags, cause) => {
	const file = fileWith('kept');
	expect(sim(['solve', ...flags, '--proof', file])).toMatchObject({status: 2, stderr: expect.stringMatching(cause)});
	expect(readFileSync(file, 'utf8')).toBe('kept');
});

test('a file that cannot be written or read is refused before any search', () => {
	const game = fileWith('1-2');
	const refusal = (...args) => sim(['solve', '--vertices', '12', ...args]).stderr;
	expect(refusal('--proof', join(freshHome(), 'no', 'k12.proof'))).toMatch(
		/Cannot write .*k12.proof: there is no such folder/,
	);
	expect(refusal('--proof', freshHome())).toMatch(/ordinary file/);
	expect(refusal(game, '--proof', game)).toMatch(/the game that was read/);
	expect(sim(['verify', freshHome()])).toMatchObject({status: 2, stderr: expect.stringMatching(/is a folder/)});
});

test('a proof replaces no journal under another name, and no file that is named like a partial one', () => {
	const game = fileWith('1-2', 'k6.partial');
	const folder = dirname(game);
	symlinkSync(folder, join(folder, 'link'));
	const {stderr} = sim(['solve', '--journal', join(folder, 'new'), '--proof', join(folder, 'link', 'new')]);
	expect(stderr).toMatch(/it is the journal/);
	expect(sim(['solve', game, '--proof', join(folder, 'k6')]).status).toBe(0);
	expect(readFileSync(game, 'utf8')).toBe('1-2');
});

test('a false journal gets neither a proof nor an outcome', () => {
	const entry = {...simJson('solve', '--vertices', '7'), outcome: 'win'};
	const journal = fileWith(`${JSON.stringify(entry)}\n`, 'journal');
	const result = sim(['solve', '--vertices', '7', '--journal', journal, '--proof', `${journal}.proof`]);
	expect(result).toMatchObject({status: 2, stdout: '', stderr: expect.stringMatching(/in the journal is false/)});
	expect(readdirSync(dirname(journal))).toEqual(['journal']);
});

test.runIf(process.platform === 'linux')('a proof that does not fit leaves the old file, and the outcome', () => {
	const file = fileWith('kept', 'proof');
	const script = `trap '' XFSZ; ulimit -f 1; exec "$0" "$1" solve --json --force --proof "$2"`;
	const {status, stdout, stderr} = spawnSync('sh', ['-c', script, process.execPath, CLI, file], {encoding: 'utf8'});
	expect([status, JSON.parse(stdout).outcome]).toEqual([2, 'loss']);
	expect(stderr).toMatch(/too large for the disk/);
	expect([readdirSync(dirname(file)), readFileSync(file, 'utf8')]).toEqual([['proof'], 'kept']);
});

test('the library checks a proof, and refuses what is not bytes', async () => {
	expect(await verifyProof(K6)).toMatchObject({valid: true, outcome: 'loss'});
	for (const wrong of ['k6.proof', undefined, {}, ['text']])
		await expect(verifyProof(wrong)).rejects.toThrow(InputError);
});
