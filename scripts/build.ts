// Bundles the command, the worker and the library into dist/.
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {type BuildOptions, build, type Metafile, type Plugin} from 'esbuild';
import {CACHING_FILES, SWAPPED_MODULES, TEXT_CELLS, withBoundedCache} from './ink-tuning.js';

const inkTuning: Plugin = {
	name: 'ink-tuning',
	setup(bundler) {
		bundler.onResolve({filter: SWAPPED_MODULES}, ({importer}) =>
			importer.includes('node_modules') ? {path: TEXT_CELLS} : undefined,
		);
		bundler.onLoad({filter: CACHING_FILES}, ({path}) => ({contents: withBoundedCache(readFileSync(path, 'utf8'))}));
	},
};

/** The packages in the bundle go out with their licences. */
function licencesOf({inputs}: Metafile): string {
	const folders = new Set(Object.keys(inputs).flatMap(path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
	return [...folders]
		.sort()
		.map(folder => {
			const {name, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
			const file = readdirSync(folder).find(each => /^licen[cs]e/i.test(each));
			return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
		})
		.join('\n\n');
}

const shared = {
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20.19',
	legalComments: 'none',
	logLevel: 'warning',
} satisfies BuildOptions;

rmSync('dist', {recursive: true, force: true});
await build({...shared, entryPoints: ['source/index.ts'], outdir: 'dist/library'});
const {metafile} = await build({
	...shared,
	entryPoints: ['source/cli.ts', 'source/engine/worker.ts'],
	outdir: 'dist',
	splitting: true,
	chunkNames: 'chunks/[name]-[hash]',
	minify: true,
	sourcemap: true,
	sourcesContent: false,
	metafile: true,
	plugins: [inkTuning],
	// Ink loads React's developer tools only where DEV is set.
	define: {'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"'},
	external: ['react-devtools-core', 'ws'],
	// Some of Ink's dependencies are CommonJS, and require Node's own modules.
	banner: {js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);'},
});
writeFileSync('dist/third-party-licences.txt', licencesOf(metafile));
