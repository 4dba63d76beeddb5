// The built program in a real pty, read through a terminal emulator.
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import xterm from '@xterm/headless';
import {describe, expect, onTestFinished, test} from 'vitest';
import {CLI, KEYS, VirtualTerminal} from '../../scripts/virtual-terminal.js';
import {fileWith} from '../support/command.js';
import {SHORT_GAME} from '../support/games.js';

const ESC = '\u001b';
const TWO_PEOPLE = ['play', '--as', 'all'];
const NODE = `"${process.execPath}"`;
/** Ends a script. On a busy machine, a pty can lose the last output of a shell that exits at once. */
const STAY = 'read -r nothing';

function launch(args, options) {
	const terminal = new VirtualTerminal(args, options);
	onTestFinished(() => terminal.close());
	return terminal;
}

async function launchGame(args = TWO_PEOPLE, options = {}) {
	const terminal = launch(args, options);
	await terminal.waitFor('q quit');
	return terminal;
}

const preloading = source => ({NODE_OPTIONS: `--require=${fileWith(source, 'preload.cjs')}`});

function expectRestored({emulator, output}) {
	expect(emulator.buffer.active.type).toBe('normal');
	expect(emulator.modes).toMatchObject({mouseTrackingMode: 'none', wraparoundMode: true});
	expect(output.lastIndexOf(`${ESC}[?25h`)).toBeGreaterThan(output.lastIndexOf(`${ESC}[?25l`));
}

describe('the terminal is restored', () => {
	const CRASH = 'process.on("SIGUSR2", () => { throw new Error("on purpose"); });';

	test.each([
		['q', 0],
		['\u0003', 130],
		['SIGTERM', 143],
		['SIGHUP', 129],
		['SIGUSR2', 1],
	])('after %j, with status %i and its scrollback', async (cause, status) => {
		// The inner shell prints its process id, and then becomes the game.
		const script = `seq 100; sh -c 'echo "id $$"; exec ${NODE} "${CLI}" play'; echo "status $?"; stty -a; echo finished; ${STAY}`;
		const terminal = await launchGame(['-c', script], {program: 'sh', env: preloading(CRASH)});
		expect(terminal.emulator.buffer.active.type).toBe('alternate');
		await terminal.waitFor(() => terminal.emulator.modes.mouseTrackingMode !== 'none');
		expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
		if (cause.startsWith('SIG')) process.kill(Number(/id (\d+)/.exec(terminal.output)[1]), cause);
		else terminal.press(cause);
		await terminal.waitFor('finished');

		expectRestored(terminal);
		expect(terminal.emulator.modes.bracketedPasteMode).toBe(false);
		expect(terminal.output).toContain(`status ${status}`);
		expect(terminal.output).toMatch(/\sicanon.*\secho\s/s);
		expect(terminal.emulator.buffer.normal.getLine(0).translateToString(true)).toBe('1');
		expect(terminal.output.includes('on purpose')).toBe(status === 1);
	});

	test('by Ctrl-Z, and the game comes back with fg', async () => {
		const terminal = launch(['--norc', '-i'], {program: 'bash', env: {PS1: 'ready> ', HISTFILE: '/dev/null'}});
		await terminal.waitFor('ready>');
		terminal.press(`${NODE} "${CLI}" play --as all\r`);
		await terminal.waitFor('q quit');
		terminal.press('12\r\u001a');
		await terminal.waitFor(/Stopped.*ready>/s);
		expectRestored(terminal);
		terminal.press('fg\r');
		await terminal.waitFor('Red played 1-2');
		terminal.press('34\r');
		await terminal.waitFor('Blue played 3-4');
		terminal.press('q');
		await terminal.waitFor('ready>');
	});
});

