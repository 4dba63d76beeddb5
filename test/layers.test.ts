import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {dirname, join, relative, sep} from 'node:path';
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
	match: ['game', 'notation', 'solver', 'text', 'coach', 'engine', 'storage'],
	network: ['game', 'notation', 'text', 'coach', 'storage', 'match'],
	terminal: [],
	library: ['game', 'notation', 'solver', 'text', 'coach', 'checker'],
	ui: [...BELOW_THE_FRONT_ENDS, 'ink', 'ink-select-input', 'react'],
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

const SOURCES = readdirSync('source', {recursive: true}).filter(file => /\.tsx?$/.test(file));
const bare = path => path.replace(/\.\w+$/, '');
/** Each module's own imports, those of types included. */
const IMPORTS = new Map(
	SOURCES.map(file => {
		const paths = [...readFileSync(join('source', file), 'utf8').matchAll(/(?:from |import\(?) ?'(\.[^']+)'/g)];
		return [bare(file), paths.map(([, path]) => bare(join(dirname(file), path)))];
	}),
);

test('no import goes round in a circle, not even of a type', () => {
	const left = new Map(IMPORTS);
	for (let size = 0; size !== left.size; ) {
		size = left.size;
		for (const [module, imports] of left) if (!imports.some(each => left.has(each))) left.delete(module);
	}
	expect([...left.keys()]).toEqual([]);
});

test('in the interface, hooks know no component, components no screen, and screens no other folder of screens', () => {
	const placeOf = module => relative('ui', module).split(sep);
	const rankOf = module => ['hooks', 'components', 'screens'].indexOf(placeOf(module)[0]);
	const isWrong = (module, target) =>
		rankOf(target) > rankOf(module) ||
		(rankOf(target) === 2 && placeOf(module).length > 2 && placeOf(module)[1] !== placeOf(target)[1]);
	const inner = [...IMPORTS].filter(([module]) => rankOf(module) >= 0);
	expect(inner.flatMap(([module, imports]) => imports.filter(target => isWrong(module, target)))).toEqual([]);
});

test('the folders of the tests are those of the source', () => {
	const folders = readdirSync('test', {recursive: true})
		.filter(path => /\.test\./.test(path))
		.map(path => dirname(path));
	expect(folders.filter(folder => !existsSync(join('source', folder)))).toEqual([]);
});

test.each([
	['ink', 'source'],
	['react', 'source'],
	['ink-select-input', 'source'],
	['meow', 'source'],
	['vitest', 'test'],
	['ink-testing-library', 'test'],
])('%s is a dependency, and is imported in %s/', (name, folder) => {
	const {dependencies, devDependencies} = JSON.parse(readFileSync('package.json', 'utf8'));
	expect({...dependencies, ...devDependencies}).toHaveProperty([name]);
	const importsIt = new RegExp(`^import (?!type )[^;]* from '${name}';`, 'm');
	const files = readdirSync(folder, {recursive: true}).filter(file => /\.tsx?$/.test(file));
	expect(files.some(file => importsIt.test(readFileSync(join(folder, file), 'utf8')))).toBe(true);
});
