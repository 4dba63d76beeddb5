import {readFileSync} from 'node:fs';
import {Resvg} from '@resvg/resvg-js';
import {instance} from '@viz-js/viz';
import {expect, test} from 'vitest';
import {along, distance, distanceToSegment} from '../../../source/draw/geometry.js';
import {sceneOf} from '../../../source/draw/scene.js';
import {drawSvg} from '../../../source/draw/svg.js';
import {parseDraft} from '../../../source/notation/position-text.js';
import {fileWith, sim} from '../../support/command.js';

const graphviz = await instance();
const exported = (...args) => sim(['export', ...args]).stdout;
const svgOf = (position, title) => drawSvg(sceneOf(parseDraft(position)), {title, notes: []});
const MARKUP = '</text><script>&amp; \\"]; a -- b \\\\N';
const HOSTILE = `[Event "${MARKUP}"]\n[RedName "${MARKUP}"]\n1-2 {${MARKUP}\\u001b}`;

/** An SVG's pixels, as a function from a point to its red, green and blue. */
function pixelsOf(svg) {
	const {pixels, width} = new Resvg(svg, {font: {loadSystemFonts: false}}).render();
	return (x, y) => [...pixels.subarray(4 * (Math.round(y) * width + Math.round(x))).subarray(0, 3)];
}

const dotsOf = svg => [...svg.matchAll(/translate\((\S+) (\S+)\)[^>]*><circle/g)].map(([, x, y]) => ({x: +x, y: +y}));

test('an SVG renders, with each edge in its colour', () => {
	const svg = exported('--format', 'svg', '--moves', '1-2 4-5');
	const pixel = pixelsOf(svg);
	const strongestChannel = ({x, y}) => 'RGB'[pixel(x, y).indexOf(Math.max(...pixel(x, y)))];
	const dots = dotsOf(svg);
	expect([along([dots[0], dots[1]], 0.15), along([dots[3], dots[4]], 0.15)].map(strongestChannel)).toEqual(['R', 'B']);
});

test('in black and white, Red is solid, Blue dashed, Green double and an empty edge dotted', () => {
	const copied = ['R', 'B', 'G', '.'].map(letter => {
		const svg = svgOf(letter.padEnd(15, '.'), '');
		const pixel = pixelsOf(svg);
		const [{x, y}] = dotsOf(svg);
		const ink = (across, down) => {
			const [red, green, blue] = pixel(x + across, y + down);
			return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? '#' : ' ';
		};
		const row = down => Array.from({length: 100}, (_, step) => ink(110 + step, down)).join('');
		return {middle: row(0), rim: row(3)};
	});
	const [solid, dashed, dotted, blank] = [/^#+$/, /#{20} {10,}#{20}/, /( {5,}#{1,4}){8}/, /^ +$/].map(each =>
		expect.stringMatching(each),
	);
	expect(copied).toEqual([
		{middle: solid, rim: expect.any(String)},
		{middle: dashed, rim: expect.any(String)},
		{middle: blank, rim: solid},
		{middle: dotted, rim: blank},
	]);
});

test.each(['W'.repeat(60), 'THE FRIDAY MATHS CLUB CHAMPIONSHIP OF WOLVERHAMPTON, ROUND 2', 'mow '.repeat(34).trim()])(
	'a long title is whole, and stays on the page: %s',
	title => {
		const svg = svgOf('...', title);
		const lines = [...svg.matchAll(/^<text.*>(.*)<\/text>$/gm)];
		expect(
			lines
				.map(([, text]) => text)
				.join('')
				.replaceAll(' ', ''),
		).toBe(title.replaceAll(' ', ''));
		// The widest letters of the widest font that the picture names, DejaVu Sans Bold, in ems.
		const ems = text =>
			[...text].reduce(
				(sum, letter) => sum + ({W: 1.103, M: 0.995, m: 1.042, w: 0.924, ' ': 0.348}[letter] ?? 0.73),
				0,
			);
		for (const [line, text] of lines) expect(ems(text) * /font-size="(\d+)/.exec(line)[1]).toBeLessThan(800);
	},
);

test('Graphviz sets each verdict on its own edge, apart from the others', () => {
	const {objects, edges} = graphviz.renderJSON(exported('--moves', '1-2 3-4 1-3 5-6', '--verdicts', '--format', 'dot'));
	const pointOf = text => ({x: Number(text.split(',')[0]), y: Number(text.split(',')[1])});
	const labelled = edges.filter(edge => edge.tail_lp);
	expect(labelled).toHaveLength(11);
	for (const edge of labelled) {
		const spot = pointOf(edge.tail_lp);
		expect(
			distanceToSegment(
				spot,
				[edge.tail, edge.head].map(end => pointOf(objects[end].pos)),
			),
		).toBeLessThan(2);
		const others = labelled.filter(other => other !== edge);
		expect(Math.min(...others.map(other => distance(spot, pointOf(other.tail_lp))))).toBeGreaterThan(30);
	}
});

test('a picture shows any colouring, but verdicts need one that can arise in play', () => {
	const {status, stdout, stderr} = sim(['export', '--position', 'RRR...........G', '--format', 'dot']);
	expect([status, stdout.match(/red|green/g), stderr]).toEqual([
		0,
		['red', 'red', 'red', 'green'],
		expect.stringContaining('drawn as it is'),
	]);
	expect(sim(['export', '--position', 'RRR............', '--verdicts'])).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining('cannot arise in play'),
	});
	expect(sim(['export', '--position', 'RRR.']).stderr).toContain('fits no board');
});

