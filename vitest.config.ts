import {readFileSync} from 'node:fs';
import {defineConfig, type Plugin} from 'vitest/config';
import {patchedSource, REPLACED_PACKAGES} from './scripts/ink-patches.js';

const INK_FILE = /node_modules\/(ink[\w-]*|yoga-layout)\/.*\.js$/;

const inkPatches: Plugin = {
	name: 'ink-patches',
	// Left to read Ink itself, Vite would warn of each source map, since their sources are not in the package.
	load: path => (INK_FILE.test(path) ? (patchedSource(path) ?? readFileSync(path, 'utf8')) : undefined),
};

export default defineConfig({
	plugins: [inkPatches],
	resolve: {alias: REPLACED_PACKAGES},
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		// React as it ships.
		env: {NODE_ENV: 'production'},
		globalSetup: 'test/support/scratch.ts',
		setupFiles: 'test/support/seed.ts',
		server: {deps: {inline: [/node_modules\/(ink|yoga-layout|widest-line|wrap-ansi|cli-truncate)/]}},
		// Only a guard against hanging: no test measures time.
		testTimeout: 90_000,
		// One more than the cores, since many tests only wait for a child process.
		maxWorkers: 3,
	},
	oxc: {jsx: {runtime: 'automatic', development: false}},
});