test('after kill -STOP, the game comes back with fg', async () => {
	const terminal = launch(['--norc', '-i'], {program: 'bash', env: {PS1: 'ready> ', HISTFILE: '/dev/null'}});
	await terminal.waitFor('ready>');
	terminal.press(`sh -c 'echo "id $$"; exec ${NODE} "${CLI}" play --as all --theme dark'\r`);
	await terminal.waitFor('q quit');
	process.kill(Number(/id (\d+)/.exec(terminal.output)[1]), 'SIGSTOP');
	await terminal.waitFor(/Stopped.*ready>/s);
	terminal.press('fg\r');
	await terminal.waitFor(/^(?!.*Stopped).*q quit/s);
	terminal.press('13');
	await terminal.waitFor('▸1-3');
	terminal.press('q');
	await terminal.waitFor('ready>');
	expectRestored(terminal);
});

describe.runIf(process.platform === 'linux')('under ulimit -v', () => {
	const limitedTo = kib =>
		launch(['-c', `ulimit -v ${kib}; exec ${NODE} "${CLI}" play --as red --vertices 7`], {program: 'sh'});

	test('with no room for the full screen, it offers plain play', async () => {
		const terminal = limitedTo(2_500_000);
		expect((await terminal.exit).exitCode).toBe(2);
		expect(terminal.output).toMatch(/^The full screen needs .* ulimit -v .* sim play --plain\.\s+$/);
	});

	test.each([8_000_000, 11_500_000, 14_000_000])('of %i KiB, it runs or says why not', async kib => {
		const terminal = limitedTo(kib);
		await terminal.waitFor(/loss in 19|The full screen needs/);
		expect(terminal.output).not.toContain('WebAssembly');
	});
});

test('a save past ulimit -f fails like any other, and the terminal is given back with the moves', async () => {
	const terminal = await launchGame(['-c', `ulimit -f 0; exec ${NODE} "${CLI}" play --as all`], {program: 'sh'});
	terminal.press('12\r');
	await terminal.waitFor('Not saved');
	terminal.press('q');
	expect((await terminal.exit).exitCode).toBe(0);
	expectRestored(terminal);
	expect(terminal.text).toContain('The moves were: 1-2');
});

test('the board alone fills a window of any size', async () => {
	const terminal = await launchGame(TWO_PEOPLE, {columns: 200, rows: 70});
	terminal.press('z');
	await terminal.waitFor(() => terminal.lines.filter(line => line.trim()).length >= 68);
	terminal.press('z');
	await terminal.waitFor(() => terminal.lines[58].includes('q quit'));
});

