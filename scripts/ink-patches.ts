// Every change that Sim makes to Ink. The build and the tests both take them from here, so they run the same Ink.
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

const TEXT_CELLS = fileURLToPath(new URL('../source/terminal/text-cells.ts', import.meta.url));

/** With Ink's own ways to measure and style text, a key takes two to three times as long. */
export const REPLACED_PACKAGES = {'string-width': TEXT_CELLS, '@alcalzone/ansi-tokenize': TEXT_CELLS};

type Patch = {readonly file: string; readonly before: string; readonly after: string};

const MOST_CACHED = 500;

export const PATCHES: readonly Patch[] = [
	// Ink would keep every text that it has ever measured or wrapped, so memory would grow with each frame.
	{
		file: 'ink/build/measure-text.js',
		before: 'cache.set(text, dimensions);',
		after: `if (cache.size >= ${MOST_CACHED}) cache.clear(); cache.set(text, dimensions);`,
	},
	{
		file: 'ink/build/wrap-text.js',
		before: 'cache[cacheKey] = wrappedText;',
		after: `if (Object.keys(cache).length >= ${MOST_CACHED}) for (const key in cache) delete cache[key];
			cache[cacheKey] = wrappedText;`,
	},
	// Yoga, Ink's layout engine, would load all of Node's `fetch` to read itself, which is a fifth of the start.
	{file: 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js', before: 'typeof fetch', after: '"undefined"'},
];

/** The patched source of the file at a path, or `undefined` if it has no patch. It throws once a patch no longer fits. */
export function patchedSource(path: string): string | undefined {
	const patch = PATCHES.find(({file}) => path.replaceAll('\\', '/').endsWith(`/node_modules/${file}`));
	if (!patch) return undefined;
	const source = readFileSync(path, 'utf8');
	if (!source.includes(patch.before)) throw new Error(`${patch.file} has changed: see whether it still needs a patch.`);
	return source.replaceAll(patch.before, patch.after);
}
