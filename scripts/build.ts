// Bundles the command, the worker and the library into dist/.
import {rmSync, writeFileSync} from 'node:fs';
import {basename, relative, resolve} from 'node:path';
import {type BuildOptions, build, type Plugin} from 'esbuild';
import {patchedSource, REPLACED_PACKAGES} from './ink-patches.js';
import {licencesOf} from './licences.js';

/** The file that each bundle starts from. Bundling one adds those that it loads. */
const entries = new Set([resolve('source/cli.ts'), resolve('source/worker.ts')]);

/** Node starts CommonJS sooner, and runs a search a tenth faster in it. Only Ink must be an ES module. */
const hasInk = (entry: string): boolean => basename(entry) === 'full-screen.ts';

/** `source/cli/solve/verify.ts` becomes `cli-solve-verify.js`. */
function bundleName(entry: string): string {
	return relative('source', entry)
		.replace(/[/\\]/g, '-')
		.replace(/\.ts$/, hasInk(entry) ? '.mjs' : '.js');
}

/** Each `import()` loads a bundle of its own. So does `InputError`, which must be the same class in all of them. */
const separateBundles: Plugin = {
	name: 'separate-bundles',
	setup(bundler) {
		bundler.onResolve({filter: /^\./}, ({path, kind, resolveDir, namespace}) => {
			if (namespace === 'required') return {path, external: true};
			const isSeparate = kind === 'dynamic-import' || path.endsWith('/input-error.js');
			if (!isSeparate || resolveDir.includes('node_modules')) return undefined;
			const entry = resolve(resolveDir, path.replace(/\.js$/, '.ts'));
			entries.add(entry);
			const bundle = `./${bundleName(entry)}`;
			const canRequire = kind === 'dynamic-import' && !hasInk(entry);
			return canRequire ? {path: bundle, namespace: 'required'} : {path: bundle, external: true};
		});
		// A real `import()` would start Node's loader of ES modules, which takes far longer than the bundle itself.
		bundler.onLoad({filter: /./, namespace: 'required'}, ({path}) => ({
			contents: `module.exports = require(${JSON.stringify(path)});`,
		}));
	},
};

const inkPatches: Plugin = {
	name: 'ink-patches',
	setup(bundler) {
		bundler.onLoad({filter: /node_modules/}, ({path}) => ({contents: patchedSource(path)}));
	},
};

const FOR_NODE: BuildOptions = {
	bundle: true,
	platform: 'node',
	target: 'node20.19',
	legalComments: 'none',
	logLevel: 'warning',
};

const WITHOUT_INK: BuildOptions = {
	format: 'cjs',
	plugins: [separateBundles],
	// CommonJS has no `import.meta`.
	define: {'import.meta': 'importMeta'},
	banner: {js: 'const importMeta = {url: require("node:url").pathToFileURL(__filename).href};'},
};

const WITH_INK: BuildOptions = {
	format: 'esm',
	plugins: [separateBundles, inkPatches],
	alias: REPLACED_PACKAGES,
	// Ink loads its developer tools only where DEV is set.
	define: {'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"'},
	external: ['*/devtools.js'],
	// Some of Ink's dependencies are CommonJS, and require Node's own modules.
	banner: {js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);'},
};

rmSync('dist', {recursive: true, force: true});
const bundledFiles: string[] = [];
for (const entry of entries) {
	const {metafile} = await build({
		...FOR_NODE,
		...(hasInk(entry) ? WITH_INK : WITHOUT_INK),
		entryPoints: [entry],
		outfile: `dist/${bundleName(entry)}`,
		minify: true,
		sourcemap: true,
		sourcesContent: false,
		metafile: true,
	});
	bundledFiles.push(...Object.keys(metafile.inputs));
}
await build({
	...FOR_NODE,
	entryPoints: ['source/index.ts'],
	outdir: 'dist/library',
	format: 'esm',
	// This form needs none of Node's modules, so the library also runs in a browser.
	alias: {papaparse: 'papaparse/papaparse.min.js'},
});
writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
writeFileSync('dist/library/package.json', '{"type": "module"}\n');
writeFileSync('dist/third-party-licences.txt', licencesOf(bundledFiles));
