import {Resvg} from '@resvg/resvg-js';
import {instance} from '@viz-js/viz';
import {expect, test} from 'vitest';
import {fileWith, sim} from '../support/command.js';

const graphviz = await instance();
const exported = (...args) => sim(['export', ...args]).stdout;
const MARKUP = '</text><script>&amp; \\"]; a -- b \\\\N';
const HOSTILE = `[Event "${MARKUP}"]\n[RedName "${MARKUP}"]\n1-2 {${MARKUP}\\u001b}`;

test('an SVG renders, with each edge in its colour', () => {
	const svg = exported('--format', 'svg', '--moves', '1-2 4-5');
	const {pixels, width} = new Resvg(svg, {font: {loadSystemFonts: false}}).render();
	const strongestChannel = (x, y) => {
		const channels = [...pixels.subarray(4 * (y * width + x)).subarray(0, 3)];
		return 'RGB'[channels.indexOf(Math.max(...channels))];
	};
	expect([strongestChannel(400, 159), strongestChannel(400, 731)]).toEqual(['R', 'B']);
});

test('verdicts are drawn only when asked for, and on a large board only the best', () => {
	expect(exported('--moves', '1-2')).not.toContain('W14');
	expect(exported('--moves', '1-2', '--verdicts').match(/>W14</g)).toHaveLength(14);
	expect(exported('--players', '3', '--verdicts', '--time', '0.1').match(/>~\d+(st|nd|rd|th)</g)).toHaveLength(10);
});

test('Graphviz reads the DOT, with all three colours', () => {
	const {objects, edges} = graphviz.renderJSON(
		exported('--format', 'dot', '--players', '3', '--moves', '12-13 1-3 1-4'),
	);
	expect([objects.length, edges.length]).toEqual([17, 136]);
	expect(edges.map(edge => edge.class).filter(name => name !== 'empty')).toEqual(['blue', 'green', 'red']);
});

test('names and comments stay text in an SVG', () => {
	const svg = exported(fileWith(HOSTILE));
	expect(svg).not.toMatch(/<script|[^\P{Cc}\n]/u);
	expect(new Resvg(svg, {font: {loadSystemFonts: false}}).width).toBe(800);
});

test('names and comments stay text in DOT', () => {
	const dot = exported(fileWith(HOSTILE), '--format', 'dot');
	expect(graphviz.renderJSON(dot).objects).toHaveLength(6);
	expect(graphviz.renderString(dot, {format: 'svg'})).toMatch(
		/>&lt;\/text&gt;&lt;script&gt;&amp;amp; &quot;\]; .* b \\N</,
	);
});