test('a key repaints only the rows that changed, and the screen is never cleared', async () => {
	const terminal = await launchGame();
	const before = terminal.output.length;
	terminal.press('13');
	await terminal.waitFor('▸1-3');
	expect(terminal.output.slice(before)).not.toContain('six dots');
	expect(terminal.output).not.toMatch(/\[[23]J/);
});

test('the board follows the window, stays centred, and outlives a window that is too small', async () => {
	const terminal = await launchGame([...TWO_PEOPLE, '--moves', '1-2'], {env: {CI: 'true'}});
	terminal.resize(200, 50);
	await terminal.waitFor(() => terminal.lines[48].includes('q quit'));
	expect(terminal.lines[1].indexOf('Sim')).toBe(200 - terminal.lines[48].trimEnd().length);
	terminal.resize(30, 8);
	await terminal.waitFor('too small');
	terminal.resize(60, 20);
	await terminal.waitFor('Red played 1-2');
});

test('no key of a burst is lost, and unknown keys do nothing', async () => {
	const terminal = await launchGame([]);
	terminal.press(`${KEYS.up}${KEYS.down.repeat(3)}\r\r12\r${ESC}[1;5P45\r${ESC}[24~13\r\u0001é46\r23\ry`);
	await terminal.waitFor('Red completed the triangle 1-2-3');
	expect(terminal.text).toContain('1-2-3, move 5');
});

test('500 keys at once are all seen', async () => {
	const terminal = await launchGame();
	terminal.press(`${`\t${ESC}[Z`.repeat(245)}${'\t'.repeat(9)}\r`);
	await terminal.waitFor('Red played 3-4');
});

test('a held Enter plays one edge, and no more', async () => {
	const terminal = await launchGame(['play', '--as', 'all']);
	terminal.press(`12${'\r'.repeat(30)}56`);
	await terminal.waitFor('Edge: 56');
	expect(terminal.text).toMatch(/Red played 1-2.*Verdicts for Blue/s);
});

test('a first run starts a game as Blue against easy', async () => {
	const terminal = await launchGame([]);
	terminal.press('\r');
	await terminal.waitFor(/Red \(easy\).*Blue: your move.*win +in 14/s);
});

test('quitting leaves a clean prompt where there is no alternate screen', async () => {
	const terminal = await launchGame();
	terminal.press('q');
	await terminal.exit;
	const plain = new xterm.Terminal({cols: 80, rows: 24, allowProposedApi: true});
	await new Promise(resolve => plain.write(terminal.output.replaceAll('[?1049', '[?9999'), resolve));
	const {active} = plain.buffer;
	expect(Array.from({length: 24}, (_, row) => active.getLine(row).translateToString(true)).join('')).toBe('');
	expect([active.cursorX, active.cursorY]).toEqual([0, 0]);
});

test('the real cursor is at the prompt while one is open, for input methods', async () => {
	const terminal = await launchGame();
	const {active} = terminal.emulator.buffer;
	terminal.press(`;字字ab${KEYS.left}`);
	await terminal.waitFor(() => terminal.lines[active.cursorY].includes('字字ab') && active.cursorX === 16);
	expect(terminal.output.lastIndexOf('?25h')).toBeGreaterThan(terminal.output.lastIndexOf('?25l'));
	terminal.press('\r');
	await terminal.waitFor(() => terminal.output.lastIndexOf('?25l') > terminal.output.lastIndexOf('?25h'));
});

test('Ctrl-L paints the whole screen again', async () => {
	const terminal = await launchGame();
	await new Promise(resolve => terminal.emulator.write(`${ESC}[2J`, resolve));
	terminal.press('\u000c');
	await terminal.waitFor(/Sim.*Verdicts.*q quit/s);
});

describe('the question about the background', () => {
	const QUESTION = `${ESC}]11;?`;
	const REPLY = `${ESC}]11;rgb:ffff/ffff/ffff${ESC}\\${ESC}[?1;2c`;

	test('sets the theme', async () => {
		const terminal = await launchGame(TWO_PEOPLE, {answers: false});
		await terminal.waitFor(() => terminal.output.includes(QUESTION));
		terminal.press(REPLY);
		await terminal.waitFor(() => terminal.output.includes('38;5;160'));
	});

	test('has its reply taken even after q, so that none lands in the shell', async () => {
		const script = `${NODE} "${CLI}" play; echo finished; read -r line; echo "read <$line>"; ${STAY}`;
		const terminal = await launchGame(['-c', script], {program: 'sh', answers: false});
		terminal.press('q');
		await new Promise(resolve => setTimeout(resolve, 200));
		terminal.press(REPLY);
		await terminal.waitFor('finished');
		terminal.press('typed\r');
		await terminal.waitFor('read <typed>');
	});

	test.each([
		[['--theme', 'dark'], {}],
		[[], {NO_COLOR: '1'}],
	])('is not asked with %j and %j', async (flags, env) => {
		const terminal = await launchGame([...TWO_PEOPLE, ...flags], {env});
		terminal.press('q');
		await terminal.exit;
		expect(terminal.output).not.toContain(QUESTION);
	});
});

test('a killed game is there to continue', async () => {
	const first = await launchGame();
	first.press('12\r34\r');
	await first.waitFor('Blue played 3-4');
	await first.close();
	expect(readdirSync(join(first.home, 'games'))).toHaveLength(1);
	const second = await launchGame([], {env: {SIM_HOME: first.home}});
	second.click('Continue');
	await second.waitFor('Blue played 3-4');
});

test('--no-mouse leaves the mouse to the terminal', async () => {
	const terminal = await launchGame(['--no-mouse']);
	terminal.press('?');
	await terminal.waitFor('Help');
	expect(terminal.output).not.toContain('?1000h');
});

test.runIf(existsSync('/proc/self/status'))('once its analysis is done it has nothing left to wake for', async () => {
	const terminal = await launchGame([...TWO_PEOPLE, '--vertices', '7']);
	await terminal.waitFor(() => terminal.text.includes('loss in 19') && !terminal.text.includes('thinking'));
	const ticks = () => readFileSync(`/proc/${terminal.pty.pid}/stat`, 'utf8').split(' ').slice(13, 15).join();
	const isStill = async () => {
		const before = ticks();
		await new Promise(resolve => setTimeout(resolve, 1000));
		return ticks() === before;
	};
	await expect.poll(isStill, {timeout: 30_000}).toBe(true);
});

test('undo and quit do not wait for the computer to finish thinking', async () => {
	const terminal = await launchGame('play --as red --level perfect --vertices 14 --time 1000'.split(' '));
	terminal.press('\r');
	await terminal.waitFor('Blue is thinking');
	terminal.press('u');
	await terminal.waitFor('Red: your move');
	terminal.press('\rq');
	expect((await terminal.exit).exitCode).toBe(0);
});

describe('drawing', () => {
	const GAME = [...TWO_PEOPLE, '--moves', '1-2 3-4 1-3 5-6'];

	test.each([
		[['--ascii'], {}],
		[[], {TERM: 'linux'}],
		[[], {LANG: 'C'}],
	])('with %j and %j is ASCII alone', async (flags, env) => {
		const terminal = await launchGame([...GAME, ...flags], {env});
		terminal.press('a');
		await terminal.waitFor(/[WL]\d+ (win|loss) in/);
		expect(terminal.output).toMatch(/^\p{ASCII}+$/u);
	});

	test.each([
		[{NO_COLOR: '1'}, /^[0127]$/],
		[{FORCE_COLOR: '0'}, /^[0127]$/],
		[{TERM: 'xterm'}, /^([0127]|([349]|10)[0-7])$/],
	])('with %j keeps to the styles that the terminal has', async (env, allowed) => {
		const {output} = await launchGame(GAME, {env});
		const codes = [...output.matchAll(/\[([\d;]+)m/g)].flatMap(([, list]) => list.split(';'));
		expect(codes.filter(code => !allowed.test(code))).toEqual([]);
	});
});

describe('each full-screen command opens', () => {
	test.each([
		[['replay', 'FILE'], 'The start'],
		[['play', '--as', 'red', '--position', 'R..B...........'], 'Red: your move'],
		[['play', '--players', '3', '--as', 'green'], '17 dots'],
		[['puzzle', '--seed', '7'], 'Puzzle · medium'],
		[['puzzle', '--daily', '--grade', 'hard', '--vertices', '7'], 'Daily #'],
		[['setup', '--position', 'RRR............'], 'Not a position yet'],
		[['setup', 'FILE'], 'completed the triangle'],
		[['learn', '3'], 'Learn · Six dots always have a loser'],
		[['learn'], 'Five dots can end in a draw'],
	])('%j', async (args, text) => {
		const terminal = await launchGame(args.map(word => (word === 'FILE' ? fileWith(SHORT_GAME) : word)));
		expect(terminal.text).toContain(text);
	});

	test('a file of many games, as a list', async () => {
		const {text} = await launchGame(['replay', fileWith('Red,Blue,Moves\nAnn,Bob,12 45\nCara,Dev,12 34', 'class.csv')]);
		expect(text).toMatch(/Ann v Bob.*Cara v Dev/s);
	});

	test('a game from a pipe, with keys from the terminal', async () => {
		const terminal = await launchGame(['-c', `echo 1-2 3-4 | ${NODE} "${CLI}" replay -`], {program: 'sh'});
		terminal.press(']');
		await terminal.waitFor('After move 1 of 2');
		terminal.press('q');
		expect((await terminal.exit).exitCode).toBe(0);
	});
});

test('sim solve shows its progress, and stops cleanly on Ctrl-C', async () => {
	const terminal = launch(['solve', '--vertices', '11', '--memory', '16']);
	await terminal.waitFor(/[\d.]+% of the proof, [\d,]+ nodes, [\d,]+\/s, table [\d.]+%/);
	terminal.press('\u0003');
	expect((await terminal.exit).signal).toBe(2);
	expect(terminal.text).toMatch(/^(?!.*Proven).*% of the proof/s);
});