test('--output writes UTF-8, in the format that the name asks for', () => {
	const path = fileWith('', 'board.dot');
	expect(exported('--title', 'Zoë', '--output', path)).toBe('');
	expect(readFileSync(path, 'utf8')).toMatch(/^graph sim .*Zoë/s);
});

test('--output refuses to replace the game, to misname a picture, or to write where it cannot', () => {
	const game = fileWith('1-2');
	for (const [output, cause] of [
		[game, 'the game that was read'],
		[`${game}.png`, 'asks for a .png file'],
		[`${game}.tex`, 'a .svg file (for PDF, use Graphviz: sim export --format dot | neato -Tpdf'],
		[`${game}.EPS`, 'neato -Teps'],
		[`${game}/a.svg`, 'not a folder'],
	]) {
		expect(sim(['export', game, '--output', output])).toMatchObject({
			status: 2,
			stderr: expect.stringContaining(cause),
		});
	}
	expect(readFileSync(game, 'utf8')).toBe('1-2');
});

test('verdicts are drawn only when asked for, and on a large board only the best', () => {
	expect(exported('--moves', '1-2')).not.toContain('W14');
	expect(exported('--moves', '1-2', '--verdicts').match(/>W14</g)).toHaveLength(14);
	expect(exported('--players', '3', '--verdicts', '--time', '0.1').match(/>~(best|good|fair|poor)</g)).toHaveLength(10);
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

test('--output - is standard output', () => {
	expect(exported('--output', '-')).toBe(exported());
});

test.each(['😀', '👍🏽', '👩‍🔬'])('a long title is cut between whole characters: %s', emoji => {
	for (const letters of [137, 138, 139]) {
		const [, title] = /<title>(.*)<\/title>/.exec(exported('--title', 'a'.repeat(letters) + emoji.repeat(4)));
		expect(title).toMatch(new RegExp(`^a{${letters}}(${emoji})*…$`, 'u'));
	}
});

test('a finished square is lit, and tinted in the order of its sides', () => {
	const game = ['--shape', 'square', '--moves', '1-2 5-6 2-4 4-6 3-4 1-5 1-3'];
	const svg = exported(...game);
	const dots = [...svg.matchAll(/translate\((\S+) (\S+)\)/g)].map(([, x, y]) => `${x},${y}`);
	expect(svg).toContain(`<polygon points="${[1, 2, 4, 3].map(dot => dots[dot - 1]).join(' ')}"`);
	expect(svg.match(/stroke-width="14"/g)).toHaveLength(4);
	const dot = exported(...game, '--format', 'dot');
	expect(dot.match(/\d -- \d(?=.*penwidth=9)/g)).toEqual(['1 -- 2', '1 -- 3', '2 -- 4', '3 -- 4']);
	for (const text of [svg, dot]) expect(text).toContain('Red completed the square 1-2-4-3');
	expect(svg + dot).not.toContain('triangle');
});

test('a finished path is lit, and has no inside to tint', () => {
	const svg = exported('--shape', 'P4', '--moves', '1-2 5-6 2-3 4-6 3-4');
	expect(svg.match(/stroke-width="14"/g)).toHaveLength(3);
	expect(svg).not.toContain('<polygon');
});

test('one pencil draws every edge alike, and the key names no player', () => {
	const game = ['--one-colour', '--moves', '1-2 4-5 1-3'];
	const svg = exported(...game);
	const drawn = [...svg.matchAll(/<line [^>]*? (stroke="[^>]*)>/g)].map(([, look]) => look);
	expect(new Set(drawn.filter(look => !look.includes('linecap'))).size).toBe(1);
	const dot = exported(...game, '--format', 'dot');
	expect(graphviz.renderJSON(dot).edges.filter(edge => edge.class === 'pencil')).toHaveLength(3);
	for (const text of [svg, dot]) expect(text).toContain('The shared pencil');
	expect(svg + dot).not.toMatch(/green/i);
});
