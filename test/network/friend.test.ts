// Real processes, on loopback.
import {readdirSync, readFileSync} from 'node:fs';
import {connect} from 'node:net';
import {join} from 'node:path';
import {describe, test} from 'vitest';
import {play, positionId} from '../../source/game/position.js';
import {parsePosition} from '../../source/notation/position-text.js';
import {userFolders} from '../../source/storage/folders.js';
import {call, LOOPBACK, peerOn, savedMoves, serve, startHost, startSim} from '../support/friend.js';
import {best} from '../support/playing.js';

const RED = ['1-2', '1-3', '2-3'];
const BLUE = ['4-5', '4-6'];
const WHOLE_GAME = '1-2 4-5 1-3 4-6 2-3';
const ESCAPE = '\u001b]0;hello\u0007\u001b[2J';

const hello = code => ({type: 'hello', version: 1, code});
const GAME = {type: 'game', id: 'a', rule: 'avoid', players: ['host', 'guest'], start: '.'.repeat(15), moves: []};

async function reasonGiven(peer) {
	await peer.closed;
	return JSON.parse(peer.text.trim().split('\n').at(-1)).reason;
}

describe.concurrent('sim host and sim join', () => {
	test('friends play each deal twice with the sides swapped, and then a new one', async context => {
		const {expect} = context;
		const host = await startHost(context, ['--deal', '--seed', '2']);
		const guest = startSim(context, host.joining);
		const starts = [];
		for (const [leg, first, second] of [
			[1, host, guest],
			[2, guest, host],
			[1, guest, host],
		]) {
			await guest.hears(`Game ${leg} of 2`);
			if (starts.length > 0) await first.hears('You can win from here');
			const [, cells] = await first.hears('Colour (.*)\n');
			let position = parsePosition(cells.replaceAll(' ', ''));
			starts.push(positionId(position));
			for (let turn = 0; !position.result; turn++) {
				const edge = best(position);
				[first, second][turn % 2].type(`#${edge}`);
				position = play(position, edge);
			}
			for (const side of [host, guest]) side.type('rematch');
		}
		await guest.hears('Score: you 2, friend 1');
		expect(starts.map(start => starts.indexOf(start))).toEqual([0, 0, 2]);
	});

	test('strangers are refused while the game goes on', async context => {
		const {expect} = context;
		const host = await startHost(context);
		const guest = startSim(context, host.joining);
		host.type(RED[0]);
		await guest.hears('Blue to move');
		const before = await host.hears('Waiting for Blue to move.\n').then(() => host.text);

		for (const [bytes, reason] of [
			[`${JSON.stringify(hello('AAAA-AAAA'))}\n`, 'code'],
			[`${JSON.stringify(hello(host.code))}\n`, 'full'],
			['{"type":"hello","version":2}\n', 'version'],
			['{"type":"move","number":2,"edge":5}\n', 'message'],
			['GET / HTTP/1.1\r\n\r\n', 'message'],
			['null\n', 'message'],
			[`${ESCAPE}\n`, 'message'],
			['x'.repeat(5000), 'length'],
		]) {
			const stranger = call(host.port);
			stranger.socket.write(bytes);
			expect(await reasonGiven(stranger)).toBe(reason);
		}
		const second = startSim(context, host.joining);
		expect([await second.exit, second.text]).toEqual([2, expect.stringContaining('already has a guest')]);
		expect(host.text).toBe(before);

		guest.type(...BLUE);
		host.type(...RED.slice(1));
		await guest.hears('Red plays 2-3');
		expect(guest.text).not.toContain('down');
		expect(savedMoves(host.home)).toEqual([WHOLE_GAME]);
	});

	test('each side is told when the other leaves on purpose, and is given the command that resumes', async context => {
		const {expect} = context;
		const host = await startHost(context);
		const guest = startSim(context, [...host.joining.slice(0, 2), host.code.replace('-', '–')]);
		await guest.hears('Waiting for Red');
		guest.type('quit');
		await host.hears('Your friend left');
		await guest.hears(`To go on with your friend: sim ${host.joining.join(' ')} --plain\n`);
		const peer = call(host.port);
		peer.send(hello(host.code));
		await host.hears('connected');
		host.type('quit');
		await host.hears(`To go on with your friend: sim host --port ${host.port} --plain\n`);
		await peer.closed;
		// A ping, which every release takes.
		expect(JSON.parse(peer.text.trim().split('\n').at(-1))).toEqual({type: 'ping', leaving: true});
		expect([await host.exit, await guest.exit]).toEqual([0, 0]);
	});

	test('a graph is played as it is hosted', async context => {
		const host = await startHost(context, ['--graph', 'graham']);
		const guest = startSim(context, host.joining);
		host.type('1-3');
		guest.type('1-2', '1-4');
		await guest.hears(/Graham's graph.*Edge +1-3 1-4.*no edge 1-2.*Blue plays 1-4/s);
		await host.hears('Blue plays 1-4');
		context.expect(savedMoves(guest.home)).toEqual(['1-3 1-4']);
	});

	test('a square is played as it is hosted, and so is its rematch', async context => {
		const host = await startHost(context, ['--shape', 'square']);
		const guest = startSim(context, host.joining);
		host.type('1-2', '1-3', '2-3', '3-4', '1-4', 'rematch');
		guest.type('5-6', '4-6', '1-5', '2-5', 'rematch');
		for (const side of [host, guest]) await side.hears('Red completed the square 1-2-3-4');
		await guest.hears(/a square in your colour loses.*Red to move/s);
		context.expect(host.text + guest.text).not.toContain('triangle');
	});

	test('a game with one pencil is resumed as one', async context => {
		const host = await startHost(context, ['--one-colour']);
		const guest = startSim(context, host.joining);
		host.type('1-2');
		guest.type('1-3');
		await host.hears('Blue plays 1-3');
		await Promise.all([host.kill(), guest.kill()]);
		const hostAgain = await startHost(context, [], host.home);
		const guestAgain = startSim(context, hostAgain.joining, guest.home);
		hostAgain.type('2-3');
		for (const side of [hostAgain, guestAgain]) await side.hears('Red completed the triangle 1-2-3');
	});

	test.for([['--shape', 'C4'], ['--one-colour']])(
		'a guest that would take %s for plain Sim is refused, and the host is told',
		async (flags, context) => {
			const host = await startHost(context, flags);
			const earlier = call(host.port);
			earlier.send(hello(host.code));
			context.expect(await reasonGiven(earlier)).toBe('version');
			context.expect(earlier.text).not.toContain('"game"');
			await host.hears('update the older one');
			await startSim(context, host.joining).hears('Waiting for Red');
		},
	);

	test.for([{shape: 4}, {shape: 'A_'}, {oneColour: 'yes'}, {shape: 'FhCGG', start: '.'.repeat(153)}])(
		'a guest refuses a game with %o',
		async (fields, context) => {
			const port = await serve(context, socket => peerOn(socket).send({...GAME, ...fields}));
			const guest = startSim(context, ['join', `${LOOPBACK}:${port}`, 'AAAA-AAAA']);
			context.expect([await guest.exit, guest.text]).toEqual([2, context.expect.stringContaining('not understood')]);
		},
	);

	test('a game has no help until it ends; then both review it, and a rematch swaps colours', async context => {
		const {expect} = context;
		const host = await startHost(context);
		const guest = startSim(context, host.joining);
		// The host may move before the guest arrives, who then never has to wait.
		await guest.hears('Waiting for Red');
		host.type('hint', 'undo', 'rematch', ...RED, 'review', 'rematch', ...BLUE);
		guest.type('verdicts', '1-2', ...BLUE, 'review', 'rematch', ...RED);
		host.stdin.end();
		guest.stdin.end();
		expect([await host.exit, await guest.exit]).toEqual([0, 0]);
		expect(host.text).toMatch(/play Red.*are off.*cannot be taken back.*not over yet.*Move 5.*You play Blue/s);
		expect(guest.text).toMatch(/play Blue.*Waiting for Red.*are off.*already coloured.*Move 5.*You play Red/s);
		for (const {text} of [host, guest]) expect(text).toMatch(/Score: you [01], friend [01].*Score: you 1, friend 1/s);
		for (const {home} of [host, guest]) expect(savedMoves(home)).toEqual([WHOLE_GAME, WHOLE_GAME]);

		const {games} = await userFolders(host.home);
		const last = readFileSync(join(games, readdirSync(games).sort()[1]), 'utf8');
		expect(last).toMatch(/\[Sim "3"\].*\[Red "human"\]\n\[Blue "human"\].*\[RedName "friend"\]/s);
		expect(last).not.toContain(host.code);
		expect((await startHost(context, [], host.home)).code).not.toBe(host.code);
	});

	test('the same commands resume a game after either side is killed', async context => {
		const {expect} = context;
		const host = await startHost(context, ['--vertices', '7']);
		const guest = startSim(context, host.joining, host.home);
		host.type(...RED.slice(0, 2));
		guest.type(BLUE[0]);
		await guest.hears('Red plays 1-3');
		await guest.kill();
		await host.hears('not connected');
		const guestAgain = startSim(context, host.joining, host.home);
		await guestAgain.hears('goes on after move 3');

		await host.kill();
		await guestAgain.hears('Calling again');
		const hostAgain = await startHost(context, ['--vertices', '7'], host.home);
		expect(hostAgain.joining).toEqual(host.joining);
		guestAgain.type(BLUE[1]);
		hostAgain.type(RED[2]);
		await guestAgain.hears('Red plays 2-3');
		expect(savedMoves(host.home)).toEqual([WHOLE_GAME, WHOLE_GAME]);
	});

	test('a move that was lost on its way is sent again', async context => {
		const host = await startHost(context, ['--as', 'blue']);
		let losesMoves = true;
		const port = await serve(context, near => {
			const far = connect(host.port, LOOPBACK);
			far.pipe(near).on('close', () => far.destroy());
			near.on('data', bytes => (losesMoves && bytes.includes('"move"') ? near.destroy() : far.write(bytes)));
			for (const socket of [near, far]) socket.on('error', () => {});
		});
		const joining = ['join', `${LOOPBACK}:${port}`, host.code];
		const guest = startSim(context, joining);
		guest.type('1-2');
		await guest.hears('Calling again');
		await guest.kill();
		await host.hears('not connected');
		context.expect([savedMoves(host.home), savedMoves(guest.home)]).toEqual([[''], ['1-2']]);
		losesMoves = false;
		startSim(context, joining, guest.home);
		await host.hears('Red plays 1-2');
	});

	test('a bad move ends the link and leaves the game as it was; guesses are limited', async context => {
		const {expect} = context;
		const host = await startHost(context, ['--moves', '1-2']);
		const answerTo = (...messages) => {
			const peer = call(host.port);
			peer.send(...messages);
			return reasonGiven(peer);
		};
		const move = (number, edge) => ({type: 'move', number, edge});
		for (const bad of [move(2, 0), move(2, 15), move(2, -1), move(4, 3)]) {
			expect(await answerTo(hello(host.code), bad)).toBe('move');
		}
		for (const bad of [move(2, '3'), move(2, 1.5), {type: 'rematch'}, GAME, {type: 'constructor'}]) {
			expect(await answerTo(hello(host.code), bad)).toBe('message');
		}
		expect(await answerTo(hello(host.code), move(2, 5), move(3, 6))).toBe('move');
		expect(savedMoves(host.home)).toEqual(['1-2 2-3']);

		for (let guess = 0; guess < 5; guess++) expect(await answerTo(hello(`${guess}`))).toBe('code');
		expect(await answerTo(hello(host.code))).toBe('guesses');
	});

	test.for([
		['a wrong code', [{type: 'refused', reason: 'code'}], 'The code is wrong'],
		['another version', [{type: 'refused', reason: 'version'}], 'different versions'],
		['control codes', [{type: 'refused', reason: ESCAPE}], 'not understood'],
		['an illegal game', [{...GAME, moves: [0, 0]}], 'not understood'],
		[
			"a move in the guest's turn",
			[
				{...GAME, moves: [0]},
				{type: 'move', number: 2, edge: 1},
			],
			'out of turn',
		],
	])('a guest says what is wrong with %s', async ([, messages, cause], context) => {
		const port = await serve(context, socket => peerOn(socket).send(...messages));
		const guest = startSim(context, ['join', `${LOOPBACK}:${port}`, 'AAAA-AAAA']);
		context.expect([await guest.exit, guest.text]).toEqual([2, context.expect.stringContaining(cause)]);
		context.expect(guest.text).not.toContain('\u001b');
	});

	test("a third colour is the host's computer", async context => {
		const host = await startHost(context, ['--players', '3', '--vertices', '8', '--level', 'easy']);
		const guest = startSim(context, host.joining);
		host.type('1-2');
		guest.type('3-4');
		const [, edge] = await guest.hears(/Green plays (\S+)/);
		context.expect(savedMoves(guest.home)).toEqual([`1-2 3-4 ${edge}`]);
	});

	test('a command that cannot work says why', async context => {
		const port = await serve(context, socket => socket.end());
		for (const [args, cause] of [
			[['host', '--port', `${port}`], 'the port is in use'],
			[['host', '--as', 'all'], 'each need a colour'],
			[['join', LOOPBACK, 'AAAA-AAAA'], 'is not HOST:PORT'],
			[['join', `${LOOPBACK}:${port}`], 'needs HOST:PORT and CODE'],
		]) {
			const run = startSim(context, args);
			context.expect([await run.exit, run.text]).toEqual([2, context.expect.stringContaining(cause)]);
		}
	});
});
