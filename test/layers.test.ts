import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join, sep} from 'node:path';
import {expect, test} from 'vitest';

const BELOW_THE_FRONT_ENDS = [
	'game',
	'notation',
	'solver',
	'draw',
	'text',
	'engine',
	'coach',
	'storage',
	'match',
	'network',
	'terminal',
];

/** What each folder of source/ may import. */
const LAYERS = {
	game: [],
	checker: [],
	notation: ['game'],
	solver: ['game'],
	draw: ['game'],
	engine: ['game', 'solver'],
	text: ['game', 'solver'],
	coach: ['game', 'solver', 'text'],
	storage: ['game', 'notation'],
	match: ['game', 'solver', 'text', 'coach', 'engine'],
	network: ['game', 'notation', 'storage', 'match'],
	terminal: [],
	library: ['game', 'notation', 'solver', 'text', 'coach', 'checker'],
	ui: [...BELOW_THE_FRONT_ENDS, 'ink', 'react', 'ink-select-input', '@inkjs/ui'],
	cli: [...BELOW_THE_FRONT_ENDS, 'checker'],
};

/** The files that a layer imports, from source/, and the packages of the interface. */
function importsOf(layer) {
	const files = readdirSync(join('source', layer), {recursive: true}).filter(file => /\.tsx?$/.test(file));
	return files.flatMap(file => {
		const source = readFileSync(join('source', layer, file), 'utf8');
		return [...source.matchAll(/(?:from |import\()'([^']+)'/g)].flatMap(([, path]) => {
			if (path.startsWith('.')) return join(layer, dirname(file), path);
			return /^(@?ink|react)/.test(path) ? path : [];
		});
	});
}

test('every folder of the source is a layer', () => {
	expect(readdirSync('source').filter(name => !name.includes('.'))).toEqual(Object.keys(LAYERS).sort());
});

test.each(Object.entries(LAYERS))('%s imports only from the layers below it', (layer, allowed) => {
	expect(
		importsOf(layer)
			.map(path => (path.startsWith('@') ? path : path.split(sep)[0]))
			.filter(target => target !== layer && !allowed.includes(target)),
	).toEqual([]);
});

test('the solver is entered by the files at its top, and never by its folders', () => {
	const outside = readdirSync('source', {recursive: true}).filter(
		file => /\.tsx?$/.test(file) && !file.startsWith(`solver${sep}`),
	);
	const reachesIn = /solver\/[\w-]+\/|\bisSmall\b|\bExhaustive\b/;
	expect(outside.filter(file => reachesIn.test(readFileSync(join('source', file), 'utf8')))).toEqual([]);
});
