import {spawnSync} from 'node:child_process';
import * as fs from 'node:fs';
import {homedir} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import {beforeEach, describe, expect, test, vi} from 'vitest';
import {freshHome} from '../../scripts/virtual-terminal.js';
import {withComment} from '../../source/game/game.js';
import {formatGame} from '../../source/notation/game-file.js';
import {attempt, isOrdinaryFile} from '../../source/storage/files.js';
import {expandPath} from '../../source/storage/folders.js';
import {GameLibrary} from '../../source/storage/game-library.js';
import {writeText, writeWhole} from '../../source/storage/write-text.js';
import {fileWith} from '../support/command.js';
import {gameOf} from '../support/games.js';

vi.mock('node:fs', async original => {
	const real = await original();
	return {...real, renameSync: vi.fn(real.renameSync), mkdirSync: vi.fn(real.mkdirSync)};
});
beforeEach(() => {
	vi.resetAllMocks();
});

const read = path => fs.readFileSync(path, 'utf8');
const denied = () => {
	throw Object.assign(new Error('denied'), {code: 'EPERM', syscall: 'rename'});
};

test('a rename that fails once is tried again', () => {
	const path = fileWith('old');
	vi.mocked(fs.renameSync).mockImplementationOnce(denied);
	writeText(path, 'new');
	expect(read(path)).toBe('new');
});

test('a save that fails leaves the last good one, and is made at the end', () => {
	const library = new GameLibrary(freshHome());
	const save = library.autosave();
	save(gameOf('1-2'));
	vi.mocked(fs.renameSync).mockImplementation(denied);
	expect(save(gameOf('1-2 3-4'))).toBe('Not saved: permission is denied. Play goes on.');
	expect(fs.readdirSync(library.folder)).toHaveLength(1);
	expect(read(library.paths()[0])).toMatch(/1-2\n$/);
	vi.mocked(fs.renameSync).mockReset();
	expect(library.retry()).toEqual([]);
	expect(read(library.paths()[0])).toMatch(/1-2 2. 3-4\n$/);
});

test('a save is not replaced by one too large to open', () => {
	const library = new GameLibrary(freshHome());
	const large = moves => withComment(gameOf(`[Date "today"]\n${moves}`), [], 'é'.repeat(2 ** 19 - 66));
	const path = join(library.folder, 'old.sim');
	fs.writeFileSync(path, formatGame(large('')));
	const save = library.autosave(library.load(path));
	expect(save(large('1-2 3-4'))).toBe('Not saved: the game is over the limit of 1 MiB. Play goes on.');
	expect(library.paths().map(each => library.load(each).game)).toEqual([large('')]);
	expect(library.retry()).toEqual([expect.stringContaining('The moves were: 1-2 3-4')]);
});

test('a game with 70,000 tags is saved and opened', () => {
	const library = new GameLibrary(freshHome());
	const tags = Object.fromEntries(Array.from({length: 70_000}, (_, index) => [`T${index}`, '']));
	library.autosave()({...gameOf('1-2'), tags});
	expect(Object.keys(library.latest().unfinished.game.tags)).toHaveLength(70_001);
});

test("the temporary files of killed programs are cleared, and nobody else's", () => {
	const folder = freshHome();
	const kept = [`.sim-${process.ppid}-a.tmp`, 'a.sim.tmp-0123456789abcdef', 'notes.tmp'];
	const litter = [`.sim-${spawnSync('true').pid}-a.tmp`];
	for (const name of [...kept, ...litter]) fs.writeFileSync(join(folder, name), '');
	writeText(join(folder, 'z.sim'), '');
	expect(fs.readdirSync(folder).sort()).toEqual([...kept, 'z.sim']);
});

test('a long write is in plain sight, outlasts a sweep, and replaces the file only if it finishes', () => {
	const path = fileWith('old', 'k9.proof');
	const others = `${path}.0123abcd.partial`;
	fs.writeFileSync(others, "another machine's");
	for (const finishes of [false, true]) {
		writeWhole(path, file => {
			fs.writeSync(file, 'new');
			writeText(join(dirname(path), 'z.sim'), '');
			expect(fs.readdirSync(dirname(path)).filter(name => /^k9\.proof\.\w+\.partial$/.test(name))).toHaveLength(2);
			return finishes;
		});
		expect(read(path)).toBe(finishes ? 'new' : 'old');
	}
	expect(fs.readdirSync(dirname(path)).sort()).toEqual(['k9.proof', 'k9.proof.0123abcd.partial', 'z.sim']);
});

test("a folder that is there is not made again, which a drive's root on Windows refuses", () => {
	const path = join(freshHome(), 'game.sim');
	vi.mocked(fs.mkdirSync).mockImplementation(denied);
	writeText(path, 'new');
	expect(read(path)).toBe('new');
});

test('a link stays a link, and a file keeps its permissions', () => {
	const path = fileWith('old');
	const link = join(dirname(path), 'link');
	fs.chmodSync(path, 0o660);
	fs.symlinkSync(path, link);
	writeText(link, 'new');
	expect([read(path), fs.statSync(path).mode & 0o777]).toEqual(['new', 0o660]);
});

test('a typed path may be in quotes or start from home, and must name a file', () => {
	expect(['"a b.sim"', "'a b.sim' ", ' a b.sim'].map(expandPath)).toEqual(Array(3).fill(resolve('a b.sim')));
	expect(expandPath('"~/a.sim"')).toBe(join(homedir(), 'a.sim'));
	for (const typed of ['sub/', 'sub\\', 'sub/.', '""', '~']) expect(() => expandPath(typed)).toThrow('Add a file name');
});

test('one game that goes on in two windows is two saves, whichever moves when', () => {
	const [first, second] = (folder => [new GameLibrary(folder), new GameLibrary(folder)])(freshHome());
	const saveFirst = first.autosave();
	saveFirst(gameOf('1-2'));
	const saveSecond = second.autosave(second.latest().unfinished);
	saveFirst(gameOf('1-2 3-4'));
	saveSecond(gameOf('1-2 5-6'));
	saveFirst(gameOf('1-2 3-4 1-3'));
	expect(
		first
			.paths()
			.map(path => read(path).slice(-4, -1))
			.sort(),
	).toEqual(['1-3', '5-6']);
});

describe('on Windows', () => {
	beforeEach(() => {
		const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
		return () => platform.mockRestore();
	});

	test('a file that another program has open is said to be so', () => {
		vi.mocked(fs.renameSync).mockImplementation(denied);
		const path = fileWith('old', 'marks.csv');
		expect(() => attempt('write marks.csv', () => writeWhole(path, 'new'))).toThrow('close it there first');
	});

	test('NUL is no file', () => {
		writeWhole('NUL', 'text');
		expect([fs.existsSync('NUL'), isOrdinaryFile('nul')]).toEqual([false, false]);
	});
});
