import {execFile} from 'node:child_process';
import {appendFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {promisify} from 'node:util';
import {expect, test} from 'vitest';
import {freshHome} from '../../scripts/virtual-terminal.js';
import {fileWith} from '../support/command.js';
import {servicesIn} from '../support/services.js';

const progressIn = async home => (await servicesIn(home)).progress;

test('a puzzle counts once, by its first try, in whichever window', async () => {
	const home = freshHome();
	const [first, second] = [await progressIn(home), await progressIn(home)];
	for (const id of ['daily', 'other', 'daily']) first.record({id, won: true});
	second.record({id: 'daily', won: true});
	expect(second.state).toMatchObject({streak: 2, bestStreak: 2});
	second.record({id: 'third', won: false});
	first.record({id: 'third', won: true});
	expect(first.state).toMatchObject({streak: 0, bestStreak: 2});
});

test('it goes on from what a release counted in the settings', async () => {
	const home = freshHome();
	writeFileSync(join(home, 'settings.json'), '{"version":1,"rungs":3,"wins":4,"losses":5,"streak":6,"bestStreak":6}');
	const progress = await progressIn(home);
	progress.record({id: 'a', rung: 4, won: true});
	progress.record({id: 'b', won: true});
	expect((await progressIn(home)).state).toEqual({rungs: 4, wins: 5, losses: 5, streak: 7, bestStreak: 7});
});

test('a line that was cut off spoils no other', async () => {
	const home = freshHome();
	const progress = await progressIn(home);
	progress.record({id: 'a', won: true});
	appendFileSync(join(home, 'progress.jsonl'), '\n{"id":"b","w');
	progress.record({id: 'c', won: true});
	expect((await progressIn(home)).state.streak).toBe(2);
});

test('a result that cannot be stored gives a warning, and counts for this run', async () => {
	const progress = await progressIn(fileWith(''));
	expect(progress.record({id: 'a', rung: 1, won: true})).toContain('Your result is not saved');
	expect(progress.state.rungs).toBe(1);
});

test('a result that could not be stored is tried again on quitting', async () => {
	const home = fileWith('');
	const [mended, lost] = [await servicesIn(home), await servicesIn(home)];
	for (const [id, {progress}] of [mended, lost].entries()) progress.record({id: String(id), rung: 1, won: true});
	expect(lost.close(true)).toEqual([expect.stringContaining('Your result is not saved')]);
	rmSync(home);
	expect(mended.close(true)).toEqual([]);
	expect((await progressIn(home)).state).toMatchObject({rungs: 1, wins: 1});
});

test('a win counts for the rungs below, but one stored without countsBelow only for the next rung', async () => {
	const home = freshHome();
	writeFileSync(join(home, 'progress.jsonl'), '\n{"id":"a","rung":1,"won":true}\n{"id":"b","rung":5,"won":true}');
	const progress = await progressIn(home);
	expect(progress.state).toMatchObject({rungs: 1, wins: 2});
	for (const rung of [4, 2]) progress.record({id: String(rung), rung, won: true, countsBelow: true});
	expect(progress.state).toMatchObject({rungs: 4, wins: 4});
});

test('programs that record at the same moment lose nothing', async () => {
	const home = freshHome();
	const script = `import {Progress} from './source/match/progress.js';
		const progress = new Progress(${JSON.stringify(home)}, {});
		for (let game = 0; game < 200; game++) progress.record({id: process.pid + ' ' + game, rung: 9, won: true});`;
	const args = ['--import', './test/support/run-typescript.js', '--input-type', 'module', '-e', script];
	await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, args)));
	expect((await progressIn(home)).state.wins).toBe(400);
});
