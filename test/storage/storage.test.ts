import {copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {freshHome} from '../../scripts/virtual-terminal.js';
import {mainLine} from '../../source/game/game.js';
import {TRIANGLE} from '../../source/game/shape.js';
import {causeOf} from '../../source/storage/files.js';
import {userFolders} from '../../source/storage/folders.js';
import {GameLibrary} from '../../source/storage/game-library.js';
import {SettingsStore} from '../../source/storage/settings.js';
import {fileWith} from '../support/command.js';
import {gameOf, namesOf, SHORT_GAME, samplePath} from '../support/games.js';

const savedMoves = library => library.paths().map(path => namesOf(mainLine(library.load(path).game)));

describe('saved games', () => {
	test('take one dated file each, with nothing left beside it', () => {
		const library = new GameLibrary(join(freshHome(), 'games'));
		const save = library.autosave();
		expect(['1-2', '1-2 3-4'].map(moves => save(gameOf(moves)))).toEqual([undefined, undefined]);
		expect(readdirSync(library.folder)).toHaveLength(1);
		expect(savedMoves(library)).toEqual(['1-2 3-4']);
		expect(library.latest().unfinished.game.tags.Date).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d$/);
	});

	test('offer the newest unfinished one to continue', () => {
		const library = new GameLibrary(freshHome());
		for (const moves of ['1-3', '1-4', SHORT_GAME]) library.autosave()(gameOf(moves));
		expect(namesOf(mainLine(library.latest().unfinished.game))).toBe('1-4');
	});

	test('stay one when a game is continued', () => {
		const library = new GameLibrary(freshHome());
		library.autosave()(gameOf('1-2'));
		library.autosave(library.latest().unfinished)(gameOf('1-2 3-4'));
		expect(savedMoves(library)).toEqual(['1-2 3-4']);
	});

	test('are all kept when two programs go on from the same one', () => {
		const folder = freshHome();
		const [first, second] = [new GameLibrary(folder), new GameLibrary(folder)];
		const saveFirst = first.autosave();
		saveFirst(gameOf('1-2'));
		const saveSecond = second.autosave(second.latest().unfinished);
		saveFirst(gameOf('1-2 3-4'));
		saveSecond(gameOf('1-2 5-6'));
		expect(savedMoves(first).sort()).toEqual(['1-2 3-4', '1-2 5-6']);
	});

	test.each(['', '[Sim "1"]\n1-2 1-', '\0\0\0\0'])('are reported and left alone when damaged: %j', content => {
		const library = new GameLibrary(freshHome());
		library.autosave()(gameOf('1-2'));
		const path = join(library.folder, '9999.sim');
		writeFileSync(path, content);
		const {unfinished, damaged} = library.latest();
		expect(damaged).toEqual([{path, cause: expect.any(String)}]);
		expect(mainLine(unfinished.game)).toEqual([0]);
		expect(readFileSync(path, 'utf8')).toBe(content);
	});

	test('give a warning, and no exception, where they cannot be written', () => {
		const library = new GameLibrary(join(fileWith(''), 'games'));
		expect(library.autosave()(gameOf('1-2'))).toMatch(/^Not saved: .* Play goes on\.$/);
		expect(['ENOSPC', 'EROFS'].map(code => causeOf({code}))).toEqual(['the disk is full', 'the disk is read-only']);
	});
});

describe('settings', () => {
	test('of version 1 open whole', () => {
		const folder = freshHome();
		copyFileSync(samplePath('settings-version-1.json'), join(folder, 'settings.json'));
		const {version: _, ...stored} = JSON.parse(readFileSync(samplePath('settings-version-1.json'), 'utf8'));
		expect(new SettingsStore(folder).current).toEqual({
			...stored,
			shape: TRIANGLE,
			oneColour: false,
			graph: '',
			start: 'empty',
			grade: 'medium',
			bookmarks: [],
			rungs: 0,
			wins: 0,
			losses: 0,
		});
	});

	test('with an empty shape open as the triangle, with no warning', () => {
		const {current, warning} = new SettingsStore(join(fileWith('{"shape": ""}', 'settings.json'), '..'));
		expect([current.shape, warning]).toEqual([TRIANGLE, undefined]);
	});

	test('are remembered, but flags are not', () => {
		const folder = freshHome();
		const settings = new SettingsStore(folder);
		settings.override({theme: 'light', level: 'easy'});
		settings.change({level: 'hard'});
		expect(settings.current).toMatchObject({theme: 'light', level: 'hard'});
		expect(new SettingsStore(folder).current).toMatchObject({theme: 'auto', level: 'hard'});
	});

	test('keep what another running copy has changed', () => {
		const folder = freshHome();
		const [first, second] = [new SettingsStore(folder), new SettingsStore(folder)];
		first.change({level: 'easy'});
		second.change({vertices: 9});
		expect(new SettingsStore(folder).current).toMatchObject({level: 'easy', vertices: 9});
	});

	test('fall back to defaults for bad values, which are reported', () => {
		const folder = join(fileWith('{"vertices": 99, "level": "x", "side": "blue"}', 'settings.json'), '..');
		expect(new SettingsStore(folder).current).toMatchObject({vertices: 6, level: 'perfect', side: 'blue'});
		expect(new SettingsStore(folder).warning).toContain('Ignored vertices and level');
	});

	test('are reported and left alone when damaged', () => {
		const path = fileWith('{"level": ', 'settings.json');
		const settings = new SettingsStore(join(path, '..'));
		settings.change({level: 'easy'});
		expect(settings.warning).toContain('damaged');
		expect(settings.current.level).toBe('easy');
		expect(readFileSync(path, 'utf8')).toBe('{"level": ');
	});
});

test('SIM_HOME holds all user data', async () => {
	const home = join(freshHome(), 'home');
	mkdirSync(home);
	expect(await userFolders(home)).toEqual({games: join(home, 'games'), settings: home});
});

test('a first game is suggested until a side is chosen, and is then stored whole', () => {
	const folder = freshHome();
	const first = new SettingsStore(folder);
	first.change({theme: 'light'});
	expect(first.current).toMatchObject({side: 'blue', level: 'easy'});
	expect(new SettingsStore(folder).current).toMatchObject({side: 'blue', level: 'easy'});
	first.change({side: 'red'});
	expect(new SettingsStore(folder).current).toMatchObject({side: 'red', level: 'easy'});
	const released = join(fileWith('{"version": 1, "side": "red"}', 'settings.json'), '..');
	expect(new SettingsStore(released).current).toMatchObject({side: 'red', level: 'perfect'});
});
