import {expect, test, vi} from 'vitest';
import {KEYS} from '../../scripts/virtual-terminal.js';
import {joinCommands} from '../../source/network/invitation.js';
import {eventually, savedMoves, startSim} from '../support/friend.js';
import {listens, openInterface} from '../support/interface.js';

vi.mock('node:os', async original => ({
	...(await original()),
	networkInterfaces: () => ({
		lo: [{family: 'IPv4', internal: true, address: '127.0.0.1'}],
		eth0: [{family: 'IPv4', internal: false, address: '192.0.2.7'}],
	}),
}));

const shows = (ui, text) => eventually(() => expect(ui.text).toMatch(text));

test.each([
	['this machine alone', '', '127.0.0.1'],
	['the network', KEYS.down, '0.0.0.0'],
])('hosting on %s asks for its address', async (_, keys, address) => {
	const ui = await openInterface({first: {screen: 'hosting'}});
	await ui.press(`${keys}\r`);
	await shows(ui, 'sim join');
	expect(listens.mock.calls).toEqual([[6336, address]]);
});

test('the command for the friend names an address that can be called', () => {
	expect(joinCommands({address: '0.0.0.0', port: 9}, 'C')).toEqual(['sim join 192.0.2.7:9 C']);
	expect(joinCommands({address: '::1', port: 9}, 'C')).toEqual(['sim join "[::1]:9" C']);
});

test('a game hosted from the menu is played with no help, reviewed, played again, left and resumed', async context => {
	const ui = await openInterface({first: {screen: 'hosting'}});
	await ui.press('\r');
	await shows(ui, 'sim join');
	const [, address, code] = /sim join (\S+) (\S+)/.exec(ui.text);
	const guest = startSim(context, ['join', address, code]);
	await shows(ui, /connected.*Verdicts hidden.*Your move, Red/s);
	for (const key of 'ivaer') expect(await ui.press(key)).toContain('off until the game ends');
	expect(await ui.press('12\r34\r')).toContain('It is not your turn.');
	expect(await ui.press('u')).toContain('cannot be taken back');

	await ui.press('?');
	guest.type('4-5');
	await eventually(() => expect(savedMoves(ui.home)).toEqual(['1-2 4-5']));
	expect(await ui.press(KEYS.escape)).toContain('Your move, Red');
	expect(await ui.press('[[56\r')).toContain('an earlier position');
	await ui.press(`${KEYS.end}13\r`);
	guest.type('4-6', 'rematch');
	await shows(ui, 'Your move, Red');
	await ui.press('23\r');
	await shows(ui, /You lose.*asks for a rematch/s);
	expect(await ui.press('r')).toContain('Review');
	await ui.press(KEYS.escape);
	await ui.press('n');
	guest.type('5-6');
	await shows(ui, /Verdicts hidden.*Your move, Blue/s);

	expect(await ui.press(KEYS.escape)).toContain('Leave your friend?');
	await ui.press('y');
	await guest.hears('Calling again');
	await guest.kill();
	expect(ui.library.latest().unfinished).toBeUndefined();
	const again = await openInterface({first: {screen: 'hosting'}, home: ui.home});
	expect(again.text).toContain('resume, move 2');
	await again.press('\r');
	await shows(again, new RegExp(`Blue you, to move.*${code}.*resumes`, 's'));
	expect(savedMoves(ui.home)).toEqual(['1-2 4-5 1-3 4-6 2-3', '5-6']);
});
