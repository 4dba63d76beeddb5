// Follows docs/architecture.md in a copy of the source, as a new contributor would.
import {execFileSync, spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {beforeAll, expect, onTestFinished, test} from 'vitest';
import {freshHome, KEYS, VirtualTerminal} from '../scripts/virtual-terminal.js';

const page = readFileSync('docs/architecture.md', 'utf8');
const block = language => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
const inlineCode = start => page.split('`').find(code => code.startsWith(start));
const copy = freshHome();

function edit(file, pattern, replacement) {
	const path = join(copy, 'source', file);
	const text = readFileSync(path, 'utf8');
	expect(text).toMatch(pattern);
	writeFileSync(path, text.replace(pattern, replacement));
}

beforeAll(() => {
	for (const name of ['source', 'scripts', 'package.json', 'tsconfig.json'])
		cpSync(name, join(copy, name), {recursive: true});
	symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));

	edit('match/modes.ts', /^function modeOf.*\n/m, `$&${block('ts')}`);

	mkdirSync(join(copy, 'source/ui/screens/counter'));
	writeFileSync(join(copy, 'source', inlineCode('ui/screens/counter/')), block('tsx'));
	edit('ui/routes.ts', /^type Routes = \{/m, `$&${inlineCode('counter: {')}`);
	edit('ui/screens/all.ts', /^export const SCREENS.*= \{/m, `$&${inlineCode('counter: Counter')}`);
	edit('ui/screens/all.ts', /^/, "import {CounterScreen} from './counter/counter-screen.js';");
	edit('ui/screens/menu/main-menu-screen.tsx', /open\(\{screen: 'settings'\}\)/, inlineCode("open({screen: 'counter'"));

	expect(execFileSync('npm', ['run', '-s', 'dev', '--', '--help'], {cwd: copy, encoding: 'utf8'})).toContain(
		'sim play',
	);
}, 90_000);

async function runCopy(args, firstText) {
	const terminal = new VirtualTerminal([join(copy, 'dist/cli.js'), ...args], {program: process.execPath});
	onTestFinished(() => terminal.close());
	await expect.poll(() => terminal.text, {timeout: 60_000}).toContain(firstText);
	return terminal;
}

test('the examples pass the type checker', () => {
	const tsc = ['node_modules/typescript/bin/tsc', '-p', copy, '--noEmit', '--emitDeclarationOnly', 'false'];
	expect(spawnSync(process.execPath, tsc, {encoding: 'utf8'})).toMatchObject({stdout: '', status: 0});
});

test('the strict mode refuses every way to take a move back, in the next game too', async () => {
	const [, tag] = /--moves '(.*?)'/.exec(inlineCode('npm run dev -- play --moves'));
	const terminal = await runCopy(['play', '--moves', tag, '--as', 'all'], 'Strict');
	for (const takeBack of ['u', '[56\r', '[c', 'rt']) {
		terminal.press('n12\r34\r');
		await terminal.waitFor(/^(?!.*No take-backs).*Strict.*Blue played 3-4/s);
		terminal.press(takeBack);
		await terminal.waitFor('No take-backs here.');
		expect(terminal.text).not.toContain('Side line');
	}
});

test('the counter opens from a menu, and counts', async () => {
	const terminal = await runCopy([], 'Settings');
	terminal.press(`${KEYS.end}\r \r`);
	await terminal.waitFor(/Counter.*Counted 2.*Enter count/s);
	expect(terminal.text).toContain('Esc back');
});
