import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {connect, createServer} from 'node:net';
import {join} from 'node:path';
import {vi} from 'vitest';
import {CLI, freshHome} from '../../scripts/virtual-terminal.js';
import {mainLine} from '../../source/game/game.js';
import {formatEdges} from '../../source/notation/edge-text.js';
import {GameLibrary} from '../../source/storage/game-library.js';

export const LOOPBACK = '127.0.0.1';

export const eventually = check => vi.waitFor(check, {timeout: 30_000, interval: 10});

/** Collects what comes from some streams. `hears` waits for the next match, after all that it has found before. */
function listenerOf(...streams) {
	let read = 0;
	const listener = {
		text: '',
		hears: wanted =>
			eventually(() => {
				const found = new RegExp(wanted).exec(listener.text.slice(read));
				if (!found) throw new Error(`Never heard ${wanted} in:\n${listener.text}`);
				read += found.index + found[0].length;
				return found;
			}),
	};
	for (const stream of streams) stream.on('data', chunk => Object.assign(listener, {text: listener.text + chunk}));
	return listener;
}

/** The built command with `--plain`, as a process that runs beside the test. */
export function startSim({onTestFinished}, args, home = freshHome()) {
	const child = spawn(process.execPath, [CLI, ...args, '--plain'], {env: {PATH: process.env.PATH, SIM_HOME: home}});
	const exit = once(child, 'close').then(([status]) => status);
	const kill = async () => {
		child.kill('SIGKILL');
		await exit;
	};
	onTestFinished(kill);
	const type = (...lines) => child.stdin.write(`${lines.join('\n')}\n`);
	return Object.assign(listenerOf(child.stdout, child.stderr), {home, exit, kill, type, stdin: child.stdin});
}

export async function startHost(context, args = [], home = undefined) {
	const host = startSim(context, ['host', '--port', '0', ...args], home);
	const [, port, code] = await host.hears(/sim join 127\.0\.0\.1:(\d+) (\S+)\n/);
	return Object.assign(host, {port: Number(port), code, joining: ['join', `${LOOPBACK}:${port}`, code]});
}

/** A socket that the test speaks through itself. */
export function peerOn(socket) {
	const closed = new Promise(resolve => socket.on('error', () => {}).on('close', resolve));
	const send = (...messages) => socket.write(messages.map(message => `${JSON.stringify(message)}\n`).join(''));
	return Object.assign(listenerOf(socket), {socket, closed, send});
}

export const call = port => peerOn(connect(port, LOOPBACK));

/** A server of the test's own, on a free port. */
export async function serve({onTestFinished}, onConnection) {
	const server = createServer(onConnection).listen(0, LOOPBACK);
	await once(server, 'listening');
	onTestFinished(() => void server.close());
	return server.address().port;
}

/** The moves of each game in Past games, oldest first. */
export function savedMoves(home) {
	const library = new GameLibrary(join(home, 'games'));
	const games = library.paths().map(path => library.load(path).game);
	return games.map(game => formatEdges(game.start.rules.vertices, mainLine(game))).reverse();
}
