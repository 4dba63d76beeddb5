// Real sockets on loopback, under a clock that the test turns.
import {afterEach, beforeEach, expect, onTestFinished, test, vi} from 'vitest';
import {join} from '../../source/network/guest.js';
import {host} from '../../source/network/host.js';
import {newHostedGame} from '../../source/network/hosted-game.js';
import {call, LOOPBACK, peerOn, serve} from '../support/friend.js';
import {gameOf} from '../support/games.js';
import {servicesIn} from '../support/services.js';

const {setTimeout: realTimeout} = globalThis;
beforeEach(() =>
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance']}),
);
afterEach(() => vi.useRealTimers());

/** Lets the sockets catch up, with the clock standing still. */
async function until(isMet) {
	while (!isMet()) await new Promise(resolve => realTimeout(resolve, 2));
}

async function openHost(side) {
	const hosted = newHostedGame(gameOf(''), side, 'easy');
	const match = await host(await servicesIn(), hosted, {port: 0});
	onTestFinished(() => match.close());
	const port = Number(/:(\d+)/.exec(match.state.friend.invitations[0])[1]);
	const greet = async (code = hosted.code) => {
		const peer = call(port);
		peer.send({type: 'hello', version: 1, code});
		await until(() => peer.text !== '');
		return peer;
	};
	return {match, port, greet, code: hosted.code};
}

test('a stranger who is silent or trickles bytes is refused, and a player who only pings is not', async () => {
	const {match, port, greet} = await openHost('red');
	const [silent, trickling] = [call(port), call(port)];
	const guest = await greet();
	for (let second = 0; second < 12; second += 3) {
		trickling.socket.write(' ');
		guest.send({type: 'ping'});
		// Its answer shows that the host has read what was sent before.
		await greet();
		vi.advanceTimersByTime(3000);
	}
	await Promise.all([silent.closed, trickling.closed]);
	for (const {text} of [silent, trickling]) expect(text).toContain('"silence"');
	expect(match.state.friend.link).toBe('connected');
});

test('a guest who falls silent loses the seat, which the same code takes again', async () => {
	const {match, greet, code} = await openHost('blue');
	const first = await greet();
	first.send({type: 'move', number: 1, edge: 0});
	await until(() => match.state.position.ply === 1);
	vi.advanceTimersByTime(10_000);
	await first.closed;
	expect([first.text, match.state.friend.link]).toEqual([expect.stringContaining('"silence"'), 'lost']);
	expect((await greet(code.toLowerCase().replace('-', ''))).text).toContain('"moves":[0]');
});

test('a guest gives up on a host that accepts and stays silent after five minutes', async context => {
	const game = {type: 'game', id: 'a', rule: 'avoid', players: ['host', 'guest'], start: '.'.repeat(15), moves: []};
	let calls = 0;
	const port = await serve(context, socket => peerOn(socket).send(...(calls++ === 0 ? [game] : [])));
	const match = await join(await servicesIn(), {host: LOOPBACK, port, code: 'A'});
	const start = performance.now();
	while (match.state.friend.link !== 'closed') await vi.advanceTimersByTimeAsync(1000);
	expect((performance.now() - start) / 60_000).toBeCloseTo(5.3, 0);
	expect(match.state.friend.cause).toBe('The host did not come back.');
});
