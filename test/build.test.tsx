// What the build does to its dependencies, so that a change in one of them fails here.
import {execFileSync, spawnSync} from 'node:child_process';
import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {stripVTControlCharacters} from 'node:util';
import {expect, onTestFinished, test} from 'vitest';
import {PATCHES, patchedSource} from '../scripts/ink-patches.js';
import {CLI, freshHome, VirtualTerminal} from '../scripts/virtual-terminal.js';
import * as textCells from '../source/terminal/text-cells.js';
import {fileWith} from './support/command.js';

const read = path => readFileSync(path, 'utf8');

test('text-cells draws just what stock Ink draws, cell for cell and style for style', async () => {
	const game = fileWith('[RedName "字😀e\u0301"]\n3-6 1-3 2-4 2-3 1-6 {한글 ❤️ ok}');
	const stock = ['--import', './test/support/run-typescript.js', 'source/cli.ts'];
	const pictures = [[CLI], stock].map(async program => {
		const terminal = new VirtualTerminal([...program, 'play', game, '--as', 'all'], {program: process.execPath});
		onTestFinished(() => terminal.close());
		await terminal.waitFor('q quit');
		terminal.press('a');
		await terminal.waitFor(() => terminal.text.includes('W10 win') && terminal.output.endsWith('?2026l'));
		return Array.from({length: 80 * 24}, (_, at) => {
			const cell = terminal.emulator.buffer.active.getLine(Math.floor(at / 80)).getCell(at % 80);
			const glyph = cell.getChars().trim();
			return [glyph, cell.getBgColor(), cell.isInverse(), glyph && [cell.getFgColor(), cell.isBold()]].join();
		});
	});
	const [tuned, plain] = await Promise.all(pictures);
	expect(tuned).toEqual(plain);
});

test('Ink asks text-cells only for what it has, and the tests run it so', async () => {
	const [, names] = /import \{([^}]*)\} from '@alcalzone\/ansi-tokenize'/.exec(
		read('node_modules/ink/build/output.js'),
	);
	expect(Object.keys(textCells)).toEqual(expect.arrayContaining(names.match(/\w+/g)));
	const {renderToString, Text} = await import('ink');
	const frame = renderToString(<Text>{'\u001b[1mbold\u001b[22m'}</Text>);
	// Stock Ink would end it with its own code, 22.
	expect([stripVTControlCharacters(frame), frame.endsWith('[0m')]).toEqual(['bold', true]);
});

test("Ink's caches are the two that the build bounds", () => {
	const files = readdirSync('node_modules/ink/build').map(name => `node_modules/ink/build/${name}`);
	const caching = files.filter(file => file.endsWith('.js') && /^const cache\b/m.test(read(file)));
	expect(caching).toHaveLength(2);
	expect(PATCHES.map(({file}) => `node_modules/${file}`)).toEqual(expect.arrayContaining(caching));
});

test('a patch that no longer fits stops the build', () => {
	const path = join(freshHome(), 'node_modules', PATCHES[0].file);
	mkdirSync(dirname(path), {recursive: true});
	writeFileSync(path, 'const cache = new WeakMap();');
	expect(() => patchedSource(path)).toThrow('has changed');
});

test("the interface starts without Node's fetch, and Ink can still cut a long name", async () => {
	const env = {NODE_OPTIONS: `--require=${fileWith('globalThis.fetch = () => process.exit(9);', 'spy.cjs')}`};
	const game = fileWith(`[RedName "${'A long name '.repeat(9)}"]\n1-2`);
	const terminal = new VirtualTerminal(['play', game, '--as', 'all'], {env});
	onTestFinished(() => terminal.close());
	await terminal.waitFor('q quit');
	terminal.press('34\r\u001b');
	await terminal.waitFor('Games and positions');
	terminal.click('Games and positions');
	terminal.press('\r');
	await expect.poll(() => terminal.text, {timeout: 60_000}).toMatch(/6 dots +A long name .*… /);
});

test('the library analyses K7 and reads a table with what a web page has', () => {
	const program = `const {log} = console;
		for (const name of ['SharedArrayBuffer', 'Buffer', 'process', 'setImmediate']) delete globalThis[name];
		const sim = await import('./dist/library/index.js');
		const position = sim.finalPosition(sim.parseGame('Red,Blue\\n12,34', {vertices: 7}).game);
		const analysis = new sim.Solver().analyse(position);
		log(analysis.verdicts.size, [...analysis.verdicts.values()].every(({plies}) => plies > 0));`;
	const env = {NO_COLOR: '1'};
	expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], {env}).toString()).toBe('19 true\n');
});

test('the package holds every file that its manual links to', () => {
	const packed = [...JSON.parse(read('package.json')).files, 'readme.md', 'license'];
	const pages = ['readme.md', ...readdirSync('docs').map(name => `docs/${name}`)];
	const targets = pages.flatMap(page =>
		[...read(page).matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)].map(([, path]) => join(dirname(page), path)),
	);
	expect(targets).toContain('media/play.gif');
	expect(targets.filter(path => !existsSync(path) || !packed.includes(path.split('/')[0]))).toEqual([]);
});

test('there is one InputError', () => {
	const bundles = readdirSync('dist').filter(name => /\.m?js$/.test(name));
	expect(bundles.filter(name => read(`dist/${name}`).includes('"InputError"'))).toEqual(['game-input-error.js']);
});

test.each(['analyze', 'census'])('a crash in sim %s names a line of the source', command => {
	const crash = fileWith('JSON.stringify = () => { throw new Error("on purpose"); };', 'crash.cjs');
	const {status, stderr} = spawnSync(process.execPath, ['-r', crash, CLI, command, '--json'], {encoding: 'utf8'});
	const [, line] = /source\/cli\/streams\/output\.ts:(\d+)/.exec(stderr);
	expect(read('source/cli/streams/output.ts').split('\n')[line - 1]).toContain('JSON.stringify');
	expect([status, stderr]).toEqual([1, expect.stringContaining(`source/cli/reports/${command}.ts:`)]);
});
