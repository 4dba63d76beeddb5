#!/usr/bin/env node
import {type Options, readCommandLine} from './commands/options.js';
import {note, print} from './commands/output.js';
import {stackOf} from './crash-report.js';
import {InputError} from './game/input-error.js';
import {printable} from './notation/text.js';

const workerFile = new URL('engine/worker.js', import.meta.url);

/** Each command loads only its own code. Ink and React take longer to load than K6 takes to solve. */
async function run(options: Options): Promise<void> {
	switch (options.command) {
		case 'analyze':
			return (await import('./commands/analyze.js')).analyze(options);
		case 'solve':
			return (await import('./commands/solve.js')).solve(options, workerFile);
		case 'review':
			return (await import('./commands/review.js')).review(options);
		case 'census':
			return (await import('./commands/census.js')).census(options);
		case 'export':
			return (await import('./commands/export.js')).exportPicture(options);
		default:
			if (options.plain) return (await import('./commands/plain.js')).playPlain(options, workerFile);
			return (await import('./full-screen.js')).runFullScreen(options, workerFile);
	}
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	if (process.stdout.isTTY) return;
	if (error.code !== 'EPIPE') note(`Cannot write the output: ${error.message}.`);
	process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
	const asked = readCommandLine(process.argv.slice(2));
	await (typeof asked === 'string' ? print(asked) : run(asked));
} catch (error) {
	const isRefusal = error instanceof InputError;
	note(isRefusal ? printable(error.message) : `Sim failed: ${stackOf(error as Error)}`);
	process.exitCode = isRefusal ? 2 : 1;
}
