import fc from 'fast-check';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {detectCapabilities} from '../../source/terminal/capabilities.js';
import {InputDecoder} from '../../source/terminal/input.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const ESC = '\u001b';

function decode(...chunks) {
	const inputs = [];
	const decoder = new InputDecoder(input =>
		inputs.push(input.kind === 'paste' ? input : (input.name ?? input.text ?? input)),
	);
	for (const chunk of chunks) decoder.feed(chunk);
	vi.runAllTimers();
	return inputs;
}

describe('the input decoder', () => {
	const BURST = `12\r\n${ESC}[A${ESC}OB${ESC}[1;5C${ESC}[4~${ESC}[<0;12;3M${ESC}[<0;12;3mé${ESC}[200~q\r${ESC}[A${ESC}[201~x`;
	const INPUTS = [
		'1',
		'2',
		'enter',
		'up',
		'down',
		'right',
		'end',
		{kind: 'click', x: 11, y: 2},
		'é',
		{kind: 'paste', text: `q\r${ESC}[A`},
		'x',
	];

	test('gives every key of a burst, however it is split', () => {
		fc.assert(
			fc.property(fc.array(fc.nat(BURST.length)), cuts => {
				const bounds = [0, ...cuts.sort((a, b) => a - b), BURST.length];
				expect(decode(...bounds.slice(1).map((end, at) => BURST.slice(bounds[at], end)))).toEqual(INPUTS);
			}),
		);
	});

	test('takes a lone Esc for the key', () => {
		expect(decode(ESC)).toEqual(['escape']);
	});

	test.each(['[M !!', '[>1;2c', '[<2;1;1M', '[<0;1;1m'])('drops Esc %s whole, as it is no key', sequence => {
		expect(decode(`${ESC}${sequence}a`)).toEqual(['a']);
	});

	test.each(['[1;5P', 'OP', '[24~', '[[A', '[201~', 'd', '\r', '\u007f'])(
		'takes Esc %s for one other key',
		sequence => {
			expect(decode(`${ESC}${sequence}a`)).toEqual(['other', 'a']);
		},
	);

	test("reads the terminal's background", () => {
		expect(decode(`${ESC}]11;rgb:ffff/ffff/f0f0${ESC}\\`)).toEqual([{kind: 'background', isLight: true}]);
	});

	test.each([
		['\t', 'shift-tab'],
		['b', 'left'],
		[`${ESC}[D`, 'left'],
		['Os', '3'],
		['Om', '-'],
		['OM', 'enter'],
	])('reads Esc %j as %s', (sequence, key) => {
		expect(decode(ESC + sequence)).toEqual([key]);
	});

	test('takes a reply whole, wherever a slow link breaks it', () => {
		const reply = `${ESC}]11;rgb:ffff/ffff/ffff${ESC}\\${ESC}[?62;4c`;
		for (let cut = 1; cut < reply.length; cut++) {
			const inputs = [];
			const decoder = new InputDecoder(input => inputs.push(input.kind));
			decoder.expectReply(true);
			decoder.feed(reply.slice(0, cut));
			vi.advanceTimersByTime(1000);
			decoder.feed(reply.slice(cut));
			expect(inputs).toEqual(['background', 'answered']);
		}
	});

	test.each([
		['the next key', decoder => decoder.feed('q')],
		['the end of the wait', decoder => decoder.expectReply(false)],
	])('gives an Esc that was held for a reply at %s', (_, release) => {
		const inputs = [];
		const decoder = new InputDecoder(input => inputs.push(input.name));
		decoder.expectReply(true);
		decoder.feed(ESC);
		vi.runAllTimers();
		release(decoder);
		expect(inputs[0]).toBe('escape');
	});

	test('ends a paste whose end never comes', () => {
		expect(decode(`${ESC}[200~dy`)).toEqual([{kind: 'paste', text: 'dy'}]);
	});

	test('recovers from any bytes', () => {
		const noise = fc.string({unit: fc.constantFrom(ESC, ...'[]O<;M~1\u0007\\\0')});
		fc.assert(
			fc.property(noise, text => {
				const inputs = [];
				const decoder = new InputDecoder(input => inputs.push(input));
				decoder.feed(text);
				vi.runAllTimers();
				decoder.feed('q');
				expect(inputs.at(-1)).toEqual({kind: 'text', text: 'q'});
			}),
		);
	});
});

test.each([
	[
		{TERM: 'xterm-256color', LANG: 'en_GB.UTF-8'},
		{colours: 256, hasUnicode: true, isLight: false},
	],
	[
		{TERM: 'linux', LANG: 'en_GB.UTF-8'},
		{colours: 16, hasUnicode: false},
	],
	[{TERM: 'xterm-256color', FORCE_COLOR: '0'}, {colours: 0}],
	[{TERM: 'xterm', LANG: 'en_GB.UTF-8', LC_ALL: 'C'}, {hasUnicode: false}],
	[
		{TERM: 'xterm-256color', NO_COLOR: '1', COLORFGBG: '0;15'},
		{colours: 0, isLight: true},
	],
])('a terminal with %o has %o', (env, capabilities) => {
	expect(detectCapabilities(env, 'linux')).toMatchObject(capabilities);
});
