import {expect, test, vi} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {joinCommands} from '../../../source/network/invitation.js';
import {call, eventually, savedMoves, startHost, startSim} from '../../support/friend.js';
import {listens, openInterface, pasted} from '../../support/interface.js';

vi.mock('node:os', async original => ({
	...(await original()),
	networkInterfaces: () => ({
		lo: [{family: 'IPv4', internal: true, address: '127.0.0.1'}],
		eth0: [
			{family: 'IPv4', internal: false, address: '192.0.2.7'},
			{family: 'IPv6', internal: false, address: '2001:db8::7', scopeid: 0},
			{family: 'IPv6', internal: false, address: 'fe80::7', scopeid: 2},
		],
	}),
}));

const shows = (ui, text) => eventually(() => expect(ui.text).toMatch(text));

test.each([
	['this machine alone', '', '127.0.0.1'],
	['the network', KEYS.down, '0.0.0.0'],
])('hosting on %s asks for its address', async (_, keys, address) => {
	const ui = await openInterface({first: {screen: 'friend'}});
	await ui.press(`${keys}\r`);
	await shows(ui, 'sim join');
	expect(listens.mock.calls).toEqual([[6336, address]]);
});

test('the command for the friend names an address that can be called', () => {
	expect(joinCommands({address: '0.0.0.0', port: 9}, 'C')).toEqual(['sim join 192.0.2.7:9 C']);
	expect(joinCommands({address: '::1', port: 9}, 'C')).toEqual(['sim join "[::1]:9" C']);
	expect(joinCommands({address: '::', port: 9}, 'C')).toEqual([
		'sim join "[2001:db8::7]:9" C',
		'sim join 192.0.2.7:9 C',
	]);
});

test('a game hosted from the menu is played with no help, reviewed, played again, left and resumed', async context => {
	const ui = await openInterface({first: {screen: 'friend'}});
	await ui.press('\r');
	await shows(ui, 'sim join');
	const [, address, code] = /sim join (\S+) (\S+)/.exec(ui.text);
	const guest = startSim(context, ['join', address, code]);
	await shows(ui, /^(?!.*(not connected|Verdicts)).*Your move, Red/s);
	for (const key of 'ivaer') expect(await ui.press(key)).toContain('off until the game ends');
	expect(await ui.press('12\r34\r')).toContain('It is not your turn.');
	expect(await ui.press('u')).toContain('cannot be taken back');

	await ui.press('?');
	guest.type('4-5');
	await eventually(() => expect(savedMoves(ui.home)).toEqual(['1-2 4-5']));
	await shows(ui, /Help.*Your friend waits for your move/);
	expect(await ui.press(KEYS.escape)).toContain('Your move, Red');
	expect(await ui.press('[[56\r')).toContain('an earlier position');
	await ui.press(`${KEYS.end}13\r`);
	guest.type('4-6', 'rematch');
	await shows(ui, 'Your move, Red');
	await ui.press('23\ry');
	await shows(ui, /You lose.*asks for a rematch/s);
	expect(await ui.press('r')).toMatch(/Review.*asks for a rematch/);
	expect(await ui.press('t')).toMatch(/^(?!.*Red \(friend\)).*Your own copy.*asks for a rematch/);
	expect(await ui.press(KEYS.escape)).toContain('Review');
	await ui.press(KEYS.escape);
	await ui.press('n');
	guest.type('5-6');
	await shows(ui, /Score: you 0, friend 1.*Your move, Blue/s);

	expect(await ui.press(KEYS.escape)).toContain('Leave your friend?');
	await ui.press('y');
	await guest.hears('Your friend left');
	await guest.kill();
	const again = await openInterface({home: ui.home});
	expect(again.text).toMatch(/▸ Continue.*game with a friend/s);
	expect(await again.press('\r')).toContain('resume, move 2');
	await again.press('\r');
	await shows(again, new RegExp(`friend 1.*Blue: your move.*${code}.*resumes`, 's'));
	expect(savedMoves(ui.home)).toEqual(['1-2 4-5 1-3 4-6 2-3', '5-6']);
});

test('the menu joins by the pasted line, and resumes from Past games, where a replay is only a copy', async context => {
	const host = await startHost(context);
	const ui = await openInterface({first: {screen: 'friend'}});
	expect(await ui.click('Join a friend')).toContain('Paste the sim join line');
	await ui.press(KEYS.escape);
	await ui.press(`${pasted(`sim join 127.0.0.1:${host.port} AAAA`)}\r`);
	await shows(ui, /The code is wrong.*sim join 127/s);
	await ui.press(`\u0015${pasted(`or sim join 127.0.0.1:${host.port} ${host.code.replace('-', '–')}\n`)}\r`);
	host.type('1-2');
	await shows(ui, 'Your move, Blue');
	await ui.press(KEYS.escape);
	await ui.press('y');
	await host.hears('Your friend left');

	const again = await openInterface({first: {screen: 'pastGames'}, home: ui.home});
	expect(await again.press('\r')).toContain('Your own copy');
	expect(await again.press(`${KEYS.end}56\rv`)).toMatch(/^(?!.*Verdicts).*Not until the game with your friend ends/s);
	expect(savedMoves(ui.home)).toEqual(['1-2']);
	await again.press(KEYS.escape);
	await again.press('c\r');
	await shows(again, 'Your move, Blue');
	await again.press('34\r');
	await host.hears('Blue plays 3-4');
	expect(savedMoves(ui.home)).toEqual(['1-2 3-4']);
	expect(again.services.close(true)).toEqual([`To go on with your friend: sim ${host.joining.join(' ')}`]);
});

test.each(['?', '['])("the host's computer moves on while the host has pressed %s", async key => {
	const ui = await openInterface({first: {screen: 'friend'}, settings: {players: 3, vertices: 8}});
	await ui.press('\r');
	await shows(ui, 'sim join');
	const [, port, code] = /:(\d+) (\S+)/.exec(ui.text);
	const guest = call(Number(port));
	guest.send({type: 'hello', version: 1, code});
	await shows(ui, 'Your move, Red');
	await ui.press(`12\r${key}`);
	guest.send({type: 'move', number: 2, edge: 27});
	await guest.hears('"number":3');
});

test('two windows with one folder of games can each resume their own side', async () => {
	const hosting = await openInterface({first: {screen: 'friend'}});
	await hosting.press('\r');
	await shows(hosting, 'sim join');
	const joining = await openInterface({first: {screen: 'friend'}, home: hosting.home});
	await joining.press(`${pasted(/sim join \S+ \S+/.exec(hosting.text)[0])}\r`);
	await shows(joining, 'Waiting for Red');
	await hosting.press('z');
	joining.services.close(true);
	await hosting.press('l');
	await shows(hosting, 'Your friend left');
	const later = await openInterface({home: hosting.home});
	expect(await later.press('\r')).toMatch(/Host on this machine.*resume, move 1.*Join your friend again/s);
});
