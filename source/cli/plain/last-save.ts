import type {GameLibrary} from '../../storage/game-library.js';
import {note} from '../streams/output.js';

const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;

/** Tries once more to save what could not be saved, and otherwise says what is lost. */
export function saveLast(library: GameLibrary): void {
	for (const warning of library.retry()) note(warning);
}

/** Does so however the program ends. It is for commands whose searches run on a worker, as a signal waits for this thread. */
export function saveOnEnding(library: GameLibrary): void {
	process.once('exit', () => saveLast(library));
	for (const signal of ENDING_SIGNALS) {
		process.once(signal, () => {
			saveLast(library);
			if (process.platform === 'win32') process.exit(1);
			process.kill(process.pid, signal);
		});
	}
}
