import {expect, onTestFinished, test, vi} from 'vitest';
import {mainLine, withLine} from '../../source/game/game.js';
import {host} from '../../source/network/host.js';
import {gameToResume, newHostedGame} from '../../source/network/hosted-game.js';
import {call, eventually} from '../support/friend.js';
import {gameOf, namesOf} from '../support/games.js';
import {servicesIn} from '../support/services.js';

async function openHost(moves) {
	const services = await servicesIn();
	const {library} = services;
	const hosted = newHostedGame(gameOf(moves), 'red', 'easy');
	const match = await host(services, hosted, {port: 0});
	onTestFinished(() => match.close());
	const port = Number(/:(\d+)/.exec(match.state.friend.invitations[0])[1]);
	const callWith = (code = hosted.code) => {
		const peer = call(port);
		peer.send({type: 'hello', version: 1, code});
		return peer;
	};
	return {library, hosted, match, callWith};
}

test('wrong guesses are forgotten after a minute', async () => {
	const {callWith} = await openHost('');
	for (let guess = 0; guess < 5; guess++) await callWith('wrong').closed;
	await callWith().hears('guesses');
	const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
	onTestFinished(() => clock.mockRestore());
	await callWith().hears('"game"');
});

test('a last move that the friend has not had leaves the game to be resumed', async () => {
	const {library, match, callWith} = await openHost('1-2 4-5 1-3 4-6');
	match.dispatch({type: 'play', edge: 5});
	expect(namesOf(mainLine(gameToResume(library).game))).toBe('1-2 4-5 1-3 4-6 2-3');
	await callWith().hears('"game"');
	expect(gameToResume(library)).toBeUndefined();
});

test('moves tried in Past games are no part of the game that is resumed, and their file is kept', async () => {
	const {library, match} = await openHost('');
	match.dispatch({type: 'play', edge: 0});
	const saved = library.load(library.paths()[0]);
	library.autosave(saved)(withLine(saved.game, [0, 1, 2]));
	const resumed = gameToResume(library);
	expect([mainLine(resumed.game), resumed.saved]).toEqual([[0], undefined]);
});

test('another game or another port resumes nothing', async () => {
	const {library, hosted, match} = await openHost('');
	match.dispatch({type: 'play', edge: 0});
	expect(gameToResume(library, {setup: hosted.setup}).code).toBe(hosted.code);
	expect(gameToResume(library, {setup: newHostedGame(gameOf(''), 'blue', 'easy').setup})).toBeUndefined();
	expect(gameToResume(library, {port: 1})).toBeUndefined();
});

test('asking twice for a rematch asks once', async () => {
	const {match, callWith} = await openHost('1-2 4-5 1-3 4-6 2-3');
	const guest = callWith();
	await eventually(() => expect(match.state.friend.link).toBe('connected'));
	match.dispatch({type: 'next'});
	match.dispatch({type: 'next'});
	guest.send({type: 'rematch'});
	await guest.hears(/\["guest","host"\]/);
	expect(guest.text.match(/rematch/g)).toHaveLength(1);
});
