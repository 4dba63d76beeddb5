import {EventEmitter} from 'node:events';
import {Server} from 'node:net';
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {freshHome, KEYS} from '../../scripts/virtual-terminal.js';
import {Match} from '../../source/match/match.js';
import {local} from '../../source/match/modes.js';
import {InputDecoder} from '../../source/terminal/input.js';
import {InputFeed, reactIdle} from '../../source/terminal/input-feed.js';
import {App} from '../../source/ui/app.js';
import {gameOf} from './games.js';
import {servicesIn} from './services.js';

const ESC_AT_END = new RegExp(`${KEYS.escape}$`);
/** The matches that a screen in view is showing. */
const watched = new Set();
const {watch} = Match.prototype;
vi.spyOn(Match.prototype, 'watch').mockImplementation(function () {
	const release = watch.call(this);
	watched.add(this);
	return () => {
		watched.delete(this);
		release();
	};
});

const {listen} = Server.prototype;
/** Whatever a screen asks for, even under random keys, it listens on a free port of loopback. */
export const listens = vi.spyOn(Server.prototype, 'listen').mockImplementation(function () {
	return listen.call(this, 0, '127.0.0.1');
});

export const pasted = text => `\u001b[200~${text}\u001b[201~`;

/** The whole interface in this process. Keys go through the terminal's decoder to ink-testing-library's `stdin`. */
export async function openInterface(options = {}) {
	const {first, settings = {}, home = freshHome(), columns = 80, rows = 24, colours = 256} = options;
	const services = await servicesIn(home);
	services.settings.override(settings);
	const feed = new InputFeed();
	const display = Object.assign(new EventEmitter(), {
		size: {columns, rows},
		capabilities: {colours, hasUnicode: true, isLight: false},
		feed,
		setMouse: vi.fn(),
		setPainting: vi.fn(),
		setFullFrame: vi.fn(),
		askBackground: vi.fn(),
		quit: vi.fn(),
	});
	const route = typeof first === 'function' ? await first(services) : first;
	const ink = render(
		<App display={display} services={services} start={[{screen: 'menu'}, ...(route ? [route] : [])]} />,
	);
	Object.defineProperty(ink.stdout, 'columns', {get: () => display.size.columns});
	feed.on('key', ink.stdin.write);
	const decoder = new InputDecoder(input => feed.push(input));
	const close = () => {
		for (const server of listens.mock.contexts) server.close();
		listens.mockClear();
		ink.unmount();
		services.close(false);
	};
	onTestFinished(close);

	const ui = {
		home,
		close,
		display,
		services,
		library: services.library,
		/** With its styles. */
		get frame() {
			return ink.lastFrame();
		},
		get text() {
			return stripVTControlCharacters(ink.lastFrame());
		},
		/** With each run of spaces and line ends as one space, for sentences that may be wrapped anywhere. */
		get prose() {
			return this.text.replace(/\s+/g, ' ');
		},
		/** The text of the panel at the right, as one line. */
		get panel() {
			const rows = this.text.split('\n').flatMap(row => /│([^│]*)│ *$/.exec(row)?.[1] ?? []);
			return rows.join(' ').replace(/ +/g, ' ');
		},
		/** The match that the screen in view runs, if any. */
		get match() {
			return [...watched].findLast(match => match.services === services);
		},
		async settled() {
			const {drained} = feed;
			await drained;
			await reactIdle();
			// A click on the footer presses a key in its turn.
			return drained === feed.drained ? this.text : this.settled();
		},
		/** An Esc at the end is the key. */
		press(keys) {
			decoder.feed(keys.replace(ESC_AT_END, ''));
			if (ESC_AT_END.test(keys)) feed.push({kind: 'key', name: 'escape'});
			return this.settled();
		},
		clickAt(cell) {
			feed.push({kind: 'click', ...cell});
			return this.settled();
		},
		click(text) {
			const lines = this.text.split('\n');
			const y = lines.findIndex(line => line.includes(text));
			return this.clickAt({x: lines[y].indexOf(text), y});
		},
		resize(size) {
			display.size = size;
			display.emit('change');
			return this.settled();
		},
	};
	await ui.resize(display.size);
	return ui;
}

export function openGame(moves, {rules = {}, seats, isReplay, ...options} = {}) {
	const game = gameOf(moves, rules);
	const opening = services => local(services, {...game, seats: seats ?? game.seats}, {isReplay});
	return openInterface({
		...options,
		first: services => ({screen: 'game', match: new Match(services, opening(services))}),
	});
}

/** The screen of a game after some keys. */
export const screenOf = async (moves, keys = '', options = {}) => (await openGame(moves, options)).press(keys);
