// The manual's tables and examples, against the packed and installed package.
import {execFileSync} from 'node:child_process';
import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import {delimiter, join, resolve} from 'node:path';
import {beforeAll, describe, expect, test} from 'vitest';
import {freshHome} from '../scripts/virtual-terminal.js';
import {FLAGS, flagText} from '../source/cli/args/flags.js';
import {formatGame} from '../source/notation/game-file.js';
import {HEADINGS} from '../source/notation/sheet/headings.js';
import {sim} from './support/command.js';
import {gameOf} from './support/games.js';
import {read} from './support/sheets.js';

const page = name => readFileSync(`docs/${name}.md`, 'utf8');
const block = (name, language) => page(name).split(`\`\`\`${language}\n`)[1].split('```')[0];

test('every flag is documented', () => {
	expect(Object.keys(FLAGS).filter(name => !page('commands').includes(flagText(name)))).toEqual([]);
});

test('every listed form of moves is read', () => {
	const section = page('commands').split('## Lists of moves')[1].split('##')[0];
	const forms = [...section.matchAll(/\| `(.*)` \|$/gm)].map(([, form]) => form.replaceAll('⏎', '\n'));
	expect(new Set(forms.map(form => read(form).replace(/^\S* /, '')))).toEqual(new Set(['12 34 13 56']));
});

test('every listed layout of a class is read, and every field of a review is documented', () => {
	const layouts = [...page('teaching').matchAll(/\| `(.*⏎.*)` \|$/gm)].map(([, text]) => text.replaceAll('⏎', '\n'));
	expect(new Set(layouts.map(text => read(text)))).toEqual(new Set(['Ann/Bob 12 45 | Cara/Dev 12 34']));
	const line = JSON.parse(sim(['review', '-', '--json'], layouts[0]).stdout.split('\n')[0]);
	expect(Object.keys({...line, ...line.moves[0]}).filter(name => !page('commands').includes(`\`${name}\``))).toEqual(
		[],
	);
});

test('the table of headings is that of the reader', () => {
	const table = page('teaching').split('| Role |')[1].split('\n\n')[0];
	const words = [...Object.keys(HEADINGS), ...Object.values(HEADINGS).flatMap(({is}) => is)];
	expect(words.filter(word => !/^(Blue|Green)/.test(word) && !table.includes(`\`${word}\``))).toEqual([]);
});

test('the sample game file is as the program writes it', () => {
	expect(formatGame(gameOf(block('commands', 'text')))).toBe(block('commands', 'text'));
});

describe('the packed package', () => {
	const project = freshHome();
	const PATH = [join(project, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
	const run = (program, ...args) =>
		execFileSync(program, args, {
			cwd: project,
			env: {...process.env, PATH, FORCE_COLOR: '0'},
			stdio: 'pipe',
		}).toString();

	beforeAll(() => {
		// A copy with no scripts, since packing would rebuild dist/ under the other tests.
		const copy = freshHome();
		const {scripts: _, ...manifest} = JSON.parse(readFileSync('package.json', 'utf8'));
		for (const folder of manifest.files) cpSync(folder, join(copy, folder), {recursive: true});
		writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
		writeFileSync(join(project, 'package.json'), '{"type": "module"}');
		run('npm', 'install', '--offline', '--no-audit', `./${run('npm', 'pack', '--silent', copy).trim()}`);
	}, 90_000);

	test("runs the manual's commands", () => {
		expect(run('sh', '-ec', block('commands', 'sh'))).toMatch(/1-4 +win.*a loss for Red.*77,608.*"moves":"1-2 3-4"/s);
		expect(readFileSync(join(project, 'board.svg'), 'utf8')).toBe(readFileSync('media/export.svg', 'utf8'));
	});

	test("runs the library's example, with the output that it shows", () => {
		const example = block('library', 'js');
		writeFileSync(join(project, 'example.js'), example);
		const shown = [...example.matchAll(/^\/\/ (.*\n)/gm)].map(([, line]) => line);
		expect(run('node', 'example.js')).toBe(shown.join(''));
	});

	test('has types that a strict project accepts', () => {
		const misuse = '// @ts-expect-error An estimate has no distance.\nanalysis.verdicts.get(best)?.plies;\n';
		writeFileSync(join(project, 'example.ts'), block('library', 'js') + misuse);
		const tsc = resolve('node_modules/.bin/tsc');
		expect(run(tsc, '--strict', '--noEmit', '--module', 'nodenext', 'example.ts')).toBe('');
	});

	test('has a library that imports nothing', () => {
		const library = readFileSync(join(project, 'node_modules/ramsey-sim/dist/library/index.js'), 'utf8');
		expect(library).not.toMatch(/^import |\brequire\(|\/node_modules/m);
	});
});
