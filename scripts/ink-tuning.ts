// The two changes that Sim makes to Ink. The build and the tests both apply them, so tests run the renderer that ships.
import {fileURLToPath} from 'node:url';

/** Ink and its helpers get `TEXT_CELLS` in place of these modules. */
export const SWAPPED_MODULES = /^(string-width|@alcalzone\/ansi-tokenize)$/;
export const TEXT_CELLS = fileURLToPath(new URL('../source/terminal/text-cells.ts', import.meta.url));

/** Ink keeps every text that it has ever measured or wrapped, in these two files. */
export const CACHING_FILES = /ink.build.(measure|wrap)-text\.js$/;

const MOST_CACHED = 500;
const BOUNDS = [
	['cache.set(text, dimensions);', `if (cache.size >= ${MOST_CACHED}) cache.clear();`],
	[
		'cache[cacheKey] = wrappedText;',
		`if (Object.keys(cache).length >= ${MOST_CACHED}) for (const key in cache) delete cache[key];`,
	],
];

/** The source of one of the `CACHING_FILES`, with a bound on its cache. It throws once Ink has changed. */
export function withBoundedCache(source: string): string {
	const [store, bound] = BOUNDS.find(([statement]) => source.includes(statement)) ?? [];
	if (!store) throw new Error("Ink's text caches have changed: see whether they still need a bound.");
	return source.replace(store, `${bound} ${store}`);
}
